// Opens the site for a test. The tests of one file share a browser, which takes a second to start.
import assert from "node:assert/strict";
import path from "node:path";
import { after } from "node:test";
import { launchLean, phone, serve, started } from "./harness.js";
import { built } from "./paths.js";

/** @import { TestContext } from "node:test" */
/** @import { Browser, BrowserContextOptions } from "playwright-core" */

/** @type {Promise<Browser> | undefined} */
let launched;
after(async () => (await launched)?.close());

/**
 * Gives a test its own server and browser profile. The test fails on any uncaught
 * error, breach of the content security policy, or request to another host.
 * @param {TestContext} t
 * @param {string} site "starter", "real", or the folder of another build
 * @param {BrowserContextOptions & {browser?: Browser}} [options] with any browser other than the shared one
 * @param {(url: string) => boolean} [isOwn] accepts the requests to a further server of the test's
 */
export async function visit(t, site, { browser: given, ...options } = {}, isOwn = () => false) {
  const [server, browser] = await Promise.all([serve(path.isAbsolute(site) ? site : built(site)), given ?? (launched ??= launchLean())]);
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 30_000));
  /** @type {string[]} */
  const complaints = [];
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("console", (message) => message.text().includes("Content Security Policy") && complaints.push(message.text()));
  context.on("request", (request) => request.url().includes(new URL(server.url).host) || isOwn(request.url()) || complaints.push(request.url()));
  t.after(async () => {
    await Promise.all([context.close(), server.stop()]);
    assert.deepEqual(complaints, []);
  });
  return {
    context,
    server,
    /** Opens a tab, and waits until the Go code runs in it. */
    async open(fragment = "") {
      const page = await context.newPage();
      await page.goto(server.url + fragment);
      await started(page);
      return page;
    },
  };
}

/**
 * Opens a link on a phone, and holds the binary back until `arrive` is called.
 * @param {TestContext} t
 * @param {string} link
 */
export async function openEarly(t, link, site = "starter") {
  const { context, server } = await visit(t, site, phone);
  /** @type {() => void} */
  let arrive = () => {};
  const arrived = new Promise((resolve) => (arrive = () => resolve(undefined)));
  await context.route("**/deckbuilder.wasm", (route) => arrived.then(() => route.continue()));
  const page = await context.newPage();
  await page.goto(server.url + link);
  await page.getByRole("progressbar").waitFor();
  return { page, arrive };
}
