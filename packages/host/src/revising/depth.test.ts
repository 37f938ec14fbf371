// Revisions that change thousands of rulings: what they store, what they tell, and how they share the table.
import { LIMITS } from "@castlog/core";
import { applyFrame } from "@castlog/protocol";
import { describe, expect, test, vi } from "vitest";
import { Host, memoryStore, openLobby, verifyTable } from "../index.ts";
import { faultOf, MIRA, newTable, ok, seatAt, TOM, tickingWorld } from "../testing/index.ts";

vi.setConfig({ testTimeout: 60_000 });

const tick = () => new Promise<void>((wake) => setImmediate(wake));
const yielding = (seed = "seed", clock = undefined) => ({ ...tickingWorld(seed, clock), makeWay: tick, sleep: tick });
const send = (gm, command, more = {}) => ok(gm.table.send({ command, ...more }));
const heal = { type: "heal", caster: "Ann", amount: 1, kind: "magic" };

/** Ann never comes to full HP, so after another start the two timelines never agree again. */
async function healed(times, options = {}) {
  const gm = await newTable("d100", ["add Ann --hp 1 --max-hp 9000"], options);
  for (let i = 0; i < times; i++) await send(gm, heal);
  return gm;
}

const stored = async (gm) => (await ok(gm.store.read(gm.listing.id, (await gm.view()).cursor - 1, 1)))[0].text;

test("a revision of thousands of rulings is one commit, with a summary for a preview", async () => {
  const gm = await healed(6000);
  const { preview } = await gm.refuse("undo 1");
  expect(preview.comparison.rulings.map(({ ruling }) => ruling)).toEqual([1]);
  expect(preview.comparison.groups).toMatchObject([{ text: "6000 later rulings lapse", count: 6000 }]);
  expect(preview.comparison.groups[0].rulings).toHaveLength(40);
  const frames = await gm.frames();
  const receipt = await gm.say("undo 1", { confirm: preview.token });
  expect([receipt.cursor, receipt.changes.length, receipt.unlisted]).toEqual([6003, 5000, 1001]);
  expect(receipt.lines).toContain("And 5970 more changed rulings.");
  expect(frames.reduce(applyFrame, undefined).state).toEqual((await gm.reopen().view()).state);
  await gm.say("redo 1 --yes");
  expect((await gm.reopen().caster("Ann")).hp).toBe(6001);
});

test("after many amendments, a fresh reader loads only the last, and every past moment is still there", async () => {
  const gm = await newTable("d100", [
    "add Ann --hp 9 --magic 50 --mind 10",
    "effect Spark --cost 0",
    "learn Ann Spark",
  ]);
  for (let i = 0; i < 700; i++)
    await send(gm, { type: "cast", caster: "Ann", effect: "Spark" }, { dice: [{ die: "roll", value: "30" }] });
  const cursors = [];
  for (let magic = 60; magic < 70; magic++) cursors.push((await gm.say(`amend 1 --magic ${magic} --yes`)).cursor);
  await gm.play("note Done");
  await gm.host.open(gm.listing).settled();
  const read = [];
  const spied = {
    ...gm.store,
    read:
      (...args) =>
      async () => {
        const page = await gm.store.read(...args)();
        read.push(...page.right.map(({ text }) => JSON.parse(text).type));
        return page;
      },
  };
  const fresh = seatAt(openLobby(new Host(spied, gm.world)).table());
  expect((await fresh.entry(300)).text).toContain("30 against 69");
  expect(read.filter((type) => type === "Revised").length).toBeLessThanOrEqual(2);
  for (const [i, asOf] of cursors.entries())
    expect((await ok(fresh.table.log({ after: 299, limit: 1, asOf }))).entries[0].text).toContain(`against ${60 + i}`);
  expect((await ok(verifyTable(gm.host, gm.listing))).commits).toBe(715);
});

test("amending one row of a large import stores that row, and can be undone", async () => {
  const gm = await newTable("d100");
  const steps = Array.from({ length: 2000 }, (_, i) => ({
    type: "effect",
    name: `Spell ${i}x`,
    fields: { cost: 2, description: "Long. ".repeat(100) },
  }));
  await send(gm, { type: "batch", steps });
  expect((await stored(gm)).length).toBeGreaterThan(2_000_000);
  await send(gm, { type: "amend", ruling: 1, effect: "Spell 1200x", fields: { cost: 7 } });
  expect((await stored(gm)).length).toBeLessThan(10_000);
  const costs = async () => (await gm.reopen().view()).state.effects.map(({ cost }) => cost);
  expect(await costs()).toEqual(steps.map((_, i) => (i === 1200 ? 7 : 2)));
  await gm.say("undo");
  expect(await costs()).toEqual(steps.map(() => 2));
});

test("a long revision tells its progress, and can be withdrawn until it is stored", async () => {
  const gm = await healed(1500, { world: yielding() });
  const before = await gm.view();
  const sending = gm.attempt("amend 1 --hp 5 --yes", { id: "long" })();
  const shares = [];
  while (new Set(shares).size < 3) {
    await tick();
    const { share } = await ok(gm.table.progress({ id: "long" }));
    if (share) shares.push(share);
  }
  expect(shares).toEqual(shares.toSorted());
  expect(shares.at(-1)).toBeLessThan(1);
  expect(await ok(gm.table.withdraw({ id: "another" }))).toEqual({ withdrawn: false });
  expect(await ok(gm.table.withdraw({ id: "long" }))).toEqual({ withdrawn: true });
  expect((await sending).left.code).toBe("withdrawn");
  expect(await gm.view()).toEqual(before);
  await gm.say("amend 1 --hp 5 --yes", { id: "long" });
  expect(await ok(gm.table.withdraw({ id: "long" }))).toEqual({ withdrawn: false });
});

test("a long revision gets through while another process keeps writing, and that one loses nothing", async () => {
  const [store, clock] = [memoryStore(), { time: 1_800_000_000_000 }];
  const gm = await healed(600, { store, world: yielding("one", clock) });
  const rival = seatAt(openLobby(new Host(store, yielding("two", clock))).table());
  let [isDone, written] = [false, 0];
  const writing = (async () => {
    for (; !isDone; written++) await Promise.all([send(rival, heal), tick().then(tick).then(tick)]);
  })();
  await gm.say("amend 1 --hp 5 --yes").finally(() => {
    isDone = true;
  });
  await writing;
  const types = (await ok(store.read(gm.listing.id, 0, 9999))).map(({ text }) => JSON.parse(text).type);
  expect(types[types.indexOf("Revised") - 1]).toBe("Reserved");
  for (const seat of [gm, rival, gm.reopen()]) expect((await seat.caster("Ann")).hp).toBe(605 + written);
});

test("a reservation whose writer has died holds the others up only for its time", async () => {
  const clock = { time: 1_800_000_000_000 };
  const world = {
    ...tickingWorld("seed", clock),
    async sleep(milliseconds) {
      clock.time += milliseconds;
    },
  };
  const gm = await healed(0, { world });
  const { time } = clock;
  await ok(
    gm.store.append(
      gm.listing.id,
      2,
      JSON.stringify({ v: 2, type: "Reserved", seq: 3, seat: "gm", time, milliseconds: 3000 }),
    ),
  );
  expect((await send(gm, heal)).cursor).toBe(4);
  expect(Math.round((clock.time - time) / 1000)).toBe(3);
});

describe("one seat", () => {
  test("holds up another for one chapter, however many searches it has waiting", async () => {
    const gm = await healed(1100, { world: yielding() });
    const { table } = await gm.invite();
    await ok(table.view({}));
    let finished = 0;
    const searches = Array.from({ length: 20 }, () => ok(table.log({ search: "nothing" })).then(() => finished++));
    await tick();
    for (let i = 0; i < 3; i++) await send(gm, heal);
    expect(finished).toBe(0);
    await Promise.all(searches);
  });

  test("finds what a revision has brought into a chapter that was searched before, and nothing secret", async () => {
    const gm = await healed(1100);
    const player = await gm.invite();
    const found = async ({ table }, search, paging = {}) =>
      (await ok(table.log({ search, ...paging }))).entries.map(({ ruling }) => ruling);
    for (const seat of [gm, player]) expect(await found(seat, "4711")).toEqual([]);
    await gm.play("note Gold4711 --before 400 --yes", "amend 1 --hp 4012 --yes");
    for (const paging of [{}, { after: 0 }, { before: 900 }]) {
      expect(await found(gm, "4711", paging)).toEqual([1102, 700, 701]);
      expect(await found(player, "4711", paging)).toEqual([700, 701]);
    }
  });

  test("gets the same pages of a search whether or not its chapters were searched before", async () => {
    const gm = await healed(1100);
    const page = ({ table }, search) => ok(table.log({ search, after: 0, limit: 1 }));
    await page(gm, "nothing");
    for (const search of ["#256", "#512", "#513", "#1024"])
      expect(await page(gm, search)).toEqual(await page(gm.reopen(), search));
  });

  test("cannot pile up pending rolls, and goes on once it answers", async () => {
    const gm = await newTable("d100", [...MIRA, ...TOM, "effect Spark --cost 0", "learn Tom Spark"]);
    const tom = await gm.invite("Tom");
    const command = { type: "cast", caster: "Tom", effect: "Spark" };
    for (let i = 0; i < LIMITS.ownPending; i++) await send(tom, command);
    expect(await faultOf(tom.table.send({ command }))).toMatchObject({
      code: "too-large",
      message: expect.stringContaining("500 rolls pending"),
    });
    await tom.play("say Sorry", "roll Tom 50", "cast Tom Spark");
  });

  test("can add only so much to the log in a day", async () => {
    const clock = { time: 1_800_000_000_000 };
    const gm = await newTable("d100", MIRA, { world: tickingWorld("seed", clock) });
    const mira = await gm.invite("Mira");
    const { seat, cursor } = await gm.view().then(async (view) => ({ ...view, seat: (await mira.view()).seat.id }));
    const commit = JSON.stringify({ v: 2, type: "Mailed", seq: cursor + 1, seat, time: clock.time });
    await ok(gm.store.append(gm.listing.id, cursor, commit.padEnd(LIMITS.playerCharacters + 1)));
    expect((await mira.refuse("cast Mira Bolt")).message).toContain("in a day");
    await gm.play("cast Mira Bolt");
    clock.time += 86_400_000;
    await mira.play("cast Mira Bolt");
  });
});
