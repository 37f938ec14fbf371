import { decide, EMPTY, fold, RULESETS } from "@castlog/core";
import { applyFrame } from "@castlog/protocol";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { memoryStore } from "../log/memory.ts";
import { openLobby } from "../seats/lobby.ts";
import { Host } from "../table/host.ts";
import { filler, mechanicsMet, moves, numbered, playAll, SYSTEMS } from "../testing/histories.ts";
import { newTable, ok, seatAt } from "../testing/table.ts";

const json = (value) => JSON.parse(JSON.stringify(value));
const verdicts = async (gm) =>
  json((await gm.story()).map(({ ruling, status, events }) => ({ ruling, status, events })));
const check = (numRuns: number, ...property) =>
  fc.assert(fc.property(...property), { seed: 20270102, numRuns, endOnFailure: true });

/** The oracle. It reads only what people decided, edits a plain list, and plays that from the top. */
async function playedAfresh({ store, listing }, rules) {
  const script = [];
  for (const { text } of await ok(store.read(listing.id, 0, 1e6))) {
    const { ruling, inserted, edits = [] } = JSON.parse(text);
    const line = ({ number, seed, command, inputs }) => ({
      number,
      seed,
      command,
      inputs: { ...inputs },
      struck: false,
    });
    if (ruling) script.push(line(ruling));
    if (inserted)
      script.splice(
        script.findIndex(({ number }) => number === inserted.before),
        0,
        line(inserted),
      );
    for (const { ruling: number, patch } of edits) {
      const edited = script.find((one) => one.number === number);
      edited.struck = patch.struck ?? edited.struck;
      edited.command = patch.command ?? edited.command;
      for (const [key, answer] of Object.entries(patch.inputs ?? {}))
        if (answer) edited.inputs[key] = answer;
        else delete edited.inputs[key];
    }
  }
  let state = EMPTY;
  const rulings = script.map(({ number, seed, command, inputs, struck }) => {
    const events = struck ? undefined : decide(rules, state, command, { seed, inputs }).right;
    state = fold(state, events ?? [], { ruling: number });
    expectValid(state);
    return { ruling: number, status: struck ? "struck" : events ? "applied" : "lapsed", events: events ?? [] };
  });
  return json({ rulings, state });
}

/** The app's skill rolls and resistances, by whose they are. A skill roll stays with its ruling, whoever makes it. */
const diceOfParts = (ruling, events) =>
  events.flatMap(({ type, caster, resists, physical, roll, dice }) => {
    const faces =
      type === "Checked" && !physical && !dice?.physical ? (roll ?? dice?.faces.slice(0, 2).join()) : undefined;
    return faces === undefined ? [] : [[`${ruling} ${resists ? caster : "own"}`, faces]];
  });

function expectValid({ casters, active, pending, clock: now, fight }) {
  // In a fight, a condition lives up to a round behind the clock.
  const clock = fight ? now - 11 : now;
  const inView = casters.filter(({ visibility }) => visibility !== "hidden").map(({ id }) => id);
  if (
    fight &&
    (String(fight.order.map(({ caster }) => caster).sort()) !== String(inView.sort()) || !inView.includes(fight.turn))
  )
    throw new Error(`invalid fight: ${JSON.stringify(fight)}`);
  if (casters.some(({ id, summoner }) => summoner && !active.some(({ summoned }) => summoned === id)))
    throw new Error("a summoned creature outlived its Effect");
  for (const { targets, wards = {}, round } of active) {
    const isWhole =
      targets.every((id) => casters.some((caster) => caster.id === id)) &&
      Object.keys(wards).every((id) => targets.includes(id));
    if (!isWhole || round?.endsAt <= clock) throw new Error(`invalid condition: ${JSON.stringify(active)}`);
  }
  for (const { id, hp, maxHp, mp, maxMp, fallen, mark, sheet } of casters) {
    const checks = pending.filter(({ caster, kind }) => caster === id && kind === "concentration");
    const valid =
      hp >= 0 &&
      hp <= maxHp - (sheet.heroicWounds ?? 0) &&
      mp >= 0 &&
      mp <= maxMp &&
      fallen === (hp === 0) &&
      !((fallen || mark) && sheet.concentration) &&
      (sheet.concentration || checks.length === 0);
    if (!valid) throw new Error(`invalid caster: ${JSON.stringify(casters)}`);
  }
  if (active.some(({ until }) => until !== null && until <= clock)) throw new Error("an Effect outlived its time");
}

const unnumbered = (state) => json({ ...state, pending: state.pending.map((one) => ({ ...one, shownAs: undefined })) });

describe.each(RULESETS)("under $description.id", { timeout: 120_000 }, (rules) => {
  const system = rules.description.id;
  const { setup } = SYSTEMS[system];
  const { history, earlier, amendment, ruling } = moves(system);
  const played = async (lines, before = []) => {
    const gm = await newTable(system, [...setup, ...before]);
    return { gm, made: await playAll(gm, lines) };
  };

  test("a revised table equals a fresh one that plays the edited script, and no app die ever changes", async () => {
    const reached = { lapses: 0, revivals: 0, newDice: 0 };
    // Met in rulings that a revision judged again to another result.
    const revised = mechanicsMet();
    await check(100, history, async (lines) => {
      const gm = await newTable(system, setup);
      let before = [];
      const dice = new Map();
      await playAll(gm, lines, [], async (_, result) => {
        if (!result.right) return;
        const now = await verdicts(gm);
        for (const { ruling: number, status, events } of now) {
          const old = before.find((one) => one.ruling === number);
          const rolls = (some) => some.filter(({ type }) => /Checked|AmountRolled|RollAwaited/.test(type)).length;
          if (old && JSON.stringify(old.events) !== JSON.stringify(events)) revised.see([old, { events }]);
          for (const [key, faces] of diceOfParts(number, events)) {
            expect(dice.get(key) ?? faces).toBe(faces);
            dice.set(key, faces);
          }
          if (old?.status === "applied" && status === "lapsed") reached.lapses++;
          if (old?.status === "lapsed" && status === "applied") reached.revivals++;
          if (old?.status === "applied" && rolls(events) > rolls(old.events)) reached.newDice++;
          for (const { type, physical, roll, dice: thrown } of events) {
            const face =
              type === "EffectCast" && !physical && !thrown?.physical
                ? (roll ?? thrown?.faces.slice(0, 2).join())
                : undefined;
            if (face !== undefined) expect(dice.get(number) ?? face).toBe(face);
            if (face !== undefined) dice.set(number, face);
          }
        }
        before = now;
      });
      expect({ rulings: before, state: unnumbered((await gm.view()).state) }).toEqual(await playedAfresh(gm, rules));
    });
    for (const count of Object.values(reached)) expect(count).toBeGreaterThan(10);
    expect(revised.missing()).toEqual([]);
  });

  test("snapshot plus tail equals a full replay with rules that throw, across chapters and revisions", async () => {
    const broken = { ...rules, cast: () => expect.unreachable(), afterDamage: () => expect.unreachable() };
    const met = mechanicsMet();
    await check(25, history, history, fc.integer({ min: 225, max: 246 }), async (first, second, gap) => {
      const { gm, made } = await played(first, filler(gap));
      await gm.play(...filler(gap));
      await playAll(gm.reopen(), [...second, "rest --hours 8", ...filler(20), "undo @3", "amend @5 --amount 1"], made);
      const expected = await playedAfresh(gm, rules);
      met.see(expected.rulings);
      const bare = { ...memoryStore(), read: gm.store.read, getRecord: gm.store.getRecord };
      for (const table of [
        gm,
        gm.reopen([broken]),
        seatAt(openLobby(new Host(bare, gm.world, [broken])).table("Friday")),
      ])
        expect({ state: unnumbered((await table.view()).state), rulings: await verdicts(table) }).toEqual(expected);
    });
    expect(met.missing()).toEqual([]);
  });

  test("any revision and then its reversal returns every outcome", async () => {
    const revision = fc.oneof(
      earlier.map((n) => [`undo ${n}`, `redo ${n}`]),
      fc.tuple(earlier, amendment).map(([n, words]) => [`amend ${n} ${words}`, "undo"]),
    );
    await check(60, history, fc.array(revision, { minLength: 5, maxLength: 5 }), async (lines, revisions) => {
      const { gm, made } = await played(lines);
      const before = await verdicts(gm);
      for (const [there, back] of revisions) {
        if ((await gm.attempt(`${numbered(there, made)} --yes`)()).right) await gm.say(`${numbered(back, made)} --yes`);
        expect(await verdicts(gm)).toEqual(before);
      }
    });
  });

  test("edits to different rulings commute", async () => {
    const edit = fc
      .tuple(earlier, fc.option(amendment, { freq: 3 }))
      .map(([n, words]) => (words ? `amend ${n} ${words}` : `undo ${n}`));
    let compared = 0;
    await check(120, history, edit, edit, async (lines, a, b) => {
      const results = [];
      for (const order of [
        [a, b],
        [b, a],
      ]) {
        const { gm, made } = await played(lines);
        if (numbered(a, made).split(" ")[1] === numbered(b, made).split(" ")[1]) return;
        for (const line of order) if ((await gm.attempt(`${numbered(line, made)} --yes`)()).left) return;
        results.push(await verdicts(gm));
      }
      expect(results[0]).toEqual(results[1]);
      compared++;
    });
    expect(compared).toBeGreaterThan(20);
  });

  test("a preview equals its commit, or the commit is refused", async () => {
    const revision = fc.oneof(
      fc.tuple(earlier, amendment).map(([n, words]) => `amend ${n} ${words}`),
      fc.tuple(ruling, earlier).map(([line, n]) => `${line} --before ${n}`),
      earlier.map((n) => `undo ${n}`),
    );
    const seen = { committed: 0, refused: 0 };
    await check(100, history, revision, fc.array(ruling, { maxLength: 2 }), async (lines, line, meanwhile) => {
      const { gm, made } = await played(lines);
      const words = numbered(line, made);
      const previewed = (await gm.attempt(`${words} --dry-run`)()).right;
      if (!previewed) return;
      await playAll(gm, meanwhile);
      const { cursor } = await gm.view();
      const { left, right } = await gm.attempt(`${words} --confirm ${previewed.preview.token}`)();
      if (right) expect(json([right.lines, right.changes])).toEqual(json([previewed.lines, previewed.changes]));
      else expect([left.code, (await gm.view()).cursor]).toEqual(["preview-changed", cursor]);
      seen[right ? "committed" : "refused"]++;
    });
    expect(Math.min(seen.committed, seen.refused)).toBeGreaterThan(5);
  });

  test("a revision of the roster, the book or what is in view brings every follower to the table as it stands", async () => {
    const more = [
      "effect Spare --cost 1",
      "hide Ann",
      "copy Bo",
      "reveal Ann",
      "remove Orc",
      "edit-effect Zap --cost 2",
    ];
    const spelled = more.map((line) =>
      system === "2d6" ? line.replace("Spare", "Spare --level 1 --school high") : line,
    );
    const gm = await newTable(system, [...setup, ...spelled, "session", "pass 1m", "set gm-dice manual"]);
    const seats = [gm, await gm.invite()];
    const live = await Promise.all(seats.map((seat) => seat.frames()));
    let revised = 0;
    for (let number = 1; number <= setup.length + more.length + 3; number++)
      for (const action of ["undo", "redo"]) {
        if ((await gm.attempt(`${action} ${number} --yes`)()).right) revised++;
        for (const [i, seat] of seats.entries())
          expect(json(json([...live[i]]).reduce(applyFrame, undefined))).toEqual(json(await seat.view()));
      }
    expect(revised).toBeGreaterThan(30);
  });

  test("followers, live or resumed from any cursor, get the same frames and fold them to the table as it stands", async () => {
    await check(40, history, fc.nat(), async (lines, at) => {
      const gm = await newTable(system, setup);
      const seats = [gm, await gm.invite()];
      const live = await Promise.all(seats.map((seat) => seat.frames()));
      await playAll(gm, lines.slice(0, 10));
      await playAll(gm.reopen(), lines.slice(10), [10, 11, 12]);
      for (const [i, seat] of seats.entries()) {
        const now = json(await seat.view());
        expect(json(json([...live[i]]).reduce(applyFrame, undefined))).toEqual(now);
        expect(json((await seat.story()).reduce((state, entry) => fold(state, entry.events, entry), EMPTY))).toEqual(
          now.state,
        );
        const from = at % live[i].length;
        const resumed = await seat.frames(live[i][from].cursor ?? live[i][from].view.cursor);
        expect(json([...resumed])).toEqual(json(live[i].slice(from + 1)));
      }
    });
  });
});
