// The main story in each browser engine.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { needsRealCards, scratchFolder, serve, solveByCLI } from "../harness.js";
import { built, realCards } from "../paths.js";
import { engines } from "./drivers.js";

// WebDriver cannot hand over a download, so the story reads the file that the page offers.
const watchDownloads = `document.addEventListener("click", () => {
  const create = URL.createObjectURL;
  URL.createObjectURL = (file) => (file.text().then((text) => (window.offered = { name: file.name, text })), create(file));
}, { once: true, capture: true })`;

for (const [name, start] of Object.entries(engines)) {
  test(`${name}: solve, download, statistics, collection, and offline`, needsRealCards, async (t) => {
    const scratch = scratchFolder(t);
    const server = await serve(built("real"));
    t.after(server.stop);
    const browser = await start(scratch);
    t.after(browser.quit);
    /** @param {string} expression */
    const until = async (expression) => {
      for (let tries = 0; tries < 600; tries++) {
        const value = await browser.evaluate(expression);
        if (value) return value;
        await sleep(100);
      }
      assert.fail(`${expression} never held on: ${await browser.evaluate("document.body.innerText.slice(0, 1500)")}`);
    };
    /** @param {string} id @param {string} text */
    const shows = (id, text) => until(`document.querySelector("[data-testid=${id}]")?.textContent.includes(${JSON.stringify(text)})`);
    /** @param {string} link */
    const open = (link) => browser.open(server.url + link).then(() => until(`!document.querySelector("#loading progress")`));

    await open("");
    await shows("best", "Prep 5");
    await open("#/solve");
    for (const level of ["HP 5", "Null 1", "Prox 3", "Prep 5"]) {
      await browser.click(`[aria-label="${level}"]`);
      // Each button is scrolled to the same spot, where a quicker tap may be taken for half of a double tap.
      await sleep(600);
    }
    await shows("count", "From cost 108: 72 decks");
    await browser.evaluate(watchDownloads);
    // The button moves until all the decks above it are drawn.
    await until(`!document.querySelector("[aria-busy]")`);
    await browser.click("[data-testid=download]");
    solveByCLI(realCards, "--skills=HP:5,Null,Prox:3,Prep:5", "--out", scratch);
    const file = "HP_5_Null_Prox_3_Prep_5_BASE.txt";
    assert.deepEqual(await until("window.offered"), { name: file, text: readFileSync(path.join(scratch, "Output", file), "utf8") });
    await shows("offline-ready", "Ready");
    await server.stop();

    await open("index.html#/stats");
    await shows("overview", "673 cards, 243 profiles");

    const csv = path.join(scratch, "mine.csv");
    writeFileSync(csv, "name,copies\n2* Rabe,2\n4* Queen Jamillia,3\n5* Chirrut Îmwe,4\n");
    await open("#/collection");
    await browser.upload("input[type=file]", csv);
    await shows("preview", "3 matched");
    await browser.click("[data-testid=preview] .primary");
    await open("#/solve?skills=HP:5&collection=1");
    await shows("count", `: ${solveByCLI(realCards, "--skills=HP:5", "--collection", csv).count} decks`);
  });
}
