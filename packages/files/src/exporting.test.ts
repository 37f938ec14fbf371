import { must } from "@castlog/core";
import { Host, memoryStore, openLobby, verifyTable } from "@castlog/host";
import {
  faultOf,
  HOLDING,
  MIRA,
  moves,
  newTable,
  ok,
  playAll,
  SYSTEMS,
  seatAt,
  seededWorld,
} from "@castlog/host/testing";
import { linesIn, lineWriter, Replay, storyOf } from "@castlog/protocol";
import * as fc from "fast-check";
import * as TE from "fp-ts/lib/TaskEither.js";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { printRows, unescaped } from "./cells.ts";
import { exportTable, openStory } from "./index.ts";

const shell = async () => ({ script: "", style: "" });
const json = (value) => JSON.parse(JSON.stringify(value));

async function exported({ table }, format = "jsonl", session = undefined) {
  let text = "";
  for await (const piece of exportTable(table, { format, session, full: true, shell })) text += must(piece);
  return text;
}

async function* linesOf(text) {
  yield* text.split("\n");
}

function elsewhere() {
  const host = new Host(memoryStore(), seededWorld("elsewhere"));
  return { host, lobby: openLobby(host) };
}

async function replayed(text) {
  const story = await ok(openStory(() => linesOf(text), { store: async () => memoryStore(), world: seededWorld() }));
  const replay = new Replay(story.start);
  for await (const page of story.pages) replay.add(must(page));
  return replay;
}

/** Changes an export as one would who knows how its checksums are made. */
function forged(text, change) {
  const line = lineWriter();
  return text
    .trim()
    .split("\n")
    .map((old) => {
      const { sum: _, ...rest } = JSON.parse(old);
      const [[kind, value]] = Object.entries(rest);
      return line(kind, change(JSON.stringify(value)));
    })
    .join("");
}

describe.each(Object.keys(SYSTEMS))("generated histories of %s", { timeout: 120_000 }, (system) => {
  test("export, import and export again is byte-identical, verifies, and goes on the same", async () => {
    const property = fc.property(moves(system).history, async (lines) => {
      const gm = await newTable(system, [
        ...SYSTEMS[system].setup,
        "add Ghost --hp 5 --hidden",
        ...Array(230).fill("pass 1s"),
      ]);
      await playAll(gm, lines);
      const text = await exported(gm);
      const { host, lobby } = elsewhere();
      const listing = await ok(lobby.import(linesOf(text)));
      const copy = seatAt(lobby.table());
      expect(await exported(copy)).toBe(text);
      expect(await ok(verifyTable(host, listing))).toMatchObject({ wrongDice: [], differing: [] });
      for (const line of ["undo --yes", "undo --yes", "redo --yes"])
        expect(json(await copy.attempt(line)())).toEqual(json(await gm.attempt(line)()));

      const player = await gm.invite("Ann");
      const seen = await exported(player);
      expect(seen).not.toMatch(/Ghost|"seed"/);
      const replay = await replayed(seen);
      expect(json(replay.at(replay.entries.length))).toEqual(json((await player.view()).state));
      for (const count of [1, 32, 33, replay.entries.length - 3])
        expect(json(replay.at(count))).toEqual(
          json((await ok(player.table.view({ at: replay.entries[count - 1].ruling }))).state),
        );
    });
    await fc.assert(property, { seed: 8, numRuns: 20, endOnFailure: true });
  });
});

describe("a damaged export", async () => {
  const text = await exported(await newTable("d100", [...HOLDING, "cast Mira Bolt"]));
  const lines = text.split("\n");

  test.each([
    ["changed", text.replace('"hp":20', '"hp":90'), "damaged", "Line 3"],
    ["missing a line", lines.toSpliced(4, 1).join("\n"), "damaged", "Line 5"],
    ["cut within a line", text.slice(0, text.indexOf("Silence")), "damaged", "Line 5"],
    ["cut between lines", lines.slice(0, 6).join("\n"), "damaged", "after line 6"],
    ["run on", text + text, "damaged", "Line 11"],
    ["empty", "", "damaged", "empty"],
    ["something else", "Name,Cost\n", "not-an-export", "Line 1"],
    ["of a newer format", text.replace('"format":2', '"format":3'), "newer-format", "format 3"],
    [
      "with an unknown event",
      forged(text, (line) => line.replace("ConcentrationBegan", "Levitated")),
      "newer-format",
      "Line 8",
    ],
    ["out of order", forged(text, (line) => line.replace('"number":3', '"number":4')), "damaged", "Line 5"],
  ])("that is %s is named as such, and imports nothing", async (_, damaged, code, where) => {
    const { lobby } = elsewhere();
    expect(await faultOf(lobby.import(linesOf(damaged)))).toMatchObject({
      code,
      message: expect.stringContaining(where),
    });
    expect((await ok(lobby.tables({}))).tables).toEqual([]);
  });

  test("is not one that was only saved by Windows", async () => {
    expect((await replayed(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`)).entries).toHaveLength(7);
  });

  test("with a forged app die fails verification; one that other rules made is reported", async () => {
    const verdict = async (change) => {
      const { host, lobby } = elsewhere();
      return ok(verifyTable(host, await ok(lobby.import(linesOf(forged(text, change))))));
    };
    const last = (change) => (line) => (line.includes('"number":7') ? change(line) : line);
    expect(
      await verdict(last((line) => line.replace(/"roll":(\d+)/, (_, roll) => `"roll":${(roll % 100) + 1}`))),
    ).toMatchObject({ wrongDice: [7], differing: [] });
    expect(await verdict(last((line) => line.replace('"target":60', '"target":61')))).toMatchObject({
      wrongDice: [],
      differing: [7],
    });
  });

  test("never makes import fail unexpectedly, whatever its commits hold", async () => {
    const values = fc.constantFrom("0", "-1", "999999999", "null", '""', "[]", "{}", '"Revised"', "1.5");
    const property = fc.property(fc.nat(), fc.nat(lines.length), values, async (at, row, value) => {
      let count = 0;
      const spoil = (line) => {
        const spots = [...line.matchAll(/(?<=":)(\d+|"[^"]*"|true|false)/g)];
        const { index, 0: old } = spots[at % spots.length];
        return count++ === row ? line.slice(0, index) + value + line.slice(index + old.length) : line;
      };
      const { lobby } = elsewhere();
      const outcome = await TE.flatMap(lobby.import(linesOf(forged(text, spoil))), ({ id }) =>
        storyOf(lobby.table(id)),
      )();
      expect(outcome.left?.code).not.toBe("internal");
    });
    await fc.assert(property, { seed: 9, numRuns: 1500 });
  }, 60_000);
});

const EVENING = [
  ...MIRA,
  "add =cmd|calc --hp 9",
  'add "</script>*[x](y)" --hp 9',
  "session One",
  "cast Mira Bolt --roll 00",
  "damage = 2 < 1",
  "session Two",
  "rest --hours 8",
  "cast Mira Ward --roll 01",
];

test("a recap tells the play of one session, and sums each caster up", async () => {
  const gm = await newTable("d100", EVENING);
  const recap = await exported(gm, "md", "one");
  expect(recap).toMatch(
    /^# Friday: One\n\n## What happened\n\n- \\#9 \*\*Backlash!\*\* Mira casts Bolt: 00 against 60/,
  );
  expect(recap).toContain("| Caster | Casts | Worked | Mana spent | Backlashes | Damage taken | Closest call |");
  expect(recap).toContain("| Mira | 1 | 0 | 5 | 1 | 5 | 15 of 20 HP, at #9 |");
  expect(recap).toContain("| \\</script\\>\\*\\[x\\](y) |");
  expect(recap).not.toContain("Ward");
  expect(await exported(gm, "md", "last")).toContain("| Mira | 1 | 1 | 4 | 0 | 0 | never hurt |");
  expect((await faultOf(elsewhere().lobby.import(linesOf(await exported(gm, "jsonl", "2"))))).code).toBe(
    "not-importable",
  );
});

test("no cell of a CSV can run as a formula, and no name can end a page's script", async () => {
  const gm = await newTable("d100", EVENING);
  const rows = Papa.parse(await exported(gm, "csv"), { header: true, skipEmptyLines: true }).data;
  expect(rows[8]).toMatchObject({
    Ruling: "9",
    Session: "One",
    Caster: "Mira",
    Effect: "Bolt",
    Outcome: "backlash",
    "MP spent": "5",
    Damage: "5",
  });
  expect(rows[9].Caster).toBe("'=cmd|calc");
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  expect((await exported(gm, "html")).match(/<\/script>/g)).toHaveLength(3);
});

test.each([";", "\t", "\n"])("no cell can run as a formula where a spreadsheet splits at %j", (separator) => {
  const cells = [
    "=1+1",
    "a;=1+1;b",
    'a;"=1+1"',
    "a; +1",
    "＝1+1",
    "a;＠x",
    "a\n-1",
    "a\t=1",
    "';'=kept",
    "plain; text",
  ];
  const pieces = cells.flatMap((cell) => printRows([[cell]]).split(separator));
  expect(pieces.filter((piece) => /^["\s]*[=+\-@＝＋－＠]/.test(piece))).toEqual([]);
  expect(Papa.parse(printRows([cells]), { delimiter: "," }).data[0].map(unescaped)).toEqual(cells);
});

test.each([
  ["one endless line", "x".repeat(2 ** 16), "a line of an export has at most"],
  ["endless empty lines", "\n".repeat(2 ** 16), "empty lines"],
])("an export with %s is refused before it has all been read", async (_, piece, message) => {
  async function* endless() {
    for (;;) yield piece;
  }
  const { lobby } = await newTable("d100");
  expect((await faultOf(lobby.import(linesIn(endless())))).message).toContain(message);
});
