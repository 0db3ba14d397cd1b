// Taps that come twice, and taps that come before the binary.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, count, editSet, go, inView, openTab, phone, shows, solveByCLI, started, tap } from "./harness.js";
import { starterCards } from "./paths.js";
import { openEarly, visit } from "./visit.js";

/** @import { Locator, Page } from "playwright-core" */

/**
 * Taps one spot again and again, whatever is there by then. The taps carry their
 * own times, so that a slow machine does not part them.
 * @param {Locator} control
 * @param {number} taps
 * @param {number} seconds between two taps
 * @param {() => Promise<unknown>} [between]
 */
async function tapRepeatedly(control, taps, seconds, between) {
  await control.hover({ force: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  const devtools = await control.page().context().newCDPSession(control.page());
  const start = Date.now() / 1000;
  for (const timestamp of Array.from({ length: taps }, (_, i) => start + i * seconds)) {
    for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
      await devtools.send("Input.dispatchMouseEvent", { type, timestamp, x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 });
    }
    await between?.();
  }
}

/** @param {Locator} control @param {() => Promise<unknown>} [between] */
const doubleTap = (control, between) => tapRepeatedly(control, 2, 0.2, between);

test("a double tap deletes one deck, and Undo outlasts a change of screen", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/deck?card=Dune Hermit");
  for (const name of ["One", "Two", "Three"]) {
    await page.getByLabel("Deck name").fill(name);
    await page.keyboard.press("Enter");
  }
  await doubleTap(page.getByRole("button", { name: "Delete One" }));
  assert.equal(await page.getByTestId("saved-deck").count(), 2);
  await inView(page.getByTestId("done").filter({ hasText: "Deleted One" }));

  await openTab(page, "Library");
  await inView(page.getByRole("button", { name: "Undo: Deleted One" }));
  await tap(page, "Undo: Deleted One");
  await openTab(page, "Decks");
  assert.equal(await page.getByTestId("saved-deck").count(), 3);
});

test("a double tap excludes one card, and takes copies in one state", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/solve?skills=Hull:3");
  const before = await count(page);
  await doubleTap(page.getByRole("button", { name: /^I don't have/ }).first(), () => count(page));
  assert.equal((await address(page)).match(/exclude=/g)?.length, 1);
  await tap(page, "Undo");
  assert.equal(await count(page), before);

  await go(page, "#/collection?name=dune hermit");
  await doubleTap(page.getByRole("button", { name: "Add 4★ Dune Hermit" }));
  await shows(page.getByTestId("owned"), "2 cards");
  await page.getByRole("button", { name: /^Edit 4★ Dune Hermit/ }).press("Enter");
  await tap(page.getByTestId("copies"), "emax");
  await tap(page, "Another state");
  await doubleTap(page.getByRole("button", { name: /^Fewer copies.*base/ }).first());
  await shows(page.getByTestId("done"), /^Removed 4★ Dune HermitUndo/);
  await shows(page.getByTestId("owned"), "2 cards");
});

test("emptying the collection and deleting a set ask first", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/collection?show=all");
  await tap(page, "Own all");
  await doubleTap(page.getByRole("button", { name: "Remove all" }));
  await inView(page.getByRole("alertdialog", { name: "Remove 150 of your 150 cards?" }));
  await tap(page, "Cancel");
  await shows(page.getByTestId("owned"), "150 cards");

  await editSet(page, "One");
  await tap(page, "Use Starter set");
  await editSet(page, "Two");
  await doubleTap(page.getByRole("button", { name: "Remove Starter set, edited", exact: true }));
  assert.equal(await page.getByTestId("set").count(), 3);
  await doubleTap(page.getByRole("button", { name: "Delete", exact: true }));
  assert.equal(await page.getByTestId("set").count(), 2);
});

test("a double tap on an atlas row only opens it, and typing then keeps the focus", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/atlas");
  await page.getByTestId("atlas").waitFor();
  await doubleTap(page.getByTestId("row").nth(5).getByRole("cell").nth(3), () => page.getByTestId("deck").waitFor());
  assert.match(await address(page), /#\/atlas\?row=[^&]+$/);
  assert.equal(await page.locator("[data-testid=swaps], [data-testid=sharing], [data-testid=done]").count(), 0);

  await page.locator("#cap").click();
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.type("300", { delay: 100 });
  assert.equal(await page.locator("#cap").inputValue(), "300");
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});

test("steady taps on Undo all count", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/collection?name=dune hermit");
  for (let copies = 0; copies < 6; copies++) await page.getByRole("button", { name: /^Add 4★ Dune Hermit/ }).click();
  await tapRepeatedly(page.getByTestId("done").getByRole("button", { name: "Undo" }), 6, 0.3);
  await shows(page.getByTestId("owned"), "0 cards");
});

test("what is entered before the binary outlasts a change of tab, and no stale answer shows", async (t) => {
  const { page, arrive } = await openEarly(t, "");
  await page.locator("#cap").fill("50");
  assert.equal(await page.getByTestId("deck").count(), 0);
  await tap(page, "Trade");
  await openTab(page, "Search");
  await tap(page, "Hull 2");
  await openTab(page, "Best");
  assert.equal(await page.locator("#cap").inputValue(), "50");
  await openTab(page, "Library");
  arrive();
  await started(page);
  await shows(page.getByRole("heading", { level: 1 }), "Cards");
  await openTab(page, "Best");
  await page.getByRole("button", { name: "Trade", pressed: true }).waitFor();
  await openTab(page, "Search");
  assert.equal(await count(page), solveByCLI(starterCards, "--skills=Hull:2", "--max-cost=50").count);
});

/** @param {Page} page */
const lit = (page) => page.locator(".levels [aria-pressed=true]").evaluateAll((levels) => levels.map((level) => level.ariaLabel));

test("the picker shows a link and the taps before the binary, and keeps them", async (t) => {
  const { page, arrive } = await openEarly(t, "#/solve?skills=hull+plating:2,Jam,Warn:2&max-cost=6");
  assert.deepEqual((await lit(page)).sort(), ["Hull 2", "Jam 1", "Warn 2"]);
  for (const level of ["Hull 5", "Warn 2", "Launch 1"]) await tap(page, level);
  await page.locator("#cap").press("End");
  await page.locator("#cap").pressSequentially("0");
  const early = await lit(page);
  assert.deepEqual(early.toSorted(), ["Hull 5", "Jam 1", "Launch 1"]);
  arrive();
  assert.equal(await count(page), solveByCLI(starterCards, "--skills=Hull:5,Jam,Launch", "--max-cost=60").count);
  assert.deepEqual(await lit(page), early);
});

test("a link to another screen does not show the picker meanwhile", async (t) => {
  const { page, arrive } = await openEarly(t, "#/collection");
  assert.equal(await page.locator("main").textContent(), "");
  arrive();
  await page.getByTestId("owned").waitFor();
});
