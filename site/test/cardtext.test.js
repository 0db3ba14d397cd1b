// The Magic card text tool, on its invented sample.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { download, downloadBytes, reload, scratchFolder, shows, tap, violations } from "./harness.js";
import { built, root } from "./paths.js";
import { visit } from "./visit.js";

/** @param {string} name */
const sample = (name) => path.join(root, "tools/cardtext/sample", name);

/** @param {string[]} args */
const cli = (...args) => execFileSync(built("bin/supportdeck"), ["cardtext", ...args]).toString();

const phone = { viewport: { width: 360, height: 740 } };

test("cardtext opens on its sample, and shows pasted text as text", async (t) => {
  const page = await (await visit(t, "starter")).open("cardtext.html");
  await shows(page.getByTestId("sample"), "invented");
  await shows(page.getByTestId("result"), "6 valid, 0 skipped, 3 invalid");
  await shows(page.getByTestId("card"), "Bad: it has a field twice");
  assert.deepEqual(await violations(page), []);
  await tap(page, "Summarize");
  await shows(page.getByTestId("summary"), "creature 4");
  assert.deepEqual(await violations(page), []);

  await tap(page, "Decode");
  const typed = "\n|1<img src=x> newt|5land|9T: add {GG}.|";
  await page.getByLabel("Or paste cards").pressSequentially(typed);
  await shows(page.getByTestId("card"), "<img Src=x> Newt");
  await shows(page.getByTestId("card"), "{T}: add {G}.");
  assert.equal(await page.getByLabel("Or paste cards").inputValue(), typed);
  await tap(page, "Remove Cards");
  await shows(page.getByTestId("result"), "9 cards");
  assert.equal(await page.getByLabel("Or paste cards").inputValue(), "");
});

test("cardtext takes the user's files, and its downloads equal the CLI's", async (t) => {
  const page = await (await visit(t, "starter")).open("cardtext.html");
  const folder = scratchFolder(t);
  const set = path.join(folder, "set.json.gz");
  const packed = gzipSync(readFileSync(sample("set.json")));
  /** @param {string} label */
  const save = (label) => download(page.getByRole("button", { name: `Download ${label}` }));

  writeFileSync(set, packed.subarray(0, 300));
  await page.getByLabel("Choose Cards").setInputFiles(set);
  await shows(page.getByTestId("error"), "set.json.gz: the JSON is cut short");
  writeFileSync(set, packed);
  await page.getByLabel("Choose Cards").setInputFiles(set);
  await tap(page, "Encode");
  await page.getByLabel("Encoding").selectOption("rfields");
  await page.getByLabel("Seed").fill("7");
  await page.getByRole("switch", { name: "Shuffle mana" }).click();
  await page.getByRole("switch", { name: "Classic wording" }).click();
  const encoded = await save("Encoded text");
  assert.equal(encoded.name, "encoded.txt");
  assert.equal(encoded.text, cli("encode", set, "-e", "rfields", "--seed", "7", "-r", "--classic"));

  await tap(page, "Decode");
  await page.getByLabel("Choose Cards").setInputFiles(sample("generated.txt"));
  await page.getByLabel("Choose Corpus").setInputFiles(set);
  await page.getByRole("switch", { name: "Closest cards" }).click();
  await shows(page.getByTestId("card"), "Mudback Grazer: 1.000");
  const flags = ["decode", sample("generated.txt"), "-g", "-c", "--corpus", set];
  assert.equal((await save("Text")).text, cli(...flags));
  assert.equal((await save("Web page")).text, cli(...flags, "-html"));
  cli(...flags, "-mse", path.join(folder, "native"));
  const { content } = await downloadBytes(page.getByRole("button", { name: "Download Magic Set Editor" }));
  assert.deepEqual(content, readFileSync(path.join(folder, "native.mse-set")));

  await tap(page, "Summarize");
  assert.deepEqual(JSON.parse((await save("JSON")).text), JSON.parse(cli("summarize", sample("generated.txt"), "--format=json")));
});

test("cardtext keeps pasted text and options through a reload", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("cardtext.html");
  await page.getByLabel("Or paste cards").fill("|1fog lodger|5land|");
  await page.getByRole("switch", { name: "Forum markup" }).click();
  await reload(page);
  await shows(page.getByTestId("card"), "[b]Fog Lodger[/b]");
  assert.equal(await page.getByLabel("Or paste cards").inputValue(), "|1fog lodger|5land|");
});

test("cardtext warns in view of a file that IndexedDB refuses, and the browser asks before leaving", async (t) => {
  const { open, context } = await visit(t, "starter", phone);
  await context.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const page = await open("cardtext.html");
  const buffer = Buffer.from("|1fog lodger|5land|\n\n".repeat(30_000));
  await page.getByLabel("Choose Cards").setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer });
  const warning = page.getByTestId("error");
  await shows(warning, "big.txt will be gone if you reload or leave");
  const box = await warning.boundingBox();
  assert.ok(box && box.y >= 0 && box.y + box.height <= phone.viewport.height);
  await shows(page.getByTestId("result"), "30,000 cards");

  // A browser asks only on a page that the user has touched.
  await tap(page, "Decode");
  const reloaded = reload(page);
  const question = await page.waitForEvent("dialog");
  assert.equal(question.type(), "beforeunload");
  await question.accept();
  await reloaded;
  await shows(page.getByTestId("lost"), "big.txt");
});

test("cardtext saves both of two downloads that are asked for at once", async (t) => {
  const page = await (await visit(t, "starter", phone)).open("cardtext.html");
  await shows(page.getByTestId("result"), "9 cards");
  /** @type {string[]} */
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  const second = page.waitForEvent("download", (file) => file.suggestedFilename() === "cards.html");
  // No worker can answer between two clicks of one script.
  await page.getByTestId("result").getByRole("button").evaluateAll((buttons) => {
    for (const button of buttons.slice(0, 2)) /** @type {HTMLElement} */ (button).click();
  });
  await second;
  assert.deepEqual(names, ["cards.txt", "cards.html"]);
});
