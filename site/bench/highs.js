// Solves the integer programs on standard input with HiGHS, after one warm-up.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

/** @type {() => Promise<{solve(model: string, options: object): {Status: string, ObjectiveValue: number}}>} */
const loadHighs = createRequire(import.meta.url)("highs");
const highs = await loadHighs();
const models = /** @type {string[]} */ (await json(process.stdin));

/** @param {string} model */
function solve(model) {
  const start = performance.now();
  const { Status, ObjectiveValue } = highs.solve(model, { output_flag: false, mip_rel_gap: 0 });
  const Milliseconds = performance.now() - start;
  if (Status !== "Optimal" && Status !== "Infeasible") throw new Error(`HiGHS ended as ${Status}`);
  return { Cheapest: Status === "Optimal" ? String(Math.round(ObjectiveValue)) : "", Milliseconds };
}

solve(models[Math.min(4, models.length - 1)] ?? "");
console.log(JSON.stringify(models.map(solve)));
