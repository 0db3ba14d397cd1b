// Offline use and deploys, on hosts with different habits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, count, download, shows, started, tap } from "./harness.js";
import { plainly, releaseOf, visitHost } from "./host.js";
import { starterCards } from "./paths.js";

/** @import { Page } from "playwright-core" */
/** @import { Answer } from "./host.js" */

const notSaved = "this tool has not been saved for offline use yet. Open it once with a connection.";
const gone = "the site has changed since this page was opened. Reload the page.";

/** @param {Page} page */
const savedOffline = (page) => page.getByTestId("offline-ready").waitFor();

/** @param {Page} page */
async function tryAgain(page) {
  await Promise.all([page.waitForEvent("load"), tap(page, "Try again")]);
  await started(page);
}

/** @type {Answer} */
const withPrettyURLs = ({ pathname }, _, send) => send(/^\/\w+$/.test(pathname) ? `${pathname}.html` : pathname);

/** @type {Answer} */
function withOnlyPrettyURLs(url, response, send) {
  if (!url.pathname.endsWith(".html")) return withPrettyURLs(url, response, send);
  response.writeHead(301, { Location: url.pathname.replace(/(index)?\.html$/, "") + url.search }).end();
}

for (const [habit, answer] of Object.entries({ serves: withPrettyURLs, "redirects to": withOnlyPrettyURLs })) {
  test(`pages open offline by either URL, on a host that ${habit} pretty ones`, async (t) => {
    const host = await visitHost(t, answer);
    const titles = new Map();
    for (const name of ["index", "handicap"]) {
      const page = await host.open(name);
      await savedOffline(page);
      titles.set(name, await page.title());
      await page.close();
    }
    host.connected = false;
    for (const [name, title] of titles) {
      for (const ending of ["", "?from=a.friend", ".html?from=a.friend"]) {
        const page = await host.open(name + ending);
        await savedOffline(page);
        assert.equal(await page.title(), title);
        await page.close();
      }
    }
  });
}

/** @type {Record<string, Answer>} */
const answersForRemovedFiles = {
  404: plainly,
  403: (url, response, send) => (url.pathname.startsWith("/assets/first/") ? response.writeHead(403).end() : send(url.pathname)),
  "its front page": ({ pathname }, _, send) => send(pathname.startsWith("/assets/first/") ? "/" : pathname),
};

for (const [habit, answer] of Object.entries(answersForRemovedFiles)) {
  test(`a tool first opened after a deploy moves to the new release, on a host that answers ${habit}`, async (t) => {
    const host = await visitHost(t, plainly);
    const older = await host.open("#/solve?skills=Jam");
    await savedOffline(older);
    host.deploy("second");
    host.answer = answer;

    const tool = await host.open("lineup.html?from=a.friend");
    await savedOffline(tool);
    assert.equal(await releaseOf(tool), "second");
    assert.equal(await address(tool), host.url("lineup.html?from=a.friend"));

    host.connected = false;
    await savedOffline(await host.open("lineup.html"));
    // A download needs a new worker, from files that the server no longer has.
    const { text } = await download(older.getByTestId("download").first());
    assert.match(text, /Jam/);
    assert.equal(await releaseOf(older), "first");
  });
}

test("two tools opened at once after a deploy both move to the new release", async (t) => {
  const host = await visitHost(t, plainly);
  await savedOffline(await host.open());
  host.deploy("second");
  for (const tool of await Promise.all([host.open("duel.html"), host.open("lineup.html")])) {
    await savedOffline(tool);
    assert.equal(await releaseOf(tool), "second");
  }
});

test("a tool says what to do while the new release cannot be cached", async (t) => {
  const host = await visitHost(t, plainly);
  await savedOffline(await host.open());
  host.deploy("second");
  host.answer = ({ pathname }, response, send) => (pathname.endsWith("/files.wasm") ? response.writeHead(503).end() : send(pathname));
  const tool = await host.open("lineup.html");
  await shows(tool.getByTestId("error"), gone);

  host.answer = plainly;
  await tryAgain(tool);
  await savedOffline(tool);
  assert.equal(await releaseOf(tool), "second");
});

test("a tool reloads only once, though every release is gone as soon as it is cached", async (t) => {
  const host = await visitHost(t, plainly);
  await savedOffline(await host.open());
  let attempts = 0;
  host.answer = ({ pathname }, _, send) => {
    if (pathname.endsWith("/lineup.wasm")) {
      attempts++;
      host.deploy(`release${attempts}`);
    }
    send(pathname);
  };
  const tool = await host.open("lineup.html");
  await shows(tool.getByTestId("error"), gone);
  // Each of the two loads asks again past the HTTP cache.
  assert.equal(attempts, 2 * 2);

  host.answer = plainly;
  await tryAgain(tool);
  await savedOffline(tool);
});

test("offline, a tool that was never opened says that it needs a connection once", async (t) => {
  const host = await visitHost(t, plainly);
  await savedOffline(await host.open());
  host.connected = false;
  const tool = await host.open("duel.html");
  await shows(tool.getByTestId("error"), notSaved);

  host.connected = true;
  await tryAgain(tool);
  await savedOffline(tool);
});

test("a worker without its binary says what to do, and its page stays", async (t) => {
  const host = await visitHost(t, plainly, { serviceWorkers: "block" });
  // A search leaves the workers' scripts in the HTTP cache, but not the binary that opens files.
  assert.ok((await count(await host.open("#/solve?skills=Jam"))) > 0);
  const page = await host.open("#/data");
  const chooseFolder = () => page.getByLabel("Choose a folder").setInputFiles(starterCards);

  host.connected = false;
  await chooseFolder();
  await shows(page.getByTestId("error"), notSaved);

  host.connected = true;
  host.deploy("second");
  await chooseFolder();
  await shows(page.getByTestId("error"), gone);
  assert.equal(await releaseOf(page), "first");
});

for (const [browser, { persist, requests }] of Object.entries({
  "grants it": { persist: "async () => ++globalThis.requests > 0", requests: 1 },
  "rejects it": { persist: "() => Promise.reject(new TypeError(++globalThis.requests))", requests: 1 },
  "lacks it": { persist: "undefined", requests: 0 },
})) {
  test(`lasting storage is asked for at most once, in a browser that ${browser}`, async (t) => {
    const page = await (await visitHost(t, plainly)).open();
    await page.evaluate(`globalThis.requests = 0; void (navigator.storage.persist = ${persist})`);
    await page.evaluate(async (module) => {
      const { keepStorage } = await import(module);
      await Promise.all([keepStorage(), keepStorage()]);
    }, "/assets/first/offline.js");
    assert.equal(await page.evaluate("globalThis.requests"), requests);
  });
}

test("a missing asset that the browser has cached for good does not block an update", async (t) => {
  const host = await visitHost(t, (url, response, send) => {
    if (url.pathname.includes("/second/")) response.writeHead(404, { "Cache-Control": "public, max-age=31536000, immutable" }).end();
    else send(url.pathname);
  });
  const page = await host.open();
  await savedOffline(page);
  await page.evaluate(() => fetch("assets/second/style.css").then((response) => response.text()));
  host.answer = plainly;
  host.deploy("second");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent("load"), tap(page, "Update")]);
  await started(page);
  assert.equal(await releaseOf(page), "second");
});
