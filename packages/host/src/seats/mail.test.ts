import { applyFrame, printMessage } from "@castlog/protocol";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { moves, numbered, SYSTEMS } from "../testing/histories.ts";
import { HOLDING, newTable, ok, TOM } from "../testing/table.ts";

async function table(...lines) {
  const gm = await newTable("d100", [...HOLDING, ...TOM, ...lines]);
  return { gm, mira: await gm.invite("Mira"), tom: await gm.invite("Tom") };
}

const unread = async (seat) =>
  ((await seat.view()).inbox?.messages ?? []).filter((one) => one.unread).map(printMessage);
const read = (seat, upTo?) => seat.table.send({ command: { type: "read", upTo } });

test("a line is in everyone's log, under the name of the seat that said it", async () => {
  const { gm, mira, tom } = await table();
  await gm.say("say The door creaks");
  await ok(mira.table.send({ command: { type: "say", text: "Run!", by: "The GM" } }));
  expect((await tom.story()).slice(-2).map(({ text }) => text)).toEqual([
    "The GM says: The door creaks.",
    "Mira says: Run!",
  ]);
});

test("a whisper waits in its seat's inbox, through a restart, until it is read", async () => {
  const { gm, mira, tom } = await table();
  const frames = await mira.frames();
  await gm.play("say You hear breathing --to Mira", "say It is close --to Mira");
  expect(frames.map(({ type }) => type)).toEqual(["table", "inbox", "inbox"]);
  expect(frames.reduce(applyFrame, undefined)).toEqual(await mira.view());
  expect((await tom.view()).inbox).toBeUndefined();

  await ok(read(mira, 1));
  expect(await unread(mira)).toEqual(["The GM whispers: It is close"]);
  const { cursor, time } = await mira.view();
  expect((await mira.frames(cursor, time)).map(({ type }) => type)).toEqual(["inbox"]);
  expect((await gm.reopen().view()).inbox).toEqual((await gm.view()).inbox);
});

test("a player whispers to the GM alone", async () => {
  const { gm, mira } = await table();
  await mira.say("say I pick his pocket --to gm");
  expect(await unread(gm)).toEqual(["Mira whispers: I pick his pocket"]);
  expect((await mira.refuse("say psst --to Tom")).code).toBe("forbidden");
  expect((await (await gm.invite()).refuse("say hello")).code).toBe("forbidden");
});

test("one whisper too many is refused, and none that is unread is dropped", async () => {
  const { gm, mira } = await table();
  for (let i = 0; i < 100; i++) await mira.say(`say ${i} --to GM`);
  expect((await mira.refuse("say more --to GM")).code).toBe("too-large");
  expect(await unread(gm)).toHaveLength(100);
  await ok(read(gm));
  await mira.say("say more --to GM");
});

describe("a secret ruling that is shared", () => {
  test("asks that seat alone for its roll, and tells it the outcome", async () => {
    const { gm, mira, tom } = await table("add Lich --hp 9 --hidden", "condition Tom Dread --bonus=-5 --secret");
    const [others, own] = [await mira.frames(), await tom.frames()];
    const check = await gm.rule("check Tom Mind --secret");
    expect((await tom.refuse("roll Tom 33")).code).toBe("nothing-pending");
    await gm.say(`share ${check} --to Tom`);
    expect(own.at(-1).inbox.rolls).toMatchObject([{ pending: { kind: "check", ruling: 0 } }]);
    const { lines } = await tom.say("roll Tom 33");
    expect(lines).toEqual([expect.stringMatching(/^In secret: .*33 against 65 .*Success/)]);
    expect(own.at(-1).inbox.rolls).toEqual([]);
    expect(JSON.stringify(own)).not.toMatch(/Dread|Lich|seed/);
    expect(others).toHaveLength(1);
    await gm.say(`undo ${check}`);
    expect((await unread(tom)).at(-1)).toContain("This no longer stands: Tom rolls Mind: 33");
  });

  test("is not shown to have been answered by a player", async () => {
    const { gm, mira, tom } = await table("cast Tom Ward --roll 10");
    const frames = await mira.frames();
    await gm.say("damage Tom 9 --share Tom");
    await tom.say("roll Tom 99");
    expect(frames.at(-1).revision.by).toBe("GM");
    expect((await mira.story()).at(-1).revisions).toMatchObject([{ by: "GM" }]);
  });

  test("sends an answer that would undo later play to the GM alone", async () => {
    const { gm, mira, tom } = await table("adjust Tom --hp 1");
    await gm.play("cast Tom Bolt --share Tom", "cast Tom Bolt --roll 20");
    const frames = await mira.frames();
    expect((await tom.say("roll Tom 100")).lines).toEqual(["The GM has your answer, and will enter it."]);
    expect(await unread(gm)).toEqual([expect.stringMatching(/^Tom answers #\d+ with 100/)]);
    expect(frames).toHaveLength(1);
  });

  test("keeps its place among the rolls that a player owes, and its answer is never asked back in public", async () => {
    const { gm, tom } = await table();
    await gm.play("check Tom Mind --share Tom", "check Tom Magic");
    expect((await tom.say("roll Tom 33")).lines).toEqual([expect.stringContaining("In secret")]);
    expect((await tom.refuse("undo")).message).toContain("that roll was secret");
  });

  test("must be secret, and have something to show", async () => {
    const { gm } = await table();
    expect((await gm.refuse("share 1 --to Tom")).message).toContain("is not secret");
    expect((await gm.refuse("note hush --share Tom")).message).toContain("Whisper to them instead");
  });
});

test("the fatal table's rows are the GM's until one is rolled", async () => {
  const gm = await newTable("2d6", ["add Vera --hp 20 --mp 30 --magic 8"]);
  const player = await gm.invite("Vera");
  const frames = await player.frames();
  await gm.play(
    "set fatal-2 Toads",
    "set fatal-4 Newts",
    "set fatal-4-damage 7d13",
    "set fatal-4-condition Scaly",
    "undo",
    "redo",
  );
  await gm.say("invent Vera Puma --cost 2 --level 1 --school illusion --roll 1,1,5 --against 6,6 --fatal 2");
  const seen = JSON.stringify([frames, await player.view(), await player.story()]);
  expect(seen).toContain("Fatal table: 2, Toads");
  expect(seen).not.toMatch(/Newts|7d13|Scaly/);
});

describe.each(Object.keys(SYSTEMS))("under %s", { timeout: 120_000 }, (system) => {
  const { setup, check } = SYSTEMS[system];
  const told = fc.constantFrom(
    ["gm", "say hush --to Bo"],
    ["gm", `check Bo Dodge ${check} --share Bo`],
    ["gm", "dice 3d6 --share Bo"],
    ["gm", "share @0 --to Bo"],
    ["gm", "undo @1"],
    ["bo", "say psst --to GM"],
    ["bo", "answer"],
    ["bo", "read"],
  );

  test("what one player is told changes nothing that another receives", async () => {
    const kinds = new Set();
    const property = fc.property(moves(system).history, fc.array(told, { minLength: 20 }), async (lines, asides) => {
      const run = async (telling: boolean) => {
        const gm = await newTable(system, setup);
        const [ann, bo] = [await gm.invite("Ann"), await gm.invite("Bo")];
        const frames = await ann.frames();
        const [open, secret] = [[], []];
        const play = async (seat, line, made, seed) => {
          gm.world.reseed(seed);
          const { right } = await seat.attempt(
            `${numbered(line, made)}${seat === gm && !/^s(ay|hare)/.test(line) ? " --yes" : ""}`,
          )();
          if (right?.ruling) made.push(right.ruling);
        };
        const aside = async ([who, line], seed) => {
          const [roll] = (await bo.view()).inbox?.rolls ?? [];
          if (line === "read") await read(bo)();
          else if (line !== "answer") await play(who === "gm" ? gm : bo, line, secret, seed);
          else if (roll) await bo.table.send({ command: { type: "answer", prompt: roll.pending.id, value: "auto" } })();
        };
        // The GM's bare undo or roll would find a secret ruling, in the one history that has them.
        for (const [i, line] of lines.filter((one) => !/^(undo$|redo$|roll )/.test(one)).entries()) {
          if (telling) await aside(asides[i % asides.length], `aside ${i}`);
          await play(gm, line, open, `open ${i}`);
          if (i % 7 === 0) await play(gm, `say ${i} --to Ann`, [], "whisper");
          for (const { kind, text } of (await bo.view()).inbox?.messages ?? [])
            kinds.add(text.startsWith("It now") ? "revised" : kind);
        }
        return JSON.parse(JSON.stringify([frames, await ann.view(), await ann.story()]));
      };
      expect(await run(true)).toEqual(await run(false));
    });
    await fc.assert(property, { seed: 20270104, numRuns: 15, endOnFailure: true });
    expect([...kinds].sort()).toEqual(["revised", "ruling", "whisper"]);
  });
});
