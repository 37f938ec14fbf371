import { d100 } from "@castlog/core";
import { describe, expect, test } from "vitest";
import { HOLDING, MIRA, newTable, ok, TOM } from "../testing/table.ts";

describe("amending", () => {
  test("less damage: the same die now holds, and a later hit needs its check", async () => {
    const gm = await newTable("d100", HOLDING);
    const hit = await gm.rule("damage Mira 15 --check 55");
    const later = await gm.rule("damage Mira 2 --check 59");
    const { preview } = await gm.say(`amend ${hit} --amount 7 --dry-run`);
    expect(preview.lines).toEqual([
      "Amend: #7 now: Mira takes 7 damage; check 55 against 57 (Mind 12 × 5, Damage -3) holds; Silence continues.",
      "#8 (Mira takes 2 damage) now: check 59 against 59 (Mind 12 × 5, Damage -1) holds.",
      "Mira: HP 3 → 11, Concentration none → Silence.",
    ]);
    expect(await gm.refuse(`amend ${hit} --amount 7`)).toMatchObject({ code: "needs-confirmation", preview });
    expect(await gm.caster("Mira")).toMatchObject({ hp: 3, concentration: null });
    expect((await gm.say(`amend ${hit} --amount 7 --confirm ${preview.token}`)).lines).toEqual(preview.lines);
    expect(await gm.event(later, "ConcentrationChecked")).toMatchObject({ roll: 59, target: 59, held: true });
    await gm.say("undo --yes");
    expect(await gm.caster("Mira")).toMatchObject({ hp: 3, concentration: null });
  });

  test("if play has changed the result, the preview is shown again", async () => {
    const gm = await newTable("d100", [...HOLDING, "damage Mira 15 --check 55", "damage Mira 2 --check 59"]);
    const { preview } = await gm.refuse("amend 7 --amount 7");
    await gm.say("note nothing that matters");
    expect((await gm.say("amend 7 --amount 7 --dry-run")).preview.token).toBe(preview.token);
    await gm.say("damage Mira 2 --check 99");
    const again = await gm.refuse(`amend 7 --amount 7 --confirm ${preview.token}`);
    expect(again.code).toBe("preview-changed");
    expect(again.preview.lines.at(-1)).toBe("Mira: HP 1 → 9.");
  });

  test("a forgotten modifier rerolls neither a physical die nor the app's", async () => {
    const gm = await newTable("d100", [
      ...MIRA,
      "cast Mira Silence --roll 55",
      "damage Mira 4 --check 10",
      "amend 6 --mod hard --yes",
    ]);
    expect(await gm.event(6, "EffectCast")).toMatchObject({ roll: 55, target: 40, outcome: "failure" });
    expect(await gm.event(7, "ConcentrationChecked")).toBeUndefined();
    const cast = await gm.rule("cast Mira Bolt");
    const { roll } = await gm.event(cast, "EffectCast");
    await gm.say(`amend ${cast} --mod easy`);
    expect(await gm.event(cast, "EffectCast")).toMatchObject({ roll, target: 90 });
  });

  test("a die stays with its caster when a hit moves to another and back", async () => {
    const gm = await newTable("d100", [...HOLDING, ...TOM, "cast Tom Ward --roll 10"]);
    const hit = await gm.rule("damage Mira 4 --check 99");
    await gm.say(`amend ${hit} --on Tom`);
    expect([await gm.pending(), (await gm.caster("Mira")).concentration]).toEqual([["concentration"], "Silence"]);
    await gm.say(`amend ${hit} --on Mira`);
    expect(await gm.event(hit, "ConcentrationChecked")).toMatchObject({ roll: 99 });
  });

  test("an app die does not depend on the order in which a ruling rolls", async () => {
    const gm = await newTable("d100", [...HOLDING, "copy Mira Ada", "cast Ada Ward --roll 10"]);
    const hit = await gm.rule("damage Mira 2 Ada 2");
    const checks = async () => (await gm.entry(hit)).events.filter(({ type }) => type === "ConcentrationChecked");
    const [mira, ada] = await checks();
    await gm.say("undo 6 --yes");
    expect(await checks()).toEqual([ada]);
    expect(mira.roll).not.toBe(ada.roll);
  });

  test("the GM overrules a backlash or a check; the dice stay, and the log says who and why", async () => {
    const gm = await newTable("d100", [...HOLDING, "cast Mira Bolt --roll 00 --check 99", "amend 7 --outcome held"]);
    expect(await gm.caster("Mira")).toMatchObject({ hp: 15, concentration: "Silence" });
    await gm.say("amend 7 --outcome failure --reason mercy");
    expect(await gm.event(7, "EffectCast")).toMatchObject({ roll: 100, outcome: "failure", overruled: true });
    expect((await gm.entry(7)).revisions.at(-1)).toMatchObject({ action: "amend", by: "GM", reason: "mercy" });
    expect(await gm.caster("Mira")).toMatchObject({ hp: 20, mp: 2 });
    await gm.say("undo");
    expect(await gm.caster("Mira")).toMatchObject({ hp: 15 });
  });

  test("an Effect's cost, a rest's hours and a consent can be amended", async () => {
    const gm = await newTable("d100", [
      ...MIRA,
      "cast Mira Bolt --roll 20",
      "rest --hours 8",
      "cast Mira Bolt --roll 20",
      "amend 2 --cost 6 --yes",
      "amend 7 --hours 4 --yes",
    ]);
    expect((await gm.entry(8)).status).toBe("lapsed");
    await gm.say("amend 8 --heroic");
    expect(await gm.caster("Mira")).toMatchObject({ hp: 18, mp: 0 });
    expect((await gm.refuse("amend 7 --mod hard")).message).toBe('#7 is a "rest" ruling, which has no mods to amend.');
    expect((await gm.refuse("amend 7 --hours 4")).code).toBe("no-change");
  });
});

describe("lapsing", () => {
  const SPENT = [
    ...MIRA,
    "cast Mira Bolt --roll 20",
    "cast Mira Bolt --roll 20",
    "rest --hours 8",
    "cast Mira Ward --roll 20",
  ];

  test("an unaffordable cast lapses, never turns heroic, and comes back", async () => {
    const gm = await newTable("d100", SPENT);
    expect((await gm.say("undo 8 --yes")).lines[1]).toMatch(
      /^#9 \(Mira casts Ward\) lapses: Ward needs 4 MP, Mira has 0\./,
    );
    expect(await gm.caster("Mira")).toMatchObject({ hp: 20, mp: 0, heroicPenalty: 0, concentration: null });
    await gm.say("redo 8 --yes");
    expect(await gm.caster("Mira")).toMatchObject({ mp: 6, concentration: "Ward" });
  });

  test("the GM keeps a lapsing cast by waiving its cost, in the same revision", async () => {
    const gm = await newTable("d100", SPENT);
    expect((await gm.refuse("undo 8")).preview.keepable).toEqual([9]);
    await gm.say("undo 8 --keep 9");
    expect(await gm.caster("Mira")).toMatchObject({ mp: 0, concentration: "Ward" });
    await gm.say("redo");
    expect(await gm.caster("Mira")).toMatchObject({ mp: 6 });
  });

  test("mana given back spares the HP that a heroic cast paid", async () => {
    const gm = await newTable("d100", [
      ...MIRA,
      "cast Mira Bolt --roll 20",
      "cast Mira Silence --roll 20",
      "cast Mira Bolt --heroic 3 --roll 45",
      "undo 6 --yes",
    ]);
    expect(await gm.event(8, "EffectCast")).toMatchObject({ outcome: "success", target: 60 });
    expect(await gm.caster("Mira")).toMatchObject({ hp: 20, mp: 2, heroicPenalty: 0, heroicWounds: 0 });
  });

  test("a forgotten hit goes in where it happened, under the next number", async () => {
    const gm = await newTable("d100", [...HOLDING, "heal Mira 6 --kind magic", "cast Mira Bolt --roll 20"]);
    expect(await gm.rule("damage Mira 10 --check 56 --before 7 --yes")).toBe(9);
    expect((await gm.story()).map(({ ruling }) => ruling).slice(5)).toEqual([6, 9, 7, 8]);
    expect(await gm.caster("Mira")).toMatchObject({ hp: 16, mp: 2, concentration: null });
    await gm.play("amend 9 --amount 20 --yes", "undo 7 --yes");
    expect((await gm.entry(8)).status).toBe("lapsed");
    expect(await gm.caster("Mira")).toMatchObject({ hp: 0, mp: 7 });
  });
});

describe("warnings", () => {
  const warnings = async (gm, line) => (await gm.say(`${line} --dry-run`)).preview.warnings;

  test("a revived cast that was cast again", async () => {
    const gm = await newTable("d100", [...MIRA, "cast Mira Bolt --roll 65", "cast Mira Bolt --roll 20"]);
    expect(await warnings(gm, "amend 6 --mod easy")).toEqual([
      expect.stringContaining("#7 casts Bolt again, though #6 now works"),
    ]);
    expect((await gm.refuse("amend 6 --mod easy")).code).toBe("needs-confirmation");
  });

  test("an Effect that was cast again and now never dropped", async () => {
    const gm = await newTable("d100", [...HOLDING, "damage Mira 15 --check 55", "cast Mira Silence --roll 20"]);
    expect(await warnings(gm, "amend 7 --amount 7")).toEqual([
      expect.stringContaining("#8 casts Silence again, though it is now still up"),
    ]);
  });

  test("a later hand adjustment of the same number, but not of another", async () => {
    const gm = await newTable("d100", [...MIRA, "damage Mira 15", "adjust Mira --mp 3", "adjust Mira --hp 13"]);
    expect(await warnings(gm, "amend 6 --amount 7")).toEqual([
      expect.stringContaining("#8 set Mira's HP to 13 by hand, from 5; now it is from 13"),
    ]);
  });

  test("a ruling that today's rules judge differently", async () => {
    const old = await newTable("d100", [...HOLDING, "pass 1m", "damage Mira 15 --check 55"]);
    const today = old.reopen([{ ...d100, afterDamage: undefined }]);
    expect(await today.caster("Mira")).toMatchObject({ concentration: null });
    expect(await warnings(today, "undo 7")).toEqual(["Today's rules judge #8 differently even without this revision."]);
  });
});

test("looking back: the table at a ruling, and why a pool is what it is", async () => {
  const gm = await newTable("d100", [
    ...HOLDING,
    "damage Mira 3 --check 1",
    "cast Mira Bolt --roll 20",
    "rest --hours 8",
  ]);
  expect((await ok(gm.table.view({ at: 7 }))).state.casters[0]).toMatchObject({ hp: 17, mp: 7 });
  const { rows } = await ok(gm.table.why({ caster: "mira", pool: "mp" }));
  expect(rows.map(({ ruling, change, total }) => [ruling, change, total])).toEqual([
    [1, 10, 10],
    [6, -3, 7],
    [8, -5, 2],
    [9, 8, 10],
  ]);
});

describe("correcting who and what", () => {
  test("another caster takes over a cast with its dice, entered or the app's", async () => {
    const gm = await newTable("d100", [...MIRA, ...TOM, "edit-effect Bolt --damage 9d6"]);
    const cast = await gm.rule("cast Mira Bolt --roll 20");
    const { total } = await gm.event(cast, "AmountRolled");
    await gm.play(`adjust Tom --dice auto --before ${cast} --yes`, `amend ${cast} --caster Tom`);
    expect([await gm.event(cast, "EffectCast"), await gm.event(cast, "AmountRolled")]).toMatchObject([
      { roll: 20, target: 50 },
      { total },
    ]);
  });

  test("an invention's price, name and inventor can be amended", async () => {
    const gm = await newTable("d100", [
      ...MIRA,
      ...TOM,
      "invent Mira Hush --cost 3 --roll 37",
      "amend 8 --cost 5 --name Still --caster Tom --mod easy",
    ]);
    expect((await gm.entry(8)).text).toMatch(/Tom casts Still: 37 against 80.*MP 10 → 5/);
  });

  test("a revision takes a caster's present name first, and its name at the time too", async () => {
    const gm = await newTable("d100", [
      "add Imp --hp 9",
      "add Orc --hp 9",
      "damage Imp 1 Orc 1",
      "rename Imp Grik",
      "rename Orc Imp",
    ]);
    await gm.play("amend 3 --amount Grik=2 --amount Imp=3", "damage Orc 4 --before 3 --yes");
    expect((await gm.view()).state.casters).toMatchObject([
      { name: "Grik", hp: 7 },
      { name: "Imp", hp: 2 },
    ]);
  });

  test("undoing a removal says who is back", async () => {
    const gm = await newTable("d100", [
      ...MIRA,
      "edit-effect Bolt --lasts 1h",
      "cast Mira Bolt --roll 20",
      "remove Mira",
    ]);
    expect((await gm.say("undo")).lines).toEqual(["Undo: #8 is struck: Mira leaves the table.", "Mira: at the table."]);
  });
});

test("every preview of an insertion shows the app dice that its commit will have", async () => {
  const gm = await newTable("d100", [...MIRA, "edit-effect Bolt --damage 20d6", "pass 1m"]);
  const { lines, preview } = await gm.say("cast Mira Bolt --roll 20 --before 7 --dry-run");
  expect((await gm.say(`cast Mira Bolt --roll 20 --before 7 --confirm ${preview.token}`)).lines).toEqual(lines);
});
