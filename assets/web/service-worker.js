// Keeps the game playable offline. The page itself is asked of the network first, so a new version
// shows at the next visit; everything it loads lies in a folder named after its version.

// build.sh fills in these two.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

/** After this, a connection counts as none. */
const PATIENCE_MS = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies at other paths of one host share its caches. */
const CACHE_PREFIX = `giga-reversi ${worker.registration.scope} `;
const cacheName = CACHE_PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  const home = new URL(worker.registration.scope).pathname;
  const isPage = path === home || path === `${home}index.html`;
  event.respondWith(isPage ? newestPage(request) : keptFile(request));
});

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // In the middle of an update, the host may already or still have another version's page.
  if (!(await page.clone().text()).includes(`${VERSION}/`)) throw new Error("another version");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put("./", page);
  await worker.skipWaiting();
}

async function activate() {
  const names = await caches.keys();
  const outdated = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch("./", { cache: "no-cache", signal }).catch(() => undefined);
  if (fresh?.ok) return fresh;
  return (await caches.match("./", { cacheName })) ?? fetch(request);
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}
