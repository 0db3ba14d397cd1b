// Back, reloads, scrolling and the focus, on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, count, follow, go, inView, openTab, phone, reload, settled, shows, tap } from "./harness.js";
import { visit } from "./visit.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const scroll = (page) => page.evaluate(() => Math.round(scrollY));

/** @param {Page} page */
const focused = (page) => page.evaluate(() => document.activeElement?.localName);

test("Back undoes one step", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/solve?skills=Hull:5");
  await tap(page, "Jam 1");
  await page.locator("#cap").pressSequentially("60");
  await page.goBack();
  assert.match(await address(page), /#\/solve\?skills=Hull:5,Jam$/);
  assert.equal(await page.locator("#cap").inputValue(), "");
  await page.goForward();
  assert.equal(await page.locator("#cap").inputValue(), "60");
});

test("a new page opens at its top, and Back restores the place in the list", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/cards");
  await page.getByRole("button", { name: /^More cards/ }).click();
  const card = page.getByTestId("card").nth(90);
  await card.scrollIntoViewIfNeeded();
  const place = await scroll(page);
  await follow(card);
  assert.deepEqual([await scroll(page), await focused(page)], [0, "h1"]);
  await page.goBack();
  assert.equal(await scroll(page), place);
  assert.ok(await card.evaluate((link) => link === document.activeElement));

  await go(page, "#/edit-skill?id=Jam");
  await page.getByLabel("Nickname").fill("Jams");
  await tap(page, "Save");
  await inView(page.getByRole("heading", { level: 1 }));
  await follow(page.locator("main").getByRole("link", { name: /★/ }).last());
  await follow(page.locator("main").getByRole("link", { name: / as / }).last());
  assert.equal(await scroll(page), 0);
});

test("Back and a reload restore the place among the decks", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/solve?skills=Hull:3,Launch:3&order=carriers");
  await page.getByRole("button", { name: /more decks with these carriers/ }).nth(2).click();
  const inGroup = page.locator(".group").getByTestId("deck").nth(3);
  for (const leave of [inGroup.getByRole("link"), inGroup.getByRole("button", { name: /^I don't have/ }).last()]) {
    // The decks that come near the view get their true heights, which moves the page until the tap.
    await leave.hover();
    const url = await address(page);
    const tapped = await leave.evaluateHandle((control) => [new Promise((resolve) => control.addEventListener("click", () => resolve(Math.round(scrollY))))]);
    await leave.click();
    const place = await tapped.evaluate(([promise]) => promise);
    await page.waitForURL((now) => now.href !== url);
    await page.goBack();
    await inGroup.waitFor();
    await settled(page);
    assert.equal(await scroll(page), place);
    assert.ok(await leave.evaluate((control) => control.closest("#deck-list > *")?.contains(document.activeElement)));
  }
  const place = await scroll(page);
  await reload(page);
  await page.waitForFunction((wanted) => Math.round(scrollY) === wanted, place);
});

test("the focus stays near a fix that is gone", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/solve?skills=Hull:5,Launch:5,Jam&max-cost=50");
  await page.getByRole("link", { name: /Raise the cap/ }).press("Enter");
  await page.getByTestId("deck").first().waitFor();
  assert.ok((await count(page)) > 0);
  assert.ok(await page.evaluate(() => document.activeElement?.closest(".results") !== null));
});

test("a deck in the making and a half-filled form outlast the library and a reload", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/deck?card=Dune Hermit&card=Relay Wingmate");
  await page.getByLabel("Deck name").fill("Raids");
  await tap(page, "Pin 4★ Relay Wingmate");
  await openTab(page, "Library");
  await go(page, "#/edit-skill");
  await page.getByLabel("Nickname").fill("Dive");
  await page.getByLabel("Need 2").selectOption("Pilot");
  await reload(page);
  await openTab(page, "Decks");
  await follow(page.getByRole("link", { name: "Workbench" }));
  await reload(page);
  assert.equal(await page.getByLabel("Deck name").inputValue(), "Raids");
  await page.getByRole("button", { name: "Pin 4★ Relay Wingmate", pressed: true }).waitFor();
  await shows(page.locator("#bench"), "2 of 7 cards");
  await page.goBack();
  await page.goBack();
  assert.deepEqual([await page.getByLabel("Nickname").inputValue(), await page.getByLabel("Need 2").inputValue()], ["Dive", "Pilot"]);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});
