// The plan, ownership, the saved decks and the backup.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, count, download, flagsOf, follow, go, importCollection, ownOneMore, pause, phone, reload, runCLI, shows, tap } from "./harness.js";
import { sampleCollection, starterCards } from "./paths.js";
import { visit } from "./visit.js";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */

/** Opens a phone's browser that has the sample collection. @param {TestContext} t */
async function visitWithCards(t) {
  const site = await visit(t, "starter", phone);
  const page = await site.open("#/cards");
  await importCollection(page, sampleCollection);
  return { ...site, page };
}

/** @param {Page} page */
const effort = async (page) => Number(await page.getByTestId("plan").getAttribute("data-effort"));

/** @param {Page} page @param {number} wanted */
const effortBecomes = (page, wanted) => page.locator(`[data-testid=plan][data-effort="${wanted}"]`).waitFor();

/** @param {string} link @returns {number} */
const effortByCLI = (link) => JSON.parse(runCLI("plan", starterCards, "--format=json", ...flagsOf(link))).plan.effort;

test("an empty search leads to a plan, which is ticked off in two tabs until the deck can be fielded", async (t) => {
  const { page, open } = await visitWithCards(t);
  const search = "#/solve?skills=Launch:4,Decoy:3&collection=1";
  await go(page, search);
  await shows(page.getByTestId("diagnosis"), "No single card is enough");
  await follow(page.getByRole("link", { name: "Plan the easiest way" }));
  const start = await effort(page);
  assert.equal(start, effortByCLI(await address(page)));

  await tap(page, "Make this my goal");
  const other = await open("#/plan");
  assert.equal(await effort(other), start);
  const gotIt = page.getByRole("button", { name: /^I got it/ }).first();
  await gotIt.click();
  const next = await effort(page);
  assert.ok(next < start);
  await effortBecomes(other, next);
  await tap(page, "Undo");
  await effortBecomes(other, start);

  await reload(page);
  await effort(page);
  for (let steps = await page.getByTestId("step").count(); steps > 0; steps--) {
    await pause(page);
    await gotIt.click();
    await effort(page);
  }
  await shows(other.getByTestId("plan"), "You can field it now");
  await go(page, search);
  assert.ok((await count(page)) > 0);
  await shows(page.getByTestId("fielding"), "You can field this deck");
});

test("prices are changed and remembered, and wrong ones and unreachable levels say why", async (t) => {
  const { open } = await visit(t, "starter", phone);
  const page = await open("#/plan?skills=Hull:4,Jam");
  await tap(page, "Make this my goal");
  await tap(page, "Prices");
  await page.getByLabel("Price of 2★").fill("a lot");
  await shows(page.getByTestId("error"), /price of a 2. card must be a whole number/);
  await page.getByLabel("Price of 2★").fill("30");
  assert.equal(await effort(await open("#/plan")), effortByCLI("?skills=Hull:4,Jam&prices=1,30,4,8,16"));
  await go(page, "#/plan?skills=Hull:5&size=1");
  await shows(page.getByTestId("diagnosis"), "No deck has Hull 5");
  await follow(page.getByTestId("suggestion").first());
  assert.equal(await effort(page), effortByCLI(await address(page)));
});

test("a preview is marked, ends with its search, and is never counted twice", async (t) => {
  const { page, open } = await visitWithCards(t);
  await go(page, "#/solve?skills=Decoy&collection=1");
  const fix = page.getByRole("link", { name: /^Obtain/ }).first();
  const [, card = ""] = /^Obtain \d★ (.+?)( and |$)/m.exec(await fix.innerText()) ?? [];
  await follow(fix);
  const promised = await count(page);
  await shows(page.getByTestId("deck").first(), /Preview.*missing/s);
  await tap(page, "Hull 1");
  assert.equal(await count(page), 0);
  await page.goBack();
  assert.equal(await count(page), promised);

  await go(page, "#/cards");
  const other = await open("#/collection");
  await ownOneMore(other, card);
  await shows(other.getByTestId("owned"), "10 cards");
  await page.goBack();
  await page.waitForURL(/skills=Decoy&collection=1$/);
  await count(page);
  assert.equal(await page.getByTestId("preview-notice").count(), 0);
});

test("a saved deck shows what it lacks, is compared, and gives way to a better one", async (t) => {
  const { page, open } = await visitWithCards(t);
  await go(page, "#/deck?name=Raids&card=Guild Void Wingmate@emax&card=Dune Hermit@evo1&card=Relay Attaché");
  await tap(page, "Save");
  const other = await open("#/decks");
  assert.deepEqual((await other.getByTestId("ownership").allTextContents()).map((text) => text.trim()), ["owned", "to evolve", "missing"]);
  await follow(other.getByTestId("better").getByRole("link"));
  await reload(other);
  assert.equal(await other.getByTestId("side").count(), 2);
  await shows(other.getByTestId("figures"), "better");

  await go(page, "#/decks");
  await page.getByRole("button", { name: /^Use it/ }).click();
  await shows(page.getByTestId("fielding"), "You can field this deck");
  await other.goBack();
  await shows(other.getByTestId("fielding"), "You can field this deck");
});

test("a backup brings everything to another browser, and a damaged or newer one changes nothing", async (t) => {
  const { page } = await visitWithCards(t);
  await go(page, "#/plan?skills=Launch:3&collection=1");
  await tap(page, "Make this my goal");
  const planned = await effort(page);
  await tap(page, "Save");
  await go(page, "#/backup");
  const { text } = await download(page.getByTestId("download"));

  const { open } = await visit(t, "starter", phone);
  const [fresh, watching] = [await open("#/backup"), await open("#/decks")];
  /** @param {string} content */
  const choose = (content) => fresh.getByLabel("Restore a backup").setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(content) });
  await choose(text.slice(0, -20));
  await shows(fresh.getByTestId("error"), "Nothing was restored from b.json: it is damaged");
  await choose(text.replace('"version":1', '"version":2'));
  await shows(fresh.getByTestId("error"), "a newer version of the site");
  await choose(`\ufeff${text}`);
  await shows(fresh.getByTestId("preview"), /Cards09.*Decks01/s);
  assert.equal(await fresh.evaluate(() => localStorage.length), 0);
  await tap(fresh, "Restore");
  await watching.getByTestId("saved-deck").waitFor();
  await reload(fresh);
  assert.equal((await download(fresh.getByTestId("download"))).text, text);
  assert.equal(await effort(await open("#/plan")), planned);
});
