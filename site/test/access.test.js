// Screen readers, the keyboard, small screens and installing.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { count, go, shows, tap, visit } from "./harness.js";
import { starterCards } from "./paths.js";

/** @import { Page } from "playwright-core" */

/** Each screen, with what opens its hidden parts. @type {Record<string, Record<string, (page: Page) => Promise<unknown>>>} */
const screens = {
  "": {
    "#/solve": (page) => page.getByTestId("suggestion").first().waitFor(),
    "#/solve?skills=Hull:5,Launch:5&max-cost=70&limit=3&min-rarity=2": async (page) => {
      await page.locator("#costs").waitFor({ state: "attached" });
      await tap(page, "More options");
      await page.locator(".face").last().click();
    },
    "#/solve?skills=Hull:5,Launch:5,Jam&max-cost=50": (page) => page.getByTestId("suggestion").first().waitFor(),
    "#/solve?skills=Hul": (page) => page.getByTestId("error").waitFor(),
    "#/deck?name=Raids&card=Dune Hermit": async (page) => {
      await tap(page, "Save");
      await tap(page, "Share a link");
      await page.getByLabel("Add a card").fill("relay");
    },
    "#/collection": async (page) => {
      await page.getByRole("textbox", { name: "Find a card" }).fill("dune");
      await page.getByRole("button", { name: /^More copies/ }).first().click();
      await tap(page, "Paste a list of names");
      await page.getByLabel("Card names").fill("Dune Hermit\nNobody");
      await tap(page, "Preview");
      await page.getByTestId("preview").waitFor();
    },
  },
  "library.html": {
    "#/cards?with=Pilot": (page) => page.getByRole("button", { name: /^Affiliations/ }).click(),
    "#/card?id=Dune Hermit": async () => {},
    "#/skills": async () => {},
    "#/skill?id=Hull": async () => {},
    "#/stats?with=Pilot": (page) => page.getByTestId("overview").waitFor(),
    "#/data": async (page) => {
      await page.getByLabel("Choose a folder").setInputFiles(starterCards);
      await page.getByTestId("preview").waitFor();
    },
    "#/edit-card": (page) => tap(page, "Save"),
    "#/edit-skill?id=Jam": async () => {},
    "#/edit-affiliation?id=Pilot": async () => {},
  },
};

for (const width of [360, 1280]) {
  test(`at ${width} px no screen has an axe violation in either theme, or scrolls sideways`, async (t) => {
    const { open } = await visit(t, "starter", { viewport: { width, height: 800 }, reducedMotion: "reduce" });
    /** @type {string[]} */
    const faults = [];
    for (const [file, fragments] of Object.entries(screens)) {
      const page = await open(file);
      await page.evaluate(axe.source);
      for (const [fragment, unfold] of Object.entries(fragments)) {
        await go(page, fragment);
        await unfold(page);
        await page.locator("[aria-busy]").waitFor({ state: "detached" });
        await page.mouse.move(0, 0);
        for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
          await page.emulateMedia({ colorScheme });
          /** @type {axe.AxeResults} */
          const { violations, passes } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
          assert.ok(passes.concat(violations).some(({ id }) => id === "color-contrast"));
          faults.push(...violations.map(({ id, nodes }) => `${fragment} ${colorScheme}: ${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`));
        }
        if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) faults.push(`${fragment} scrolls sideways`);
      }
    }
    assert.deepEqual(faults, []);
  });
}

test("the keyboard alone gets a deck, keeps its place, and hears the result", async (t) => {
  const page = await (await visit(t, "starter")).open();
  const focused = () => page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? "");
  /** @param {RegExp} name */
  const press = async (name) => {
    for (let tabs = 0; !name.test(await focused()); tabs++) {
      assert.ok(tabs < 120, `the keyboard never reaches ${name}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await press(/^Hull 5$/);
  await count(page);
  assert.equal(await focused(), "Hull 5");
  await shows(page.locator("[aria-live=polite]"), /From cost \d+: [\d,]+ decks/);
  await press(/carries Hull/);
  await page.getByTestId("swaps").waitFor();
  assert.match(await focused(), /carries Hull/);
  await press(/^Pin$/);
  await count(page);
  assert.match(page.url(), /pin=/);
});

test("the site can be installed", async (t) => {
  const { open, context } = await visit(t, "starter");
  const page = await open();
  await page.getByTestId("offline-ready").waitFor();
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Every context of a test is a private window.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const { errors, data = "" } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const measured = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(measured, sizes);
  }
});
