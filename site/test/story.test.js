// What a player does, on the game's real cards.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { address, caching, count, download, follow, go, needsRealCards, reload, scratchFolder, settled, shows, solveByCLI, tap } from "./harness.js";
import { realCards } from "./paths.js";
import { visit } from "./visit.js";

test("a player taps four skills, downloads the decks, and goes on offline", needsRealCards, async (t) => {
  const { open, context, server } = await visit(t, "real", { viewport: { width: 360, height: 740 }, ...caching });
  const page = await open("#/solve");
  for (const level of ["HP 5", "Null 1", "Prox 3", "Prep 5"]) await tap(page, level);
  assert.equal(await page.getByTestId("count").textContent(), "From cost 108: 72 decks");
  assert.match(await address(page), /#\/solve\?skills=HP:5,Null,Prox:3,Prep:5$/);
  const cheapest = page.getByTestId("deck").first();
  assert.equal(await cheapest.getAttribute("data-cost"), "108");
  assert.equal(await cheapest.locator(".card").count(), 7);
  await shows(cheapest, "+ CotLS 1");

  const out = scratchFolder(t);
  solveByCLI(realCards, "--skills", "HP:5,Null,Prox:3,Prep:5", "--out", out);
  const name = "HP_5_Null_Prox_3_Prep_5_BASE.txt";
  assert.deepEqual(await download(page.getByTestId("download")), { name, text: readFileSync(path.join(out, "Output", name), "utf8") });

  await page.getByTestId("offline-ready").waitFor();
  await Promise.all([context.setOffline(true), server.stop()]);
  await reload(page);
  assert.equal(await count(page), 72);
  await tap(page, "Prox 3");
  assert.equal(await count(page), 1_158_803);
  assert.match((await download(page.getByTestId("download").first())).text, /Found \d+ base card only combinations!$/);

  await tap(page, "Licence of the card data");
  await shows(page.locator("footer"), /Card data © 2016 PazAT.*Permission is hereby granted/s);
});

test("a deck whose true cost breaks the cap is never shown as fitting", needsRealCards, async (t) => {
  const page = await (await visit(t, "real")).open("#/solve?skills=HP:5,Null,Prox:2,UC:3&max-cost=67");
  assert.equal(await page.getByTestId("count").textContent(), "From cost 69: 1 deck");
  assert.equal(await page.getByTestId("count").getAttribute("data-cheapest"), "67");
  await shows(page.getByTestId("deck"), /Cost 69.*Over the cap.*awakened/s);
  await follow(page.getByRole("link", { name: "Raise the cap to 69" }));
  await count(page);
  await go(page, "#/solve?skills=HP:5,Prep:5&order=carriers");
  assert.match((await page.getByTestId("count").textContent()) ?? "", /^From cost 27:/);
  assert.equal(await page.getByTestId("deck").first().getAttribute("data-cost"), "27");
  await page.getByRole("button", { name: /more decks with these carriers/ }).first().click();
  await page.locator(".group").waitFor();
  await settled(page);
  const decks = await page.locator(".cards").allTextContents();
  assert.equal(new Set(decks).size, decks.length);
  await page.goBack();
  await shows(page.getByTestId("count"), "From cost 69");
  assert.doesNotMatch((await page.getByTestId("deck").first().textContent()) ?? "", /Over the cap/);
});

test("the advice shows what else fits", needsRealCards, async (t) => {
  const page = await (await visit(t, "real")).open("#/solve?skills=Null,HP,Prep,Prox&max-cost=80");
  const tradeoffs = page.getByTestId("tradeoffs").getByRole("link");
  await tradeoffs.first().waitFor();
  assert.deepEqual(await tradeoffs.allTextContents(), [
    "Null 1 HP 4 Prep 5 Prox 3 from 80",
    "Null 1 HP 5 Prep 3 Prox 3 from 72",
    "Null 1 HP 5 Prep 5 Prox 2 from 79",
  ]);
  await follow(tradeoffs.nth(1));
  assert.equal(await page.getByTestId("count").getAttribute("data-cheapest"), "72");

  await go(page, "#/solve?skills=HP:5,Null,Prep:5");
  assert.equal(await page.locator("#skill-0[data-reachable]").getAttribute("data-reachable"), "2");
  await tap(page, "Ambush 3");
  assert.equal(await count(page), 0);
});
