// Every part of an Effect can be revised, and what followed is judged again.
import { expect, test } from "vitest";
import { newTable } from "../testing/table.ts";

const PARTY = [
  "add Mira --hp 20 --mp 40 --magic 60 --mind 12",
  'add Tom --hp 30 --skill "Sword 55 1d8+2" --skill "Dodge 40"',
  'add Orc --hp 400 --foe --skill "Dodge 30"',
];
const previewOf = async (gm, line) => (await gm.refuse(line)).preview.lines;
const hpOf = async (gm, name) => (await gm.caster(name)).hp;

test("a forgotten blessing turns a miss into a hit, and the preview says so", async () => {
  const gm = await newTable("d100", [...PARTY, "effect Bless --cost 2 --bonus 10 --lasts 3r", "learn Mira Bless"]);
  const miss = await gm.rule("check Tom Sword --on Orc --roll 60 --amount 7");
  expect((await previewOf(gm, `cast Mira Bless --on Tom --roll 10 --before ${miss}`)).slice(1)).toEqual([
    "#6 (Tom attacks Orc with Sword) now: 60 against 65 (Sword 55, Bless +10). Success; damage 1d8+2: 7; Orc takes 7 damage.",
    "Mira: MP 40 → 38.",
    "Tom: bears Bless.",
    "Orc: HP 400 → 393.",
  ]);
});

test("a stronger ward takes the blow that broke a concentration", async () => {
  const gm = await newTable("d100", [...PARTY, "invent Mira Quiet --cost 1 --concentration --roll 10"]);
  const ward = await gm.rule("condition Mira Shell --ward 4");
  await gm.say("damage Mira 9 --check 99");
  expect((await previewOf(gm, `amend ${ward} --ward 12`)).at(-1)).toBe(
    "Mira: HP 15 → 20, Concentration none → Quiet, bears Shell, ward 0 → 3.",
  );
});

test("striking a poison takes its ticks back", async () => {
  const gm = await newTable("d100", PARTY);
  const venom = await gm.rule("condition Tom Venom --damage-each 3 --lasts 3r");
  await gm.play("pass 1r", "rest 8");
  expect(await previewOf(gm, `undo ${venom}`)).toEqual([
    expect.stringContaining("is struck: Venom is on Tom for 3 rounds"),
    "#5 (Time moves 1 round) now: Tom takes no damage from Venom.",
    expect.stringMatching(/^#6 \(A full rest of 8h: Mira and Tom\) now: /),
    "Tom: HP 21 → 30.",
  ]);
});

test("a tick keeps its dice, whichever ruling it falls in", async () => {
  const gm = await newTable("d100", [...PARTY, "condition Orc Venom --damage-each 1d20 --lasts 6r --on Tom"]);
  const ticks = async () =>
    (await gm.story())
      .flatMap(({ events }) => events.filter(({ type }) => type === "AmountRolled"))
      .map(({ caster, total }) => [caster, total]);
  await gm.say("adjust Tom --max-hp 400 --hp 400");
  const first = await gm.rule("pass 1r");
  await gm.say("pass 1h");
  const before = await ticks();
  expect(new Set(before.map(([, total]) => total)).size).toBeGreaterThan(4);
  for (const line of [`amend ${first} --time 4r`, `pass 5s --before ${first}`, `undo ${first}`]) {
    await gm.say(`${line} --yes`);
    expect(await ticks()).toEqual(before);
  }
});

test("each extra MP keeps its dice, and each resistance stays with its target", async () => {
  const gm = await newTable("d100", PARTY);
  const cast = await gm.rule(
    "invent Mira Dart --cost 1 --damage 1d20 --per-mp 1d20 --resist Dodge --extra 2 --on Orc --roll 10",
  );
  const [{ faces }, { roll }] = [await gm.event(cast, "AmountRolled"), await gm.event(cast, "Checked")];
  await gm.say(`amend ${cast} --extra 3 --damage 2d20 --on Tom --on Orc --yes`);
  const { events } = await gm.entry(cast);
  expect(events.find(({ type }) => type === "AmountRolled").faces).toEqual([
    faces[0],
    expect.any(Number),
    faces[1],
    faces[2],
    expect.any(Number),
  ]);
  expect(events.findLast(({ type }) => type === "Checked").roll).toBe(roll);
});

test("a use that a revision leaves without a charge lapses", async () => {
  const gm = await newTable("d100", [...PARTY, "effect Tonic --cost 0 --automatic --mana 5"]);
  const learned = await gm.rule("learn Mira Tonic --charges 2");
  await gm.play("use Mira Tonic", "use Mira Tonic");
  expect(await previewOf(gm, `amend ${learned} --charges 1`)).toContain(
    "#7 (Mira uses Tonic) lapses: Mira's Tonic has no charges left.",
  );
});

test("an amended number takes the place of a benefit's, and new words keep the old numbers", async () => {
  const gm = await newTable("d100", [...PARTY, "effect Sting --cost 1 --damage 4", "learn Mira Sting"]);
  const cast = await gm.rule("cast Mira Sting --on Orc --roll 01");
  await gm.play("describe Mira Deep --more 3", `amend ${cast} --benefit Deeper`);
  expect(await hpOf(gm, "Orc")).toBe(393);
  await gm.say(`amend ${cast} --more 1`);
  expect(await hpOf(gm, "Orc")).toBe(395);
});

test("a check can be given another skill, caster or outcome, and a resistance can be overruled", async () => {
  const gm = await newTable("d100", PARTY);
  const check = await gm.rule("check Tom Sword --roll 45");
  await gm.say(`amend ${check} --skill Dodge`);
  expect(await gm.event(check, "Checked")).toMatchObject({ skill: "Dodge", outcome: "failure" });
  await gm.say(`amend ${check} --caster Orc --outcome success`);
  expect(await gm.event(check, "Checked")).toMatchObject({ target: 30, outcome: "success", overruled: true });
  const cast = await gm.rule(
    "invent Mira Blast --cost 1 --damage 8 --resist Dodge --on Orc --roll 10 --resist-roll 99",
  );
  await gm.say(`amend ${cast} --outcome Orc=success`);
  expect(await hpOf(gm, "Orc")).toBe(400);
});

test("amending one skill of a new caster leaves its others", async () => {
  const gm = await newTable("d100", PARTY);
  await gm.say('amend 2 --skill "Sword 60"');
  expect((await gm.caster("Tom")).skills).toEqual([
    { name: "Sword", value: 60, damage: "1d8+2" },
    { name: "Dodge", value: 40 },
  ]);
});
