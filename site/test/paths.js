// Where the browser tests and the benchmark find what they need.
import { accessSync, constants, existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const realCards = path.join(root, "../shared/swfc/2017-08/Data");
export const starterCards = path.join(root, "data/sets/starter");
export const sampleCollection = path.join(root, "tools/supportdeck/testdata/collection.csv");
export const hasRealCards = existsSync(realCards);

/** @param {string} name what prepare.js has built */
export const built = (name) => path.join(root, ".cache/test", name);

/** @param {string} file */
function canRun(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(canRun);
}

/** Returns the browser that CHROMIUM names, or else the first one found. */
export function findChromium() {
  const usual = ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath()];
  return process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome") || usual.find(canRun);
}
