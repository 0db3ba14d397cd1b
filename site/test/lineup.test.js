// The racing lineup tool, on invented samples.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { caching, download, reload, scratchFolder, shows, started, tap, violations } from "./harness.js";
import { layoutFaults } from "./layout.js";
import { built } from "./paths.js";
import { visit } from "./visit.js";

/** @param {string[]} args */
const lineup = (...args) => execFileSync(built("bin/supportdeck"), ["lineup", ...args], { encoding: "utf8" });

test("lineup is fetched on first use, and then solves the user's files offline", async (t) => {
  const { open, context, server } = await visit(t, "starter", caching);
  const page = await open();
  await page.getByTestId("offline-ready").waitFor();
  const cached = () => page.evaluate(async () => (await (await caches.open((await caches.keys()).join())).keys()).map(({ url }) => url).join());
  assert.doesNotMatch(await cached(), /lineup\.wasm/);

  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "Racing lineups" }).click()]);
  await shows(page.getByTestId("sample"), "invented");
  await page.getByTestId("counts").waitFor();
  await tap(page.getByTestId("curve"), "Cancel");
  await shows(page.getByTestId("curve"), "Counting was cancelled.");
  assert.deepEqual(await violations(page), []);

  await page.getByTestId("offline-ready").waitFor();
  await Promise.all([context.setOffline(true), server.stop()]);
  await page.reload();
  await started(page);
  const folder = scratchFolder(t);
  const [cars, challenge] = [path.join(folder, "cars.csv"), path.join(folder, "challenge.csv")];
  lineup("sample", "--cars=20", "--states=2", "--seed=5", "--out", folder);
  const twoRounds = readFileSync(challenge, "utf8").split("\n").slice(0, 11).join("\n");
  writeFileSync(challenge, twoRounds.replace(",170,", ",many,"));
  await page.getByLabel("Choose Cars").setInputFiles(cars);
  await page.getByLabel("Choose Challenge").setInputFiles(challenge);
  await shows(page.getByTestId("error"), 'challenge.csv, line 2: max_rq is "many"');

  writeFileSync(challenge, twoRounds.replaceAll(",", ";").replaceAll("\n", "\r\n"));
  await page.getByLabel("Choose Challenge").setInputFiles(challenge);
  await page.getByLabel("RQ limit").fill("240");
  await page.getByLabel("Most upgrades").selectOption("0");
  writeFileSync(challenge, twoRounds.replaceAll(",170,", ",240,"));
  const { name, text } = await download(page.getByRole("button", { name: "Download the results" }));
  assert.equal(name, "lineup.json");
  assert.deepEqual(JSON.parse(text), JSON.parse(lineup("solve", "--cars", cars, "--challenge", challenge, "--max-upgrades=0", "--format=json")));
});

test("lineup keeps edited rounds through a new garage, a reload and a reset that is undone", async (t) => {
  const page = await (await visit(t, "starter", { viewport: { width: 360, height: 740 } })).open("lineup.html");
  const folder = scratchFolder(t);
  const [cars, challenge, garage] = [path.join(folder, "cars.csv"), path.join(folder, "challenge.csv"), path.join(folder, "garage.csv")];
  lineup("sample", "--cars=20", "--states=2", "--seed=5", "--out", folder);
  const twoRounds = readFileSync(challenge, "utf8").split("\n").slice(0, 11).join("\n");
  writeFileSync(challenge, twoRounds);
  writeFileSync(garage, readFileSync(cars, "utf8").split("\n").slice(0, 21).map((row) => row.split(",", 2).join()).join("\n"));
  await page.getByLabel("Choose Cars").setInputFiles(cars);
  await page.getByLabel("Choose Challenge").setInputFiles(challenge);
  await shows(page.getByTestId("curve"), "2 rounds");

  const opponent = page.getByLabel("Race 2 car");
  const name = await opponent.inputValue();
  await opponent.fill("No such car");
  await shows(page.locator(".race", { has: opponent }).getByTestId("error"), "No such car");
  assert.deepEqual(await violations(page), []);
  assert.deepEqual(await layoutFaults(page), []);
  await opponent.fill(name);
  await page.getByTestId("error").waitFor({ state: "detached" });

  await page.getByLabel("RQ limit").fill("240");
  await page.getByLabel("Choose Garage").setInputFiles(garage);
  await page.getByRole("button", { name: "Remove Garage" }).waitFor();
  writeFileSync(challenge, twoRounds.replaceAll(",170,", ",240,"));
  const expected = JSON.parse(lineup("solve", "--cars", cars, "--challenge", challenge, "--garage", garage, "--format=json"));
  const results = async () => JSON.parse((await download(page.getByRole("button", { name: "Download the results" }))).text);
  assert.deepEqual(await results(), expected);
  await reload(page);
  assert.deepEqual(await results(), expected);

  await tap(page, "Reset this round");
  assert.equal(await page.getByLabel("RQ limit").inputValue(), "170");
  await tap(page, "Undo");
  assert.equal(await page.getByLabel("RQ limit").inputValue(), "240");
});

test("lineup takes its own sample files, scores by the tracks, and saves an edited challenge", async (t) => {
  const page = await (await visit(t, "starter", { viewport: { width: 360, height: 740 } })).open("lineup.html");
  await shows(page.getByTestId("numbers"), "30");
  await tap(page, "Columns and sample files");
  const folder = scratchFolder(t);
  /** @param {string} name */
  const file = (name) => path.join(folder, `${name}.csv`);
  for (const name of ["cars", "challenge", "tracks", "garage"]) {
    const { text } = await download(page.getByRole("button", { name: `Sample ${name}.csv` }));
    writeFileSync(file(name), name === "challenge" ? text.split("\n").slice(0, 11).join("\n") : text);
    await page.getByLabel(`Choose ${name}`).setInputFiles(file(name));
  }
  await shows(page.getByTestId("curve"), "2 rounds");
  await page.getByLabel("RQ limit").fill("240");
  writeFileSync(file("edited"), (await download(page.getByRole("button", { name: "Save the challenge" }))).text);
  const expected = lineup("solve", "--cars", file("cars"), "--challenge", file("edited"), "--tracks", file("tracks"), "--garage", file("garage"), "--format=json");
  const { text } = await download(page.getByRole("button", { name: "Download the results" }));
  assert.deepEqual(JSON.parse(text), JSON.parse(expected));
  assert.deepEqual(await violations(page), []);
  assert.deepEqual(await layoutFaults(page), []);
});
