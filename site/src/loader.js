// Starts a Go binary, on the page or in a worker, and gives the page's Go code
// the few things that are simpler in JavaScript.
import { compile, run } from "./binary.js";
import { acceptDrops, withPaths } from "./files.js";
import { update, workOffline } from "./offline.js";

/** @import { UserFile } from "./files.js" */

/** The events that become actions. "action" is this file's own. */
const events = ["click", "input", "change", "submit", "action"];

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

/** @param {string} name @param {UserFile[]} [files] */
function announce(name, files = []) {
  document.dispatchEvent(new CustomEvent("action", { detail: { name, files } }));
}

async function startPage() {
  if (typeof WebAssembly !== "object") {
    return fail("This site needs WebAssembly, which this browser lacks or has turned off.");
  }
  /** @type {Event[] | undefined} */
  let early = [];
  for (const type of events) document.addEventListener(type, (event) => early?.push(event));
  document.addEventListener("submit", (event) => event.preventDefault());
  acceptDrops(announce);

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
    workOffline(binary, announce).catch((error) => console.warn("Offline use is not available:", error));
  });
}

if (typeof document === "undefined") {
  startWorker();
} else {
  startPage().catch((error) => fail(`The solver could not be loaded: ${error.message}`));
}
