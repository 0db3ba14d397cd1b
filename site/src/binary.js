// Fetches, compiles and runs a Go binary.
import "./wasm_exec.js";

/**
 * Fetches and compiles a binary.
 * @param {string} binary
 * @param {(bytes: number) => void} [progress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(binary, progress) {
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
export async function run(module, started) {
  const go = new Go();
  const ended = go.run(await WebAssembly.instantiate(module, go.importObject));
  started?.();
  await ended;
  throw new Error("the program ended");
}
