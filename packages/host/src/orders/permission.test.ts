import { nameOf, verbsOf } from "@castlog/grammar";
import { TABLE_CALLS } from "@castlog/protocol";
import { describe, expect, test } from "vitest";
import { openLobby } from "../seats/lobby.ts";
import { faultOf, HOLDING, MIRA, newTable, ok, seatAt, TOM, VERA } from "../testing/table.ts";

const TABLE = [
  ...HOLDING,
  ...TOM,
  "effect Haste --cost 0 --lasts 1h --damage 1d6",
  "learn Tom Haste",
  "cast Tom Haste --roll 01",
  "cast Tom Ward --roll 10",
  "damage Tom 2",
  "add Orc --hp 9 --foe",
  "pass 1s",
  "undo",
  "creature Imp --hp 1",
  "creature Rat --hp 1",
  "encounter Nest Imp",
  "fight --init Tom=20",
  "dice 1d6 --secret",
];

/** What becomes of each command from the player of Tom. The GM may give them all, and a spectator none. */
const PLAYER = {
  "cast Tom Bolt --roll 20 --mod easy --on Orc": "done",
  "use Tom Bolt": "done",
  next: "done",
  "check Tom Mind --roll 20": "done",
  "drop Tom": "done",
  "dismiss Tom Haste": "done",
  "roll Tom 20": "done",
  "roll Tom auto": "done",
  "dice 2d6": "done",
  "rest --hours 8": "requested",
  "undo 3": "requested",
  "say hello": "done",
  "condition Tom Keen --bonus 50": "requested",
  "end Tom Haste": "requested",
  "invent Tom Nova --cost 0": "requested",
  "heal Tom 1 --kind magic": "requested",
  "mark Tom dead": "requested",
  "adjust Tom --hp 1": "requested",
  "rename Tom Tim": "requested",
  "learn Tom Silence": "requested",
  "forget Tom Bolt": "requested",
  "redo 15": "unknown-ruling",
  ...Object.fromEntries(
    [
      "cast Mira Bolt",
      "drop Mira",
      "check Mira Mind",
      "check Tom Mind --on Orc --amount 99",
      "check Tom Mind --on Orc --amount Orc=99",
      "creature Elf --hp 1",
      "edit-creature Imp --hp 2",
      "remove-creature Rat",
      "encounter Pack Imp",
      "remove-encounter Nest",
      "fight --end",
      "init Tom 30",
      "bring Imp",
      "clear",
      ...[
        "--force",
        "--free",
        "--lasts 1h",
        "--secret",
        "--dry-run",
        "--before 13",
        "--outcome success",
        "--resisted Orc",
        "--amount Orc=5",
        "--roll waive",
        "--benefit more",
        "--on Mira --check Mira=99",
      ].map((option) => `cast Tom Bolt ${option}`),
      "dismiss Tom Haste --lift",
      "roll Tom waive",
      "damage Orc 1",
      "distract Tom",
      "pass 6r",
      "note hello",
      "say psst --to Mira",
      "share 20 --to Mira",
      "dice 1d6 --share Mira",
      "session",
      "amend 6 --mod easy",
      "add Elf --hp 1",
      "copy Tom",
      "remove Orc",
      "effect Nova --cost 0",
      "edit-effect Bolt --cost 0",
      "copy-effect Bolt",
      "remove-effect Bolt",
      "starter",
      "set gm-dice manual",
      "reveal Orc",
      "mask Tom",
      "hide Tom",
      "grant REQUEST",
      "decline REQUEST",
    ].map((line) => [line, "forbidden"]),
  ),
  "describe Tom more": "nothing-pending",
};

describe("who may", () => {
  test("the list has every command", async () => {
    const { rules } = await (await newTable("d100")).view();
    expect(new Set(Object.keys(PLAYER).map((line) => line.split(" ")[0]))).toEqual(new Set(verbsOf(rules).map(nameOf)));
  });

  test.each(Object.entries(PLAYER))("%s: for a player, %s", async (words, expected) => {
    const outcome = async (role) => {
      const gm = await newTable("d100", TABLE);
      const { request } = await (await gm.invite("Mira")).say("rest --hours 1");
      const { token } = await ok(gm.table.invite({ role, casters: role === "player" ? ["Tom"] : [] }));
      const seat = seatAt(openLobby(gm.host, await ok(gm.host.admit(token))).table());
      const { cursor } = await gm.view();
      const { left, right } = await seat.attempt(
        `${words.replace("REQUEST", request)}${/^s(ay|hare)/.test(words) ? "" : " --yes"}`,
      )();
      if (left) expect((await gm.view()).cursor).toBe(cursor);
      return left?.code ?? right.status;
    };
    expect([await outcome("gm"), await outcome("player"), await outcome("spectator")]).toEqual([
      words.includes("dry-run") ? "preview" : "done",
      expected,
      "forbidden",
    ]);
  });

  test("only the GM manages seats and tables, or reads the log as it is stored", async () => {
    const gm = await newTable("d100", MIRA);
    const closed = {
      request: { request: 1 },
      progress: {},
      withdraw: {},
      commits: { after: 0 },
      invite: { role: "gm" },
      seats: {},
      revoke: { seat: "Mira" },
      rename: { name: "Mine" },
      archive: { archived: true },
    };
    const open = {
      view: {},
      log: {},
      ruling: { ruling: 1 },
      why: { caster: "Mira", pool: "hp" },
      odds: { command: { type: "cast", caster: "Mira", effect: "Bolt" } },
      undoable: {},
    };
    expect(["send", ...Object.keys({ ...open, ...closed })]).toEqual(Object.keys(TABLE_CALLS));
    for (const { table } of [await gm.invite("Mira"), await gm.invite()]) {
      for (const [name, params] of Object.entries(closed))
        expect((await faultOf(table[name](params))).code).toBe("forbidden");
      for (const [name, params] of Object.entries(open))
        expect(JSON.stringify(await ok(table[name](params)))).not.toContain("seed");
    }
  });

  test("a seat at one table gives nothing at another, and a revoked one nothing at all", async () => {
    const gm = await newTable("d100", MIRA);
    const other = await ok(gm.lobby.create({ name: "Other", rules: "2d6" }));
    const { token } = await ok(gm.table.invite({ role: "gm" }));
    const lobby = openLobby(gm.host, await ok(gm.host.admit(token)));
    expect((await ok(lobby.tables({}))).tables).toEqual([gm.listing]);
    for (const name of ["Other", other.id])
      expect((await faultOf(lobby.table(name).view({}))).code).toBe("unknown-table");
    expect((await faultOf(lobby.create({ name: "Third", rules: "d100" }))).code).toBe("forbidden");
    expect(JSON.stringify(await ok(gm.store.listRecords("seat")))).not.toContain(token);
    await ok(gm.table.revoke({ seat: "Co-GM" }));
    expect((await faultOf(gm.host.admit(token))).code).toBe("unauthorized");
  });

  test("a player enters faces only for their own manual casters, and never the GM's", async () => {
    const gm = await newTable("2d6", [...VERA, "set gm-dice manual"]);
    const vera = await gm.invite("Vera");
    expect((await vera.refuse("cast Vera Puma --roll 6,6")).message).toContain("The app rolls for Vera");
    await gm.say("adjust Vera --dice manual");
    for (const dice of ["--against 1,2", "--fatal 1", "--roll 2,2=30"])
      expect((await vera.refuse(`cast Vera Puma ${dice}`)).code).toBe("forbidden");
    await vera.say("cast Vera Puma --roll 6,6");
    expect((await vera.refuse("roll Vera 1,2")).code).toBe("nothing-pending");
    await gm.say("roll Vera 1,2");
    expect((await vera.say("describe Vera harder to resist")).status).toBe("done");
  });
});

describe("requests", () => {
  test("a player's rest or undo changes nothing until the GM grants it", async () => {
    const gm = await newTable("d100", MIRA);
    const mira = await gm.invite("Mira");
    await mira.play("cast Mira Bolt --mod 9", "undo", "rest --hours 8");
    expect((await gm.entry(6)).text).toContain("Modifier +9");
    const [undo, rest] = (await gm.reopen().view()).requests;
    expect([undo.text, rest.text]).toEqual(['undo "Mira casts Bolt"', "let the party rest 8h"]);
    expect(await gm.caster("Mira")).toMatchObject({ mp: 5 });
    await gm.play(`decline ${rest.request}`, `grant ${undo.request}`);
    expect([await gm.caster("Mira"), (await mira.view()).requests]).toMatchObject([{ mp: 10 }, []]);
    expect((await gm.refuse(`grant ${undo.request}`)).code).toBe("unknown-request");
    await gm.say(`grant ${(await mira.say("redo")).request}`);
    expect(await gm.caster("Mira")).toMatchObject({ mp: 5 });
  });

  test("a player's answer that would make a ruling lapse waits for the GM", async () => {
    const gm = await newTable("d100", [
      ...MIRA,
      ...TOM,
      "adjust Tom --hp 4",
      "cast Tom Ward",
      "cast Tom Bolt --roll 20",
    ]);
    const { status, request } = await (await gm.invite("Tom")).say("roll Tom 00");
    expect([status, await gm.pending()]).toEqual(["requested", ["cast"]]);
    await gm.say(`grant ${request} --yes`);
    expect((await gm.entry(10)).status).toBe("lapsed");
  });
});
