// Prints the binaries' sizes, and the first load on Lighthouse's mobile preset.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";
import { serve } from "../test/harness.js";
import { built, findChromium } from "../test/paths.js";

const assets = path.join(built("real"), "assets", readdirSync(path.join(built("real"), "assets")).join());
console.log("| Binary | Bytes | With brotli |\n| --- | --: | --: |");
for (const name of readdirSync(assets).filter((file) => file.endsWith(".wasm"))) {
  const content = readFileSync(path.join(assets, name));
  console.log(`| ${name} | ${content.length.toLocaleString("en")} | ${brotliCompressSync(content).length.toLocaleString("en")} |`);
}

const server = await serve(built("real"));
try {
  // Real throttling: the simulated kind counts the binary towards a paint that does not wait for it.
  const flags = ["--output=json", "--quiet", "--only-categories=performance", "--chrome-flags=--headless --no-sandbox", "--no-enable-error-reporting"];
  console.log("\n| Throttling | First contentful paint | Largest contentful paint |\n| --- | --: | --: |");
  for (const method of ["simulate", "devtools"]) {
    const { audits } = JSON.parse(execFileSync("npx", ["--yes", "lighthouse@12.2.3", server.url, `--throttling-method=${method}`, ...flags], {
      encoding: "utf8",
      env: { ...process.env, CHROME_PATH: findChromium() },
      maxBuffer: 1 << 26,
    }));
    console.log(`| ${method} | ${audits["first-contentful-paint"].displayValue} | ${audits["largest-contentful-paint"].displayValue} |`);
  }
} finally {
  await server.stop();
}
