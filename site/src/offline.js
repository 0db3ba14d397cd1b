// The page's side of offline use. The other is service-worker.js.

/**
 * Caches the site, and announces when that is done and when there is a newer one.
 * @param {string} binary this page's
 * @param {(news: "offline-ready" | "update-ready") => void} announce
 */
export async function workOffline(binary, announce) {
  const workers = navigator.serviceWorker;
  // A page that starts under a service worker is of its release, and needs no older one.
  workers.controller?.postMessage("started");
  const registration = await workers.register("service-worker.js");
  const check = async () => {
    if (!workers.controller) return;
    if (registration.waiting) announce("update-ready");
    // On a first visit a tool's binary came before the service worker, which has yet to see it.
    const url = new URL(`${binary}.wasm`, import.meta.url);
    if (!(await caches.match(url))) await fetch(url).catch(() => {});
    if (await caches.match(url)) announce("offline-ready");
  };
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  workers.addEventListener("controllerchange", check);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  // A forced reload skips the service worker, until it is asked to take over.
  if (!workers.controller) registration.active?.postMessage("claim");
  follow();
  check();
}

/** Reloads the page as the newer release. */
export async function update() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload(); // another tab has updated already
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take-over");
}
