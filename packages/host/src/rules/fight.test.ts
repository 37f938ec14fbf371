import { RULESETS } from "@castlog/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newTable, ok, seatAt } from "../testing/table.ts";

const READY = [
  "add Mira --hp 20 --mp 200 --magic 60 --mind 12",
  "add Tom --hp 30",
  'creature Goblin --hp 9 --skill "Spear 45 1d6"',
  "creature Shaman --hp 12",
  "encounter Ambush Goblin=2 Shaman",
];
const AMBUSH = [...READY, "fight Ambush --init Mira=15 --init Tom=5 --init Goblin=12 --init Shaman=8"];
const nexts = (count) => Array(count).fill("next");

async function standing(seat) {
  const { casters, masked, fight, clock } = (await seat.view()).state;
  const name = (id) => [...casters, ...masked].find((one) => one.id === id)?.name;
  return {
    present: [...casters, ...masked].map((one) => one.name),
    order: fight?.order.map(({ caster }) => name(caster)),
    turn: fight && `${name(fight.turn)} ${fight.round}`,
    clock,
  };
}
const after = async (...lines) => standing(await newTable("d100", lines));

describe("the order", () => {
  test("highest goes first, then the party, then whoever came first", async () => {
    const lines = [
      "add Orc --hp 5 --foe",
      ...READY,
      "add Ann --hp 5",
      "fight Ambush --init all=7 --init Goblin=7 --init Shaman=8",
    ];
    expect((await after(...lines)).order).toEqual(["Shaman", "Mira", "Tom", "Ann", "Orc", "Goblin", "Goblin 2"]);
  });

  test("it is the setting's dice and the caster's own number, and copies share a roll, whenever they come", async () => {
    const gm = await newTable("d100", [
      ...READY,
      "set initiative 1d1000",
      "adjust Tom --initiative 2000",
      "fight Ambush",
      "clear --all",
      "bring Goblin",
    ]);
    const rolls = (await gm.story()).flatMap(({ events }) => events.filter(({ type }) => type === "OrderJoined"));
    expect(rolls[0].initiative).toBe(rolls[0].faces[0] + 2000);
    expect(rolls.filter(({ initiative }) => initiative === rolls.at(-1).initiative)).toHaveLength(3);
  });

  test("a round moves the clock, and a fallen foe is passed over where one of the party is not", async () => {
    expect(await after(...AMBUSH, "damage Goblin 9 Tom 30", ...nexts(3))).toMatchObject({ turn: "Tom 1", clock: 0 });
    expect(await after(...AMBUSH, "damage Goblin 9", ...nexts(4), "pass 3r")).toMatchObject({
      turn: "Mira 5",
      clock: 40,
    });
  });

  test.each([
    [["bring Goblin --init 20", "init Tom 30", "remove Mira"], "Goblin 1"],
    [["init Goblin 1"], "Goblin 1"],
    [["remove Goblin"], "Goblin 2 1"],
    [["hide Goblin"], "Goblin 2 1"],
    [["clear --all"], "Tom 1"],
    [[...nexts(3), "remove Tom"], "Mira 2"],
  ])("once play has gone on, after %j the turn is %s", async (lines, turn) => {
    expect((await after(...AMBUSH, "next", ...lines)).turn).toBe(turn);
  });

  test.each([
    [[], "Tom 1"],
    [["next"], "Goblin 1"],
    [["check Mira Mind"], "Mira 1"],
    [["check Mira Mind --secret"], "Tom 1"],
  ])("a manual caster stands last until they answer, and after %j the turn is then %s", async (lines, turn) => {
    const gm = await newTable("d100", [
      ...READY,
      "adjust Tom --dice manual --initiative 7",
      "fight Ambush --init Mira=15 Goblin=2 Shaman=1",
      ...lines,
    ]);
    const tom = await gm.invite("Tom");
    expect([(await standing(tom)).order.at(-1), (await tom.refuse("roll Tom 11")).message]).toEqual([
      "Tom",
      "1d10 gives 1 to 10.",
    ]);
    await tom.say("roll Tom 9");
    expect([await standing(gm), await gm.pending()]).toMatchObject([
      { turn, order: ["Tom", "Mira", "Goblin", "Goblin 2", "Shaman"] },
      [],
    ]);
  });

  test("a GM who rolls by hand owes one roll for each creature", async () => {
    const gm = await newTable("d100", [...READY, "set gm-dice manual", "fight Ambush --init party=5"]);
    expect(await gm.pending()).toEqual(["initiative", "initiative"]);
    await gm.say("roll Goblin 6");
    expect((await standing(gm)).order).toEqual(["Goblin", "Goblin 2", "Mira", "Tom", "Shaman"]);
    await gm.say("fight --end");
    expect(await gm.pending()).toEqual([]);
  });

  test("a player ends their own turn, and a tap that comes late ends no other", async () => {
    const gm = await newTable("d100", AMBUSH);
    const [mira, tom] = [await gm.invite("Mira"), await gm.invite("Tom")];
    expect((await tom.refuse("next")).message).toBe("It is Mira's turn, which is not yours to end.");
    const tap = { command: { type: "next", caster: "Mira", round: 1 } };
    expect((await ok(mira.table.send(tap))).lines).toEqual(["#4 Round 1: Goblin is up."]);
    expect((await gm.table.send(tap)()).left.code).toBe("stale-order");
  });
});

describe("revisions", () => {
  test("a foe that is kept standing has its turns back, no later turn shifts, and the preview takes one line for it", async () => {
    const gm = await newTable("d100", [...AMBUSH, "damage Goblin 9", ...nexts(14)]);
    const { turn } = await standing(gm);
    expect((await gm.refuse("amend 7 --amount 5")).preview.lines.slice(1)).toEqual([
      "The order of turns differs from #8 on, in 8 rulings.",
      "Goblin: HP 0 → 4.",
    ]);
    await gm.say("amend 7 --amount 5 --yes");
    expect((await standing(gm)).turn).toBe(turn);
  });

  test.each([
    "undo 8",
    "next --before 8",
    "damage Shaman 12 --before 8",
    "bring Goblin --before 8",
    "amend 6 --init Shaman=20",
  ])("%s leaves the turn where it is", async (line) => {
    expect((await after(...AMBUSH, ...nexts(6), `${line} --yes`)).turn).toBe("Goblin 2");
  });

  test("amending an encounter's count or a creature changes the fight that used it", async () => {
    const gm = await newTable("d100", [
      ...AMBUSH,
      "damage Goblin 5",
      "amend 5 --with Goblin=3 --yes",
      "amend 3 --hp 20 --yes",
    ]);
    expect([(await standing(gm)).order, (await gm.caster("Goblin")).hp]).toEqual([
      ["Mira", "Goblin", "Goblin 2", "Goblin 3", "Tom"],
      15,
    ]);
  });
});

describe("conditions in a fight", () => {
  const bears = async (...lines) => (await (await newTable("d100", lines)).view()).state.active.length > 0;

  test("one round from the last in the order is a whole round", async () => {
    const dazed = [...AMBUSH, ...nexts(4), "condition Mira Dazed 1r"];
    expect([await bears(...dazed, ...nexts(4)), await bears(...dazed, ...nexts(5))]).toEqual([true, false]);
  });

  test("it goes by the next in the order once that turn's caster has left, and by the top if it is older than the fight", async () => {
    const orphan = [...AMBUSH, "next", "condition Tom Dazed 1r", "next", "remove Goblin", ...nexts(3)];
    expect([await bears(...orphan), await bears(...orphan, "next")]).toEqual([true, false]);
    const older = [...READY, "condition Tom Dazed 1r", AMBUSH.at(-1), ...nexts(4)];
    expect([await bears(...older), await bears(...older, "next")]).toEqual([true, false]);
  });

  test("what is due in a fallen foe's turn still happens", async () => {
    const gm = await newTable("d100", [
      ...AMBUSH,
      "damage Goblin 9",
      "condition Goblin Regrowing --heal-each 2",
      "next",
    ]);
    expect([(await standing(gm)).turn, (await gm.caster("Goblin")).hp]).toEqual(["Goblin 1", 2]);
  });

  test("N rounds are N ticks and N - 1 upkeeps, under any mix of turns, waits, comings, goings and fights", async () => {
    const who = fc.constantFrom("Mira", "Tom", "Goblin", "Shaman", "Ox");
    const move = fc.oneof(
      { weight: 8, arbitrary: fc.constant("next") },
      fc.tuple(who, fc.nat(20)).map(([name, init]) => `init ${name} ${init}`),
      fc.constantFrom("pass 1r", "pass 2r", "pass 5s", "set round 6s", "rest 0.01"),
      fc.constantFrom(
        "bring Goblin",
        "remove Goblin",
        "remove Tom",
        "damage Shaman 12",
        "clear",
        "hide Ox",
        "reveal Ox",
        "hide Mira",
        "reveal Mira",
      ),
      fc.constantFrom("fight", "fight Ambush", "fight --end"),
    );
    const reached = new Set();
    const property = fc.property(
      fc.integer({ min: 1, max: 5 }),
      fc.array(move, { maxLength: 8 }),
      fc.array(move, { minLength: 20, maxLength: 40 }),
      async (rounds, before, lines) => {
        const gm = await newTable("d100", [...READY, "add Ox --hp 900", "fight Ambush"]);
        for (const line of before) await gm.attempt(line)();
        await gm.say(
          `invent Mira Gnaw --cost 0 --damage-each 1 --upkeep 1 --lasts ${rounds}r --on Ox --on Mira --roll 10`,
        );
        for (const line of [...lines, "fight --end", "pass 1h"]) {
          const { events = [] } = (await gm.attempt(line)()).right ?? {};
          if (events.some(({ condition }) => condition)) reached.add(line.replace(/ [A-Z\d].*/, ""));
        }
        const events = (await gm.story()).flatMap((entry) => entry.events).filter(({ condition }) => condition);
        expect([(await gm.caster("Ox")).hp, (await gm.caster("Mira")).hp]).toEqual([900 - rounds, 20 - rounds]);
        expect(events.filter(({ type }) => type === "ManaSpent")).toHaveLength(rounds - 1);
      },
    );
    await fc.assert(property, { seed: 18, numRuns: 150 });
    expect([...reached]).toEqual(expect.arrayContaining(["next", "pass", "rest", "fight", "fight --end", "remove"]));
  }, 60_000);
});

describe("the bestiary", () => {
  test("it is off the table and out of the players' view, and an encounter can be used again", async () => {
    const gm = await newTable("d100", READY);
    expect(JSON.stringify(await (await gm.invite()).view())).not.toMatch(/Shaman|Ambush|Spear/);
    expect((await gm.refuse("damage Goblin 1")).code).toBe("unknown-caster");
    await gm.play("fight Ambush", "damage Goblin 9", "fight --end", "clear", "fight Ambush");
    expect((await standing(gm)).present).toEqual([
      "Mira",
      "Tom",
      "Goblin 2",
      "Shaman",
      "Goblin",
      "Goblin 3",
      "Shaman 2",
    ]);
  });

  test("a creature can be saved from a caster, whole and rested, and edited for the copies to come", async () => {
    const gm = await newTable("d100", [
      ...READY,
      "invent Mira Zap --cost 9",
      "damage Mira 7",
      "creature Witch --from Mira",
      "bring Witch",
    ]);
    await gm.play("edit-creature Witch --hp +5 --knows none", "bring Witch");
    expect([await gm.caster("Witch"), await gm.caster("Witch 2")]).toMatchObject([
      { hp: 20, mp: 200, foe: true, visibility: "masked", learned: { length: 1 } },
      { hp: 25, mp: 200, magic: 60, learned: [] },
    ]);
  });

  test("no number betrays a hidden copy", async () => {
    const gm = await newTable("d100", [
      ...READY,
      "edit-creature Goblin --hidden",
      "bring Goblin --count 4",
      "reveal Goblin 3",
    ]);
    await gm.play("edit-creature Goblin --no-hidden", "bring Goblin", "copy Goblin");
    expect((await standing(await gm.invite())).present).toEqual(["Mira", "Tom", "Goblin", "Goblin 2", "Goblin 3"]);
    expect(new Set((await standing(gm)).present).size).toBe(8);
  });

  test("a curse stays when its caster is cleared away, until it is lifted", async () => {
    const gm = await newTable("2d6", [
      "add Vera --hp 9",
      "add Hag --hp 5 --mp 9 --foe",
      "invent Hag Warts --cost 1 --level 1 --school conjuration --tag curse --bonus=-1 --on Vera --outcome success",
    ]);
    await gm.play("damage Hag 5", "clear", "pass 1d");
    expect((await (await gm.invite()).view()).state.active).toMatchObject([{ name: "Warts", bonus: -1 }]);
    expect((await gm.refuse("end Vera Warts")).code).toBe("cursed");
    await gm.say("end Vera Warts --lift");
  });

  test.each([
    ["next", "no-fight", READY],
    ["fight --end", "no-fight", READY],
    ["init Tom 5", "no-fight", READY],
    ["fight", "in-fight", AMBUSH],
    ["pass 15s", "invalid", AMBUSH],
    ["next --secret", "not-secret", AMBUSH],
    ["remove-creature Goblin", "in-use", READY],
    ["remove-creature Shaman", "in-use", [...READY, "remove-encounter Ambush", "effect Call --cost 1 --summon Shaman"]],
    ["fight", "incapacitated", [...READY, "damage party 99"]],
    ["next", "incapacitated", [...AMBUSH, "damage all 99"]],
    ["encounter Horde Goblin=101", "invalid", READY],
    ["encounter Horde Gobbo", "unknown-creature", READY],
    ["fight --init Nobody=4", "unknown-caster", READY],
  ])("%s is refused as %s", async (line, code, lines) => {
    expect((await (await newTable("d100", lines)).refuse(line)).code).toBe(code);
  });
});

describe("summoning", () => {
  const CALLED = [
    ...AMBUSH,
    "effect Bite --cost 0 --lasts 1h",
    "creature Wolf --hp 14 --magic 50 --mind 5 --knows Bite",
    "invent Mira Call --cost 6 --concentration --summon Wolf --roll 10",
  ];

  test("it acts next after its caster, whose seat plays it, and its leaving ends what it held", async () => {
    const gm = await newTable("d100", [...CALLED, "init Mira 6", "next"]);
    expect(await standing(gm)).toMatchObject({
      order: ["Goblin", "Goblin 2", "Shaman", "Mira", "Wolf", "Tom"],
      turn: "Wolf 1",
    });
    expect((await (await gm.invite("Tom")).refuse("cast Wolf Bite")).code).toBe("forbidden");
    await (await gm.invite("Mira")).say("cast Wolf Bite --on Goblin");
    await gm.play("cast Wolf Bite --on Goblin --roll 5", "drop Mira");
    expect([await standing(gm), await gm.active()]).toMatchObject([{ turn: "Tom 1", present: { length: 5 } }, []]);
  });

  test("a second cast replaces it, and removing it ends the Effect", async () => {
    const gm = await newTable("d100", [...CALLED, "damage Wolf 3", "cast Mira Call --roll 10"]);
    expect([(await standing(gm)).order.slice(0, 3), (await gm.caster("Wolf")).hp]).toEqual([
      ["Mira", "Wolf", "Goblin"],
      14,
    ]);
    await gm.say("remove Wolf");
    expect((await gm.caster("Mira")).concentration).toBe(null);
  });

  test("it is as visible as its summoner", async () => {
    const gm = await newTable("d100", [...CALLED, "hide Mira"]);
    expect((await standing(await gm.invite())).order).toEqual(["Goblin", "Goblin 2", "Shaman", "Tom"]);
    expect((await gm.refuse("reveal Wolf")).message).toContain("as visible as Mira");
    await gm.say("mask Mira");
    expect([(await gm.caster("Wolf")).visibility, (await standing(gm)).order.slice(0, 2)]).toEqual([
      "masked",
      ["Mira", "Wolf"],
    ]);
  });
});

describe("groups", () => {
  test("party, foes and all stand for their casters, among those that the seat can see", async () => {
    const gm = await newTable("d100", [
      ...AMBUSH,
      "add Lich --hp 9 --hidden",
      "damage all 4",
      "party +1",
      "invent Mira Zap --cost 0 --damage 1",
    ]);
    const { events } = await (await gm.invite("Mira")).say("cast Mira Zap --on foes");
    expect([events[0].targets.length, (await gm.caster("Tom")).hp, (await gm.caster("Lich")).hp]).toEqual([3, 27, 5]);
    await gm.play("reveal Shaman", "reveal foes");
    expect([(await gm.caster("Goblin")).visibility, (await gm.caster("Lich")).visibility]).toEqual(["open", "masked"]);
  });

  test("a caster of that very name comes first, and one that starts so makes it ambiguous", async () => {
    const gm = await newTable("d100", [...READY, "add Party --hp 9", "add Allan --hp 9", "damage party 2"]);
    expect([(await gm.caster("Party")).hp, (await gm.caster("Tom")).hp]).toEqual([7, 30]);
    expect((await gm.refuse("damage all 2")).code).toBe("ambiguous-name");
  });
});

describe("downtime and house rules", () => {
  test("each whole day of rest heals naturally, so heroic wounds close first", async () => {
    const gm = await newTable("d100", [
      ...READY,
      "set healing-per-day 1",
      "adjust Mira --mp 0",
      "invent Mira Bolt --cost 4 --heroic 4 --roll 10",
    ]);
    await gm.play("damage Mira 6", "rest 7d 23h");
    expect(await gm.caster("Mira")).toMatchObject({ hp: 17, heroicWounds: 0 });
  });

  test("what is written in rounds stays that many rounds, also while it runs", async () => {
    const gm = await newTable("d100", [
      ...READY,
      "condition Tom Slow 3r",
      "condition Mira Wet 30s",
      "pass 1r",
      "set round 1m",
    ]);
    const player = await gm.invite();
    expect((await player.view()).state.active.map(({ until }) => until)).toEqual([130, 30]);
    await gm.say("pass 1m 1r");
    expect((await gm.view()).state).toMatchObject({ clock: 130, active: [] });
  });

  test("a full rest can be another length", async () => {
    const gm = await newTable("d100", [...READY, "set full-rest 8h"]);
    expect([(await gm.event("rest 7", "Rested")).full, (await gm.event("rest 8", "Rested")).full]).toEqual([
      false,
      true,
    ]);
    expect((await gm.refuse("set round 2r")).code).toBe("invalid");
  });

  test("a modifier of the table's own has the number that it had at the time", async () => {
    const gm = await newTable("d100", READY);
    const set = await gm.rule('set modifiers "Cover -20, High ground +10"');
    const check = await gm.rule("mira magic high ground cover 50");
    expect((await gm.entry(check)).text).toContain("50 against 50 (Magic 60, High ground +10, Cover -20). Success");
    await gm.say(`amend ${set} --value "Cover -30, High ground +10" --yes`);
    expect((await gm.event(check, "Checked")).outcome).toBe("failure");
    expect((await gm.refuse(`undo ${set}`)).preview.lines[1]).toContain(
      "lapses: The table has no modifier called high-ground.",
    );
  });

  test("2d6 takes schools of its own, and fatal rows that deal dice or put a condition on", async () => {
    const gm = await newTable("2d6", [
      "add Vera --hp 20 --mp 30 --magic 8",
      "set schools Runes",
      "set fatal-2-damage 5",
      "set fatal-2-condition Dazed -2 for 3r",
    ]);
    const { lines } = await gm.say(
      "invent Vera Mark --cost 1 --level 1 --school runes --roll 1,1,4 --against 6,6 --fatal 2",
    );
    expect([lines[0], await gm.pending()]).toEqual([
      expect.stringContaining("Vera takes 5 damage. HP 20 → 15. Dazed is on Vera for 3 rounds (-2 to all rolls)."),
      [],
    ]);
  });
});

test.each(RULESETS)(
  "the $description.id demo's hint names a ruling whose correction saves one of the party a wound",
  async ({ description: { id } }) => {
    const { lobby } = await newTable(id);
    await ok(lobby.create({ name: "Demo", rules: id, demo: true, fight: true }));
    const gm = seatAt(lobby.table("Demo"));
    const [, ruling, target] = /Open #(\d+), make (\w+) its target/.exec((await gm.story()).at(-1).text);
    expect((await standing(gm)).turn).toMatch(/ 2$/);
    expect((await gm.refuse(`amend ${ruling} --on ${target}`)).preview.lines.join(" ")).toMatch(/falls.*lapses/);
  },
);

test("a hidden copy keeps the initiative that it was brought in with, until it is revealed", async () => {
  const gm = await newTable("d100", ["add Tom --hp 9", "creature Lurker --hp 8 --hidden", "fight --init Tom=3"]);
  await gm.say("bring Lurker --init 20");
  expect(await gm.event("reveal Lurker", "OrderJoined")).toMatchObject({ initiative: 20 });
});

test.each([
  ['set schools ""', "Zap still has the school rune"],
  ['set modifiers "Cover -2, cover +3"', "given twice"],
  ["encounter Imp Imp=2", "The name Imp is taken"],
  ["creature Nest --hp 1", "The name Nest is taken"],
])("%s is refused", async (line, message) => {
  const gm = await newTable("2d6", [
    "set schools Rune",
    "effect Zap --cost 2 --level 1 --school rune",
    "creature Imp --hp 1",
    "encounter Nest Imp",
  ]);
  expect((await gm.refuse(line)).message).toContain(message);
});

test("a removal is known by its caster, not by the summons that went with it", async () => {
  const gm = await newTable("d100", ["add Mira --hp 9 --magic 60 --mind 9", "creature Wolf --hp 3"]);
  await gm.play("invent Mira Call --cost 1 --summon Wolf --lasts 1m --roll 10", "remove Mira");
  expect((await gm.say("undo --yes")).lines[0]).toContain("is struck: Mira leaves");
});
