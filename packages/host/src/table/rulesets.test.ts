// What a host does with a ruleset or a store that is not its own.
import { d100, refusing, tagged, variant } from "@castlog/core";
import { expect, test } from "vitest";
import { memoryStore } from "../log/memory.ts";
import { openLobby } from "../seats/lobby.ts";
import { faultOf, MIRA, newTable, ok } from "../testing/table.ts";
import { seededWorld } from "../testing/world.ts";
import { Host } from "./host.ts";

test("a ruleset whose event has a shared event's name is refused", async () => {
  const clashing = { ...d100, events: tagged(variant("Fell", {})) };
  const lobby = openLobby(new Host(memoryStore(), seededWorld(), [clashing]));
  expect((await faultOf(lobby.create({ name: "Friday", rules: "d100" }))).message).toContain("an event Fell");
  expect((await ok(lobby.tables({}))).tables).toEqual([]);
});

test.each([
  [true, "Mira casts Bolt. Lapsed: Mira is too hurt."],
  [false, "Mira casts Bolt. Struck."],
])("with `told` %s, the players read a ruleset's own lapse as %j", async (told, text) => {
  const reasons = { hurt: { words: "{caster} is too hurt.", told } };
  const cast = (play, declared) =>
    declared.caster.hp < 10 ? refusing(reasons)("hurt", { caster: declared.caster.name }) : d100.cast(play, declared);
  const lines = [...MIRA, "damage Mira 1", "cast Mira Bolt --roll 30", "amend 6 --amount 15 --yes"];
  const gm = await newTable("d100", lines, { rulesets: [{ ...d100, reasons, cast }] });
  expect((await (await gm.invite()).story()).at(-1).text).toBe(text);
});

test("a store that throws during a renaming fails that call alone", async () => {
  const gm = await newTable("d100", MIRA);
  const { getRecord } = gm.store;
  gm.store.getRecord = () => () => Promise.reject(new Error("gone"));
  expect((await faultOf(gm.table.rename({ name: "Monday" }))).code).toBe("internal");
  gm.store.getRecord = getRecord;
  expect((await ok(gm.table.rename({ name: "Monday" }))).name).toBe("Monday");
});

test("a table whose ruleset is missing can be read, and says which one it needs for anything more", async () => {
  const own = { ...d100, description: { ...d100.description, id: "runes" } };
  const gm = await newTable("runes", [...MIRA, "cast Mira Bolt --roll 30"], { rulesets: [own] });
  const bare = gm.reopen([]);
  expect([(await bare.caster("Mira")).mp, (await bare.story()).at(-1).text]).toEqual([
    5,
    "Mira casts Bolt: success. MP 10 → 5.",
  ]);
  for (const line of ["damage Mira 1", "undo"])
    expect(await bare.refuse(line)).toMatchObject({ code: "no-ruleset", message: expect.stringContaining('"runes"') });
});
