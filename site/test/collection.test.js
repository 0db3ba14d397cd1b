// The collection and the workbench, on the invented starter set.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { count, download, follow, go, reload, shows, solveByCLI, tap, visit } from "./harness.js";
import { root, starterCards } from "./paths.js";

/** @import { Page } from "playwright-core" */

const csvPath = path.join(root, "tools/supportdeck/testdata/collection.csv");

/** @param {Page} page @param {Buffer} buffer */
const chooseFile = (page, buffer) => page.getByLabel("Import CSV").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer });

/** @param {Page} page @param {string} name */
async function ownOneMore(page, name) {
  await page.getByRole("textbox", { name: "Find a card" }).fill(name);
  await page.getByRole("button", { name: /^More copies/ }).first().click();
}

/** @param {Page} page @param {string} text */
const owns = (page, text) => shows(page.getByTestId("owned"), new RegExp(`^${text} owned`));

test("an imported CSV gives decks of owned cards, offline and after a reload", async (t) => {
  const { open, context, server } = await visit(t, "starter");
  const page = await open("#/collection");
  await page.getByTestId("offline-ready").waitFor();
  await Promise.all([context.setOffline(true), server.stop()]);

  const asExcelSavesIt = (readFileSync(csvPath, "utf8") + "Relay Attachée,,2,,\n").replaceAll(",", ";").replaceAll("\n", "\r\n");
  await chooseFile(page, Buffer.from(asExcelSavesIt, "latin1"));
  await shows(page.getByTestId("preview"), /6 rows read, 5 matched.*Line 8: no card is called "Relay Attachée"; did you mean "\d\* Relay Attaché"/s);
  await owns(page, "0 cards");
  await tap(page, "Add to my cards");
  await reload(page);
  await owns(page, "9 cards");
  await shows(page.getByTestId("strays"), "Relay Attachée");

  await go(page, "#/solve?skills=Hull:2&size=3");
  await page.getByRole("switch", { name: "Only my cards" }).click();
  await reload(page);
  assert.equal(await count(page), solveByCLI(starterCards, "--skills=Hull:2", "--size=3", "--collection", csvPath).count);
  for (const name of await page.locator(".face b").allTextContents()) assert.ok(asExcelSavesIt.includes(name.trim()), name);

  await go(page, "#/solve?skills=Decoy&collection=1");
  assert.equal(await count(page), 0);
  await follow(page.getByRole("link", { name: /^Obtain/ }).first());
  assert.ok((await count(page)) > 0);

  await go(page, "#/collection");
  const exported = await download(page.getByRole("button", { name: "Export CSV" }));
  await tap(page, "Remove all");
  await tap(page, "Remove");
  await owns(page, "0 cards");
  await chooseFile(page, Buffer.from(exported.text));
  await tap(page, "Replace my cards");
  assert.deepEqual(await download(page.getByRole("button", { name: "Export CSV" })), exported);
});

test("cards are set with taps, in bulk and from a list, and each step can be undone", async (t) => {
  const page = await (await visit(t, "starter", { viewport: { width: 360, height: 740 } })).open("#/collection");
  await ownOneMore(page, "relay attache");
  await ownOneMore(page, "relay attache");
  await tap(page, "emax");
  await page.getByRole("button", { name: /^More in use/ }).click();
  assert.match((await download(page.getByRole("button", { name: "Export CSV" }))).text, /\r\nRelay Attaché,\d,2,emax,1\r\n$/);

  await page.getByRole("textbox", { name: "Find a card" }).fill("");
  await tap(page, "Own all");
  await owns(page, "151 cards");
  await page.getByRole("button", { name: /^Undo/ }).click();
  await owns(page, "2 cards");

  await chooseFile(page, Buffer.from("name,copies\nDune Hermit,many"));
  await shows(page.getByTestId("error"), 'mine.csv, line 2: copies is "many"');
  await tap(page, "Paste a list of names");
  await page.getByLabel("Card names").fill("dune hermit\n<b>Relay Wingmate</b>");
  await tap(page, "Preview");
  await tap(page, "Add to my cards");
  await owns(page, "3 cards");
  await shows(page.getByTestId("strays"), "<b>Relay Wingmate</b>");
});

test("two tabs keep each other's changes", async (t) => {
  const { open } = await visit(t, "starter");
  const [first, second] = [await open("#/collection"), await open("#/collection")];
  await ownOneMore(first, "Dune Hermit");
  await owns(second, "1 card");
  await ownOneMore(second, "Relay Wingmate");
  await owns(first, "2 cards");
  await first.getByRole("button", { name: /^Undo/ }).click();
  await owns(second, "1 card");
  assert.match((await download(second.getByRole("button", { name: "Export CSV" }))).text, /in_use\r\nRelay Wingmate,4,1,base,0\r\n$/);
});

test("an edit that another tab has built on is not undone by half", async (t) => {
  const { open } = await visit(t, "starter", { viewport: { width: 360, height: 740 } });
  const [first, second] = [await open("#/collection"), await open("#/collection")];
  await ownOneMore(first, "Dune Hermit");
  await tap(first, "Evolve all");
  await owns(second, "1 card");
  await ownOneMore(second, "Dune Hermit");
  await owns(first, "2 cards");
  await first.getByRole("button", { name: /^Undo/ }).click();
  await shows(first.getByTestId("error"), "another tab has changed the same");
  await reload(first);
  await owns(first, "2 cards");
});

for (const [trouble, cause] of Object.entries({
  full() {
    for (let size = 1 << 23, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  blocked() {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("Denied", "SecurityError"); } });
  },
})) {
  test(`with ${trouble} storage the page says so, and the cards can be exported`, async (t) => {
    const { open, context } = await visit(t, "starter");
    await context.addInitScript(`if (location.protocol === "http:") (function ${cause})()`);
    const page = await open("#/collection");
    await ownOneMore(page, "Dune Hermit");
    await shows(page.getByTestId("error"), "Your collection is not being saved");
    assert.match((await download(page.getByTestId("error").getByRole("button", { name: "Export CSV" }))).text, /Dune Hermit/);
  });
}

test("damaged saved data is set aside, and kept for export", async (t) => {
  const page = await (await visit(t, "starter")).open("#/collection");
  const damaged = '{"version":1,"rows":[{"name":"Dune Her';
  await page.evaluate((text) => localStorage.setItem("supportdeck.collection", text), damaged);
  await reload(page);
  await ownOneMore(page, "Relay Wingmate");
  await reload(page);
  await owns(page, "1 card");
  assert.equal((await download(page.getByRole("button", { name: "Download it" }))).text, damaged);
});

test("a deck is swapped, edited, filled, saved and shared", async (t) => {
  const { open } = await visit(t, "starter");
  const page = await open("#/solve?skills=Hull:3&size=3");
  await page.getByTestId("deck").first().locator(".face").last().click();
  await follow(page.getByTestId("swaps").getByRole("link").first());
  assert.equal(await page.getByTestId("bench-card").count(), 3);
  await shows(page.getByTestId("rating"), /Hull [345]/);

  await tap(page, "Start empty");
  await page.getByLabel("Add a card").fill("guild void wing");
  await page.keyboard.press("Enter");
  await shows(page.getByTestId("rating"), "2 more Dominion for level 1");
  await page.getByLabel("Add a card").fill("dominion void adept");
  await page.getByRole("button", { name: /Dominion Void Adept/ }).first().click();
  await tap(page.getByTestId("bench-card").last(), "evo2");
  await shows(page.getByTestId("rating"), "1.8 more Dominion for level 3");

  await page.getByLabel("Deck name").fill("<i>Mine</i> & yours");
  await tap(page, "Save");
  await tap(page, "Share a link");
  const other = await (await visit(t, "starter")).open(new URL(await page.locator("#shared").inputValue()).hash);
  assert.deepEqual(await other.getByTestId("rating").textContent(), await page.getByTestId("rating").textContent());
  assert.equal(await other.evaluate(() => localStorage.length), 0, "opening a link saves nothing");

  await page.getByRole("button", { name: /^Pin .* Adept/ }).click();
  await follow(page.getByRole("link", { name: "Fill the rest" }));
  assert.equal(await count(page), solveByCLI(starterCards, "--skills=Hull:3", "--pin=Dominion Void Adept@evo2").count);

  const later = await open("#/deck");
  await follow(later.getByRole("link", { name: "<i>Mine</i> & yours" }));
  assert.equal(await later.getByTestId("bench-card").count(), 2);
});
