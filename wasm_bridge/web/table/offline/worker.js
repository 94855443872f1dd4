// The service worker. Each build has a cache of its own, and a request names its build as `?v=`.
// So a new worker can take over at once: new tabs get its build, and open tabs go on getting theirs.
import { cacheName } from "./names.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const OWN = cacheName(scope, RELEASE.build);

/**
 * @param {string} name
 * @param {RequestCache} cache
 */
async function download(name, cache) {
  // Some hosts add to a page, so a page need only name this build. Any other file must match its hash.
  const isPage = name.endsWith(".html");
  const response = await fetch(`${name}?v=${RELEASE.build}`, { cache, integrity: isPage ? "" : RELEASE.files[name] });
  const body = await response.blob();
  if (!response.ok || (isPage && !(await body.text()).includes(RELEASE.build))) throw new Error(`Bad ${name}`);
  // A new Response forgets any redirect, which a browser would refuse for a page.
  return new Response(body, { headers: response.headers });
}

/** All of a build or none of it. The browser tries a failed install again at its next check. */
async function install() {
  const names = Object.keys(RELEASE.files);
  // The page has just fetched most of them, unless what it got was wrong.
  const files = await Promise.all(names.map((name) => download(name, "default").catch(() => download(name, "reload"))));
  const cache = await caches.open(OWN);
  try {
    for (const [index, name] of names.entries()) await cache.put(name, files[index]);
  } catch (error) {
    await caches.delete(OWN);
    throw error;
  }
  await worker.skipWaiting();
}

/** Drops the builds that no tab holds. The one before this stays, for a tab that is only now loading it. */
async function activate() {
  await worker.clients.claim();
  const { held = [] } = await navigator.locks.query();
  const builds = (await caches.keys()).filter((name) => name.startsWith(cacheName(scope, "")) && name !== OWN);
  for (const name of builds.slice(0, -1)) {
    if (!held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

/**
 * @param {Request} request
 * @param {string} name
 * @param {string} build
 */
async function respond(request, name, build) {
  return (await caches.match(name, { cacheName: cacheName(scope, build), ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", ({ source }) => source?.postMessage({ build: RELEASE.build }));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  const [address, build] = [origin + pathname, searchParams.get("v")];
  const name = address.slice(scope.length) || "index.html";
  // Whatever else the host serves is none of our business.
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  if (build || Object.hasOwn(RELEASE.files, name))
    event.respondWith(respond(event.request, name, build ?? RELEASE.build));
});
