// Starts a Go binary, on the page or in a worker, and gives the page's Go code
// the few things that are simpler in JavaScript.
import "./wasm_exec.js";

/** The events that become actions. "action" is this file's own. */
const events = ["click", "input", "change", "submit", "action"];

/**
 * Fetches and compiles a binary.
 * @param {string} binary
 * @param {(bytes: number) => void} [progress]
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(binary, progress) {
  const response = await fetch(new URL(`${binary}.wasm`, import.meta.url));
  if (!response.ok) throw new Error(`${binary}.wasm: ${response.status} ${response.statusText}`);
  if (progress) countBytes(response.clone(), progress).catch(() => {}); // compiling fails too
  // Streaming is quicker, but needs a type that not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} progress
 */
async function countBytes(response, progress) {
  const reader = response.body?.getReader();
  for (let bytes = 0, chunk; (chunk = (await reader?.read())?.value); ) progress((bytes += chunk.length));
}

/**
 * Runs a binary. Ours never end unless they crash.
 * @param {WebAssembly.Module} module
 * @param {() => void} [started]
 * @returns {Promise<never>}
 */
async function run(module, started) {
  const go = new Go();
  const ended = go.run(await WebAssembly.instantiate(module, go.importObject));
  started?.();
  await ended;
  throw new Error("the program ended");
}

/** A worker's first message is a compiled binary, or the name of one. */
function startWorker() {
  // This is the message that package jobs calls Alive. A slow download is no silence.
  const signOfLife = () => postMessage([0, 3, new Uint8Array()]);
  /** @param {MessageEvent<WebAssembly.Module | string>} event */
  onmessage = async ({ data }) => {
    try {
      await run(typeof data === "string" ? await compile(data, signOfLife) : data);
    } catch (error) {
      reportError(error); // reaches the page as the worker's error event
    }
  };
}

/**
 * Shows a failure that the Go code cannot show.
 * @param {string} message
 */
function fail(message) {
  const notice = document.createElement("div");
  notice.className = "notice error";
  notice.setAttribute("role", "alert");
  notice.dataset.testid = "error";
  const text = Object.assign(document.createElement("p"), { textContent: message });
  const retry = Object.assign(document.createElement("button"), { className: "button", textContent: "Try again" });
  retry.onclick = () => location.reload();
  notice.append(text, retry);
  document.getElementById("loading")?.replaceChildren(notice);
}

/** @typedef {{path: string, file: File}} UserFile */

/** @param {string} name @param {UserFile[]} [files] */
function announce(name, files = []) {
  document.dispatchEvent(new CustomEvent("action", { detail: { name, files } }));
}

/**
 * Lists a dropped file, or the files in a dropped folder.
 * @param {FileSystemEntry} entry
 * @param {number} depth how many folders may still be opened
 * @returns {Promise<UserFile[]>}
 */
async function filesIn(entry, depth) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder's entries come in batches.
  for (let batch; depth > 0 && (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const inner of batch) files.push(...(await filesIn(inner, depth - 1)));
  }
  return files;
}

/** @param {FileList} files @returns {UserFile[]} */
const withPaths = (files) => [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** Makes the whole page a drop target, while some element names the action in data-drop. */
function acceptDrops() {
  /** @param {DragEvent} event */
  const accepted = (event) => {
    const action = event.dataTransfer?.types.includes("Files") && document.querySelector("[data-drop]")?.getAttribute("data-drop");
    if (action) event.preventDefault();
    return action;
  };
  document.addEventListener("dragover", accepted);
  document.addEventListener("drop", async (event) => {
    const action = accepted(event);
    if (!action || !event.dataTransfer) return;
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const plain = withPaths(event.dataTransfer.files);
    const folders = entries.some((entry) => entry.isDirectory);
    announce(action, folders ? (await Promise.all(entries.map((entry) => filesIn(entry, 2)))).flat() : plain);
  });
}

/**
 * Caches the site, and announces when that is done and when there is a newer one.
 * @param {string} binary this page's
 */
async function workOffline(binary) {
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

async function update() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload(); // another tab has updated already
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take-over");
}

async function startPage() {
  if (typeof WebAssembly !== "object") {
    return fail("This site needs WebAssembly, which this browser lacks or has turned off.");
  }
  /** @type {Event[] | undefined} */
  let early = [];
  for (const type of events) document.addEventListener(type, (event) => early?.push(event));
  document.addEventListener("submit", (event) => event.preventDefault());
  acceptDrops();

  const { binary = "", bytes } = document.body.dataset;
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("#loading progress"));
  const module = await compile(binary, (arrived) => (bar.value = arrived / Number(bytes)));
  const loader = {
    events,
    update,
    withPaths,
    /** @param {string} cause */
    fail: (cause) => fail(`Something went wrong: ${cause}`),
    handOver() {
      const missed = early;
      early = undefined;
      return missed;
    },
    /** @param {string} name */
    spawn(name) {
      const worker = new Worker(import.meta.url, { type: "module" });
      worker.postMessage(name === binary ? module : name);
      return worker;
    },
    /** @param {string} id @param {string} html */
    morph: (id, html) => Idiomorph.morph(document.getElementById(id), html),
  };
  Object.assign(globalThis, { loader });
  await run(module, () => {
    bar.parentElement?.remove();
    // Plain HTTP and some private windows have no service workers. The site works there, online.
    workOffline(binary).catch((error) => console.warn("Offline use is not available:", error));
  });
}

if (typeof document === "undefined") {
  startWorker();
} else {
  startPage().catch((error) => fail(`The solver could not be loaded: ${error.message}`));
}
