import { parseDuration, printDuration } from "@castlog/core";
import { expect, test } from "vitest";
import { MIRA, newTable, TOM } from "../testing/table.ts";

const FIELD = [
  ...MIRA,
  ...TOM,
  "add Orc --hp 30",
  "add Imp --hp 30",
  "effect Blast --cost 1 --damage 2d6+3",
  "effect Mend --cost 1 --heal 1d8",
  "effect Haste --cost 1 --lasts 3r",
  "effect Snare --cost 1 --lasts 1m --concentration",
  "learn Mira Blast Mend Haste Snare",
  "learn Tom Blast",
];
const hps = async (gm) => (await gm.view()).state.casters.map(({ hp }) => hp);

test("each target takes the roll, an amount of its own, or nothing if it resisted", async () => {
  const gm = await newTable("d100", [
    ...FIELD,
    "cast Mira Blast --on Tom --amount 9 --amount Orc=4 --resisted Imp --roll 20",
  ]);
  expect(await hps(gm)).toEqual([20, 31, 26, 30]);
});

test("the app rolls an Effect's dice once for all its targets", async () => {
  const gm = await newTable("d100", FIELD);
  const { faces, total } = await gm.event("cast Mira Blast --on Orc --on Imp --roll 20", "AmountRolled");
  expect(total).toBe(faces[0] + faces[1] + 3);
  expect(await hps(gm)).toEqual([20, 40, 30 - total, 30 - total]);
});

test("amending a cast to a failure takes back the damage and the target's lost concentration", async () => {
  const gm = await newTable("d100", [...FIELD, "cast Tom Ward --roll 10"]);
  const cast = await gm.rule("cast Mira Blast --on Tom --roll 55 --amount 10 --check 66");
  expect(await gm.caster("Tom")).toMatchObject({ hp: 30, concentration: null });
  await gm.say(`amend ${cast} --mod hard`);
  expect(await gm.caster("Tom")).toMatchObject({ hp: 40, concentration: "Ward" });
});

test("a bare check goes to whoever turns out to need it, and is refused if that is unclear", async () => {
  const gm = await newTable("d100", [...FIELD, "cast Tom Ward --roll 10", "cast Mira Silence --roll 10"]);
  expect(await gm.event("cast Mira Blast --on Tom --roll 00 --check 7", "ConcentrationChecked")).toMatchObject({
    roll: 7,
    mind: 12,
  });
  expect(await gm.event("damage Orc 2 Tom 2 --check 8", "ConcentrationChecked")).toMatchObject({ roll: 8, mind: 14 });
  expect((await gm.refuse("damage Mira 2 Tom 2 --check 8")).message).toContain("Say whose");
});

test("an Effect's healing is magic", async () => {
  const gm = await newTable("d100", [
    ...FIELD,
    "adjust Tom --hp 35 --heroic-wounds 2",
    "cast Mira Mend --on Tom --roll 20 --amount 8",
  ]);
  expect(await gm.caster("Tom")).toMatchObject({ hp: 38 });
});

test("a manual caster owes the amount only once the cast has manifested", async () => {
  const gm = await newTable("d100", [...FIELD, "cast Tom Blast --on Orc", "roll Tom 20"]);
  expect(await gm.pending()).toEqual(["amount"]);
  await gm.say("roll Tom 11");
  expect(await gm.caster("Orc")).toMatchObject({ hp: 19 });
});

test("a lasting Effect runs out with game time, and a round is 10 seconds", async () => {
  const gm = await newTable("d100", [...FIELD, "cast Mira Haste --on Tom --roll 20", "pass 29s"]);
  expect(await gm.active()).toEqual(["Haste"]);
  expect((await gm.say("pass 1s")).lines[0]).toContain("Mira's Haste on Tom runs out");
  expect(await gm.active()).toEqual([]);
});

test.each(["pass 1m", "rest --hours 1", "dismiss Mira Snare", "drop Mira", "damage Mira 2 --check 99"])(
  "%s ends both a held Effect and its concentration",
  async (line) => {
    const gm = await newTable("d100", [...FIELD, "cast Mira Snare --on Orc --roll 20"]);
    expect(await gm.active()).toEqual(["Snare"]);
    await gm.say(line);
    expect([await gm.active(), (await gm.caster("Mira")).concentration]).toEqual([[], null]);
  },
);

test.each([
  ["10m", "10m"],
  ["3r", "3 rounds"],
  ["1h30m", "1h 30m"],
  ["1.5 Hours", "1h 30m"],
  ["1w", "7d"],
])("%s is %s", (typed, printed) => {
  expect(printDuration(parseDuration(typed).right)).toBe(printed);
});

test.each(["", "10", "m", "-1m", "0s", "10 moons", "99999999d"])("%j is no length of time", (typed) => {
  expect(parseDuration(typed).left.code).toBe("invalid");
});

test("an Effect that every target resisted does not last", async () => {
  const gm = await newTable("d100", [...FIELD, "cast Mira Haste --resisted Orc --roll 20"]);
  expect(await gm.active()).toEqual([]);
});

test("an Effect with both kinds of dice hurts and then heals", async () => {
  const gm = await newTable("d100", [
    ...FIELD,
    "edit-effect Blast --heal 1d4",
    "cast Mira Blast --on Orc --roll 20 --amount 9 --healing 2",
  ]);
  expect(await gm.caster("Orc")).toMatchObject({ hp: 23 });
});

test("a foe's rest does not move the clock, and a wounded caster's copy is whole", async () => {
  const gm = await newTable("d100", ["add Orc --hp 9 --foe", "damage Orc 4", "rest Orc --hours 8", "copy Orc"]);
  expect((await gm.view()).state).toMatchObject({ clock: 0, casters: [{ hp: 5 }, { hp: 9 }] });
});

test("an amount of its own may be 0, and the other targets still take the roll", async () => {
  const gm = await newTable("d100", [...FIELD, "cast Mira Blast --on Imp --amount 9 --amount Orc=0 --roll 20"]);
  expect(await hps(gm)).toEqual([20, 40, 30, 21]);
});

test("nobody owes an amount that is flat, or that has no target", async () => {
  const gm = await newTable("d100", [
    ...FIELD,
    "cast Tom Blast --roll 20",
    "edit-effect Blast --damage 4",
    "cast Tom Blast --on Orc --roll 20",
  ]);
  expect([await gm.pending(), await hps(gm)]).toEqual([[], [20, 40, 26, 30]]);
});

test("a duration counts from its cast, with or without a target, and casting takes no game time", async () => {
  const gm = await newTable("d100", [...FIELD, "pass 1m", "cast Mira Haste --roll 20", "damage Orc 3"]);
  expect((await gm.view()).state).toMatchObject({ clock: 60, active: [{ until: 90 }] });
  await gm.say("pass 2r");
  expect(await gm.active()).toEqual(["Haste"]);
  await gm.say("pass 1r");
  expect(await gm.active()).toEqual([]);
});

test("dismissing ends the caster's own casts of that Effect", async () => {
  const gm = await newTable("d100", [
    ...FIELD,
    "learn Tom Haste",
    "cast Mira Haste --roll 20",
    "pass 1s",
    "cast Mira Haste --roll 20",
    "pass 1s",
    "cast Tom Haste --roll 20",
    "dismiss Mira Haste",
  ]);
  expect((await gm.view()).state.active).toMatchObject([{ until: 32 }]);
  expect((await gm.refuse("dismiss Mira Snare")).code).toBe("not-active");
});

test.each(["forget Mira Snare", "remove Mira", "drop Mira"])(
  "%s ends her cast of it, and not another caster's",
  async (line) => {
    const gm = await newTable("d100", [
      ...FIELD,
      "learn Tom Snare",
      "cast Mira Snare --on Orc --roll 20",
      "cast Tom Snare --on Imp --roll 20",
      line,
    ]);
    const tom = await gm.caster("Tom");
    expect([(await gm.view()).state.active, tom.concentration]).toMatchObject([[{ caster: tom.id }], "Snare"]);
  },
);

test.each([
  ["drop Mira", ["Haste"], null],
  ["dismiss Mira Haste", ["Snare"], "Snare"],
  ["pass 3r", ["Snare"], "Snare"],
])("with Haste lasting and Snare held, %s leaves %j", async (line, active, concentration) => {
  const gm = await newTable("d100", [...FIELD, "cast Mira Haste --roll 20", "cast Mira Snare --roll 20", line]);
  expect([await gm.active(), (await gm.caster("Mira")).concentration]).toEqual([active, concentration]);
});

test("a held Effect with no duration stays on its target for as long as it is held", async () => {
  const gm = await newTable("d100", [...FIELD, "cast Mira Silence --on Orc --roll 20", "pass 1w"]);
  expect(await gm.active()).toEqual(["Silence"]);
  await gm.say("drop Mira");
  expect(await gm.active()).toEqual([]);
});
