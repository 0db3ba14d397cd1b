// Screen readers, the keyboard, small screens and installing.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { address, caching, count, launch, shows } from "./harness.js";
import { layoutFaults } from "./layout.js";
import { deckScreens, tour } from "./screens.js";
import { visit } from "./visit.js";

for (const width of [360, 1280]) {
  test(`at ${width} px no screen has an axe violation in either theme, or a layout fault`, async (t) => {
    const { open } = await visit(t, "starter", { viewport: { width, height: 800 }, reducedMotion: "reduce" });
    /** @type {string[]} */
    const faults = [];
    for await (const { page, name } of tour(open, deckScreens)) {
      if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
      for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        // The themes differ in nothing but their colours.
        const options = { resultTypes: ["violations"], runOnly: colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined };
        await page.emulateMedia({ colorScheme });
        /** @type {axe.AxeResults} */
        const { violations, passes } = await page.evaluate(`axe.run(${JSON.stringify(options)}).then(({ violations, passes }) => ({ violations, passes: passes.map(({ id }) => ({ id })) }))`);
        assert.ok(passes.concat(violations).some(({ id }) => id === "color-contrast"));
        faults.push(...violations.map(({ id, nodes }) => `${name} ${colorScheme}: ${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`));
      }
      for (const fault of await layoutFaults(page)) faults.push(`${name}: ${fault}`);
    }
    assert.deepEqual(faults, []);
  });
}

test("the keyboard alone gets a deck, keeps its place, and hears the result", async (t) => {
  const page = await (await visit(t, "starter")).open("#/solve");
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
  await press(/^\d★ .+Hull \d+$/);
  await page.getByTestId("swaps").waitFor();
  assert.match(await focused(), /^\d★ .+Hull \d+$/);
  await press(/^Pin$/);
  await count(page);
  assert.match(await address(page), /pin=/);
});

test("the site can be installed", async (t) => {
  // The lean browser cannot install, and so finds no fault with any site.
  const browser = await launch();
  t.after(() => browser.close());
  const { open, context } = await visit(t, "starter", { ...caching, browser });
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
