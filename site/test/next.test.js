// The way up from a player's cards.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { follow, importCollection, needsRealCards, openTab, pause, phone, reload, shows, tap } from "./harness.js";
import { realCards } from "./paths.js";
import { visit } from "./visit.js";

const newcomer = path.join(realCards, "../../../cases/newcomer.csv");

test("a newcomer follows an upgrade to its deck, through a reload", needsRealCards, async (t) => {
  const page = await (await visit(t, "real", phone)).open();
  await page.getByLabel("Formation CAP").fill("180");
  await importCollection(page, newcomer);
  await tap(page, "Best deck of my cards");
  await shows(page.getByTestId("first-upgrade"), "Obtain 3★ Mon Mothma");
  await follow(page.getByRole("link", { name: "See the whole way up" }));
  assert.equal(await page.getByTestId("next").getAttribute("data-efforts"), "4,6,8,14,16");

  await page.getByRole("button", { name: /^Effort 16/ }).click();
  const gotIt = page.getByRole("button", { name: /^I got it/ }).first();
  await pause(page);
  await gotIt.click();
  await shows(page.getByTestId("done"), "Done: Obtain");
  await reload(page);
  await gotIt.click();
  await shows(page.getByTestId("reached"), "You can field this deck");
  await openTab(page, "Best");
  assert.equal(await page.getByTestId("best").getAttribute("data-levels"), "HP:4,Null:1,Prep:4");
});

test("the atlas's tab leads to the unbeaten rows, and a row's deck takes taps in its place", async (t) => {
  const page = await (await visit(t, "starter", phone)).open();
  await page.locator("#cap").fill("30");
  await openTab(page, "Search");
  await follow(page.getByRole("link", { name: "Atlas" }));
  await page.getByRole("switch", { name: /^Only unbeaten rows/, checked: true }).waitFor();
  await shows(page.getByTestId("steps"), /CAP 90.*At CAP \d+/s);
  await page.getByTestId("row").nth(2).getByRole("link").click();
  await pause(page);
  await tap(page.locator("#row-2 + tr"), "Save");
  await shows(page.getByTestId("done"), "to your decks");
});
