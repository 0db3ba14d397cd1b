// Fetches, compiles and runs a Go binary.
import { moveToNewerRelease } from "./offline.js";
import "./wasm_exec.js";

const notSaved = "this tool has not been saved for offline use yet. Open it once with a connection.";
const gone = "the site has changed since this page was opened. Reload the page. If that does not help, close all of the site's tabs and open it again.";

/**
 * Fetches a binary, or throws an error that tells the user what to do.
 * @param {string} binary
 */
async function download(binary) {
  const response = await fetch(new URL(`${binary}.wasm`, import.meta.url)).catch((cause) => {
    throw new Error(notSaved, { cause });
  });
  if (response.ok) return response;
  // A deploy removes the old assets. Hosts that hide their list of files then answer 403.
  const removed = [403, 404].includes(response.status);
  if (!removed) throw new Error(`${binary}.wasm: ${response.status} ${response.statusText}`);
  // Only a page that has yet to start moves. A worker's page may hold unsaved work.
  if (typeof document !== "undefined") await moveToNewerRelease();
  throw new Error(gone);
}

/**
 * Fetches and compiles a binary.
 * @param {string} binary
 * @param {(bytes: number) => void} progress
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(binary, progress) {
  const response = await download(binary);
  let bytes = 0;
  const counter = new WritableStream({ write: (chunk) => progress((bytes += chunk.length)) });
  response.clone().body?.pipeTo(counter).catch(() => {}); // compiling fails too
  // Streaming is quicker, but needs a type that not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Runs a binary. Ours never end unless they crash.
 * @param {WebAssembly.Module} module
 * @param {() => void} [started]
 * @returns {Promise<never>}
 */
export async function run(module, started) {
  const go = new Go();
  // With one thread, a collection is time taken from a search or a drawing. So they are rare, until the heap nears its limit.
  go.env = { GOGC: "400", GOMEMLIMIT: "160MiB" };
  const ended = go.run(await WebAssembly.instantiate(module, go.importObject));
  started?.();
  await ended;
  throw new Error("the program ended");
}
