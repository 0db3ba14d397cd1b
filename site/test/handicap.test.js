// The VGA Planets handicap tool, on its invented sample.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { downloadBytes, reload, scratchFolder, shows, tap, violations } from "./harness.js";
import { layoutFaults } from "./layout.js";
import { built } from "./paths.js";
import { visit } from "./visit.js";

/** @typedef {Record<string, Buffer>} Files by path */

/**
 * Unpacks a zip whose entries are all deflated.
 * @param {Buffer} zip
 * @returns {Files}
 */
function unzip(zip) {
  /** @type {Files} */
  const files = {};
  const end = zip.lastIndexOf("PK\x05\x06");
  for (let at = zip.readUInt32LE(end + 16); at < end; ) {
    const [nameLength = 0, ...otherLengths] = [28, 30, 32].map((offset) => zip.readUInt16LE(at + offset));
    const header = zip.readUInt32LE(at + 42);
    const content = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    files[zip.toString("utf8", at + 46, at + 46 + nameLength)] = inflateRawSync(zip.subarray(content));
    at = otherLengths.reduce((sum, length) => sum + length, at + 46 + nameLength);
  }
  return files;
}

/** @param {string} folder @param {Files} files */
function writeTree(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

/** @param {string} folder @returns {Files} */
function readTree(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((file) => [path.relative(folder, file), readFileSync(file)]));
}

test("handicap takes a zip through every phase, as the CLI takes its folder", async (t) => {
  const page = await (await visit(t, "starter")).open("handicap.html");
  /** @param {string} name */
  const save = (name) => downloadBytes(page.getByRole("button", { name }));
  /** @param {Buffer} buffer */
  const choose = (buffer) => page.getByLabel("Choose Game zip").setInputFiles({ name: "north.zip", mimeType: "application/zip", buffer });

  await shows(page.getByTestId("sample"), "invented");
  const zip = (await save("Download the sample")).content;
  const [folder, config] = [scratchFolder(t), path.join(scratchFolder(t), "edited.cfg")];
  writeTree(folder, unzip(zip));

  await choose(zip.subarray(0, 500));
  await shows(page.getByTestId("error"), "north.zip: the file is damaged");
  assert.ok(await page.getByRole("button", { name: "Download the new zip" }).isDisabled());
  await choose(zip);

  const plotted = await page.getByTestId("plot").getByRole("img").innerHTML();
  await page.getByRole("slider", { name: "Power" }).fill("3.5");
  assert.notEqual(await page.getByTestId("plot").getByRole("img").innerHTML(), plotted);
  await page.getByLabel("ShipFactor").fill("1.5");
  await shows(page.getByTestId("error"), "from 0 to 1");
  await page.getByLabel("ShipFactor").clear();
  await page.getByLabel("ShipFactor").pressSequentially("0.75");
  await page.getByRole("switch", { name: "Combat bonuses" }).click();
  await tap(page, "Ranks");
  await shows(page.getByTestId("differences"), "RelativePower is 3.5, not 2");
  writeFileSync(config, "% PQBOOST\nRelativePower=3.5\nShipFactor=0.75\nEnableESBandFCB=1\nShowRanking=2\nAllianceGameMode=1\nShowTotalBattlemass=1\n");

  for (const [phase, changes] of Object.entries({ 1: "pconfig.old, pqboost.tmp", 2: "changes pqboost.log", 3: "messpnt.ext, pqboost.tmp", none: "pconfig.src, mess.ext" })) {
    await tap(page, phase === "none" ? "No phase" : `Phase ${phase}`);
    await shows(page.getByTestId("changes"), changes);
    const args = ["handicap", path.join(folder, "invented-game"), "--config", config, "--save-config", "--apply", "--format=json", ...(phase === "none" ? [] : ["--phase", phase])];
    const report = JSON.parse(execFileSync(built("bin/supportdeck"), args, { encoding: "utf8", stdio: "pipe" }));
    assert.equal(await page.getByTestId("rates").textContent(), report.rates.join());
    assert.deepEqual(JSON.parse((await save("Download the report")).content.toString()), report);
    const saved = await save("Download the new zip");
    assert.equal(saved.name, "north-handicap.zip");
    assert.deepEqual(unzip(saved.content), readTree(folder));
    await choose(saved.content);
  }
});

test("handicap keeps its zip and options through a reload, and Reset can be undone", async (t) => {
  const page = await (await visit(t, "starter", { viewport: { width: 360, height: 740 } })).open("handicap.html");
  const buffer = (await downloadBytes(page.getByRole("button", { name: "Download the sample" }))).content;
  await page.getByLabel("RelativePower").fill("7");
  await page.getByLabel("Choose Game zip").setInputFiles({ name: "north.zip", mimeType: "application/zip", buffer });
  await shows(page.locator("#inputs"), "north.zip");
  assert.equal(await page.getByLabel("RelativePower").inputValue(), "2");
  await page.getByLabel("RelativePower").fill("4");
  const rates = await page.getByTestId("rates").textContent();

  await reload(page);
  await shows(page.locator("#inputs"), "north.zip");
  assert.equal(await page.getByTestId("rates").textContent(), rates);
  await tap(page, "Reset");
  assert.notEqual(await page.getByTestId("rates").textContent(), rates);
  await tap(page, "Undo");
  assert.equal(await page.getByTestId("rates").textContent(), rates);
});

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`handicap fits a phone and passes axe, in ${colorScheme} colours`, async (t) => {
    const page = await (await visit(t, "starter", { colorScheme, viewport: { width: 360, height: 740 } })).open("handicap.html");
    await tap(page, "Phase 3");
    await shows(page.getByTestId("warnings"), "restores nothing");
    await tap(page, "11 messages");
    await page.getByLabel("BeamsRequired").fill("many");
    await tap(page, "Ranks");
    assert.deepEqual(await violations(page), []);
    assert.deepEqual(await layoutFaults(page), []);
  });
}
