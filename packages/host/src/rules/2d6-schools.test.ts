import { expect, test } from "vitest";
import { newTable, VERA } from "../testing/table.ts";

const WIN = "--roll 5,5 --against 4,4";
const table = (trait: string, ...effects: string[]) =>
  newTable("2d6", [
    ...VERA,
    `add Foe --hp 15 --mp 9 --magic 6 --trait ${trait}`,
    ...effects.flatMap((effect) => [`effect ${effect} --cost 3 --level 1`, `learn Vera ${effect.split(" ")[0]}`]),
  ]);

test.each([
  ...["mindless", "animal", "magical"].map((trait) => [trait, "X --school psychic", "--on Foe"]),
  ["evil", "X --school white --tag protective", "--on Foe"],
  ...["", "--blade steel", '--blade "cold iron"'].map((blade) => [
    "none",
    "X --school necromancy --tag sacrifice",
    blade,
  ]),
])("with a target that is %s, %s %s is refused before mana is spent, unless forced", async (trait, effect, options) => {
  const gm = await table(trait, effect);
  expect((await gm.refuse(`cast Vera X ${options} ${WIN}`)).code).toBe("school-restriction");
  expect(await gm.event(`cast Vera X ${options} --force ${WIN}`, "CastDeclared")).toMatchObject({ forced: true });
  expect(await gm.caster("Vera")).toMatchObject({ mp: 27 });
});

test.each([
  ["evil", "X --school psychic", "--on Foe"],
  ["evil", "X --school white", "--on Foe"],
  ["selfish", "X --school white --tag protective", "--on Foe"],
  ["none", "X --school necromancy", ""],
  ["none", "X --school necromancy --tag sacrifice", "--blade obsidian"],
  ...["offensive", "senses", "high", "conjuration"].map((school) => ["mindless", `X --school ${school}`, "--on Foe"]),
])("with a target that is %s, %s %s is cast", async (trait, effect, options) => {
  const gm = await table(trait, effect);
  expect(await gm.event(`cast Vera X ${options} ${WIN}`, "EffectCast")).toMatchObject({ outcome: "success" });
});

test.each(["evil", "selfish"])("white magic is neither learned nor cast by anyone %s", async (trait) => {
  const gm = await table(trait, "X --school white");
  expect((await gm.refuse("learn Foe X")).code).toBe("school-restriction");
  expect(await gm.event("learn Foe X --force", "EffectLearned")).toMatchObject({ forced: true });
  expect((await gm.refuse("cast Foe X")).code).toBe("school-restriction");
});

test.each([
  ["animal", 15],
  ["mindless", 15],
  ["magical", 11],
])("an illusion on something %s leaves it %i HP, and its damage is psychic", async (trait, hp) => {
  const gm = await table(trait, "X --school illusion --damage 4");
  expect(await gm.event(`cast Vera X --on Vera --on Foe ${WIN}`, "DamageTaken")).toMatchObject({ kind: "psychic" });
  expect(await gm.caster("Foe")).toMatchObject({ hp });
});

test("disenchanting ends a temporary enchantment on its target; a curse stays until the GM lifts it", async () => {
  const gm = await table(
    "none",
    "Toad --school conjuration --lasts 1h",
    "Ears --school conjuration --tag curse --lasts 1m",
    "Undo --school high --tag disenchant",
  );
  await gm.play(
    `cast Vera Toad --on Foe --on Vera ${WIN}`,
    `cast Vera Ears --on Foe ${WIN}`,
    "pass 10m",
    `cast Vera Undo --on Foe ${WIN}`,
  );
  expect((await gm.view()).state.active[0]).toMatchObject({ targets: [(await gm.caster("Vera")).id], until: 3600 });
  await gm.say(`cast Vera Undo --on Vera ${WIN}`);
  expect(await gm.active()).toEqual(["Ears"]);
  expect((await gm.refuse("dismiss Vera Ears")).code).toBe("cursed");
  await gm.say("dismiss Vera Ears --lift");
  expect(await gm.active()).toEqual([]);
});

test.each(["teleport", "weather", "creation", "time-travel"])(
  "%s is flagged as dangerous, to the GM alone",
  async (tag) => {
    const gm = await table("none", `X --school high --tag ${tag}`);
    expect((await gm.say(`cast Vera X ${WIN}`)).lines[0]).toContain(`Dangerous (${tag})`);
    expect(JSON.stringify(await (await gm.invite()).story())).not.toMatch(/danger/i);
  },
);

test("disenchanting leaves other schools' Effects, and a resisted curse never takes hold", async () => {
  const gm = await table(
    "none",
    "Glow --school white --lasts 1h",
    "Ears --school conjuration --tag curse",
    "Undo --school high --tag disenchant",
  );
  await gm.play(
    `cast Vera Glow --on Foe ${WIN}`,
    `cast Vera Ears --resisted Foe ${WIN}`,
    `cast Vera Undo --on Foe ${WIN}`,
  );
  expect(await gm.active()).toEqual(["Glow"]);
});

test.each([
  ["animal", "X --school psychic"],
  ["evil", "X --school white --tag protective"],
])("one %s target among several is enough to refuse %s", async (trait, effect) => {
  const gm = await table(trait, effect);
  expect((await gm.refuse(`cast Vera X --on Vera --on Foe ${WIN}`)).code).toBe("school-restriction");
});

test.each(["conjuration", "offensive", "senses", "psychic", "illusion", "necromancy", "high"])(
  "%s is open to the evil and selfish",
  async (school) => {
    const gm = await table("evil,selfish", `X --school ${school}`);
    await gm.say("learn Foe X");
    expect(await gm.event(`cast Foe X ${WIN}`, "EffectCast")).toMatchObject({ outcome: "success" });
  },
);

test("other schools hurt the mindless, and their damage is not psychic", async () => {
  const gm = await table("mindless", "X --school offensive --damage 4");
  const hit = await gm.event(`cast Vera X --on Foe ${WIN}`, "DamageTaken");
  expect([hit.lost, hit.kind]).toEqual([4, undefined]);
});

test("only a conjuration is a curse, which no time runs out", async () => {
  const gm = await table(
    "none",
    "Ears --school conjuration --tag curse --lasts 1m",
    "Hex --school necromancy --tag curse --lasts 1m",
  );
  await gm.play(`cast Vera Ears --on Foe ${WIN}`, `cast Vera Hex --on Foe ${WIN}`, "pass 1w");
  expect(await gm.active()).toEqual(["Ears"]);
});

test.each([
  ["--on Vera", []],
  ["--resisted Vera", ["Toad"]],
  ["--on Foe", ["Toad"]],
])("an enchantment with no target is on its caster: disenchanting %s leaves %j", async (target, active) => {
  const gm = await table("none", "Toad --school conjuration --lasts 1h", "Undo --school high --tag disenchant");
  await gm.play(`cast Vera Toad ${WIN}`, `cast Vera Undo ${target} ${WIN}`);
  expect(await gm.active()).toEqual(active);
});

test("a curse does not end because its caster leaves the table or forgets it", async () => {
  const gm = await newTable("2d6", [
    ...VERA,
    "add Oaf --hp 9",
    "invent Vera Ears --cost 1 --level 1 --school conjuration --tag curse --on Oaf --roll 5,5 --against 2,2",
  ]);
  for (const line of ["remove Vera", "forget Vera Ears"]) expect((await gm.refuse(line)).code).toBe("cursed");
  await gm.play("forget Vera Puma", "dismiss Vera Ears --lift", "remove Vera");
  expect(await gm.active()).toEqual([]);
});

test.each([
  ["pewter", "school-restriction"],
  ["stainless", "school-restriction"],
  ['"not metal"', undefined],
])("a blade of %s gives %s", async (blade, code) => {
  const gm = await newTable("2d6", VERA);
  const cast = `invent Vera Rite --cost 1 --level 1 --school necromancy --tag sacrifice --blade ${blade}`;
  expect((await gm.attempt(cast)()).left?.code).toBe(code);
});
