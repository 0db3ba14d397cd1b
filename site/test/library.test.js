// Browsing, statistics, importing and editing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { address, caching, count, download, downloadBytes, editSet, follow, go, inView, needsRealCards, openTab, phone, reload, runCLI, scratchFolder, shows, tap } from "./harness.js";
import { built, realCards, starterCards } from "./paths.js";
import { visit } from "./visit.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page @param {string} title */
const uses = (page, title) => shows(page.getByTestId("set"), new RegExp(`^${title} .*In use`));

/** @param {string[]} args */
const cli = (...args) => execFileSync(built("bin/supportdeck"), args, { encoding: "utf8", stdio: "pipe" });

test("a new card is found in a deck, and is still there offline", async (t) => {
  const { open, context, server } = await visit(t, "starter", caching);
  const page = await open("#/solve?skills=Hull:5");
  const before = await count(page);
  await openTab(page, "Library");
  await follow(page.getByRole("link", { name: "Add a card" }));
  await page.getByLabel("Name").fill("<b>Bargain</b> Hunter");
  await tap(page, "Save");
  await shows(page.getByTestId("error"), "The cost must be a whole number");
  await page.getByLabel("Cost").fill("1");
  for (const choice of ["5★", "Dominion", "Desert"]) await tap(page, choice);
  await tap(page, "Save");
  await shows(page.getByRole("heading", { level: 1 }), "5★ <b>Bargain</b> Hunter");

  await openTab(page, "Search");
  assert.ok((await count(page)) > before);
  await shows(page.getByTestId("deck").first(), "<b>Bargain</b> Hunter");
  await page.getByTestId("offline-ready").waitFor();
  await Promise.all([context.setOffline(true), server.stop()]);
  await reload(page);
  await shows(page.getByTestId("deck").first(), "<b>Bargain</b> Hunter");

  const library = await open("#/data");
  await tap(library, "Use Starter set");
  await page.locator(`[data-count="${before}"]`).waitFor();
});

test("cards are filtered through the URL, and charts open their cards", needsRealCards, async (t) => {
  const page = await (await visit(t, "real")).open("#/cards");
  await page.getByLabel("Name").fill("imwe");
  assert.match(await address(page), /#\/cards\?name=imwe$/);
  await follow(page.getByTestId("card"));
  await shows(page.locator("main"), /5★ Chirrut Îmwe.*Rebel Alliance.*Helps \d+ skills/s);
  await go(page, "#/cards?with=Male&exact=1&awakens=0&max-cost=10");
  const { cards } = JSON.parse(cli("cards", "--data", realCards, "--with=Male", "--exact", "--awakens=false", "--max-cost=10", "--format=json"));
  assert.equal(await page.getByTestId("card").count(), cards.length);

  await go(page, "#/stats");
  await shows(page.getByTestId("overview"), "673 cards, 243 profiles");
  for (const affiliation of ["Jedi", "Bounty Hunter"]) await tap(page.getByTestId("having"), affiliation);
  const published = readFileSync(path.join(realCards, "../../published/CharacterProfiles/Jedi_Bounty Hunter.txt"), "utf8");
  assert.deepEqual(await download(page.getByRole("button", { name: /^Jedi_Bounty Hunter/ })), {
    name: "Jedi_Bounty Hunter.txt",
    text: published.replaceAll("\r", ""),
  });
  assert.match((await download(page.getByRole("button", { name: "All files as a zip" }))).text, /^PK.*UniqueProfiles\/unique_profile_dist.txt/s);
  await follow(page.locator("#pair-chart a").filter({ hasText: "Jedi and Bounty Hunter: 1 card" }));
  await shows(page.getByTestId("card"), "Rako Hardeen");
});

test("the real workbook is imported offline, with its quirk reported", needsRealCards, async (t) => {
  const { open, context, server } = await visit(t, "real", caching);
  const page = await open("#/data");
  await page.getByTestId("offline-ready").waitFor();
  await Promise.all([context.setOffline(true), server.stop()]);
  await page.getByLabel("Choose files").setInputFiles(path.join(realCards, "../../2016-08/Data/Support Deck Tables.xlsx"));
  await shows(page.getByTestId("preview"), /593 cards in 598 rows.*sheet Support Skills, line 3: .*did you mean "4\* Shadow Trooper".*New profiles \(/s);
  await tap(page, "Keep and use");
  await uses(page, "Support Deck Tables");
  await openTab(page, "Search");
  await go(page, "#/solve?skills=UC:3,ALT");
  assert.ok((await count(page)) > 0);
  await shows(page.locator("footer"), /Support Deck Tables: .*598/);
});

test("a dropped folder is previewed, a failed import changes nothing, and exports read back", async (t) => {
  const { open, context } = await visit(t, "starter");
  const [page, folder] = [await open("#/data"), path.join(scratchFolder(t), "Mine")];
  const numbers = path.join(folder, "Data/numericTypes.txt");
  cpSync(starterCards, path.dirname(numbers), { recursive: true });
  const sound = readFileSync(numbers, "utf8").replace(/^5\t\d+/, "5\t777");

  writeFileSync(numbers, sound.slice(0, sound.lastIndexOf("\n", 500)));
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await shows(page.getByTestId("error"), /Nothing was imported.*numericTypes.txt, line \d+: the file ends/s);
  await uses(page, "Starter set");
  assert.equal(await page.evaluate(() => localStorage.length), 0);

  writeFileSync(numbers, sound);
  const devtools = await context.newCDPSession(page);
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files: [folder], dragOperationsMask: 1 } });
  }
  await shows(page.getByTestId("preview"), /Changed cards \(1\).*→ cost 777/s);
  await tap(page, "Keep and use");
  await reload(page);
  await uses(page, "Mine");

  for (const button of ["Six files, zipped", "Workbook"]) {
    const [file] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
    assert.equal(cli("data", "diff", "--data", folder, await file.path()), "The sets do not differ.\n");
  }
  await tap(page, "Remove Mine");
  await tap(page, "Delete");
  await uses(page, "Starter set");
  await page.getByRole("button", { name: /^Undo/ }).click();
  await uses(page, "Mine");
});

test("a form names the set that it writes, sets can be renamed, and copies and decks follow a card", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/deck?name=Raids&card=Dune Hermit");
  await tap(page, "Save");
  await go(page, "#/collection?name=dune hermit");
  await tap(page, "Add 4★ Dune Hermit");
  await editSet(page, "Tide Born");
  await shows(page.getByTestId("done"), "in a new set, Starter set, edited");
  await tap(page, "Rename Starter set, edited");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("Mine");
  await page.keyboard.press("Enter");
  await uses(page, "Mine");
  await tap(page, "Use Starter set");

  await go(page, "#/edit-card?id=Dune Hermit");
  await page.getByLabel("Name").fill("Sand Hermit");
  await shows(page.locator("#form"), /You own 1 of this card, and it is in 1 saved deck.*this starts a copy, “Starter set, edited”/);
  await tap(page, "Edit “Mine” instead");
  await shows(page.getByTestId("target"), "This changes your set “Mine”.");
  await tap(page, "Save");
  await reload(page);
  await go(page, "#/collection?owned=1");
  await shows(page.getByTestId("card"), "Sand Hermit");
  await go(page, "#/deck");
  await shows(page.getByTestId("saved-deck"), /RaidsCost \d+/);
  await go(page, "#/data");
  assert.equal(await page.getByTestId("set").count(), 2);
});

test("a set is built from nothing on a phone, and its tables give the CLI the same deck", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/data");
  const add = async (/** @type {string} */ what) => {
    await openTab(page, "Best");
    await follow(page.getByRole("link", { name: `Add ${what}` }));
  };
  await tap(page, "Start an empty set");
  await inView(page.getByTestId("first-steps"));
  await add("an affiliation");
  await page.getByLabel("Name").fill("Pilot");
  await tap(page, "Save");
  await add("a card");
  await page.getByLabel("Name").fill("=Ace");
  await page.getByLabel("Cost").fill("5");
  await tap(page, "Pilot");
  await tap(page, "Save");
  await add("a skill");
  await page.getByLabel("Name", { exact: true }).fill("Hull Plating");
  await page.getByLabel("Nickname").fill("Hull");
  await page.getByLabel("Number of levels").fill("2");
  await page.getByLabel("Card", { exact: true }).fill("=Ace");
  await page.getByLabel("Need 1").selectOption("Pilot");
  await page.getByLabel("Thresholds").fill("4 8");
  await page.getByLabel("What it does").fill("One more hit.\nTwo more hits.");
  await tap(page, "Save");
  await reload(page);
  await openTab(page, "Best");
  await shows(page.getByTestId("effects"), "Hull Plating 2 Two more hits.");

  await go(page, "#/data");
  const { name, content } = await downloadBytes(page.getByRole("button", { name: "CSV tables" }));
  const saved = path.join(scratchFolder(t), name);
  writeFileSync(saved, content);
  assert.match(runCLI("best", saved), /^1\. Score 1, cost 10: Hull 2\n/);
  await page.getByLabel("Choose files").setInputFiles(saved);
  await shows(page.getByTestId("preview"), "The set has 1 card. It does not differ");
});
