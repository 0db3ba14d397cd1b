// The collection and the workbench, on the invented starter set.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { caching, copied, count, download, fillStorage, follow, go, inView, ownOneMore, pause, phone, reload, settled, shows, solveByCLI, tap } from "./harness.js";
import { sampleCollection, starterCards } from "./paths.js";
import { visit } from "./visit.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page @param {Buffer} buffer */
const chooseFile = (page, buffer) => page.getByLabel("Import CSV").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer });

/** @param {Page} page @param {string} text */
const owns = (page, text) => shows(page.getByTestId("owned"), new RegExp(`^${text} owned`));

test("an imported CSV gives decks of owned cards, offline and after a reload", async (t) => {
  const { open, context, server } = await visit(t, "starter", caching);
  const page = await open("#/collection");
  await page.getByTestId("offline-ready").waitFor();
  await Promise.all([context.setOffline(true), server.stop()]);

  const asExcelSavesIt = (readFileSync(sampleCollection, "utf8") + "Relay Attachée,,2,,\n").replaceAll(",", ";").replaceAll("\n", "\r\n");
  await chooseFile(page, Buffer.from(asExcelSavesIt, "latin1"));
  await shows(page.getByTestId("preview"), /6 rows read, 5 matched.*Relay AttachéeLine 8.*Did you mean \d★ Relay Attaché/s);
  await owns(page, "0 cards");
  await tap(page, "Add to my cards");
  await reload(page);
  await owns(page, "9 cards");
  await shows(page.getByTestId("strays"), "Relay Attachée");

  await go(page, "#/solve?skills=Hull:2&size=3");
  await page.getByRole("switch", { name: "Only my cards" }).click();
  await reload(page);
  assert.equal(await count(page), solveByCLI(starterCards, "--skills=Hull:2", "--size=3", "--collection", sampleCollection).count);
  await settled(page);
  for (const name of await page.locator(".face b").allTextContents()) assert.ok(asExcelSavesIt.includes(name.trim()), name);

  await go(page, "#/solve?skills=Decoy&collection=1");
  assert.equal(await count(page), 0);
  await follow(page.getByRole("link", { name: /^Obtain/ }).first());
  assert.ok((await count(page)) > 0);

  await go(page, "#/collection?show=all");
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
  await page.getByRole("textbox", { name: "Find a card" }).fill("relay attache");
  await page.getByRole("button", { name: /^Edit \d★ Relay Attaché/ }).click();
  await tap(page.getByTestId("copies"), "emax");
  await page.getByRole("button", { name: /^More in use/ }).click();
  assert.match((await download(page.getByRole("button", { name: "Export CSV" }))).text, /\r\nRelay Attaché,\d,2,emax,1\r\n$/);

  await go(page, "#/collection?show=all");
  await tap(page, "Own all");
  await owns(page, "151 cards");
  await page.getByRole("button", { name: /^Undo/ }).click();
  await owns(page, "2 cards");

  await chooseFile(page, Buffer.from("name,copies,Copies\nDune Hermit,1,2"));
  await shows(page.getByTestId("error"), "mine.csv, line 1: two columns are called copies");
  await tap(page, "Paste a list of names");
  await page.getByLabel("Card names").fill("dune hermit\n<b>Relay Wingmate</b>");
  await tap(page, "Preview");
  await tap(page, "Add to my cards");
  await owns(page, "3 cards");
  await shows(page.getByTestId("strays"), "<b>Relay Wingmate</b>");
});

test("a new player taps carriers and then fillers, and the best deck improves", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/collection");
  const tiles = page.getByTestId("card").getByRole("button", { name: /^Add/ });
  for (const tile of (await tiles.all()).slice(0, 6)) await tile.click();
  const first = await page.getByTestId("best-so-far").textContent();
  assert.match(first ?? "", /Hull \d/);

  await follow(page.getByRole("link", { name: /^Next:/ }));
  await tap(page.getByRole("group", { name: "Add as" }), "emax");
  for (const tile of (await tiles.all()).slice(0, 12)) await tile.click();
  await owns(page, "18 cards");
  assert.notEqual(await page.getByTestId("best-so-far").textContent(), first);

  await follow(page.getByRole("link", { name: "All cards" }));
  await page.evaluate(() => scrollTo(0, 600));
  const inSight = await tiles.evaluateAll((all) => all.filter((tile) => {
    const { x, y, height } = tile.getBoundingClientRect();
    return tile.contains(document.elementFromPoint(x + 8, y + height / 2));
  }).length);
  assert.ok(inSight >= 20, `${inSight} cards are in sight`);
});

test("an import is mended in its preview, through a reload, and a second one does not double it", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/collection");
  const file = Buffer.from("Card Name,Qty\nDune Hermet,2\nrelay wingmate,3\nqqq,1\nzzz,4\nxxx,1\nTotal,11");
  await chooseFile(page, file);
  await shows(page.getByTestId("preview"), /5 rows read, 1 matched.*"Qty" is read as copies/s);
  await tap(page, "4★ Dune Hermit");
  await reload(page);
  await tap(page, "Mend qqq");
  await page.getByLabel("The card's name").fill("guild void wing");
  await page.keyboard.press("Enter");
  await tap(page, "Drop zzz");
  await shows(page.getByTestId("outcomes"), "0 → 6 cards");
  await tap(page, "Add to my cards");
  await owns(page, "6 cards");

  await chooseFile(page, file);
  await shows(page.getByTestId("outcomes"), /Update my cards6 → 6 cards.*Add to my cards6 → 9 cards/s);
  await tap(page, "Cancel");
  await page.getByTestId("strays").getByRole("button").click();
  await tap(page, "Mend xxx");
  await page.getByLabel("The card's name").fill("dune hermit");
  await page.keyboard.press("Enter");
  await owns(page, "7 cards");
});

test("an update mends a bad row, lists each change, and keeps what the file leaves out", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/collection");
  await chooseFile(page, Buffer.from("name,copies,state,in_use\nDune Hermit,2,emax,1\nRelay Wingmate,3,,\nGuild Void Wingmat,1,,"));
  await tap(page, "Add to my cards");
  await owns(page, "5 cards");

  await chooseFile(page, Buffer.from("name,copies\nDune Hermit,three\nRelay Wingmate,0\nGuild Void Wingmate,1"));
  await shows(page.getByTestId("preview"), /Dune HermitLine 2: copies is "three".*To go on, mend or drop/s);
  assert.equal(await page.getByLabel("Copies: Dune Hermit").inputValue(), "");
  await page.getByLabel("Copies: Dune Hermit").fill("3");
  await reload(page);
  await tap(page, "Use these for Dune Hermit");
  await shows(page.getByTestId("outcomes"), "Update my cards5 → 4 cards");
  const changes = (await page.getByTestId("change").allTextContents()).map((text) => text.replace(/\d★\s*/, ""));
  assert.deepEqual(changes, [
    "Relay Wingmate3 × base → none",
    "Guild Void Wingmat (unmatched)1 × base → none",
    "Dune Hermit2 × emax, 1 in use → 1 × base + 2 × emax, 1 in use",
    "Guild Void Wingmatenone → 1 × base",
  ]);
  await tap(page, "Update my cards");
  await owns(page, "4 cards");
  assert.equal(await page.getByTestId("strays").count(), 0);
  await inView(page.getByRole("region", { name: "Import" }));

  await page.getByRole("textbox", { name: "Find a card" }).fill("relay attache");
  await page.keyboard.press("Enter");
  await owns(page, "5 cards");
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
  await go(first, "#/collection?show=all");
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
  full: fillStorage,
  blocked: () => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("Denied", "SecurityError"); } });
  },
})) {
  test(`with ${trouble} storage the page says so, and the cards can be exported`, async (t) => {
    const { open, context } = await visit(t, "starter");
    await context.addInitScript(`if (location.protocol === "http:") (${cause})()`);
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
  await pause(page);
  await tap(page.getByTestId("bench-card").last(), "evo2");
  await shows(page.getByTestId("rating"), "1.8 more Dominion for level 3");

  await page.getByLabel("Deck name").fill("<i>Mine</i> & yours");
  await tap(page, "Save");
  const other = await (await visit(t, "starter")).open(new URL(await copied(page, "Link")).hash);
  assert.deepEqual(await other.getByTestId("rating").textContent(), await page.getByTestId("rating").textContent());
  assert.equal(await other.evaluate(() => localStorage.length), 0, "opening a link saves nothing");

  await page.getByRole("button", { name: /^Pin .* Adept/ }).click();
  await follow(page.getByRole("link", { name: "Fill the rest" }));
  await page.getByTestId("best").waitFor();
  await shows(page.getByTestId("deck").first(), /Dominion Void Adept.*evo2/s);

  const later = await open("#/deck");
  await follow(later.getByRole("link", { name: "<i>Mine</i> & yours" }));
  assert.equal(await later.getByTestId("bench-card").count(), 2);
});
