// Runs the queries on standard input on the real site in Chromium, each once,
// after one warm-up query.
import { json } from "node:stream/consumers";
import { launch, serve, started, tap } from "../test/harness.js";
import { built } from "../test/paths.js";

const { Collection, Queries } = /** @type {{Collection: string, Queries: string[]}} */ (await json(process.stdin));
const warmUp = "skills=Prep:4,BRC:3,UC:2";

/**
 * Opens a query, and waits until all its advice has come.
 * @param {string} query
 * @returns {Promise<{Count: string, Cheapest: string, Milliseconds: number, Tap: number, Levels: number}>}
 */
async function ask(query) {
  /** @param {string} selector @returns {Promise<number>} when it next matches */
  const next = (selector) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const start = performance.now();
  location.hash = `#/solve?${query}`;
  const answered = await next("[data-testid=count]");
  const levelled = await next("[data-reachable]");
  const { count = "", cheapest = "", ms } = /** @type {HTMLElement} */ (document.querySelector("[data-testid=count]")).dataset;
  await next("#insights:not([aria-busy])");
  return { Count: count, Cheapest: cheapest, Milliseconds: Number(ms), Tap: answered - start, Levels: levelled - answered };
}

// WebAssembly's memory shows in no browser statistic, so each worker is made to keep its own.
const keepMemory = `
  const { run } = Go.prototype;
  Go.prototype.run = function (instance) { globalThis.memory = instance.exports.mem; return run.call(this, instance); };`;

const [server, browser] = await Promise.all([serve(built("real")), launch()]);
try {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.route("**/wasm_exec.js", async (route) => route.fulfill({ contentType: "text/javascript", body: (await (await route.fetch()).text()) + keepMemory }));
  const page = await context.newPage();
  await page.goto(`${server.url}#/solve?${warmUp}`);
  await started(page);
  await page.getByTestId("costs").waitFor();

  /** @param {string[]} queries */
  const askEach = async (queries) => {
    const outcomes = [];
    for (const query of queries) outcomes.push(await page.evaluate(ask, `${query}&order=cost`));
    return outcomes;
  };
  const owned = Queries.filter((query) => query.includes("collection=1"));
  const unowned = Queries.filter((query) => !owned.includes(query));
  const Outcomes = await askEach(unowned);
  for (const [i, query] of unowned.entries()) {
    const { Milliseconds, Tap, Levels } = await page.evaluate(ask, query);
    Object.assign(Outcomes[i] ?? {}, { Grouped: Milliseconds, Tap, Levels });
  }

  await page.getByRole("link", { name: "My cards" }).click();
  await page.getByLabel("Import CSV").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(Collection) });
  await tap(page, "Add to my cards");
  Outcomes.push(...(await askEach(owned)));

  const bytes = await Promise.all(page.workers().map((worker) => worker.evaluate("memory.buffer.byteLength")));
  console.log(JSON.stringify({ Version: browser.version(), WorkerMemoryMB: Math.max(...bytes.map(Number)) / 1e6, Outcomes }));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
