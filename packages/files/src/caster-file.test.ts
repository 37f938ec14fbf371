import { faultOf, newTable, ok } from "@castlog/host/testing";
import { expect, test } from "vitest";
import { previewSheets, printCaster } from "./index.ts";

const HOME = [
  'add Mira --hp 20 --mp 10 --magic 60 --mind 12 --skill "Staff 40 1d6" --notes traitor',
  "effect Bite --cost 0 --damage 1d4",
  "creature Wolf --hp 7 --knows Bite --notes rabid",
  "effect Call --cost 3 --summon Wolf --lasts 3r",
  "effect Tonic --cost 0 --automatic --heal 1d6",
  "effect Unknown --cost 1",
  "learn Mira Call",
  "learn Mira Tonic --charges 3",
  "use Mira Tonic",
  "damage Mira 5",
];

async function saved(seat) {
  const view = await seat.view();
  return { name: "Mira.json", bytes: new TextEncoder().encode(printCaster(view, view.state.casters[0])) };
}

test("a caster arrives whole and rested, with its Effects, skills and what is left of its items", async () => {
  const [file, away] = [await saved(await newTable("d100", HOME)), await newTable("d100")];
  const { command, lines } = await ok(previewSheets(away.table, [file]));
  expect(lines.slice(-2)).toEqual([
    "New caster Mira: HP 20, MP 10, Magic 60, Mind 12, Staff 40 1d6",
    "Mira learns Call and Tonic (2 charges)",
  ]);
  await ok(away.table.send({ command }));
  await away.play("cast Mira Call --roll 10", "cast Wolf Bite --on Mira");
  expect(new TextDecoder().decode(file.bytes)).not.toMatch(/traitor|rabid|Unknown/);
});

test("a player's file has nothing of the bestiary, and says so", async () => {
  const file = await saved(await (await newTable("d100", HOME)).invite("Mira"));
  expect(new TextDecoder().decode(file.bytes)).not.toMatch(/Wolf|Bite/);
  const { cautions } = await ok(previewSheets((await newTable("d100")).table, [file]));
  expect(cautions).toEqual([expect.stringContaining("Call summons nothing here")]);
});

test("the table keeps its own Effect of the same name, unless it is told to match", async () => {
  const [file, away] = [await saved(await newTable("d100", HOME)), await newTable("d100", ["effect Tonic --cost 9"])];
  const changes = async (match) => (await ok(previewSheets(away.table, [file], { match }))).lines.join("\n");
  expect(await changes(false)).toMatch(/^Left as it is: the table's own Tonic(?!.*Update)/s);
  expect(await changes(true)).toContain("Update Tonic");
});

test("another system's caster and a damaged file are refused", async () => {
  const [file, { table }] = [await saved(await newTable("d100", HOME)), await newTable("2d6")];
  expect((await faultOf(previewSheets(table, [file]))).message).toContain(
    "of the d100 rules, and this table plays 2d6",
  );
  expect((await faultOf(previewSheets(table, [{ ...file, bytes: file.bytes.slice(0, 99) }]))).message).toContain(
    "damaged",
  );
});
