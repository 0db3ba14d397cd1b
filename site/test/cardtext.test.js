// The Magic card text tool, on its invented sample.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { download, downloadBytes, scratchFolder, shows, tap, violations, visit } from "./harness.js";
import { built, root } from "./paths.js";

/** @param {string} name */
const sample = (name) => path.join(root, "tools/cardtext/sample", name);

/** @param {string[]} args */
const cli = (...args) => execFileSync(built("bin/supportdeck"), ["cardtext", ...args]).toString();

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
