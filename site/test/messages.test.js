// Messages are in view, and what shows answers what is asked now.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, editSet, fillStorage, go, inView, phone, shows, tap } from "./harness.js";
import { starterCards } from "./paths.js";
import { visit } from "./visit.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const toEnd = (page) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));

/** @param {Page} page @param {string} text */
const importCSV = (page, text) => page.getByLabel("Import CSV").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("previews and refusals come into view", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/collection");
  await toEnd(page);
  await importCSV(page, "name,copies,Copies\nDune Hermit,1,2");
  await inView(page.getByRole("alert"));
  await toEnd(page);
  await importCSV(page, "name,copies\nDune Hermit,2");
  await inView(page.getByTestId("preview"));
  assert.equal(await page.evaluate(() => document.activeElement?.ariaLabel), "Preview of mine.csv");
  assert.equal(await page.getByTestId("error").count(), 0);

  await go(page, "#/data");
  await toEnd(page);
  await page.getByLabel("Choose a folder").setInputFiles(starterCards);
  await inView(page.getByTestId("preview"));

  await go(page, "#/edit-skill?id=Hull");
  await page.getByLabel("Nickname").fill("");
  await page.keyboard.press("Enter");
  await inView(page.getByRole("alert"));
  await page.getByLabel("Nickname").fill("Hull");
  assert.equal(await page.getByTestId("error").count(), 0);
});

test("with full storage nothing reads as saved, and the notice leaves the answer in view", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/deck?name=Raids&card=Dune Hermit");
  await page.evaluate(fillStorage);
  await tap(page, "Save");
  await inView(page.getByRole("alert").filter({ hasText: "is not being saved" }));
  assert.equal(await page.getByRole("button", { name: "Saved" }).count(), 0);
  await go(page, "#/solve?skills=Hull");
  await inView(page.getByTestId("count"));
  await inView(page.getByRole("alert"));
  await tap(page.getByRole("alert"), "Dismiss");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a failed download says so in view, and nothing offers it for a later search", async (t) => {
  const { open, context } = await visit(t, "starter", { ...phone, serviceWorkers: "block" });
  const page = await open("#/solve?skills=Jam&size=3");
  await page.getByTestId("costs").waitFor({ state: "attached" });
  // A worker that starts from now on cannot load its script.
  await context.route("**/binary.js", (route) => route.abort());
  await page.getByTestId("download").first().click();
  await toEnd(page);
  await inView(page.getByRole("alert").filter({ hasText: "The file could not be written" }));
  await tap(page, "Hull 2");
  await count(page);
  assert.equal(await page.getByTestId("error").or(page.getByRole("button", { name: "Try again" })).count(), 0);
});

test("after Cancel the statistics show no earlier table", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("#/stats?with=Pilot");
  const having = page.getByTestId("having");
  await having.getByRole("table").waitFor();
  await Promise.all(page.workers().map((worker) => worker.evaluate(() => void (self.onmessage = null))));
  await tap(having, "Desert");
  await tap(page, "Cancel");
  await inView(page.getByText("Counting was cancelled."));
  assert.equal(await having.getByRole("table").count(), 0);
  await tap(page, "Try again");
  await having.getByRole("table").waitFor();
});

test("an import preview follows a change of set", async (t) => {
  const { open } = await visit(t, "starter", phone);
  const [other, page] = [await open("#/cards"), await open("#/data")];
  await page.getByLabel("Choose a folder").setInputFiles(starterCards);
  await shows(page.getByTestId("preview"), "It does not differ from the set in use");
  await editSet(other, "Tide Born");
  await shows(page.getByTestId("preview"), /Removed affiliations.*Tide Born/);

  await go(page, "#/collection");
  await importCSV(page, "name\nSand Hermit");
  await shows(page.getByTestId("preview"), "0 matched");
  await go(other, "#/edit-card?id=Dune Hermit");
  await other.getByLabel("Name").fill("Sand Hermit");
  await tap(other, "Save");
  await shows(page.getByTestId("preview"), "1 matched");
});

test("lasting storage is asked for with the first thing saved", async (t) => {
  const { open, context } = await visit(t, "starter");
  await context.addInitScript("globalThis.asked = 0; if (navigator.storage) navigator.storage.persist = async () => !!++asked");
  const page = await open("#/collection?show=all");
  assert.equal(await page.evaluate("asked"), 0);
  for (const button of ["Own all", "Evolve all"]) await tap(page, button);
  assert.equal(await page.evaluate("asked"), 1);
});
