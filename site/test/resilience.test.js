// What goes wrong in browsers: slow and broken loads, dead workers, huge searches and updates.
import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { test } from "node:test";
import { brotliCompressSync, constants } from "node:zlib";
import { caching, count, go, inView, needsRealCards, phone, reload, scratchFolder, settled, shows, solveByCLI, started, tap } from "./harness.js";
import { releaseOf, renameRelease } from "./host.js";
import { built } from "./paths.js";
import { visit } from "./visit.js";

/** @import { AddressInfo } from "node:net" */
/** @import { Page } from "playwright-core" */

/** @param {string} site */
const mainBinary = (site) => path.join(site, "assets", readdirSync(path.join(site, "assets")).join(), "deckbuilder.wasm");

test("all that the first answer waits for is under 1.5 MB with brotli", needsRealCards, () => {
  const assets = path.dirname(mainBinary(built("real")));
  const code = readdirSync(assets).filter((name) => /\.(js|css)$|^deckbuilder/.test(name));
  const files = [built("real/index.html"), ...code.map((name) => path.join(assets, name))];
  // The limit is for level 11, which packs tighter than this but takes much longer.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 10 };
  const bytes = files.reduce((sum, file) => sum + brotliCompressSync(readFileSync(file), { params }).length, 0);
  assert.ok(bytes < 1_500_000, `${bytes} bytes`);
});

test("a build with other cards is another release", needsRealCards, () => {
  const [starter, real] = [built("starter"), built("real")].map((site) => ({
    assets: readdirSync(path.join(site, "assets")).join(),
    version: /"version":"\w+"/.exec(readFileSync(path.join(site, "service-worker.js"), "utf8"))?.[0],
  }));
  assert.notEqual(starter?.assets, real?.assets);
  assert.notEqual(starter?.version, real?.version);
});

test("on a host that sends no types, a download that breaks halfway ends in a retry", async (t) => {
  let breaking = true;
  const host = createServer((request, response) => {
    const file = request.url === "/" ? "index.html" : String(request.url);
    const content = readFileSync(path.join(built("starter"), file));
    const type = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html" }[path.extname(file)];
    response.writeHead(200, { "Content-Length": content.length, "Content-Type": type ?? "application/octet-stream" });
    if (breaking && file.endsWith(".wasm")) response.write(content.subarray(0, content.length / 2), () => response.destroy());
    else response.end(content);
  }).listen(0, "127.0.0.1");
  t.after(() => host.close());
  await once(host, "listening");
  const origin = `http://127.0.0.1:${/** @type {AddressInfo} */ (host.address()).port}/`;
  const { context } = await visit(t, "starter", caching, (url) => url.startsWith(origin));
  const page = await context.newPage();
  await page.goto(`${origin}#/solve?skills=Jam`);
  await shows(page.getByTestId("error"), "This page could not be loaded");
  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
  breaking = false;
  await tap(page, "Try again");
  assert.ok((await count(page)) > 0);
});

test("a browser without WebAssembly gets a plain message", async (t) => {
  const { open, context } = await visit(t, "starter");
  await context.addInitScript("delete globalThis.WebAssembly");
  await shows((await open()).getByTestId("error"), "This site needs WebAssembly");
});

test("a worker that dies or falls silent ends in an error with a retry", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve?skills=Jam");
  await count(page);
  await settled(page);
  /** @param {() => void} sabotage */
  const inWorkers = (sabotage) => Promise.all(page.workers().map((worker) => worker.evaluate(sabotage)));

  await inWorkers(() => void (self.onmessage = () => reportError(new Error("out of memory"))));
  await tap(page, "Hull 2");
  await shows(page.getByTestId("error"), /The background worker stopped.*out of memory/);
  assert.equal(await page.getByTestId("deck").count(), 0);
  await tap(page, "Try again");
  assert.ok((await count(page)) > 0);

  await reload(page);
  await count(page);
  await settled(page);
  await inWorkers(() => void (self.onmessage = null));
  await page.clock.install();
  await tap(page, "Hull 3");
  await page.clock.runFor(31_000);
  await shows(page.getByTestId("error"), "no sign of life");
  await tap(page, "Try again");
  assert.ok((await count(page)) > 0);
});

/** Writes an invented set at the limits: 50,000 cards, 64 affiliations, and skills of 32 carriers. */
function writeHugeSet(/** @type {string} */ folder) {
  const range = (/** @type {number} */ length) => Array.from({ length }, (_, i) => i);
  const affiliations = (/** @type {number} */ card) => [...new Set([1, 2, 3, 4].map((n) => ((card * 7919) >> (3 * n)) % (4 * n * n)))];
  const numbers = (/** @type {number} */ card) =>
    [1 + (card % 5), 1 + (card % 9999), affiliations(card).length, affiliations(card).reduce((sum, bit) => sum + (1n << BigInt(bit)), 0n), card % 2].join(" ");
  for (const [file, lines] of Object.entries({
    cardTypes: range(64).map((i) => `A${i}`),
    characterNames: range(50_000).map((i) => `C${i}`),
    numericTypes: range(50_000).map(numbers),
    supportSkills: range(8).flatMap((i) => [`Skill ${i}`, `S${i}`]),
    supportSkillLevels: range(8).flatMap(() => ["2 32", ...range(32).map(() => "3 9 1")]),
    supportCards: range(256).map((i) => `C${5 * i},A${i % 4},A${4 + (i % 11)},A${15 + (i % 49)}`),
  })) {
    writeFileSync(path.join(folder, `${file}.txt`), lines.join("\n"));
  }
}

test("a set at the limits can be searched and cancelled, and the page stays alive", async (t) => {
  const [{ open }, folder] = [await visit(t, "starter"), scratchFolder(t)];
  writeHugeSet(folder);
  const library = await open("#/data");
  await library.getByLabel("Choose a folder").setInputFiles(folder);
  await shows(library.getByTestId("preview"), "50,000 cards");
  await tap(library, "Keep and use");

  const page = await open("#/solve?skills=S0:2,S1:2,S2,S3");
  await page.locator("#headline progress").waitFor();
  await tap(page, "Cancel");
  await shows(page.locator("#headline"), "Searching was cancelled.");
  await go(page, "#/solve?skills=S0&size=5");
  assert.equal(await count(page), solveByCLI(folder, "--skills=S0", "--size=5", "--limit=0").count);
});

test("an update waits for the user, keeps the inputs, and leaves other tabs working", async (t) => {
  const site = scratchFolder(t);
  cpSync(built("starter"), site, { recursive: true });
  const { open, context } = await visit(t, site, { ...phone, ...caching });
  const [page, other] = [await open("#/solve?skills=Hull:5"), await open("#/solve?skills=Jam")];
  await page.getByTestId("offline-ready").waitFor();
  const tool = await open("lineup.html");
  await tool.getByTestId("offline-ready").waitFor();
  await tool.close();

  renameRelease(site, "second");
  await reload(page);
  await tap(page.locator("#update"), "Dismiss");
  assert.equal(await page.locator("#update").count(), 0);
  await reload(page);
  await shows(page.locator("#notices"), "A new version is ready");
  await tap(page, "Warn 2");
  await inView(page.getByTestId("count"));
  const before = await count(page);
  /** @param {Page} tab */
  const isNew = async (tab) => (await releaseOf(tab)) === "second";
  assert.equal(await isNew(page), false);

  await Promise.all([page.waitForEvent("load"), tap(page, "Update")]);
  await started(page);
  assert.deepEqual([await isNew(page), await count(page)], [true, before]);

  // The old tab needs a new worker for this, from files that the server no longer has.
  await context.setOffline(true);
  await Promise.all([other.waitForEvent("download"), other.getByTestId("download").first().click()]);
  assert.equal(await isNew(other), false);

  await other.close();
  // The browser takes a moment to forget a closed tab.
  for (let starts = 0; (await page.evaluate(() => caches.keys())).length > 1; starts++) {
    assert.ok(starts < 10, "the old release is never dropped");
    await reload(page);
    assert.equal(await count(page), before);
  }
  await (await open("lineup.html")).getByTestId("curve").getByRole("button").first().waitFor();
});

// These are links of the first release. Never change or remove one.
test("old links still open", async (t) => {
  const { open } = await visit(t, "starter");
  for (const [link, text] of Object.entries({
    "#/solve?skills=Hull:5,Jam&size=5": "From cost 38: 2,821 decks",
    "#/solve?skills=hull+plating%3A5%2CJam&size=5&max-cost=45&base-only=1&order=classic&limit=3&names=sized": "From cost 38: ",
    "#/solve?skills=Hull:3&pin=4*%20Dune%20Hermit@emax&ignore=Guild%20Void%20Wingmate&exclude=Relay%20Wingmate&min-matches=1": "Pinned: 4★ Dune Hermit (emax)",
    "#/deck?name=Raids&card=4*%20Dune%20Hermit@evo1": "2 more Creature for level 1",
    "#/cards": "150 cards",
    "#/cards?with=Pilot&exact=1&rarity=2": "Exactly these",
    "#/card?id=4*%20Dune%20Hermit": "Start a deck",
    "#/skills": "Hull Plating",
    "#/skill?id=Hull": "Find a deck",
    "#/stats?with=Pilot": "Cards by affiliation",
    "#/data": "Card sets",
    "#/edit-card?id=4*%20Dune%20Hermit": "Remove this card",
    "#/edit-skill?id=Jam": "Carrier 1",
    "#/edit-affiliation?id=Pilot": "Remove this affiliation",
  })) {
    const page = await open(link);
    await shows(page.locator("main"), text);
    assert.equal(await page.getByTestId("error").count(), 0, link);
    await page.close();
  }
});

test("a refused share sheet falls back to the clipboard, and a refused URL is written later", async (t) => {
  const { context, open } = await visit(t, "starter", { permissions: ["clipboard-read", "clipboard-write"] });
  await context.addInitScript(() => {
    Object.assign(navigator, { canShare: () => true, share: () => Promise.reject(new DOMException("no", "NotAllowedError")) });
    const { pushState } = history;
    history.pushState = () => {
      history.pushState = pushState;
      throw new DOMException("too many calls", "SecurityError");
    };
  });
  const page = await open("#/solve");
  await tap(page, "Hull 2");
  await page.waitForURL(/skills=Hull:2/);
  await tap(page, "Share a link to this search");
  await shows(page.getByTestId("news"), "The link is on the clipboard.");
  await page.goBack();
  await page.waitForURL(/#\/solve$/);
});
