// The command line, as whole processes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { medians, timed } from "../timing.mjs";

/** Each round gives the lines in order, so each must leave the table fit for the next. */
const timeLines = (cli, prefix, lines, more = "") =>
  medians(prefix, Object.fromEntries(lines.map((line) => [line, () => cli.say(`${line} ${more}`)])), 3);

const LOOKING = [
  "state",
  "state --at 300",
  "log --last 40",
  "why Mira hp --last 5",
  "odds Mira Wisp",
  "effects",
  "settings",
];

export const timeLinkedCommands = (cli, link) =>
  timeLines(
    cli,
    "player's castlog ",
    [...LOOKING, "cast Mira Wisp", "cast Tobin Bramble", "roll Tobin 90"],
    `--link ${link}`,
  );

export function timeCommands(cli, rulings) {
  writeFileSync(join(cli.data, "book.csv"), "Name,Cost\nFog,2\n");
  return timeLines(cli, "castlog ", [
    ...LOOKING,
    "add Zed --hp 30 --magic 60 --mind 12 --dice manual",
    "effect Zest --cost 1 --concentration --lasts 1m",
    "edit-effect Zest --cost 2",
    "copy-effect Zest Zeal",
    "learn Zed Zest Zeal",
    "forget Zed Zeal",
    "cast Zed Zest",
    "roll Zed 01",
    "describe Zed Brighter",
    "damage Zed 2 --check 1",
    "distract Zed --check 1",
    "drop Zed",
    "invent Zed Zinc --cost 1 --lasts 1m --roll 20",
    "dismiss Zed Zinc",
    "heal Zed 1 --kind magic",
    "undo --yes",
    "redo --yes",
    "adjust Zed --mp 3",
    "mark Zed unconscious",
    "rename Zed Zola",
    "mask Zola",
    "reveal Zola",
    "hide Zola",
    "copy Zola Zoe",
    "remove Zoe",
    "remove Zola",
    "remove-effect Zest",
    "remove-effect Zeal",
    "remove-effect Zinc",
    "import book.csv",
    "remove-effect Fog",
    `pass 1m --before ${rulings - 100} --yes`,
    "rest --hours 8",
    "set wide-criticals off",
    "session",
    "note Quiet",
    "export casters",
    "export --session last --format md",
    "invite --spectator --name Wall",
    "seats",
    "revoke Wall",
    "tables",
    "rename-table Campaign",
    "archive",
    "archive --restore",
  ]);
}

/** These read the whole log, so each runs once, and its time is for a thousand rulings. */
export async function timeWholeLog(cli, rulings) {
  const figures = {};
  const lines = [
    "export --out all.jsonl",
    "verify",
    "export --out all.md",
    "replay all.jsonl",
    "import all.jsonl --name Copy",
  ];
  for (const line of rulings > 50_000 ? lines.slice(0, 2) : lines)
    figures[`castlog ${line}, a thousand`] = ((await timed(() => cli.say(line))).milliseconds * 1000) / rulings;
  return figures;
}
