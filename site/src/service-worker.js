// Keeps one whole release of the site for offline use.

// The build fills this in.
const release = { version: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other copies of the site may share the origin, under other paths.
const cachePrefix = `supportdeck ${scope} `;
const cacheName = cachePrefix + release.version;

/** Caches every file or none, so that no page mixes two releases. */
async function install() {
  // Only the assets are named by their hash. The HTTP cache may hold old copies of the rest.
  const requests = release.files.map((file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" }));
  try {
    await (await caches.open(cacheName)).addAll(requests);
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

/** Old releases go only when no page is left that may still start a worker from one. */
async function dropOldReleases() {
  if (worker.registration.installing || worker.registration.waiting) return;
  if ((await worker.clients.matchAll()).length > 1) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const file = new URL(request.url).pathname.slice(new URL(scope).pathname.length) || "index.html";
  const cached = await caches.match(file, file.startsWith("assets/") ? {} : { cacheName });
  if (!cached) return fetch(request);
  // Some hosts redirect index.html to its folder, and a page cannot be opened from such a response.
  return cached.redirected ? new Response(cached.body, { headers: cached.headers }) : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take-over" ? worker.skipWaiting() : worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
  event.respondWith(respond(event.request));
  // A page of this release asks for its style sheet once, as it starts.
  if (event.request.destination === "style") event.waitUntil(dropOldReleases());
});
