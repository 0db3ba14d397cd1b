// Keeps one whole release of the site for offline use.

// The build fills this in. A tool's binary is cached only once it has been used.
const release = { version: "", files: [""], tools: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other copies of the site may share the origin, under other paths.
const cachePrefix = `supportdeck ${scope} `;
const cacheName = cachePrefix + release.version;

/** Returns this release's binaries of the tools that an earlier one has cached. */
async function toolsInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const cached = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return release.tools.filter((tool) => cached.flat().some(({ url }) => url.endsWith(tool.slice(tool.lastIndexOf("/")))));
}

/**
 * Fetches an asset. It is named by its hash, so the HTTP cache may serve it. But that may also
 * hold a failure for good, from a time when a deploy had removed the file.
 * @param {RequestInfo} asset
 */
async function fetchAsset(asset) {
  const response = await fetch(asset);
  return isAsset(response) ? response : fetch(asset, { cache: "reload" });
}

/** Some hosts answer with their front page for a file that a deploy has removed. @param {Response} response */
const isAsset = (response) => response.ok && !response.headers.get("Content-Type")?.startsWith("text/html");

/** Caches every file or none, so that no page mixes two releases. */
async function install() {
  const cache = await caches.open(cacheName);
  /** @param {string} file */
  const keep = async (file) => {
    const hashed = file.startsWith("assets/");
    const response = await (hashed ? fetchAsset(file) : fetch(file, { cache: "reload" }));
    if (hashed ? !isAsset(response) : !response.ok) throw new Error(`${file}: ${response.status}`);
    await cache.put(file, response);
  };
  const outcomes = await Promise.allSettled([...release.files, ...(await toolsInUse())].map(keep));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (!failure) return;
  await caches.delete(cacheName);
  throw failure.reason;
}

/** Old releases go only when no page is left that may still start a worker from one. */
async function dropOldReleases() {
  if (worker.registration.installing || worker.registration.waiting) return;
  if ((await worker.clients.matchAll()).length > 1) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
}

/** @param {string} file */
async function findCached(file) {
  // An older tab asks for the assets of its own release.
  if (file.startsWith("assets/")) return caches.match(file);
  // Hosts with pretty URLs serve duel.html as duel.
  const page = `${file || "index"}.html`;
  return caches.match(release.files.includes(page) ? page : file, { cacheName });
}

/**
 * Fetches a tool's binary, and keeps it.
 * @param {Request} request
 * @param {string} file
 */
async function fetchTool(request, file) {
  const response = await fetchAsset(request);
  if (!isAsset(response)) return response.ok ? new Response(null, { status: 404 }) : response;
  const cache = await caches.open(cacheName);
  // With full storage the tool still works, online.
  await cache.put(file, response.clone()).catch(() => {});
  return response;
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const file = new URL(request.url).pathname.slice(new URL(scope).pathname.length);
  const cached = await findCached(file);
  if (!cached && release.tools.includes(file)) return fetchTool(request, file);
  if (!cached) return file.startsWith("assets/") ? fetchAsset(request) : fetch(request);
  // Some hosts redirect a page to its shorter URL, and a page cannot be opened from such a response.
  return cached.redirected ? new Response(cached.body, { headers: cached.headers }) : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "claim") event.waitUntil(worker.clients.claim());
  if (event.data === "started") event.waitUntil(dropOldReleases());
});

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
  event.respondWith(respond(event.request));
});
