// The game page, the stand-in's own scripts and the module's files, all under a route prefix.
import { readFile } from "node:fs/promises";
import { contentType } from "../../../support/server.js";

export const PREFIX = "/vtt";
export const GAME_HOST = "foundry.test";
const ASSET_HOST = "assets.test";

export function routes({ manifest, files }, { generation, secondOrigin, python }) {
  const modulePath = `${PREFIX}/modules/${manifest.id}/`;
  return async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const path = url.pathname;
    const own =
      path === `${PREFIX}/game` ? "client/game.html" : path.match(/^\/vtt\/((client|common)\/[\w-]+\.\w+)$/)?.[1];
    if (own) {
      const body = await readFile(new URL(`../${own}`, import.meta.url)).catch(() => undefined);
      return response.writeHead(body ? 200 : 404, { "content-type": contentType(own) }).end(body);
    }

    const name = path.startsWith(modulePath) && path.slice(modulePath.length);
    if (!name || !Object.hasOwn(files, name)) return response.writeHead(404).end();
    if (secondOrigin) {
      response.setHeader("access-control-allow-origin", "*");
      if (url.hostname !== ASSET_HOST) {
        return response.writeHead(302, { location: `http://${ASSET_HOST}:${url.port}${path}` }).end();
      }
    }
    if (python?.intercept(name, response)) return;
    const type = generation >= 14 && name.endsWith(".html") ? "text/plain" : contentType(name);
    response.writeHead(200, { "content-type": type }).end(files[name]);
  };
}
