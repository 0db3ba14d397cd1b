// Starts the browser and the server, and drives pages as a user would.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { built, findChromium, hasRealCards, onPath, root, sampleCollection } from "./paths.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContext, Locator, Page } from "playwright-core" */

/** The options of a test that needs the real cards. */
export const needsRealCards = { skip: !hasRealCards && "real data not found: this test needs ../shared/swfc beside the repository" };

/** The options of a browser that is a phone. */
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** The options of a browser that keeps the site for offline use. That takes seconds, so other tests go without. */
export const caching = /** @type {const} */ ({ serviceWorkers: "allow" });

/** Only the last such flag counts, so this repeats Playwright's, which also keep the browser off the network. */
const disabled = "--disable-features=" + [
  // Chromium draws these parts of its own window as web pages, which takes a second for each tab.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay",
  "MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect",
  "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
].join();

/** Starts the browser that players have. */
export const launch = () => chromium.launch({ executablePath: findChromium(), args: [disabled] });

/**
 * Starts one that does far less work: in fewer processes, without a window's parts if that build is
 * there, and without checking or optimizing all of a binary that a test uses for a second.
 */
export const launchLean = () => chromium.launch({
  executablePath: process.env.CHROMIUM || onPath("chromium-headless-shell") || findChromium(),
  args: [disabled, "--disable-gpu", "--in-process-gpu", "--enable-features=NetworkServiceInProcess2", "--js-flags=--liftoff-only --wasm-lazy-validation"],
});

/**
 * Serves a built site with Netlify's headers, under a sub-path.
 * @param {string} folder
 */
export async function serve(folder) {
  const server = spawn(built("bin/sitebuild"), ["serve", "-dir", folder, "-port", "0", "-prefix", "/some/where"], {
    cwd: root,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const [line] = await once(createInterface(server.stdout), "line");
  return {
    url: String(line).slice(line.indexOf("http")),
    async stop() {
      server.kill();
      await exited;
    },
  };
}

/** @param {Page} page */
export const started = (page) => page.locator("#loading progress").waitFor({ state: "detached" });

/** @param {Page} page */
export async function reload(page) {
  await caughtUp(page);
  await page.reload();
  await started(page);
}

/**
 * Waits until the page and its URL show the last tap or link, which may wait a moment for its answer.
 * @param {Page} page
 */
export const caughtUp = (page) => page.locator("#screen[aria-busy]").waitFor({ state: "detached" });

/**
 * Clicks the button with exactly that name.
 * @param {Page | Locator} within
 * @param {string} name
 */
export async function tap(within, name) {
  const button = within.getByRole("button", { name, exact: true });
  await button.click();
  await caughtUp(button.page());
}

/**
 * Waits until a tap on the same spot is no longer taken for half of a double tap.
 * @param {Page} page
 */
export const pause = (page) => page.waitForTimeout(500);

/**
 * Waits until an element has a text.
 * @param {Locator} locator
 * @param {string | RegExp} hasText
 */
export const shows = (locator, hasText) => locator.filter({ hasText }).first().waitFor();

/**
 * Waits for the answer to the current URL, and returns its count.
 * @param {Page} page
 */
export const count = async (page) => Number(await page.getByTestId("count").getAttribute("data-count"));

/**
 * Waits until all the decks, the advice and the downloads have followed their headline.
 * @param {Page} page
 */
export const settled = (page) => page.locator("[aria-busy]").first().waitFor({ state: "detached" });

/**
 * Asks the page for its URL. `page.url()` may not yet have heard of the latest change.
 * @param {Page} page
 */
export async function address(page) {
  await caughtUp(page);
  return page.evaluate(() => location.href);
}

/**
 * Changes the URL's fragment, and waits until the page has heard of it.
 * @param {Page} page
 * @param {string} fragment
 */
export async function go(page, fragment) {
  await caughtUp(page);
  await page.evaluate((hash) => new Promise((heard) => {
    addEventListener("hashchange", () => heard(undefined), { once: true });
    location.hash = hash;
  }), fragment);
  await caughtUp(page);
}

/**
 * Clicks a link, and waits until the page has heard of it.
 * @param {Locator} link
 */
export async function follow(link) {
  const heard = await link.page().evaluateHandle(() => [new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }))]);
  await link.click();
  await heard.evaluate(async ([promise]) => void (await promise));
  await caughtUp(link.page());
}

/** @param {Page} page @param {string} name */
export const openTab = (page, name) => follow(page.getByRole("navigation").getByRole("link", { name }));

/**
 * Clicks a button, and returns the file that it saves.
 * @param {Locator} button
 */
export async function downloadBytes(button) {
  // The click goes first, so that its timeout tells of a button that stays disabled.
  const [, file] = await Promise.all([button.click(), button.page().waitForEvent("download")]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

/**
 * Clicks a button, and returns the text file that it saves.
 * @param {Locator} button
 */
export async function download(button) {
  const { name, content } = await downloadBytes(button);
  return { name, text: content.toString() };
}

/**
 * Clicks a button, and returns the text that it copies.
 * @param {Page} page
 * @param {string} name
 */
export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tap(page, name);
  await shows(page.getByTestId("news"), "is on the clipboard");
  return page.evaluate(() => navigator.clipboard.readText());
}

/**
 * Adds a card on "My cards", as at a keyboard.
 * @param {Page} page
 * @param {string} name
 */
export async function ownOneMore(page, name) {
  await page.getByRole("textbox", { name: "Find a card" }).fill(name);
  await page.keyboard.press("Enter");
}

/**
 * Imports a collection's file on "My cards".
 * @param {Page} page
 * @param {string} file
 */
export async function importCollection(page, file) {
  await go(page, "#/collection");
  await page.getByLabel("Import CSV").setInputFiles(file);
  await tap(page, "Add to my cards");
}

/**
 * Returns the ids of the accessibility rules that the page breaks.
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
export async function violations(page) {
  await page.evaluate(axe.source);
  return page.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))");
}

/**
 * Waits until an element's middle is in the window, with nothing over it.
 * @param {Locator} locator
 */
export async function inView(locator) {
  await locator.page().waitForFunction((element) => {
    const box = element?.getBoundingClientRect();
    return box && element?.contains(document.elementFromPoint(box.x + box.width / 2, box.y + Math.min(box.height / 2, 40)));
  }, await locator.elementHandle());
}

/**
 * Saves a card set of the player's own, by adding an affiliation to the one in use.
 * @param {Page} page
 * @param {string} affiliation
 */
export async function editSet(page, affiliation) {
  await go(page, "#/edit-affiliation");
  await page.getByLabel("Name").fill(affiliation);
  await tap(page, "Save");
}

/** Runs in the page, and leaves no room in its lasting storage. */
export function fillStorage() {
  for (let size = 1 << 23, key = 0; size > 0; key++) {
    try {
      localStorage.setItem(String(key), "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

/** @param {TestContext} t */
export function scratchFolder(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "supportdeck-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * Runs a command of the CLI, which the page must agree with.
 * @param {string} command
 * @param {string} cards
 * @param {string[]} args
 */
export const runCLI = (command, cards, ...args) => execFileSync(built("bin/supportdeck"), [command, "--data", cards, ...args], { encoding: "utf8", maxBuffer: 1 << 26 });

/**
 * @param {string} cards
 * @param {string[]} args
 * @returns {{count: number, cheapest_build: number | null}}
 */
export const solveByCLI = (cards, ...args) => JSON.parse(runCLI("solve", cards, "--format=json", ...args));

/**
 * Returns the flags for a link's settings. The CLI takes its collection from the sample file.
 * @param {string} link
 */
export const flagsOf = (link) =>
  [...new URLSearchParams(link.split("?")[1])]
    .filter(([key, value]) => key !== "set" && `${key}=${value}` !== "collection=0")
    .map(([key, value]) => `--${key}=${key === "collection" ? sampleCollection : value}`);
