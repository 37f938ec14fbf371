// Skills and the parts of Effects, as people type them and get them wrong.
import { LIMITS } from "@castlog/core";
import { printFault, split, withWhoeverIsUp } from "@castlog/grammar";
import { printEffect } from "@castlog/protocol";
import { expect, test } from "vitest";
import { newTable, ok } from "../testing/table.ts";

const PARTY = [
  "add Mira --hp 20 --mp 400 --magic 60 --mind 12",
  'add Tom --hp 30 --mp 9 --skill "Sword 55 1d8+2" --skill "Pick Locks 30"',
  'add Orc --hp 40 --foe --skill "Dodge 30"',
  "effect Blast --cost 3 --damage 3d6 --resist Dodge --half",
  "effect Dart --cost 1 --damage 1d6 --per-mp 1d6",
  "effect Mist --cost 1",
  "learn Mira Blast Dart Mist",
];

test.each([
  ["effect X --cost 1 --damage 4 --half", "Add --resist, as in --resist Dodge."],
  ["effect X --cost 1 --resist Dodge --half", "Add --damage"],
  ["effect X --cost 1 --bonus-to Sword", "Add --bonus"],
  ["condition Tom X --bonus-to Sword", "Add --bonus"],
  ["effect X --cost 1 --drain", "Add --damage"],
  ["effect X --cost 1 --per-mp 1d6 --mana 4", 'nothing without "Damage", "Healing" or "Ward"'],
  ["edit-effect Blast --resist none", "Add --resist"],
  ["learn Mira Mist --recharge", "Add --charges"],
  [`learn Mira Mist --charges ${LIMITS.charges + 1}`, `from 0 to ${LIMITS.charges}`],
  ["cast Mira Mist --extra 1", "does no more for extra MP"],
  ["cast Mira Dart --extra 100", "past the limits on one roll"],
  ["cast Mira Dart --extra 2 --on Orc --amount 19", "3d6 gives 3 to 18"],
  ["cast Mira Mist --more 2", "no damage or healing to add to"],
  ["cast Mira Dart --resist-mod 2", "Dart cannot be resisted"],
  ["cast Mira Dart --on Orc --resist-roll 40", "Dart cannot be resisted"],
  ["cast Mira Blast --on Tom --resist-roll Tom=40", "Tom has no Dodge"],
  ["check Tom Pick --on Orc", "Pick Locks has no damage dice. Give the skill some, or say what it deals. Add --amount"],
  ["check Tom Sword --amount 7", "Add --on"],
  ["check Tom Sword --on Orc --amount 11", "1d8+2 gives 3 to 10"],
  ["add X --hp 1 --skill Sword", "like Sword 60 1d8+2"],
  ["add X --hp 1 --skill Axe=5 --skill axe=6", "is given twice"],
  ["add X --hp 1 --skill Resist=5", "the name of a roll"],
])("%s is a wrong value: %s", async (line, words) => {
  const gm = await newTable("d100", PARTY);
  const fault = await gm.refuse(line);
  expect([fault.code, printFault(fault)]).toEqual(["invalid", expect.stringContaining(words)]);
});

test.each([
  ["check Tom Swrod", "unknown-skill", "Did you mean Sword?"],
  ["check Tom Mind", "unknown-skill", "Use Sword or Pick Locks, or a bare number."],
  ["end Tom Prone", "not-active", "has no condition"],
])("%s is refused as %s", async (line, code, words) => {
  expect(await (await newTable("d100", PARTY)).refuse(line)).toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});

test.each([
  ["Axe 45 2d6+1", { name: "Axe", value: 45, damage: "2d6+1" }],
  ["Axe: 45% (2D6 + 1)", { name: "Axe", value: 45, damage: "2d6+1" }],
  ["Axe (45), 1d8", { name: "Axe", value: 45, damage: "1d8" }],
  ["Two-handed axe −1", { name: "Two-handed axe", value: -1 }],
  ["sword 60", { name: "Sword", value: 60, damage: "1d8+2" }],
  ["Sword +5 none", { name: "Sword", value: 60 }],
])("--skill %s", async (typed, skill) => {
  const gm = await newTable("d100", [...PARTY, `adjust Tom --skill ${typed}`]);
  expect((await gm.caster("Tom")).skills).toContainEqual(skill);
});

test.each([
  ["tom sword 37 on orc", "Tom attacks Orc with Sword: 37 against 55"],
  ["tom pick locks hard 5", "Tom rolls Pick Locks: 05 against 10"],
  ["check tom 45 +5 50", "Tom makes a check: 50 against 50"],
  ["check Tom 45 --on Orc --roll 2 --amount 6", "Orc takes 6 damage"],
  ["mira mind 60", "Mira rolls Mind: 60 against 60"],
  ["mira mi 60", "Mira casts Mist"],
  ["condition tom Badly Winded --bonus -5 --bonus-to pick locks casting", "(-5 to Pick Locks and casting)"],
  ["condition Tom Stunned 2r", "Stunned is on Tom for 2 rounds."],
  ["condition Tom Off balance -10 for 1 minute", "Off balance is on Tom for 1m (-10 to all rolls)."],
  ["edit-effect Mist --bonus -10", "Bonus none → -10"],
])("%s", async (line, words) => {
  expect((await (await newTable("d100", PARTY)).say(line)).lines[0]).toContain(words);
});

test("a start that fits both an Effect and a skill is offered both ways", async () => {
  const gm = await newTable("d100", [...PARTY, "effect Swarm --cost 1", "learn Tom Swarm"]);
  expect((await gm.refuse("tom sw 37")).message).toContain("Write cast tom sw 37, or check tom sw 37.");
});

test.each([
  [
    "--damage 3d6 --resist Dodge --half",
    "deals 3d6 damage, but only half the damage to a target that resists with Dodge",
  ],
  [
    "--bonus 10 --ward 1d6 --per-mp 2 --lasts rest",
    "gives +10 to all rolls and wards off 1d6 damage plus 2 for each extra MP until a full rest",
  ],
  [
    "--damage 4 --drain --damage-each 1 --lasts 1m --resist Mind",
    "deals 4 damage, heals its caster by the HP lost and deals 1 damage each round for 1m, unless the target resists with Mind",
  ],
  ["--upkeep 2", "lasts until it is ended, at 2 MP a round"],
  ["--mana 5 --heal 2", "heals 2 and restores 5 MP"],
  ["--resist Mind", "can be resisted with Mind"],
])("%s reads back as one sentence", async (parts, sentence) => {
  const { rules, state } = await (await newTable("d100", [`effect X --cost 1 ${parts}`])).view();
  expect(printEffect(rules, state.effects[0])).toBe(`1 MP; ${sentence}`);
});

test("a long wait is told in one clause for each condition, and a dismissal says on whom", async () => {
  const gm = await newTable("d100", [
    ...PARTY,
    "invent Mira Gnaw --cost 0 --damage-each 1 --upkeep 2 --on Tom --on Orc --roll 10",
  ]);
  expect((await gm.say("pass 5r")).lines).toEqual([
    "#9 Time moves 5 rounds. Tom takes 5 damage from Gnaw in 5 rounds, and has 25 HP. Orc takes 5 damage from Gnaw in 5 rounds, and has 35 HP. Mira keeps Gnaw up for 5 rounds, and has 390 MP.",
  ]);
  expect((await gm.say("dismiss Mira Gnaw")).lines).toEqual(["#10 Mira's Gnaw on Tom and Orc is dismissed."]);
});

test("odds count a bonus, and give each target's chance to resist", async () => {
  const gm = await newTable("d100", [...PARTY, "condition Mira Keen --bonus 15 --bonus-to cast"]);
  const { rolls } = await ok(
    gm.table.odds({ command: { type: "cast", caster: "Mira", effect: "Blast", on: ["Tom", "Orc"] } }),
  );
  expect(rolls.map(({ caster, text, chances }) => [caster, text, chances[1].chance])).toEqual([
    ["Mira", "d100 at most 75 to cast Blast", 0.74],
    ["Orc", "d100 at most 30 to resist with Dodge", 0.29],
  ]);
});

test("a caster has skills up to the limit, and no more", async () => {
  const names = Array.from({ length: LIMITS.skills }, (_, i) => `S${i}=1`);
  const gm = await newTable("d100", [`add Sage --hp 1 --skill ${names.join()}`]);
  expect((await gm.caster("Sage")).skills).toHaveLength(LIMITS.skills);
  expect((await gm.refuse("adjust Sage --skill More=1")).code).toBe("too-large");
});

test("a check that one round's tick calls for can be entered with it", async () => {
  const gm = await newTable("d100", [
    ...PARTY,
    "invent Mira Quiet --cost 1 --concentration --roll 10",
    "condition Mira Afire --damage-each 2",
  ]);
  expect(await gm.event("pass 1r --check 60", "ConcentrationChecked")).toMatchObject({
    target: 59,
    held: false,
    physical: true,
  });
});

test("a skill that is nearly one which somebody has draws a warning", async () => {
  const gm = await newTable("d100", PARTY);
  const warnings = async (line) => (await gm.say(line)).warnings;
  expect(await warnings("effect Zap --cost 1 --resist Dogde")).toEqual([
    "Dogde is a new skill at this table. Did you mean Dodge?",
  ]);
  expect(await warnings("effect Zip --cost 1 --resist Mind --bonus 5 --bonus-to cast Sword")).toBeUndefined();
});

test("a potion's bare number is the total of its dice", async () => {
  const gm = await newTable("d100", [
    ...PARTY,
    "effect Tonic --cost 0 --automatic --heal 2d4",
    "learn Tom Tonic",
    "tom -9",
  ]);
  expect((await gm.event("tom tonic 5", "Healed")).gained).toBe(5);
});

test.each([
  ["sword 37 on orc", "Tom sword 37 on orc"],
  ["check pick locks", "check Tom pick locks"],
  ["-7", "Tom -7"],
  ["condition Prone", "condition Tom Prone"],
  ["mira mist 20", "mira mist 20"],
  ["damage orc 4", "damage orc 4"],
  ["remove", "remove"],
  ["next", "next"],
])("with Tom up, %s is read as %s", async (typed, meant) => {
  const view = await (await newTable("d100", [...PARTY, "fight --init Tom=30"])).view();
  expect(withWhoeverIsUp(view, split(typed)).join(" ")).toBe(meant);
});
