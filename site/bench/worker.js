// Does the steps on standard input on some built sites in Chromium, each once, as a player
// would: the page is idle before each. It works on the first release too. The sites take
// turns at each step, so that a slow spell of the machine slows them alike.
import { json } from "node:stream/consumers";
import { count, go, launch, serve, started, tap } from "../test/harness.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{Link: string, Tap: string}} Step a link to open, and the label of a button to tap there or "" */
/** @typedef {{Count: string, Cheapest: string, Milliseconds: number, Shown: number, Painted: number, Advised: number}} Outcome */

const { Sites, Collection, Steps } = /** @type {{Sites: string[], Collection: string, Steps: Step[]}} */ (await json(process.stdin));

/** How long a player takes to read the first screen, and each answer. */
const [firstLook, look] = [3000, 200];

/**
 * Runs in the page. It opens a link or taps a button, and waits for the answer and all its advice.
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
  const advised = when(() => !document.querySelector("#insights[aria-busy]"));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const Painted = performance.now() - start;
  return { Count: count, Cheapest: cheapest, Milliseconds: Number(ms), Shown: shown - start, Painted, Advised: (await advised) - shown };
}

/**
 * Opens a search, which may be the one on show or have no skills, and lets the page settle.
 * A link draws a whole list, which is the most that a tap has to replace.
 * @param {Page} page
 * @param {string} link
 */
async function openSearch(page, link) {
  await page.evaluate((hash) => void (location.hash = hash), link);
  await page.waitForTimeout(look);
  if (/skills=\w/.test(link)) await count(page);
  await page.locator("#insights[aria-busy]").waitFor({ state: "detached" });
  await page.waitForTimeout(look);
}

// WebAssembly's memory shows in no browser statistic, so each instance is made to keep its own.
const keepMemory = `
  const { run } = Go.prototype;
  Go.prototype.run = function (instance) { globalThis.memory = instance.exports.mem; return run.call(this, instance); };`;

/** @type {(() => Promise<void>)[]} */
const cleanups = [];

/**
 * Opens a site's search in a browser of its own, with the collection if there is one.
 * @param {string} site
 */
async function openSite(site) {
  const server = await serve(site);
  cleanups.push(server.stop);
  const browser = await launch();
  cleanups.push(() => browser.close());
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
  return { page, version: browser.version(), outcomes: /** @type {Outcome[]} */ ([]) };
}

/**
 * @param {Page} page
 * @param {Step} step
 */
async function takeTurn(page, step) {
  if (step.Tap) await openSearch(page, step.Link);
  const outcome = await page.evaluate(time, step);
  // The rest of a gradual list must not be drawn in another site's turn.
  if (Sites.length > 1) await page.locator("[data-put-off]").first().waitFor({ state: "detached" });
  await page.waitForTimeout(look);
  return outcome;
}

/** @param {Page} page */
async function megabytes(page) {
  const size = "globalThis.memory?.buffer.byteLength ?? 0";
  const bytes = await Promise.all([page.evaluate(size), ...page.workers().map((worker) => worker.evaluate(size))]);
  return bytes.map(Number).reduce((sum, one) => sum + one) / 1e6;
}

try {
  const visits = [];
  for (const site of Sites) visits.push(await openSite(site));
  for (const step of Steps) {
    for (const { page, outcomes } of visits) outcomes.push(await takeTurn(page, step));
  }
  const reports = visits.map(async ({ page, version, outcomes }) => ({ Version: version, Megabytes: await megabytes(page), Outcomes: outcomes }));
  console.log(JSON.stringify(await Promise.all(reports)));
} finally {
  await Promise.all(cleanups.map((cleanup) => cleanup()));
}
