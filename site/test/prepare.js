// Makes sure that there is a browser, and builds what the browser tests drive:
// the tools, and the site with each card set.
import { spawnSync } from "node:child_process";
import { built, findChromium, hasRealCards, onPath, realCards, root } from "./paths.js";

/** @param {string} command @param {string[]} args */
const succeeds = (command, ...args) => spawnSync(command, args, { cwd: root, stdio: "inherit" }).status === 0;

/** @param {string} command @param {string[]} args */
function must(command, ...args) {
  if (!succeeds(command, ...args)) process.exit(1);
}

if (!findChromium() && process.getuid?.() === 0 && onPath("apt-get") && succeeds("apt-get", "update", "-qq")) {
  process.env.DEBIAN_FRONTEND = "noninteractive";
  succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "chromium-headless-shell", "fonts-dejavu-core");
}
if (!findChromium()) succeeds(process.execPath, "site/node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium");
if (!findChromium()) {
  console.error("The browser tests need Chromium or Chrome. Install one, and put it on the PATH or name it: CHROMIUM=/path/to/chrome");
  process.exit(1);
}

process.env.GOGC ??= "400"; // so that the linker collects less often
must("go", "build", "-o", built("bin") + "/", "./tools/sitebuild", "./tools/supportdeck");
must(built("bin/sitebuild"), "site", "-starter", "-out", built("starter"));
if (hasRealCards) must(built("bin/sitebuild"), "site", "-cards", realCards, "-out", built("real"));
