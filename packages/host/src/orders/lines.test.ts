import { RULESETS } from "@castlog/core";
import { complete, nameOf, parseOrder, split, verbsOf } from "@castlog/grammar";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MIRA, newTable, VERA } from "../testing/table.ts";

const view = await (
  await newTable("d100", [...MIRA, 'add "Bog troll" --hp 9', "effect Blaze --cost 1", "copy bog"])
).view();
const parse = (line) => parseOrder(view, split(line));

test.each([
  ["mira bolt 62", "cast mira bolt --roll 62"],
  ['mira bolt 62 on "bog troll" --mod -10', 'cast mira bolt --on="bog troll" --mod=-10 --roll=62'],
  ["mira -7", "damage mira 7"],
  ["CAST mira bolt —roll 62", "cast mira bolt --roll 62"],
  ["cast --heroic mira bolt", "cast mira bolt --heroic"],
  ["mira bolt 62 hard -5 on mira", "cast mira bolt --roll 62 --mod hard --mod=-5 --on mira"],
  ["bog troll -3", 'damage "bog troll" 3'],
  ["mira bolt on bog troll", 'cast mira bolt --on "bog troll"'],
  ["damage bog troll 2 5 bog troll 1", 'damage "bog troll 2" 5 "bog troll" 1'],
  ["undo #14", "undo 14"],
])("%s means %s", (short, long) => {
  expect(parse(short).right).toEqual(parse(long).right ?? "an order");
});

test.each([
  ["cats mira bolt", '"cats" is not a command or a caster at this d100 table. Did you mean cast?'],
  ["cast mira bolt --rol 5", "There is no option --rol here. Did you mean --roll?"],
  ["cast mira", "EFFECT is missing"],
  ["cast mira bolt --roll", "--roll needs a value"],
  ["cast mira bolt --roll 1 --roll 2", "--roll is given twice"],
  ["add Cave --hp 9 troll", '"troll" is one word too many'],
  ["damage mira 3 orc", '"orc" is left over'],
  ["heal mira 3", "--kind magic, natural or medicine"],
])("%s is told: %s", (line, message) => {
  expect(parse(line).left).toMatchObject({ code: "invalid", message: expect.stringContaining(message) });
});

test.each([
  ["mi", ["Mira"]],
  ["cast b", ['"Bog troll"', '"Bog troll 2"']],
  ["cast mira b", ["Bolt"]],
  ["mira s", ["Silence"]],
  ["learn mira b", ["Blaze"]],
  ["cast mira bolt --mod e", ["effortless", "easy", "everyday"]],
  ['cast mira bolt --on "bog t', ['"Bog troll"', '"Bog troll 2"']],
  ["damage mira 3 m", ["Mira"]],
  ["heal mira 3 --k", ["--kind", "--keep"]],
])("%j completes to %j", (typed, choices) => {
  expect(complete(view, typed).choices).toEqual(choices);
});

test.each(RULESETS)("every example of $description.id parses", ({ description: rules }) => {
  for (const { example } of verbsOf(rules))
    expect(parseOrder({ ...view, rules }, split(example)).left, example).toBeUndefined();
});

test.each([
  ["d100", MIRA],
  ["2d6", VERA],
])(
  "no line makes a %s table fail unexpectedly",
  async (rules, setup) => {
    const gm = await newTable(rules, setup);
    const odd = [
      "Mira",
      "Vera",
      "Bolt",
      "Puma",
      "1",
      "6",
      "00",
      "-0",
      "1e9",
      "9".repeat(30),
      "1,1",
      "2d6",
      "10m",
      "Mira=3",
      "=",
      "none",
      "auto",
      "waive",
      "__proto__",
      "constructor",
      '"',
      "--",
      "🎲",
      "on",
    ];
    const word = fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...odd) },
      fc.string({ unit: "binary", maxLength: 6 }),
    );
    const line = fc
      .constantFrom(...verbsOf((await gm.view()).rules))
      .chain((verb) =>
        fc
          .tuple(
            fc.array(word, { maxLength: 3 }),
            fc.array(fc.tuple(fc.constantFrom(...verb.options.map(({ flag }) => `--${flag}`)), word), { maxLength: 2 }),
          )
          .map((parts) => [nameOf(verb), ...parts.flat(2)].join(" ")),
      );
    const property = fc.property(line, async (typed) => {
      complete(view, typed);
      expect((await gm.attempt(typed)()).left?.code).not.toBe("internal");
    });
    await fc.assert(property, { seed: 7, numRuns: 5000, endOnFailure: true });
    expect(JSON.stringify(await gm.reopen().view())).toBe(JSON.stringify(await gm.view()));
  },
  60_000,
);

test("a numbered copy can be named without its space, or without quotes", async () => {
  const gm = await newTable("d100", [
    "add Orc --hp 20",
    "copy Orc",
    "orc2 -1",
    "orc 2 -2",
    "damage orc 2 3",
    "damage orc 2",
  ]);
  expect([(await gm.caster("Orc")).hp, (await gm.caster("Orc 2")).hp]).toEqual([18, 14]);
  expect((await gm.say("copy orc 2")).lines[0]).toContain("Orc 3");
  expect((await gm.refuse("copy orc 7")).message).toContain("--count 7");
});
