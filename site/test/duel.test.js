// The Weiß Schwarz tool, on its invented sample.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { download, reload, scratchFolder, shows, started, tap, violations } from "./harness.js";
import { built, root } from "./paths.js";
import { visit } from "./visit.js";

/** @param {string} name */
const sample = (name) => path.join(root, "tools/duel/sample", name);

test("duel opens on its sample, and a long match can be cancelled", async (t) => {
  const page = await (await visit(t, "starter")).open("duel.html");
  await shows(page.getByTestId("sample"), "invented");
  await shows(page.getByTestId("result"), "of 1,000 games");
  await shows(page.getByTestId("advice"), "A makes a side attack with [Ferry Pilot]");
  await tap(page, "Turn 1: A");
  await shows(page.getByTestId("replay"), "(rule 2)");
  await tap(page, "Greedy’s rules");
  await shows(page.getByTestId("replay"), "Rule 4: play the strongest character");
  assert.deepEqual(await violations(page), []);

  await page.getByLabel("Games").fill("many");
  await shows(page.getByTestId("error"), "Games must be a whole number");
  await page.getByLabel("Games").fill("10000000");
  const playing = page.locator(".working", { hasText: "Playing" });
  await playing.locator("progress[value]").waitFor();
  await tap(playing, "Cancel");
  await shows(playing, "Playing was cancelled.");
  await page.getByLabel("Games").fill("5");
  await shows(page.getByTestId("result"), "of 5 games");
});

test("duel plays the user's files, and its download equals the CLI's result", async (t) => {
  const page = await (await visit(t, "starter")).open("duel.html");
  const deck = path.join(scratchFolder(t), "mine.csv");
  const sheet = readFileSync(sample("orchard.txt"), "utf8").replace("\n", "\nCode;Count;Name\n").replaceAll("\t", ";").replaceAll("\n", "\r\n");
  /** @param {string} text */
  const chooseDeck = (text) => {
    writeFileSync(deck, text);
    return page.getByLabel("Choose Deck A").setInputFiles(deck);
  };
  await page.getByLabel("Choose Card files").setInputFiles(sample("cards.json"));
  await page.getByLabel("Choose Deck B").setInputFiles(sample("harbour.txt"));
  await chooseDeck(sheet.replace(";4;", ";four;"));
  await shows(page.getByTestId("error"), "mine.csv, line 3: the count of INV/O1-01");
  await chooseDeck(sheet.replace(";4;", ";5;"));
  await shows(page.getByTestId("check"), "4 cards named [Bee Keeper], and has 5");

  await page.getByLabel("Games").fill("2");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Replay game").fill("1");
  await tap(page.getByRole("group", { name: "Player A" }), "Look-ahead");
  await chooseDeck(sheet);
  const { name, text } = await download(page.getByRole("button", { name: "Download the result" }));
  const files = ["--cards", sample("cards.json"), "--a", deck, "--b", sample("harbour.txt")];
  const native = execFileSync(built("bin/supportdeck"), ["duel", ...files, "--players=mc,greedy", "--games=2", "--seed=7", "--log=1", "--format=json"]);
  assert.equal(name, "duel.json");
  assert.deepEqual(JSON.parse(text), JSON.parse(native.toString()));

  await page.getByLabel("Choose Position").setInputFiles(sample("position.json"));
  await shows(page.getByTestId("advice"), "position.json: side a: its deck has no card");
});

test("duel keeps files and fields through a reload, another page and Back, in their own tab", async (t) => {
  const { open } = await visit(t, "starter", { viewport: { width: 360, height: 740 } });
  const page = await open("duel.html");
  await shows(page.getByTestId("result"), "of 1,000 games");
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await page.getByLabel("Games").fill("12");
  await page.getByLabel("Choose Card files").setInputFiles(sample("cards.json"));
  await page.getByLabel("Choose Deck A").setInputFiles(sample("orchard.txt"));
  await page.getByLabel("Choose Deck B").setInputFiles(sample("harbour.txt"));
  await page.getByRole("button", { name: "Remove Deck B" }).waitFor();
  await shows(page.getByTestId("result"), "of 12 games");
  const result = (await page.getByTestId("result").textContent()) ?? "";
  const isAsLeft = async () => {
    await shows(page.getByTestId("result"), result);
    await shows(page.locator("#inputs"), "orchard.txt");
  };

  await reload(page);
  await isAsLeft();
  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "Handicap" }).click()]);
  await started(page);
  await page.goBack();
  await isAsLeft();
  await shows((await open("duel.html")).getByTestId("result"), "of 1,000 games");

  await page.getByRole("button", { name: "Remove Deck A" }).dblclick();
  await shows(page.getByTestId("done"), "Removed orchard.txt");
  await tap(page, "Undo");
  await isAsLeft();
});
