// Starts a Go binary, on the page or in a worker, and gives the page's Go code
// the few things that are simpler in JavaScript.
import { compile, run } from "./binary.js";
import { dropAnswers, showEarly, showEarlyTap } from "./early.js";
import { acceptDrops, withPaths } from "./files.js";
import { keepStorage, update, workOffline } from "./offline.js";
import * as patching from "./patch.js";

/** The events that become actions. "files-dropped" is this file's own. */
const events = ["click", "input", "change", "submit", "files-dropped"];

/** A worker's first message is a compiled binary, or the name of one. */
function startWorker() {
  // These are two of package jobs' kinds of message.
  const [crashed, alive] = [0, 3];
  /** @param {number} kind */
  const post = (kind, text = "") => postMessage([0, kind, new TextEncoder().encode(text)]);
  // A slow download is no silence.
  const signOfLife = () => post(alive);
  /** @param {MessageEvent<WebAssembly.Module | string>} event */
  onmessage = async ({ data }) => {
    try {
      await run(typeof data === "string" ? await compile(data, signOfLife) : data);
    } catch (error) {
      post(crashed, error instanceof Error ? error.message : String(error));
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

async function startPage() {
  if (typeof WebAssembly !== "object") {
    return fail("This site needs WebAssembly, which this browser lacks or has turned off.");
  }
  /** What the user has done so far, and where. @type {{event: Event, fragment: string}[] | undefined} */
  let early = [];
  for (const type of events) document.addEventListener(type, (event) => early?.push({ event, fragment: location.hash.slice(1) }));
  document.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("click", (event) => early && showEarlyTap(event));
  document.addEventListener("input", () => early && dropAnswers());
  addEventListener("hashchange", () => early && showEarly());
  showEarly();
  acceptDrops((key, files) => document.dispatchEvent(new CustomEvent("files-dropped", { detail: { key, files } })));

  const { binary = "", bytes } = document.body.dataset;
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("#loading progress"));
  const module = await compile(binary, (arrived) => (bar.value = arrived / Number(bytes)));
  const loader = {
    ...patching,
    events,
    keepStorage,
    update,
    withPaths,
    /** @param {string} cause */
    fail: (cause) => fail(`Something went wrong: ${cause}`),
    handOver() {
      const missed = early;
      early = undefined;
      bar.parentElement?.remove();
      return missed;
    },
    /** @param {string} name */
    spawn(name) {
      const worker = new Worker(import.meta.url, { type: "module" });
      worker.postMessage(name === binary ? module : name);
      return worker;
    },
  };
  Object.assign(globalThis, { loader });
  await run(module, () => {
    // Plain HTTP and some private windows have no service workers. The site works there, online.
    workOffline(binary, (news) => document.dispatchEvent(new Event(news))).catch((error) => console.warn("Offline use is not available:", error));
  });
}

if (typeof document === "undefined") {
  startWorker();
} else {
  startPage().catch((error) => fail(`This page could not be loaded: ${error.message}`));
}
