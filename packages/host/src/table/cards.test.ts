// Cards, forecasts, comparisons and halving: what a screen is given to draw.

import { expect, test } from "vitest";
import { newTable } from "../testing/table.ts";

const PARTY = [
  "add Ann --hp 20 --mp 30 --magic 60 --mind 10",
  'add Orc --hp 9 --foe --skill "Dodge 30" --skill "Axe 50 1d6"',
  'add Elk --hp 30 --foe --skill "Dodge 30"',
  "effect Hush --cost 1 --concentration",
  "effect Fire --cost 4 --damage 4d6 --resist Dodge --half",
  "effect Sting --cost 1 --damage-each 2 --lasts 1d4r",
  "learn Ann Hush Fire Sting",
];
const FIRE = "cast Ann Fire --on Orc --on Elk --roll 20 --amount 11 --resist-roll Orc=90 --resist-roll Elk=5";

const latest = async (table) => (await table.log({ limit: 1 })()).right.entries[0];
const chipsOf = ({ chips }) => chips.map(({ name, text, kind }) => `${name} ${text} (${kind})`);

test("a fireball is a die, a word, and a chip for each caster, in which a fall stands out", async () => {
  const gm = await newTable("d100", [...PARTY, FIRE]);
  const { card } = await latest(gm.table);
  expect(card).toMatchObject({
    weight: "play",
    title: "Ann casts Fire on Orc and Elk",
    die: "20",
    against: "60",
    verdict: "Works",
  });
  expect(chipsOf(card)).toEqual(["Ann −4 MP (plain)", "Orc −11, falls (alarm)", "Elk resists, −5 → 25 (harm)"]);
});

test("the players' card has no number of a masked caster's", async () => {
  const gm = await newTable("d100", [...PARTY, FIRE]);
  const players = gm.lobby.table(undefined, "players");
  expect(chipsOf((await latest(players)).card)).toEqual([
    "Ann −4 MP (plain)",
    "Orc falls (alarm)",
    "Elk resists, hurt (harm)",
  ]);
  await gm.say("heal Orc 9 --kind magic");
  await gm.say("check Orc Axe --on Ann --roll 7 --amount 3");
  const { card } = await latest(players);
  expect([card.title, card.die, card.against, chipsOf(card)]).toEqual([
    "Orc attacks",
    undefined,
    undefined,
    ["Ann −3 → 17 (harm)"],
  ]);
});

test.each([
  [
    ["cast Ann Hush --roll 5", "condition Ann Shell --ward 3", "damage Ann 9 --check 99"],
    ["Ann 3 warded, −6 → 14, loses Hush, Shell ends (alarm)"],
  ],
  [
    ["adjust Ann --dice manual", "cast Ann Fire --on Orc"],
    ["Ann −4 MP (plain)", "Ann casting roll awaited (awaited)"],
  ],
  [["cast Ann Sting --on Orc --roll 5 --lasts 2r", "pass 1r"], ["Orc −2 → 7, by Sting (harm)"]],
])("after %j the chips are %j", async (lines, chips) => {
  const gm = await newTable("d100", [...PARTY, ...lines]);
  expect(chipsOf((await latest(gm.table)).card)).toEqual(chips);
});

test("bookkeeping is quiet, and a session, a round and the end of a fight are dividers", async () => {
  const gm = await newTable("d100", ["add Ann --hp 9", "session Crypt", "fight", "next", "fight --end", "note Hm"]);
  const { entries } = (await gm.table.log({})()).right;
  expect(entries.map(({ card }) => [card.weight, card.divider])).toEqual([
    ["quiet", undefined],
    ["quiet", "Crypt"],
    ["quiet", "Round 1"],
    ["quiet", "Round 2"],
    ["quiet", "The fight ends"],
    ["words", undefined],
  ]);
});

test("a forecast has the outcome of the dice that were entered, and of no other", async () => {
  const gm = await newTable("d100", PARTY);
  const forecast = async (command, dice = []) => (await gm.table.odds({ command, dice })()).right.card;
  const cast = (effect) => ({ type: "cast", caster: "Ann", effect, on: ["Orc"] });
  expect((await forecast(cast("Fire"))).verdict).toBeUndefined();
  for (const effect of ["Fire", "Sting"]) {
    const card = await forecast(cast(effect), [{ die: "roll", value: "60" }]);
    expect([card.verdict, card.chips.map(({ name }) => name)]).toEqual(["Works", ["Ann"]]);
  }
  expect(await forecast({ type: "damage", hits: [{ caster: "Orc", dice: "2d6" }] })).toBeUndefined();
  expect(chipsOf(await forecast({ type: "damage", hits: [{ caster: "Orc", amount: 4 }] }))).toEqual([
    "Orc −4 → 5 (harm)",
  ]);
});

test.each([
  [FIRE, "Orc", [4, 25]],
  [FIRE, "Elk", [0, 28]],
  [`${FIRE} --more 2`, "Elk", [0, 27]],
  ["damage Orc 7 Elk 9 Elk 3", "Elk", [2, 25]],
  ["check Orc Axe --on Elk --roll 9 --amount 5", "Elk", [9, 28]],
])("of %j, halving the share of %s leaves %j", async (line, name, hp) => {
  const gm = await newTable("d100", [...PARTY, line, `amend 8 --halve ${name}`]);
  expect((await gm.table.view({})()).right.state.casters.slice(1).map((caster) => caster.hp)).toEqual(hp);
});

test("a corrected card says what it was, and who took no share has none to halve", async () => {
  const gm = await newTable("d100", [...PARTY, FIRE, "amend 8 --halve Orc"]);
  expect((await latest(gm.table)).revisions[0].formerly).toBe("Orc −11, falls");
  const { left } = await gm.table.send({ command: { type: "amend", ruling: 8, halve: ["Ann"] } })();
  expect(left.message).toBe("Ann has no share of damage in #8.");
});

test("a preview compares each changed ruling and caster, before and after", async () => {
  const gm = await newTable("d100", [...PARTY, "damage Ann 5", "note Hm", FIRE]);
  const { comparison } = (await gm.table.send({ command: { type: "amend", ruling: 8, amount: 20 } })()).left.preview;
  expect(
    comparison.rulings.map(({ ruling, was, now }) => [ruling, was.card.title, now.gone ?? chipsOf(now.card)[0]]),
  ).toEqual([
    [8, "Ann takes 5 damage", "Ann −20, falls (alarm)"],
    [10, "Ann casts Fire on Orc and Elk", "Lapses: Ann is at 0 HP and cannot cast."],
  ]);
  expect(comparison.casters.map(({ name, was, now }) => [name, was.hp, now.hp])).toEqual([
    ["Ann", 15, 0],
    ["Orc", 0, 9],
    ["Elk", 25, 30],
  ]);
});

test("rewriting an Effect that is running says what becomes of that cast, and it does go on", async () => {
  const gm = await newTable("d100", [...PARTY, "cast Ann Hush --roll 5"]);
  const edit = async (fields) =>
    (await gm.table.send({ command: { type: "edit-effect", effect: "Hush", fields } })()).right.warnings;
  expect([await edit({ cost: 2 }), await edit({ concentration: false })]).toEqual([
    undefined,
    [expect.stringMatching(/^Hush is running for Ann/)],
  ]);
  await gm.say("damage Ann 1 --check 99");
  expect((await latest(gm.table)).text).toContain("Hush ends");
});
