// The layouts hold on small phones, whatever fonts they have.
import assert from "node:assert/strict";
import { test } from "node:test";
import { needsRealCards } from "./harness.js";
import { layoutFaults } from "./layout.js";
import { companionScreens, deckScreens, realScreens, tour } from "./screens.js";
import { visit } from "./visit.js";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */
/** @import { Screens } from "./screens.js" */

const fonts = {
  // What shows until the site's own font arrives, or if it never does.
  "the machine's font": "* { font-family: system-ui, sans-serif !important; }",
  // The site's own font measures the same on every machine. So spaced, it is wider than DejaVu Sans or Verdana.
  "a wide font": "* { font-family: Oxanium !important; letter-spacing: 0.12em !important; }",
};

/**
 * Replaces the rules last added. The content security policy bans a style element.
 * @param {Page} page
 * @param {string} css
 */
const restyle = (page, css) =>
  page.evaluate((rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets = [sheet];
  }, css);

/**
 * Returns the layout faults of some screens, in each font and at each width.
 * @param {TestContext} t
 * @param {string} site
 * @param {Screens} screens
 */
async function faultsOf(t, site, screens) {
  const height = 740;
  const { open } = await visit(t, site, { viewport: { width: 360, height }, reducedMotion: "reduce" });
  /** @type {string[]} */
  const faults = [];
  for await (const { page, name } of tour(open, screens)) {
    for (const [font, css] of Object.entries(fonts)) {
      await restyle(page, css);
      for (const width of [360, 320]) {
        await page.setViewportSize({ width, height });
        for (const fault of await layoutFaults(page)) faults.push(`${name} at ${width} px in ${font}: ${fault}`);
      }
    }
  }
  return faults;
}

test("the deck builder and the library fit a phone in any font", async (t) => {
  assert.deepEqual(await faultsOf(t, "starter", deckScreens), []);
});

test("the real cards' names fit a phone in any font", needsRealCards, async (t) => {
  assert.deepEqual(await faultsOf(t, "real", realScreens), []);
});

test("the companions fit a phone in any font", async (t) => {
  assert.deepEqual(await faultsOf(t, "starter", companionScreens), []);
});
