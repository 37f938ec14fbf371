// A refusal stores nothing. If it could depend on a die that the app has yet to show, trying again would reroll that die.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { moves, playAll, SYSTEMS } from "../testing/histories.ts";
import { HOLDING, MIRA, newTable, TOM } from "../testing/table.ts";
import { seededWorld } from "../testing/world.ts";

const SEEDS = Array.from({ length: 12 }, (_, i) => `dice ${i}`);
const codeOf = ({ left }) => (left ? `${left.code}: ${left.message}` : "stored");

test("a check that could be one of several hits' is taken whatever the cast rolls", async () => {
  const outcomes = new Set();
  for (const seed of SEEDS) {
    const gm = await newTable("d100", [...HOLDING, "edit-effect Bolt --damage 1d4", "add Bog --hp 9 --foe"]);
    const mira = await gm.invite("Mira");
    gm.world.reseed(seed);
    outcomes.add((await mira.event("cast Mira Bolt --on Bog --on Mira --check auto", "EffectCast")).outcome);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["success", "failure"]));
});

test("the GM's bare check is refused where two targets could need it, whatever the cast rolls", async () => {
  const gm = await newTable("d100", [...HOLDING, ...TOM, "edit-effect Bolt --damage 1d4", "cast Tom Ward --roll 5"]);
  for (const _ of SEEDS)
    expect((await gm.refuse("cast Mira Bolt --on Tom --on Mira --check 40")).message).toContain("Say whose");
});

test.each(["d100", "2d6"])("%s: whether a player's order is stored never depends on its seed", async (system) => {
  const { history, ruling } = moves(system);
  const dice =
    system === "d100" ? ["--check auto", "--check Ann=auto", "--check 40"] : ["--benefit Far", "--roll auto"];
  const cast = fc
    .tuple(fc.constantFrom("Ann", "Bo"), fc.subarray(["Ann", "Bo", "Orc"]), fc.subarray([...dice, "--amount auto"]))
    .map(([who, on, more]) => `cast ${who} Zap ${on.map((name) => `--on ${name}`).join(" ")} ${more.join(" ")}`);
  const reached = { stored: 0, refused: 0 };
  const property = fc.property(history, fc.oneof(cast, cast, ruling), async (lines, line) => {
    const gm = await newTable(system, SYSTEMS[system].setup);
    await playAll(gm, [...lines.slice(0, 6), "rest --hours 8", "cast Ann Hold --outcome success"]);
    const player = await gm.invite("Ann", "Bo").catch(() => gm.invite());
    const results = new Set();
    for (const seed of SEEDS.slice(0, 6)) {
      gm.world.reseed(seed);
      const result = await player.attempt(line)();
      results.add(codeOf(result));
      if (result.right?.request) await gm.say(`decline ${result.right.request}`);
      else if (result.right?.ruling) await gm.say(`undo ${(await gm.story()).at(-1).ruling} --yes`);
      else if (result.right) return;
    }
    expect([...results]).toHaveLength(1);
    reached[results.has("stored") ? "stored" : "refused"]++;
  });
  await fc.assert(property, { seed: 8, numRuns: 80 });
  expect(Math.min(reached.stored, reached.refused)).toBeGreaterThan(10);
});

/** Tom owes a casting roll. If it works, the orc falls, and its later cast lapses. */
async function owing(seed) {
  const lines = [...MIRA, ...TOM, "effect Dart --cost 0 --damage 9", "learn Tom Dart"];
  const gm = await newTable("d100", [...lines, "add Orc --hp 9 --mp 5 --magic 50 --mind 9", "learn Orc Bolt"], {
    world: seededWorld(seed),
  });
  await gm.play("cast Tom Dart --on Orc", "cast Orc Bolt");
  return { gm, tom: await gm.invite("Tom") };
}

test("an answer that the app rolls is always stored and shown, and cannot be swapped for another", async () => {
  const statuses = new Set();
  for (const seed of SEEDS) {
    const { tom } = await owing(seed);
    for (let hours = 1; hours <= 20; hours++) await tom.say(`rest --hours ${hours}`);
    const { status, lines } = await tom.say("roll Tom auto");
    statuses.add(status);
    expect(lines[0]).toMatch(/Tom casts Dart on Orc: \d\d against 50/);
    if (status === "requested") expect((await tom.refuse("roll Tom 99")).code).toBe("already-requested");
  }
  expect([...statuses].sort()).toEqual(["done", "requested"]);
});
