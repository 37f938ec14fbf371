// Stored commits hold facts. So the words for them can change without changing a log, or how it is judged.
import { RULESETS } from "@castlog/core";
import { stringsIn } from "@castlog/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Host } from "../table/host.ts";
import { moves, playAll, SYSTEMS } from "../testing/histories.ts";
import { newTable, ok } from "../testing/table.ts";
import { verifyTable } from "../transfer/verify.ts";

const WORDS = ["label", "prompt", "help", "title", "words"];
const reworded = (value) =>
  JSON.parse(JSON.stringify(value), (key, member) => (WORDS.includes(key) ? `Verily, ${member}` : member));
const REWORDED = RULESETS.map((rules) => ({
  ...rules,
  description: reworded(rules.description),
  reasons: reworded(rules.reasons),
  tell: (event, name) => ({ ...rules.tell(event, name), text: `lo, ${rules.tell(event, name).text}` }),
}));

async function played(system, lines, rulesets) {
  const gm = await newTable(system, SYSTEMS[system].setup, { rulesets });
  const player = await gm.invite("Bo");
  await playAll(gm, lines);
  await playAll(player, ["rest --hours 8", "cast Bo Hold", "roll Bo auto", "undo"]);
  return { gm, log: (await ok(gm.store.read(gm.listing.id, 0, 1e6))).map(({ text }) => text) };
}

const isKey = (text) =>
  /^[a-z0-9#:/+-]*$|^[A-Za-z]+$|^(run out|used up|badly hurt|[\dd]+ rounds?|Imp \d+|(Sword|Dodge) \d.*)$/.test(text);

test.each(Object.keys(SYSTEMS))(
  "%s: other words store the same bytes, and judge an old log the same",
  async (system) => {
    const reached = new Set();
    const property = fc.property(moves(system).history, async (lines) => {
      const [usual, other] = [await played(system, lines, undefined), await played(system, lines, REWORDED)];
      expect(other.log).toEqual(usual.log);
      expect((await other.gm.story()).map(({ text }) => text)).not.toEqual(
        (await usual.gm.story()).map(({ text }) => text),
      );
      const verdict = await ok(verifyTable(new Host(usual.gm.store, usual.gm.world, REWORDED), usual.gm.listing));
      expect(verdict.differing).toEqual([]);
      // The sentences that all rulesets share cannot be swapped, so no stored text may look like one.
      expect(stringsIn(usual.log.map((text) => JSON.parse(text))).filter((text) => !isKey(text))).toEqual([]);
      for (const key of ["refusal", "gist", "wish", "modifiers", "terms"])
        if (usual.log.join().includes(`"${key}":`)) reached.add(key);
    });
    await fc.assert(property, { seed: 20270104, numRuns: 25, endOnFailure: true });
    expect(reached.size).toBe(5);
  },
);

test("an entry is a headline, a roll with its modifiers, and what befell each caster", async () => {
  const gm = await newTable("d100", SYSTEMS.d100.setup);
  const { report, text } = await gm.entry(await gm.rule("cast Ann Zap --on Orc --mod hard --roll 12 --amount 7"));
  const [ann, orc] = [await gm.caster("Ann"), await gm.caster("Orc")];
  expect(report).toEqual({
    headline: "Ann casts Zap on Orc",
    roll: { text: "12 against 50 (Magic 70, Hard -20). Success", modifiers: [{ label: "Hard", value: -20 }] },
    outcomes: [
      { caster: ann.id, text: "MP 12 → 7. Damage 2d6: 7" },
      { caster: orc.id, text: "Orc takes 7 damage. HP 25 → 18" },
    ],
    physical: ["roll", "amount"],
  });
  expect(text).toBe(
    "Ann casts Zap on Orc: 12 against 50 (Magic 70, Hard -20). Success. MP 12 → 7. Damage 2d6: 7. Orc takes 7 damage. HP 25 → 18. [physical: roll, amount]",
  );
});

test("a struck ruling is found by its caster, and not by a name that is part of another", async () => {
  const gm = await newTable("d100", ["add Al --hp 9", "add Alba --hp 9", "damage Alba 2", "undo", "rename Alba Zed"]);
  const struck = async (caster) =>
    (await ok(gm.table.log({ caster, all: true }))).entries.filter(({ status }) => status === "struck");
  expect([await struck("Al"), await struck("Zed")]).toMatchObject([[], [{ text: "Alba takes 2 damage. Struck." }]]);
});

test("an amendment is told by the table as it stood then, whatever is revised afterwards", async () => {
  const gm = await newTable("d100", ["add Al --hp 9", "add Bo --hp 9", "adjust Al --hp 5", "amend 3 --caster Bo"]);
  const summary = async () => (await gm.entry(3)).revisions[0].summary;
  expect(await summary()).toBe('now: Bo is adjusted: HP 9 → 5; no longer "Al is adjusted: HP 9 → 5".');
  await gm.play("amend 2 --hp 7 --yes", "undo 1 --yes");
  expect(await summary()).toBe('now: Bo is adjusted: HP 9 → 5; no longer "Al is adjusted: HP 9 → 5".');
});

test("what a commit keeps only for telling stays small, however much its casters know", async () => {
  const gm = await newTable("d100", [
    "add Bo --hp 30 --magic 60 --mind 9 --dice manual",
    "effect Zap --cost 1 --damage 9",
  ]);
  const names = Array.from({ length: 400 }, (_, i) => `Lore ${i}x`);
  const steps = names.map((name) => ({ type: "effect", name, fields: { cost: 1 } }));
  await ok(gm.table.send({ command: { type: "batch", steps } }));
  await gm.play("add Sage --hp 9 --mp 5", "learn Bo Zap");
  await ok(gm.table.send({ command: { type: "learn", caster: "Sage", effects: names } }));
  await gm.play("copy Sage --count 45", "copy Sage --count 55", "rest --hours 8", "amend 9 --hours 7");
  const on = (await gm.view()).state.casters.slice(1).map(({ id }) => id);
  await ok(gm.table.send({ command: { type: "cast", caster: "Bo", effect: "Zap", on } }));
  await gm.say('cast Sage "Lore 1x" --roll 1');
  expect((await (await gm.invite("Bo")).say("roll Bo 30")).status).toBe("requested");
  const commits = (await ok(gm.store.read(gm.listing.id, 10, 10))).map(({ text }) => text.length);
  expect(Math.max(...commits)).toBeLessThan(100_000);
});
