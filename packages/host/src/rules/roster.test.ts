import { PART_FIELDS, RULESETS } from "@castlog/core";
import { expect, test } from "vitest";
import { HOLDING, MIRA, newTable, ok, seatAt, TOM } from "../testing/table.ts";

test("a missing cost is an error, 0 is a cost, and only what is learned can be cast", async () => {
  const gm = await newTable("d100", MIRA);
  for (const line of ["effect Gust", "effect Gust --cost -1", "effect Gust --cost 1.5", "damage Mira three"])
    expect((await gm.refuse(line)).code).toBe("invalid");
  await gm.say("effect Gust --cost 0");
  expect((await gm.refuse("cast Mira Gust")).code).toBe("not-learned");
});

test("damage records both what was dealt and what was lost; healing above 0 ends incapacity", async () => {
  const gm = await newTable("d100", MIRA);
  expect(await gm.event("damage Mira 25", "DamageTaken")).toMatchObject({ amount: 25, lost: 20 });
  expect((await gm.refuse("cast Mira Bolt")).code).toBe("incapacitated");
  await gm.say("heal Mira 99 --kind natural");
  expect(await gm.caster("Mira")).toMatchObject({ hp: 20, fallen: false });
});

test("only the GM lifts a mark, and the dead neither heal nor rest", async () => {
  const gm = await newTable("d100", [
    ...HOLDING,
    "damage Mira 5",
    "mark Mira dead",
    "heal Mira 5 --kind medicine",
    "rest --hours 8",
  ]);
  expect(await gm.caster("Mira")).toMatchObject({ hp: 15, mp: 7, mark: "dead" });
  await gm.play("mark Mira unconscious", "heal Mira 5 --kind magic", "rest --hours 8");
  expect((await gm.refuse("cast Mira Bolt")).message).toBe("Mira is unconscious and cannot cast.");
  await gm.play("mark Mira fine", "cast Mira Bolt --roll 20");
});

test("a party rest leaves out foes, takes hours for each, and moves time by the longest", async () => {
  const gm = await newTable("d100", [
    "add A --hp 5 --mp 0 --max-mp 4",
    "copy A B",
    "adjust B --mp 0",
    "add Orc --hp 5 --mp 0 --max-mp 4 --foe",
    "rest --hours 8 B=4",
  ]);
  const { state } = await gm.view();
  expect(state.casters.map(({ mp }) => mp)).toEqual([4, 0, 0]);
  expect(state.clock).toBe(8 * 3600);
});

test("HP and MP stay within their maximum", async () => {
  const gm = await newTable("d100", MIRA);
  expect((await gm.refuse("adjust Mira --mp 11")).code).toBe("over-maximum");
  await gm.say("adjust Mira --max-hp 12 --max-mp 3");
  expect(await gm.caster("Mira")).toMatchObject({ hp: 12, mp: 3 });
});

test("a copy is fresh and numbered; renaming keeps the past's names; removal is undone whole", async () => {
  const gm = await newTable("d100", [...HOLDING, "copy Mira --count 2", "rename Mira Myra", "remove Myra"]);
  expect(await gm.caster("Mira 3")).toMatchObject({ mp: 10, concentration: null, learned: { length: 3 } });
  expect((await gm.entry(6)).text).toContain("Mira casts Silence");
  await gm.say("undo");
  expect(await gm.caster("Myra")).toMatchObject({ mp: 7, concentration: "Silence" });
  expect((await gm.refuse('rename Myra "MIRA 2"')).code).toBe("name-taken");
});

test("an Effect is edited for later play only, and can be copied", async () => {
  const gm = await newTable("d100", [
    ...MIRA,
    "cast Mira Bolt --roll 9",
    "edit-effect Bolt --cost 1 --name Spark",
    "copy-effect Spark",
    "cast Mira Spark --roll 9",
  ]);
  expect(await gm.caster("Mira")).toMatchObject({ mp: 4 });
  expect((await gm.view()).state.effects.at(-1)).toMatchObject({ name: "Spark 2", cost: 1 });
});

test("an Effect is invented, taught and cast as one ruling", async () => {
  const gm = await newTable("d100", [...MIRA, "add Orc --hp 9"]);
  const cast = await gm.rule('invent Mira "Ice Fan" --cost 2 --damage 1d6 --on Orc --roll 55 --amount 4');
  expect(await gm.caster("Orc")).toMatchObject({ hp: 5 });
  await gm.say(`amend ${cast} --mod hard`);
  expect(await gm.caster("Orc")).toMatchObject({ hp: 9 });
  await gm.say(`undo ${cast}`);
  expect((await gm.view()).state.effects).toHaveLength(3);
});

test("names match whatever their case, accents or form, and by unique prefix", async () => {
  const gm = await newTable("d100", [
    ...MIRA,
    "add Šárka --hp 30",
    'add "Dr. O\'Neil" --hp 12',
    "add Mirek --hp 9",
    "add Łukasz --hp 9",
  ]);
  await gm.play("damage sarka 4", `damage ${"ŠÁR".normalize("NFD")} 1`, 'damage "dr.  o’neil" 2', "damage luk 1");
  expect((await gm.view()).state.casters.map(({ hp }) => hp)).toEqual([20, 25, 10, 9, 8]);
  expect(await gm.refuse("damage Mir 1")).toEqual({ code: "ambiguous-name", message: '"Mir" could be Mira or Mirek.' });
  expect((await gm.refuse("damage Mria 1")).message).toContain("Did you mean Mira?");
  for (const name of ["\u001b[2J", "a\u202eb", '" "', "x".repeat(81)])
    expect((await gm.refuse(`add ${name} --hp 1`)).code).toBe("invalid");
});

test.each(RULESETS)(
  "the $description.id demo has a starter book that shows every part, and can be played",
  async ({ description: { id } }) => {
    const { lobby } = await newTable(id);
    await ok(lobby.create({ name: "Demo", rules: id, demo: true }));
    const gm = seatAt(lobby.table("demo"));
    const { state } = await gm.view();
    expect(PART_FIELDS.filter(({ key }) => key !== "summon" && !state.effects.some((effect) => effect[key]))).toEqual(
      [],
    );
    expect(new Set(state.effects.flatMap(({ sheet }) => sheet.school ?? [])).size).toBe(id === "2d6" ? 8 : 0);
    expect(
      await gm.event(`cast ${state.casters[0].id} ${state.casters[0].learned[0].effect}`, "EffectCast"),
    ).toBeDefined();
    expect((await gm.refuse("starter")).code).toBe("no-change");
  },
);

test("a setting affects only later play, and can be undone", async () => {
  const gm = await newTable("d100", [...MIRA, "adjust Mira --max-mp 15 --mp 15"]);
  const before = await gm.rule("cast Mira Bolt --roll 02");
  const setting = await gm.rule("set wide-criticals on");
  const after = await gm.rule("cast Mira Bolt --roll 02");
  const outcomes = async () => [
    (await gm.event(before, "EffectCast")).outcome,
    (await gm.event(after, "EffectCast")).outcome,
  ];
  expect(await outcomes()).toEqual(["success", "critical"]);
  await gm.say(`undo ${setting} --yes`);
  expect(await outcomes()).toEqual(["success", "success"]);
});

test.each([
  ["adjust Mira --hp 21", "over-maximum"],
  ["add Elf --hp 6 --max-hp 5", "over-maximum"],
  ["add Elf --hp 0", "invalid"],
  ["heal Mira 1", "invalid"],
  ["heal Mira 1 --kind prayer", "invalid"],
])("%s is refused as %s", async (line, code) => {
  const gm = await newTable("d100", MIRA);
  expect((await gm.refuse(line)).code).toBe(code);
});

test("a caster who joins at 0 HP is incapacitated, until healed by as little as 1", async () => {
  const gm = await newTable("d100", [...MIRA, "add Elf --hp 0 --max-hp 5 --magic 40 --mind 9", "learn Elf Bolt"]);
  expect((await gm.refuse("cast Elf Bolt")).code).toBe("incapacitated");
  await gm.say("heal Elf 0 --kind natural");
  expect((await gm.refuse("cast Elf Bolt")).code).toBe("incapacitated");
  await gm.say("heal Elf 1 --kind natural");
  expect(await gm.event("cast Elf Bolt --roll 40", "EffectCast")).toMatchObject({ outcome: "success" });
});

test.each([
  ["unconscious", 20, 10],
  ["incapacitated", 20, 10],
  ["dead", 15, 2],
])("marked %s, a caster heals to %i HP and rests to %i MP, and still cannot cast", async (mark, hp, mp) => {
  const gm = await newTable("d100", [
    ...MIRA,
    "adjust Mira --hp 15 --mp 2",
    `mark Mira ${mark}`,
    "heal Mira 5 --kind natural",
    "rest --hours 8",
  ]);
  expect(await gm.caster("Mira")).toMatchObject({ hp, mp, mark });
  expect((await gm.refuse("cast Mira Bolt")).code).toBe("incapacitated");
});

test.each([
  ["rest --hours 8 A=4", [0, 4, 0], 8],
  ["rest --hours 8 B=4", [4, 0, 0], 8],
  ["rest B --hours 6", [0, 4, 0], 6],
  ["rest --hours 2 Orc=9", [0, 0, 4], 2],
])("%s leaves A, B and a foe with %j MP, %i hours on", async (line, mps, hours) => {
  const spent = "--hp 5 --mp 0 --max-mp 4";
  const gm = await newTable("d100", [`add A ${spent}`, `add B ${spent}`, `add Orc ${spent} --foe`, line]);
  const { state } = await gm.view();
  expect([state.casters.map(({ mp }) => mp), state.clock]).toEqual([mps, hours * 3600]);
});

test("a full rest closes the sleeper's open descriptions, but not a roll that is owed or another's description", async () => {
  const gm = await newTable("d100", [
    ...MIRA,
    ...TOM,
    "cast Mira Bolt --roll 01",
    "cast Tom Bolt --roll 01",
    "cast Tom Bolt",
    "rest Tom --hours 8",
  ]);
  expect((await gm.view()).state.pending).toMatchObject([
    { kind: "benefit", caster: (await gm.caster("Mira")).id },
    { kind: "cast", caster: (await gm.caster("Tom")).id },
  ]);
});

test("what is forgotten can be neither cast nor forgotten again", async () => {
  const gm = await newTable("d100", [...MIRA, "forget Mira Bolt"]);
  expect((await gm.refuse("cast Mira Bolt")).code).toBe("not-learned");
  expect((await gm.refuse("forget Mira Bolt")).code).toBe("not-learned");
});

test("a starter Effect enters the book at its own cost", async () => {
  const gm = await newTable("d100", ["starter"]);
  expect((await gm.view()).state.effects.find(({ name }) => name === "Nettle Dart")).toMatchObject({
    cost: 2,
    damage: "1d6",
  });
});
