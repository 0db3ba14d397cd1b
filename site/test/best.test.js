// The best deck and the atlas.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  address, caching, copied, download, downloadBytes, flagsOf, follow, go, importCollection, needsRealCards, openTab, phone, reload, runCLI, settled, shows, started, tap,
} from "./harness.js";
import { realCards, sampleCollection, starterCards } from "./paths.js";
import { openEarly, visit } from "./visit.js";

/** @import { Page } from "playwright-core" */

/** @typedef {{cost: number, levels: Record<string, number>}} Deck */

/** @param {Page} page @param {string} cards @param {string} link */
async function assertBestAgrees(page, cards, link) {
  /** @type {{decks: Deck[]}} */
  const { decks } = JSON.parse(runCLI("best", cards, "--format=json", ...flagsOf(link)));
  const levels = Object.entries(decks[0]?.levels ?? {}).filter(([, level]) => level > 0).map((pair) => pair.join(":"));
  const shown = (await page.getByTestId("best").getAttribute("data-levels")) ?? "";
  assert.deepEqual(shown.split(",").sort(), levels.sort(), link);
  await settled(page);
  const costs = await page.getByTestId("deck").evaluateAll((all) => all.map((deck) => Number(deck.dataset.cost)));
  assert.deepEqual(costs, decks.map(({ cost }) => cost), link);
}

/** @param {Page} page */
const firstDeckTop = async (page) => (await page.getByTestId("deck").first().boundingBox())?.y ?? Infinity;

test("offline, the best decks and the atlas are the CLI's", async (t) => {
  const { open, context, server } = await visit(t, "starter", { ...phone, ...caching });
  const page = await open();
  await page.getByTestId("offline-ready").waitFor();
  await Promise.all([context.setOffline(true), server.stop()]);
  await reload(page);
  await importCollection(page, sampleCollection);
  for (const link of ["#/best?want=Hull=3,Jam&max-cost=45", "#/best?skills=Launch:2&size=4&no-awakening=1", "#/best?collection=1", "#/best?preset=equal&side=freeborn&avoid=Jam"]) {
    await go(page, link);
    await assertBestAgrees(page, starterCards, link);
  }
  for (const link of ["#/atlas?size=3", "#/atlas?skills=Hull:2&max-cost=30&maximal=1", "#/atlas?collection=1"]) {
    await go(page, link);
    const { count } = JSON.parse(runCLI("atlas", starterCards, "--format=json", ...flagsOf(link)));
    assert.equal(await page.getByTestId("atlas").getAttribute("data-count"), String(count), link);
    const { text } = await download(page.getByRole("button", { name: "Download CSV" }));
    assert.equal(text, runCLI("atlas", starterCards, "--format=csv", ...flagsOf(link)), link);
  }
});

test("a first visit shows the best deck before the binary, near the top", needsRealCards, async (t) => {
  const { page, arrive } = await openEarly(t, "", "real");
  await assertBestAgrees(page, realCards, "");
  assert.ok((await firstDeckTop(page)) <= 450);
  assert.equal(await page.getByTestId("opposed").count(), 0);
  await tap(page, "Attack");
  arrive();
  await started(page);
  await assertBestAgrees(page, realCards, "#/best?preset=attack");

  await tap(page, "Dark side");
  await tap(page, "Equal");
  await assertBestAgrees(page, realCards, "#/best?preset=equal&side=dark");
  assert.ok((await firstDeckTop(page)) <= 450);

  const link = "#/best?want=HP=3,Prep=3&skills=Null&max-cost=90";
  await page.goto("about:blank");
  await page.goBack();
  await started(page);
  await go(page, link);
  await assertBestAgrees(page, realCards, link);
  await tap(page, "Use these settings");
  await assertBestAgrees(page, realCards, link);
  assert.ok((await firstDeckTop(page)) <= 450);
});

test("the cap and priorities are remembered, and a link does not overwrite them", async (t) => {
  const { open } = await visit(t, "starter", phone);
  const page = await open();
  await page.getByLabel("Formation CAP").fill("150");
  await tap(page, "Signal Jammer More");
  await tap(page.getByTestId("tuner"), "A lot");
  const shared = await copied(page, "Share a link to this search");
  await assertBestAgrees(page, starterCards, shared);

  const linked = await open("#/best?want=Warn&max-cost=20");
  await assertBestAgrees(linked, starterCards, await address(linked));
  const later = await open();
  await assertBestAgrees(later, starterCards, shared);
  await openTab(later, "Search");
  assert.equal(await later.locator("#cap").inputValue(), "50");
});

test("a deck is shared as a link, as text and as a picture", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/best?max-cost=40&limit=1");
  const cost = await page.getByTestId("best").getAttribute("data-cost");
  await tap(page, "Share");
  assert.match(await copied(page, "Text"), new RegExp(`at cost ${cost}\\n\\d★ `));
  const { name, content } = await downloadBytes(page.getByRole("button", { name: "PNG" }));
  assert.deepEqual([name, content.toString("latin1", 1, 4)], ["deck.png", "PNG"]);
  await go(page, new URL(await copied(page, "Link")).hash);
  await shows(page.getByTestId("bench-cost"), `Cost ${cost}`);
});

test("the atlas scrolls to its last row, which opens as a deck", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/atlas?size=4");
  const rows = Number(await page.getByTestId("atlas").getAttribute("data-count"));
  await page.locator("#rows").evaluate((table) => table.scrollTo(0, table.scrollHeight));
  const last = page.locator(`#row-${rows - 1}`).getByRole("link");
  const cost = Number.parseInt((await last.textContent()) ?? "");
  assert.ok((await page.getByTestId("row").count()) < rows / 2);
  await follow(last);
  assert.equal(await page.getByTestId("deck").getAttribute("data-cost"), String(cost));
});
