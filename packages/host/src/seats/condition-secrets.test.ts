// What players learn of conditions, checks and resistances.
import { expect, test } from "vitest";
import { newTable, ok } from "../testing/table.ts";

const FIELD = [
  "add Mira --hp 20 --mp 40 --magic 60 --mind 12 --dice manual",
  "add Orc --hp 40 --mp 40 --magic 50 --mind 9 --foe --skill Dodge=37,Spear=47/4",
  "add Lich --hp 40 --mp 40 --magic 90 --mind 18 --hidden",
  "effect Sleep --cost 2 --lasts 1m --upkeep 3",
  "effect Blight --cost 2 --bonus=-20 --damage-each 1d4 --lasts 1m",
  "effect Carapace --cost 2 --ward 23",
  "effect Blast --cost 2 --damage 6 --resist Dodge --half",
  "learn Mira Blast",
  "learn Orc Sleep Blight Carapace",
  "learn Lich Blight",
];

async function seen(...lines) {
  const gm = await newTable("d100", FIELD);
  const mira = await gm.invite("Mira");
  const known = (await mira.story()).length;
  const frames = await mira.frames();
  await gm.play(...lines);
  const told = async () => (await mira.story()).slice(known).map(({ text }) => text);
  const all = async () => JSON.stringify([await mira.view(), await mira.story(), frames]);
  return { gm, mira, told, all };
}

test("a masked foe's Effect on an open caster shows by name, without the foe's numbers", async () => {
  const { gm, mira, told, all } = await seen("cast Orc Sleep --on Mira --on Orc --roll 10", "pass 2r");
  expect((await mira.view()).state.active).toMatchObject([{ name: "Sleep", targets: { length: 1 } }]);
  await gm.say("adjust Orc --mp 0");
  await gm.say("pass 1r");
  expect(await told()).toEqual([
    "Orc's Sleep is on Mira for 1m.",
    "Time moves 2 rounds.",
    "Time moves 1 round. Orc's Sleep on Mira ends.",
  ]);
  expect(await all()).not.toMatch(/"upkeep":\d|unpaid/);
});

test.each(["cast Lich Blight --on Mira --roll 10", "cast Orc Blight --on Mira --roll 10 --secret"])(
  "%s shows only as wounds and as an unnamed modifier, which their odds leave out",
  async (line) => {
    const { gm, mira, told, all } = await seen(line, "pass 1r", "check Mira Mind");
    const [pending] = (await mira.view()).state.pending;
    const odds = [{ prompt: pending.id }, { command: { type: "check", caster: "Mira", skill: "Mind" } }];
    for (const asked of odds) expect((await ok(mira.table.odds(asked))).rolls[0].text).toBe("d100 at most 60 for Mind");
    expect((await gm.view()).state.pending[0].terms.target).toBe(40);
    await mira.say("roll Mira 50");
    expect(await told()).toEqual([
      expect.stringMatching(/^Time moves 1 round. Mira takes \d damage. HP 20 → \d+.$/),
      "Mira rolls Mind: 50 against 40 (Mind 60, Modifier -20). Failure. [physical: roll]",
    ]);
    expect(await all()).not.toMatch(/Blight|Lich|1d4|"seed"/);
  },
);

test("the seed of a condition's ticks never reaches a player", async () => {
  const { gm, all } = await seen("condition Mira Afire --damage-each 1d6 --lasts 3r", "pass 1r");
  expect(await all()).not.toContain((await gm.view()).state.active[0].seed);
});

test("of a masked caster's check and resistance they see the outcome, and no skill, number or ward", async () => {
  const { mira, told, all } = await seen(
    "cast Orc Carapace --roll 10",
    "check Orc Spear --on Mira --roll 20",
    "cast Mira Blast --on Orc --roll 10 --resist-roll 20",
    "cast Mira Blast --on Orc --roll 10 --resist-roll 90",
  );
  expect(await told()).toEqual([
    "Orc makes a check: success. Mira takes 4 damage. HP 20 → 16.",
    expect.stringContaining("MP 40 → 38. Orc resists."),
    expect.stringContaining("MP 38 → 36. Orc fails to resist."),
  ]);
  expect(await all()).not.toMatch(/Spear|Carapace|"absorbed"|:(37|47|23)\b/);
  const { rolls } = await ok(
    mira.table.odds({ command: { type: "cast", caster: "Mira", effect: "Blast", on: ["Orc"] } }),
  );
  expect(rolls.map(({ kind }) => kind)).toEqual(["cast"]);
});

test("a player learns nothing of a foe's skills by entering its die", async () => {
  const { gm, mira } = await seen();
  const line = "cast Mira Blast --on Orc --resist-roll Orc=50";
  const skilled = await mira.refuse(line);
  await gm.say("adjust Orc --skill Dodge=none");
  expect([skilled.code, await mira.refuse(line)]).toEqual(["forbidden", skilled]);
});

test("the GM's condition shows on an open caster, and not on a masked one", async () => {
  const { told } = await seen(
    "condition Orc Prone --on Mira",
    "end Orc Prone",
    "end Mira Prone",
    "condition Orc Afraid",
  );
  expect(await told()).toEqual(["Prone is on Mira.", "Prone on Mira ends."]);
});

test("a player's numbers wait for the GM, and their words alone do not", async () => {
  const gm = await newTable("2d6", ["add Vera --hp 9 --mp 9 --magic 8", "add Orc --hp 30 --foe"]);
  const vera = await gm.invite("Vera");
  await gm.play("invent Vera Lash --cost 1 --level 1 --school offensive --damage 4 --on Orc --outcome total-success");
  const { status, request, lines } = await vera.say("describe Vera Deep --more 3");
  expect([status, lines[0], (await gm.caster("Orc")).hp]).toEqual([
    "requested",
    expect.stringContaining("Deep (amount +3)"),
    26,
  ]);
  await gm.say(`grant ${request}`);
  expect((await gm.caster("Orc")).hp).toBe(23);
  await gm.say("cast Vera Lash --outcome total-success");
  expect((await vera.say("describe Vera Loud")).status).toBe("done");
});
