// Whoever holds state knows which log it came from.

import { EMPTY, fold } from "@castlog/core";
import { applyFrame } from "@castlog/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { moves, playAll, SYSTEMS } from "../testing/histories.ts";
import { restorableStore } from "../testing/restorable.ts";
import { faultOf, HOLDING, MIRA, newTable, ok, until } from "../testing/table.ts";
import { tickingWorld } from "../testing/world.ts";
import { eventsFit } from "../transfer/fitting.ts";
import { verifyTable } from "../transfer/verify.ts";

const json = (value) => JSON.parse(JSON.stringify(value));

async function restorable(rules, lines) {
  const disk = restorableStore();
  const gm = await newTable(rules, lines, { store: disk.store, world: tickingWorld() });
  const { cursor } = await gm.view();
  return { gm, disk, restore: (commits = cursor) => disk.cutTo(gm.listing.id, commits) };
}

test.each([2, 3, 4])(
  "a phone that saw three lost hits is sent the whole table, after %i other rulings",
  async (count) => {
    const { gm, restore } = await restorable("d100", MIRA);
    const mira = await gm.invite("Mira");
    await gm.play("damage Mira 5", "damage Mira 5", "damage Mira 5");
    const { cursor, time } = await mira.view();
    await restore();
    await gm.reopen().play(...Array(count).fill("pass 1s"));
    expect([...(await mira.frames(cursor, time))]).toMatchObject([
      { type: "table", view: { state: { casters: [{ hp: 20 }] } } },
    ]);
  },
);

test("a cursor of the same history still gets just what it missed", async () => {
  const { gm } = await restorable("d100", MIRA);
  const mira = await gm.invite("Mira");
  await gm.say("note Hush");
  const { cursor, time } = await mira.view();
  await gm.say("damage Mira 5");
  expect((await mira.frames(cursor, time)).map(({ type }) => type)).toEqual(["update"]);
});

test("a host that has not heard of a restore judges by the restored log, and repeats no lost receipt", async () => {
  const { gm, disk, restore } = await restorable("d100", MIRA);
  disk.tells = false;
  // Straight to the table: `say` would look at it first.
  const hit = async (amount, id) =>
    (await ok(gm.table.send({ id, command: { type: "damage", hits: [{ caster: "Mira", amount }] } }))).lines;
  await gm.play("damage Mira 9", "damage Mira 9");
  await restore();
  await gm.reopen().play("pass 1s", "pass 1s");
  expect(await hit(3, "a")).toEqual(["#8 Mira takes 3 damage. HP 20 → 17."]);
  await restore();
  expect(await hit(3, "a")).toEqual(["#6 Mira takes 3 damage. HP 20 → 17."]);
});

test("followers hear that a log was wiped", async () => {
  const { gm, restore } = await restorable("d100", MIRA);
  const frames = await gm.frames();
  await restore(0);
  await until(() => frames.at(-1).type === "closed");
  expect(frames.at(-1).error.message).toContain("log is missing");
});

test.each(["d100", "2d6"])(
  "%s: after any lost tail, a host and its followers agree with a fresh replay",
  async (system) => {
    const { history } = moves(system);
    let afresh = 0;
    const property = fc.property(history, fc.nat(12), history, fc.boolean(), async (lost, count, next, tells) => {
      const { gm, disk, restore } = await restorable(system, SYSTEMS[system].setup);
      const seats = [gm, await gm.invite("Ann")];
      const heard = [await seats[0].frames(), await seats[1].frames()];
      const { cursor: start } = await gm.view();
      await playAll(gm, lost);
      const { cursor } = await gm.view();
      const kept = Math.max(start, cursor - count);
      disk.tells = tells;
      await restore(kept);
      // As many as were lost, so that the positions match again.
      await gm.reopen().play(...Array(cursor - kept).fill("damage Ann 1"));
      await playAll(gm, next.slice(0, 8));
      expect(await gm.view()).toEqual(await gm.reopen().view());
      for (const [i, seat] of seats.entries()) {
        const view = await seat.view();
        expect(json(heard[i].reduce(applyFrame, undefined))).toEqual(json(view));
      }
      expect(await ok(verifyTable(gm.host, gm.listing))).toMatchObject({ differing: [] });
      if (heard[1].filter(({ type }) => type === "table").length > 1) afresh++;
    });
    await fc.assert(property, { seed: 14, numRuns: 30 });
    expect(afresh).toBeGreaterThan(10);
  },
);

test.each([
  ["a fall with HP left", ["damage Mira 18"], "pass 1s", "damage Mira 3 --check 1"],
  ["no fall at 0 HP", ["pass 1s"], "damage Mira 17 --check 1", "damage Mira 3 --check 1"],
  ["MP below 0", ["pass 1s"], "adjust Mira --mp 1", "cast Mira Bolt --roll 20"],
  ["a check of nothing held", ["pass 1s"], "drop Mira", "damage Mira 3 --check 1"],
  ["a caster who has left", ["pass 1s"], "remove Mira", "heal Mira 1 --kind magic"],
])("verify fails on %s, written from another history", async (_, lost, instead, stale) => {
  const { gm, restore } = await restorable("d100", HOLDING);
  const { id } = gm.listing;
  await gm.play(...lost, stale);
  const [{ text }] = await ok(gm.store.read(id, 8, 1));
  await restore();
  await gm.say(instead);
  await ok(gm.store.append(id, 8, text));
  expect(await faultOf(verifyTable(gm.host, gm.listing))).toMatchObject({
    code: "damaged",
    message: expect.stringContaining("#8 do not fit"),
  });
  await gm.play("undo 8 --yes", "redo 8 --yes");
  await ok(verifyTable(gm.host, gm.listing));
});

test.each(["d100", "2d6"])("%s: every ruling of any real history fits its table", async (system) => {
  const property = fc.property(moves(system).history, async (lines) => {
    const gm = await newTable(system, SYSTEMS[system].setup);
    await playAll(gm, lines);
    let state = EMPTY;
    for (const entry of await gm.story()) {
      expect(eventsFit(gm.host.rulesOf(system).right, state, entry.events)).toBe(true);
      state = fold(state, entry.events, entry);
    }
  });
  await fc.assert(property, { seed: 14, numRuns: 40 });
});
