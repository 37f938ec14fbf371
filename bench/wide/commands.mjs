// The command line, as whole processes.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { castlog } from "../../test/support/program.mjs";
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
    // It ends any fight, in which a new caster would first owe an initiative.
    "rest --hours 8",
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
    "condition Zed Prone",
    "end Zed Prone",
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

/** Commands that go on running, as far as their first answer, and those that need something made for them first. */
export function timeOthers(cli, link, rulings) {
  const untilItAnswers = (line, typed) => async () => {
    const running = cli.start(line);
    if (typed) running.child.stdin.write(`${typed}\n`);
    const { milliseconds } = await timed(() => once(running.lines, "line"));
    await running.kill();
    return { milliseconds };
  };
  const after = (prepare, line) => async (round) => {
    const made = await prepare();
    return timed(() => cli.say(line(made, round)));
  };
  return medians(
    "castlog ",
    {
      serve: untilItAnswers("serve --json --port 0"),
      watch: untilItAnswers("watch --json"),
      play: untilItAnswers("play --json", "note Quiet"),
      "amend, 100 back": after(
        () => cli.json(`heal Hale 1 --kind magic --before ${rulings - 100} --yes`),
        ({ ruling }) => `amend ${ruling} --amount 2 --yes`,
      ),
      grant: after(
        () => cli.json(`heal Mira 1 --kind natural --link ${link}`),
        ({ request }) => `grant ${request}`,
      ),
      new: () => castlog().say("new Friday --rules d100 --demo"),
    },
    3,
  );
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
