// npm run bench -- [--json] [ROW...]
import { cleanUp } from "../test/support/program.mjs";
import { inBrowser } from "./rows/browser-store.mjs";
import { deepAmendment, repeatedAmendments, searching } from "./rows/depth.mjs";
import { amending, joining, replaying, seeking } from "./rows/history.mjs";
import { latency, throughput } from "./rows/live.mjs";
import { onNats } from "./rows/nats.mjs";
import { nextTurn, withConditions } from "./rows/play.mjs";
import { commandLine, memory, pageWeight } from "./rows/process.mjs";
import { pressToPaint } from "./rows/screens.mjs";
import { WIDE } from "./wide/index.mjs";

// Redux and boardgame.io are many times slower without this.
process.env.NODE_ENV = "production";

const ROWS = {
  join: joining,
  replay: replaying,
  seek: seeking,
  amend: amending,
  deep: deepAmendment,
  repeat: repeatedAmendments,
  search: searching,
  conditions: withConditions,
  next: nextTurn,
  latency,
  throughput,
  nats: onNats,
  cli: commandLine,
  page: pageWeight,
  paint: pressToPaint,
  browser: inBrowser,
  memory,
  ...WIDE,
};

const json = process.argv.includes("--json");
const asked = process.argv
  .slice(2)
  .filter((word) => word !== "--json")
  .flatMap((word) => (word === "wide" ? Object.keys(WIDE) : word));
const unknown = asked.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(
    `There is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(", ")}, or wide for all of those so named.`,
  );
  process.exit(2);
}

const round = (value) => Number(value.toPrecision(3));
const results = {};
for (const name of asked.length ? asked : Object.keys(ROWS).filter((row) => !(row in WIDE))) {
  const { unit, figures, ratios, note } = await ROWS[name]();
  results[name] = { unit, figures, ratios, note };
  cleanUp();
  if (json) continue;
  console.log(`\n${name} (${unit})${note ? `: ${note}` : ""}`);
  for (const [who, value] of Object.entries(figures)) console.log(`  ${who.padEnd(56)} ${round(value)}`);
  for (const { what, ratio, target, met } of ratios)
    console.log(`  ${met ? "met   " : "MISSED"} ${what}: ${round(ratio)} (target ${target})`);
}
if (json) console.log(JSON.stringify(results));
process.exit();
