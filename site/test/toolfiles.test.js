// The companions' large files, which are kept in IndexedDB.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { phone, reload, shows, started, tap, violations } from "./harness.js";
import { layoutFaults } from "./layout.js";
import { root } from "./paths.js";
import { visit } from "./visit.js";

/** @import { Page } from "playwright-core" */

/**
 * Returns a sample file, made too large for the tab's own storage by blank space at its end.
 * @param {string} source
 */
const padded = (source) => ({
  name: path.basename(source),
  mimeType: "application/json",
  buffer: Buffer.concat([readFileSync(path.join(root, source)), Buffer.alloc(6 << 20, " ")]),
});

/**
 * Waits until IndexedDB has so many contents.
 * @param {Page} page
 * @param {number} wanted
 */
const holds = (page, wanted) =>
  page.evaluate(async (count) => {
    /** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("supportdeck.files"));
    while ((await result(database.transaction("contents").objectStore("contents").count())) !== count);
    database.close();
  }, wanted);

const options = { timeout: 120_000 };

test("a large file outlasts a reload, and a duplicated tab's removal of it", options, async (t) => {
  const { open, context } = await visit(t, "starter", phone);
  const page = await open("cardtext.html");
  await page.getByLabel("Choose Cards").setInputFiles(padded("tools/cardtext/sample/set.json"));
  await page.getByRole("button", { name: "Remove Cards" }).waitFor();
  await holds(page, 1);
  await reload(page);
  await page.getByRole("button", { name: "Remove Cards" }).waitFor();
  await (await open("cardtext.html")).getByTestId("sample").waitFor();

  // A window that a page opens starts with a copy of its storage.
  const [twin] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void window.open(location.href))]);
  await twin.waitForLoadState();
  await started(twin);
  await twin.getByRole("button", { name: "Remove Cards" }).waitFor();
  const shared = await twin.evaluate(() => JSON.stringify(sessionStorage));
  await tap(page, "Remove Cards");
  await twin.waitForFunction((before) => JSON.stringify(sessionStorage) !== before, shared);
  await holds(twin, 1);
  await reload(twin);
  await tap(twin, "Remove Cards");
  await holds(twin, 0);
});

test("duel loses one wrong card file, and keeps the others", options, async (t) => {
  const page = await (await visit(t, "starter", phone)).open("duel.html");
  const wrong = { name: "not-a-card-file-but-one-with-a-very-long-name-indeed.json", mimeType: "application/json", buffer: Buffer.from("{}") };
  await page.getByLabel("Choose Card files").setInputFiles([padded("tools/duel/sample/cards.json"), wrong]);
  await page.getByLabel("Choose Deck A").setInputFiles(path.join(root, "tools/duel/sample/orchard.txt"));
  await page.getByLabel("Choose Deck B").setInputFiles(path.join(root, "tools/duel/sample/harbour.txt"));
  await shows(page.getByTestId("error"), wrong.name);
  assert.deepEqual(await violations(page), []);
  assert.deepEqual(await layoutFaults(page), []);
  await page.getByRole("button", { name: `Remove ${wrong.name}` }).dblclick();
  await shows(page.getByTestId("result"), "of 1,000 games");
  await reload(page);
  await shows(page.getByTestId("result"), "of 1,000 games");
  await shows(page.locator("#inputs"), "cards.json");
});

test("a browser that refuses IndexedDB says which file it cannot keep", options, async (t) => {
  const { open, context } = await visit(t, "starter", phone);
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  const page = await open("cardtext.html");
  await page.getByLabel("Choose Cards").setInputFiles(padded("tools/cardtext/sample/set.json"));
  await shows(page.locator("body"), "set.json will be gone if you reload or leave");
  await reload(page);
  await shows(page.getByTestId("lost"), "set.json");
});
