import puppeteer from "puppeteer-core";
import { listen } from "./server.js";

/**
 * Headless Firefox, over WebDriver BiDi, since Playwright drives only its own patched build.
 * It can reach only loopback: any other request goes to a proxy of ours, which refuses it and notes it in `refused`.
 */
export async function launchFirefox(executablePath) {
  const refused = [];
  const proxy = await listen((request, response) => {
    refused.push(request.url);
    response.writeHead(403).end();
  });
  proxy.server.on("connect", (_request, socket) => socket.destroy());
  const { port } = proxy.server.address();
  const extraPrefsFirefox = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.forceResolve": "127.0.0.1",
    "network.trr.mode": 5,
    // As in Chromium: the engine does not live long enough to repay it.
    "javascript.options.wasm_optimizingjit": false,
  };
  try {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 90_000 });
    return { browser, refused, close: () => browser.close().finally(proxy.close) };
  } catch (error) {
    await proxy.close();
    throw error;
  }
}
