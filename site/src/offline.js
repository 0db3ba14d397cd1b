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

/**
 * Waits for an event.
 * @param {EventTarget} target
 * @param {string} type
 */
const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/**
 * Makes a waiting release the one that pages load from. Open tabs keep their own.
 * @param {ServiceWorker} waiting
 */
async function activate(waiting) {
  waiting.postMessage("take-over");
  while (waiting.state === "installed") await next(waiting, "statechange");
}

/** Reloads the page as the newer release. */
export async function update() {
  const registration = await navigator.serviceWorker.getRegistration();
  // None is waiting if another tab has updated already.
  if (registration?.waiting) await activate(registration.waiting);
  location.reload();
}

/** Caches the server's release if it is a newer one, and returns its service worker. */
async function installNewerRelease() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  const installing = registration?.installing;
  if (installing) await next(installing, "statechange");
  return registration?.waiting;
}

/**
 * Reloads a page whose release the server has dropped, as the server's release.
 * It returns only if such a reload has just failed to help.
 * @returns {Promise<void>}
 */
export async function moveToNewerRelease() {
  const waiting = await installNewerRelease().catch(() => null);
  // Without one a reload may still help, as when another tab has just updated.
  if (waiting) await activate(waiting);
  // The history's state outlives a reload, so it can stop a second one from following.
  const justReloaded = history.state?.reloaded === true;
  history.replaceState({ reloaded: !justReloaded }, "");
  if (justReloaded) return;
  location.reload();
  await new Promise(() => {}); // no error may flash up while the page unloads
}

let askedToKeepStorage = false;

/** Asks the browser not to erase what the user has saved. Firefox prompts, so a page asks once. */
export async function keepStorage() {
  if (askedToKeepStorage) return;
  askedToKeepStorage = true;
  try {
    await navigator.storage.persist();
  } catch {
    // Plain HTTP and older browsers lack it. Saving works all the same.
  }
}
