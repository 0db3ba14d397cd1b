// Prints the binaries' sizes, and the times of a first visit on a slow phone.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { promisify } from "node:util";
import { brotliCompressSync, constants } from "node:zlib";
import { launch } from "../test/harness.js";
import { built, findChromium } from "../test/paths.js";

/** @import { AddressInfo } from "node:net" */

/** Each file at brotli's level 5, about as a host would send it. @type {Map<string, Buffer>} */
const files = new Map();
console.log("| Binary | Bytes | With brotli at level 5 |\n| --- | --: | --: |");
for (const name of readdirSync(built("real"), { recursive: true, encoding: "utf8" }).filter(path.extname)) {
  const content = readFileSync(path.join(built("real"), name));
  const packed = brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
  files.set(`/${name}`, packed);
  if (name.endsWith(".wasm")) console.log(`| ${path.basename(name)} | ${content.length.toLocaleString("en")} | ${packed.length.toLocaleString("en")} |`);
}

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
const server = createServer((request, response) => {
  const name = request.url === "/" ? "/index.html" : String(request.url);
  if (!files.has(name)) return response.writeHead(404).end();
  response.writeHead(200, { "Content-Encoding": "br", "Content-Type": types[path.extname(name)] ?? "application/octet-stream" }).end(files.get(name));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const url = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/`;

console.log("\n| First visit | Seconds |\n| --- | --: |");
const flags = ["--output=json", "--quiet", "--only-categories=performance", "--chrome-flags=--headless --no-sandbox", "--no-enable-error-reporting"];
const { stdout } = await promisify(execFile)("npx", ["--yes", "lighthouse@12.2.3", url, ...flags], {
  env: { ...process.env, CHROME_PATH: findChromium() },
  maxBuffer: 1 << 26,
});
for (const audit of ["first-contentful-paint", "largest-contentful-paint"]) {
  const { title, numericValue } = JSON.parse(stdout).audits[audit];
  console.log(`| ${title} | ${(numericValue / 1000).toFixed(1)} |`);
}

// Lighthouse cannot tell when the solver is ready, so this applies its preset by hand.
const browser = await launch();
const page = await browser.newPage();
const devtools = await page.context().newCDPSession(page);
await devtools.send("Network.enable");
await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 });
await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.goto(`${url}#/solve?skills=HP:5,Null,Prox:3,Prep:5`);
await page.getByTestId("count").waitFor({ timeout: 60_000 });
console.log(`| First answer | ${((await page.evaluate(() => performance.now())) / 1000).toFixed(1)} |`);
await browser.close();
server.close();
