// Does the steps on standard input in Chromium, each once, as a player would: the page is idle before each.
import { json } from "node:stream/consumers";
import { count, go, launch, serve, settled, started, tap } from "../test/harness.js";
import { built } from "../test/paths.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{Link: string, Tap: string}} Step a link to open, and the label of a button to tap there or "" */
/** @typedef {{Count: string, Cheapest: string, Milliseconds: number, Shown: number, Painted: number, Settled: number}} Outcome */

const { Collection, Steps } = /** @type {{Collection: string, Steps: Step[]}} */ (await json(process.stdin));

/** How long a player takes to read the first screen, and each answer. */
const [firstLook, look] = [3000, 200];

/**
 * Runs in the page. It opens a link or taps a button, and waits for the answer and all that follows it.
 * @param {Step} step
 * @returns {Promise<Outcome>}
 */
async function time({ Link, Tap }) {
  const headline = () => document.querySelector("[data-testid=count], [data-testid=best], [data-testid=plan], [data-testid=atlas]");
  /** @param {() => boolean} holds @returns {Promise<number>} when it next does */
  const when = (holds) => new Promise((resolve) => {
    const check = () => {
      if (!holds()) return;
      observer.disconnect();
      resolve(performance.now());
    };
    const observer = new MutationObserver(check);
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    check();
  });
  const start = performance.now();
  if (Tap) /** @type {HTMLElement} */ (document.querySelector(`button[aria-label="${Tap}"]`)).click();
  else location.hash = Link;
  await when(() => !headline());
  const shown = await when(() => Boolean(headline()));
  const { count = "", cheapest = "", ms = "0" } = /** @type {HTMLElement} */ (headline()).dataset;
  const whole = when(() => !document.querySelector("[aria-busy]"));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const Painted = performance.now() - start;
  return { Count: count, Cheapest: cheapest, Milliseconds: Number(ms), Shown: shown - start, Painted, Settled: (await whole) - start };
}

/**
 * Opens a search, which may be the one on show or have no skills, and lets the page settle.
 * @param {Page} page
 * @param {string} link
 */
async function openSearch(page, link) {
  await page.evaluate((hash) => void (location.hash = hash), link);
  await page.waitForTimeout(look);
  if (/skills=\w/.test(link)) await count(page);
  await settled(page);
  await page.waitForTimeout(look);
}

// WebAssembly's memory shows in no browser statistic, so each instance is made to keep its own.
const keepMemory = `
  const { run } = Go.prototype;
  Go.prototype.run = function (instance) { globalThis.memory = instance.exports.mem; return run.call(this, instance); };`;

/** @param {Page} page */
async function megabytes(page) {
  const size = "globalThis.memory?.buffer.byteLength ?? 0";
  const bytes = await Promise.all([page.evaluate(size), ...page.workers().map((worker) => worker.evaluate(size))]);
  return bytes.map(Number).reduce((sum, one) => sum + one) / 1e6;
}

const [server, browser] = await Promise.all([serve(built("real")), launch()]);
try {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.route("**/wasm_exec.js", async (route) => route.fulfill({ contentType: "text/javascript", body: (await (await route.fetch()).text()) + keepMemory }));
  const page = await context.newPage();
  await page.goto(server.url);
  await started(page);
  if (Collection) {
    await go(page, "#/collection");
    await page.getByLabel("Import CSV").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(Collection) });
    await tap(page, "Add to my cards");
  }
  await go(page, "#/solve");
  await page.waitForTimeout(firstLook);
  const Outcomes = [];
  for (const step of Steps) {
    if (step.Tap) await openSearch(page, step.Link);
    Outcomes.push(await page.evaluate(time, step));
    await page.waitForTimeout(look);
  }
  console.log(JSON.stringify({ Version: browser.version(), Megabytes: await megabytes(page), Outcomes }));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
