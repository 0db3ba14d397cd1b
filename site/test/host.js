// A static host for the offline tests, whose habits and release a test can change.
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import path from "node:path";
import { caching, scratchFolder, started } from "./harness.js";
import { built } from "./paths.js";
import { visit } from "./visit.js";

/** @import { ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */
/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

/**
 * Answers a request as some host would. `send` answers with a file of the site.
 * @typedef {(url: URL, response: ServerResponse, send: (pathname: string) => void) => void} Answer
 */

/** @type {Answer} */
export const plainly = (url, _, send) => send(url.pathname);

/** @param {Page} page */
export async function releaseOf(page) {
  const script = await page.locator('script[src$="loader.js"]').getAttribute("src");
  return script?.split("/").at(-2);
}

/**
 * Turns a built site into another release, with no trace of the old assets' folder.
 * This saves the time of a build.
 * @param {string} site
 * @param {string} release the new name of that folder
 */
export function renameRelease(site, release) {
  const assets = path.join(site, "assets");
  const [older] = readdirSync(assets);
  renameSync(path.join(assets, older), path.join(assets, release));
  for (const name of readdirSync(site).filter((name) => name !== "assets")) {
    const file = path.join(site, name);
    const text = readFileSync(file, "utf8")
      .replaceAll(`assets/${older}/`, `assets/${release}/`)
      .replace(/"version":"\w+"/, `"version":"${release}"`);
    writeFileSync(file, text);
  }
}

/**
 * Gives a test a browser, and a host with the release "first". The host stands
 * in front of the usual server, so it sends the real headers.
 * @param {TestContext} t
 * @param {Answer} answer
 * @param {BrowserContextOptions} [options]
 */
export async function visitHost(t, answer, options = {}) {
  const site = scratchFolder(t);
  cpSync(built("starter"), site, { recursive: true });
  renameRelease(site, "first");

  const proxy = createServer().listen(0, "127.0.0.1");
  t.after(() => proxy.close());
  await once(proxy, "listening");
  const origin = `http://127.0.0.1:${/** @type {AddressInfo} */ (proxy.address()).port}`;
  const { context, server } = await visit(t, site, { ...caching, ...options }, (url) => url.startsWith(`${origin}/`));

  const host = {
    context,
    answer,
    connected: true,
    /** @param {string} release */
    deploy: (release) => renameRelease(site, release),
    /** @param {string} link */
    url: (link) => `${origin}/${link}`,
    /** Opens a tab, and waits until the Go code runs in it or an error shows. */
    async open(link = "") {
      const page = await context.newPage();
      await page.goto(host.url(link), { waitUntil: "commit" });
      await page.locator("main").waitFor();
      await started(page);
      return page;
    },
  };
  proxy.on("request", (request, response) => {
    if (!host.connected) return response.destroy();
    /** @param {string} pathname */
    const send = (pathname) =>
      get(server.url + pathname.slice(1), (file) => {
        response.writeHead(Number(file.statusCode), file.headers);
        file.pipe(response);
      }).on("error", () => response.destroy());
    host.answer(new URL(String(request.url), origin), response, send);
  });
  return host;
}
