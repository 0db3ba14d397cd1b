// The search screen, on the invented starter set.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { address, count, download, flagsOf, follow, go, scratchFolder, settled, shows, solveByCLI, tap } from "./harness.js";
import { starterCards } from "./paths.js";
import { visit } from "./visit.js";

/** @param {string} url a page's, whose query the CLI is to count */
const countByCLI = (url) => solveByCLI(starterCards, ...flagsOf(url), "--limit=0").count;

test("a first visit says that the cards are invented, and its examples have decks", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve");
  await shows(page.locator("main"), "These cards are invented. For the game's real cards, build the site with make cards site");
  await follow(page.getByTestId("suggestion").last());
  assert.ok((await count(page)) > 0);
  await page.goBack();
  await page.getByTestId("suggestion").first().waitFor();
});

test("an empty result is one click from a deck", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve?skills=Hull:5,Launch:5,Jam&max-cost=50");
  assert.equal(await count(page), 0);
  await shows(page.locator("main"), "No deck has Hull 5, Launch 5 and Jam 1 in 7 cards, at cost 50 or less.");
  assert.deepEqual(await download(page.getByTestId("download")), {
    name: "No_Combinations.txt",
    text: "(Hull, level 5)   (Launch, level 5)   (Jam, level 1)\t7 cards using 0 matching types from 5* through 1*, at cost 50 or less\n",
  });
  const fix = page.getByRole("link", { name: /Raise the cap/ });
  const [, cap, promised] = /cap to (\d+)\s*(\d+) deck/.exec(await fix.innerText()) ?? [];
  await follow(fix);
  assert.equal(await count(page), Number(promised));
  assert.equal(await page.getByTestId("deck").first().getAttribute("data-cost"), cap);
  assert.equal(await page.locator("#cap").inputValue(), cap);
});

test("every option changes the URL and the answer as its flag does", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve?skills=Hull:5,Launch:4");
  await tap(page, "More options");
  /** @param {string} group @param {string} choice */
  const choose = (group, choice) => tap(page.getByRole("group", { name: group }), choice);
  /** @param {string} name @param {string} card */
  const enter = async (name, card) => {
    await page.getByRole("combobox", { name }).fill(card);
    await page.keyboard.press("Enter");
  };
  let before = await count(page);
  for (const change of [
    () => choose("Deck size", "6"),
    () => page.locator("#cap").pressSequentially("95"),
    () => choose("Lowest filler rarity", "2★"),
    () => choose("Highest filler rarity", "4★"),
    () => page.getByRole("switch", { name: "Base only" }).click(),
    () => choose("Min matches", "1"),
    () => enter("Ignore a card", "dominion mirage mechanic"),
    () => enter("Exclude a card", "Dominion Harbor Tracker"),
    () => enter("Pin a card", "Dominion Void Adept@emax"),
    () => page.getByTestId("deck").first().getByRole("button", { name: /^I don't have/ }).last().click(),
    () => page.getByTestId("costs").getByRole("button").nth(20).click(),
    () => page.getByTestId("carriers").getByRole("button", { name: /Guild Void Wingmate/ }).click(),
    () => page.getByRole("button", { name: /Remove: Min matches/ }).click(),
  ]) {
    await change();
    const after = await count(page);
    assert.notEqual(after, before, await address(page));
    assert.equal(after, countByCLI(await address(page)), await address(page));
    before = after;
  }
});

test("decks can be grouped, and more on demand", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve?skills=Hull:3,Launch:3,Warn&order=carriers");
  const decks = page.getByTestId("deck");
  await decks.nth(19).waitFor();
  await tap(page, "More decks");
  await decks.nth(39).waitFor();
  const carriers = await decks.evaluateAll((all) => all.map((deck) => [...deck.querySelectorAll(".face:has(.carries) b")].map((name) => name.textContent).join()));
  assert.equal(new Set(carriers).size, 40);
  await page.getByRole("button", { name: /more decks with these carriers/ }).first().click();
  await decks.nth(59).waitFor();

  await go(page, "#/solve?skills=Hull:3&order=cost&limit=5");
  await count(page);
  await settled(page);
  assert.equal(await decks.count(), 5);
});

test("the decks rise from the headline's cost", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve?skills=Hull:5,Launch:5&size=6");
  await shows(page.getByTestId("count"), "From cost 53");
  await settled(page);
  const costs = (await page.locator("[data-testid=deck] .price").allTextContents()).map((text) => Number(/\d+/.exec(text)));
  assert.equal(costs[0], 53);
  assert.deepEqual(costs, costs.toSorted((a, b) => a - b));
});

test("a large result offers its first decks, as --limit writes them", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve?skills=Launch:5,Hull:5&names=sized&order=cost");
  await page.getByLabel("Decks to download").selectOption("100");
  await page.getByTestId("download").nth(1).waitFor();
  const out = scratchFolder(t);
  solveByCLI(starterCards, "--skills=Launch:5,Hull:5", "--names=sized", "--order=cost", "--limit=100", "--out", out);
  for (const button of await page.getByTestId("download").all()) {
    const { name, text } = await download(button);
    assert.equal(text, readFileSync(path.join(out, "Output", name), "utf8"));
  }
});

test("fast tapping never shows a stale answer", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve");
  const shown = await page.evaluate(async () => {
    /** @type {Set<string>} */
    const seen = new Set();
    const look = () => {
      const headline = document.querySelector("[data-testid=count]");
      if (headline) seen.add(`${headline.getAttribute("data-count")} ${location.href}`);
    };
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    for (let tap = 0; tap < 40; tap++) {
      const label = `${["Hull", "Launch", "Warn"][tap % 3]} ${(tap % 7) % 3 + 1}`;
      document.querySelector(`[aria-label="${label}"]`)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      look();
      await new Promise((resolve) => setTimeout(resolve, (tap % 5) * 25));
    }
    while (seen.size === 0) await new Promise((resolve) => setTimeout(resolve, 50));
    return [...seen];
  });
  for (const sighting of shown) {
    const [decks, url = ""] = sighting.split(" ");
    assert.equal(Number(decks), countByCLI(url), url);
  }
  assert.equal(await count(page), countByCLI(await address(page)));
});

test("a mangled link gets a message and a usable page", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve?skills=Hul:5,Jam&size=x");
  await shows(page.getByTestId("error"), /did you mean "Hull".*size: "x" is not a whole number/s);
  assert.equal(await page.getByTestId("count").count(), 0);
  await tap(page, "Go on without that");
  assert.equal(await count(page), countByCLI("?skills=Jam"));
  for (const [fragment, message] of Object.entries({
    "#/solve?skills=Hull%": "this link is damaged",
    "#/solve?skills=Hull&max_cost=9": "max_cost: there is no such setting",
    "#/solve?skills=Hull,Jam&size=1": "2 skills need a size of at least 2",
    "#/solve?skills=<img src=x>": '"<img src=x>"',
    "#/deck?card=Nobody": 'no card is called "Nobody"',
    "#/nowhere": "this link leads to no screen",
  })) {
    await go(page, fragment);
    await shows(page.getByTestId("error"), message);
  }
  await page.getByTestId("best").waitFor();
});

test("no hook is left on an answer once the user has moved on", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve?skills=Hull:2");
  await count(page);
  await settled(page);
  const left = await page.getByRole("button", { name: "Jam 1" }).evaluate((/** @type {HTMLElement} */ button) => {
    button.click();
    return document.querySelectorAll("[data-testid=count], [data-testid=download]").length;
  });
  assert.equal(left, 0);
  await count(page);
  assert.match(await address(page), /skills=Hull:2,Jam$/);
});

test("the first deck comes with the count, and then all", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve?skills=Hull:2");
  await count(page);
  await settled(page);
  assert.equal(await page.getByTestId("deck").count(), 20);
  const withTheCount = await page.getByRole("button", { name: "Jam 1" }).evaluate((/** @type {HTMLElement} */ button) => new Promise((resolve) => {
    button.click();
    const answered = () => document.querySelector("[data-testid=count]") && resolve(document.querySelectorAll("[data-testid=deck]").length);
    new MutationObserver(answered).observe(document.body, { subtree: true, childList: true });
  }));
  assert.equal(withTheCount, 1);
  await page.getByTestId("deck").nth(19).waitFor();
  const costs = await page.getByTestId("deck").evaluateAll((decks) => decks.map((deck) => Number(deck.dataset.cost)));
  assert.deepEqual(costs, costs.toSorted((a, b) => a - b));
  assert.equal(costs[0], solveByCLI(starterCards, "--skills=Hull:2,Jam").cheapest_build);

  const fewest = await page.evaluateHandle(() => {
    const seen = { decks: Infinity };
    const look = () => (seen.decks = Math.min(seen.decks, document.querySelectorAll("[data-testid=deck]").length));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    return seen;
  });
  await tap(page, "More decks");
  await page.getByTestId("deck").nth(39).waitFor();
  assert.ok((await fewest.jsonValue()).decks >= 20, "decks that were drawn went away");
});
