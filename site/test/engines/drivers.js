// Drives each engine through the little that the story needs. Playwright takes
// only its own builds of Firefox and WebKit, so those go through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../harness.js";
import { onPath } from "../paths.js";

/** @import { AddressInfo } from "node:net" */

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} open loads a page anew
 * @property {(expression: string) => Promise<unknown>} evaluate
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(selector: string, file: string) => Promise<unknown>} upload
 * @property {() => Promise<unknown>} quit
 */

/** @returns {Promise<Driver>} */
async function chromium() {
  const browser = await launch();
  const page = await browser.newPage();
  return {
    open: (url) => page.goto("about:blank").then(() => page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.locator(selector).first().click(),
    upload: (selector, file) => page.setInputFiles(selector, file),
    quit: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * @param {string[]} command one that starts a WebDriver server, given its port
 * @param {object} capabilities
 * @returns {Promise<Driver>}
 */
async function webDriver([program = "", ...args], capabilities) {
  const port = await freePort();
  const server = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
  const stop = () => server.pid && process.kill(-server.pid);
  /**
   * @template T
   * @param {string} route @param {object} [body]
   * @returns {Promise<T>}
   */
  const send = async (route, body) => {
    const request = body ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) } : { method: "DELETE" };
    const response = await fetch(`http://127.0.0.1:${port}${route}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${JSON.stringify(value)}`);
    return value;
  };
  let session = "";
  try {
    for (let tries = 0; tries < 100 && !(await fetch(`http://127.0.0.1:${port}/status`).catch(() => false)); tries++) await sleep(100);
    session = `/session/${(/** @type {{sessionId: string}} */ (await send("/session", { capabilities: { alwaysMatch: capabilities } }))).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  /** @param {string} expression */
  const evaluate = (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  /** @param {string} selector */
  const element = async (selector) => {
    // Decks that come near the view get their true heights, which moves what is below them.
    await evaluate(`(async (element) => {
      const top = () => Math.round(element.getBoundingClientRect().top);
      for (let before; before !== top(); ) {
        element.scrollIntoView({ block: "center" });
        before = top();
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      }
    })(document.querySelector(${JSON.stringify(selector)}))`);
    return `${session}/element/${Object.values(await send(`${session}/element`, { using: "css selector", value: selector }))}`;
  };
  return {
    open: (url) => send(`${session}/url`, { url: "about:blank" }).then(() => send(`${session}/url`, { url })),
    evaluate,
    click: async (selector) => send(`${await element(selector)}/click`, {}),
    upload: async (selector, text) => send(`${await element(selector)}/value`, { text }),
    quit: () => send(session).finally(stop),
  };
}

/** @param {string[]} names */
function need(...names) {
  const program = onPath(...names);
  if (!program) throw new Error(`this test needs ${names.join(" or ")} on the PATH`);
  return program;
}

/** @type {Record<string, (downloads: string) => Promise<Driver>>} */
export const engines = {
  Chromium: chromium,
  Firefox: (downloads) => webDriver([need("geckodriver"), "--websocket-port=0"], {
    "moz:firefoxOptions": {
      binary: need("firefox-esr", "firefox"),
      args: ["-headless"],
      prefs: { "browser.download.folderList": 2, "browser.download.dir": downloads, "browser.download.alwaysOpenPanel": false },
    },
  }),
  WebKit: () => webDriver([need("xvfb-run"), "--auto-servernum", need("WebKitWebDriver")], {}),
};
