// Data as format 1 wrote it. These files are never made again: every later castlog has to open them.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { castlog, cleanUp, ROOT } from "./support/program.mjs";

afterAll(cleanUp);

const frozen = (name) => join(ROOT, "test/frozen", name);
const summary = ({ casters, pending }) => ({
  casters: casters.map(({ name, hp, mp }) => [name, hp, mp]),
  pending: pending.map(({ ruling, kind }) => [ruling, kind]),
});

const FRIDAY = {
  casters: [
    ["Mira", 19, 0],
    ["Tobin", 22, 6],
    ["Håle", 22, 0],
    ["Bog troll", 32, 0],
    ["Marsh lich", 40, 65],
    ["Bog troll 2", 45, 0],
  ],
  pending: [[37, "cast"]],
};
const GORGE = {
  casters: [
    ["Vera", 12, 17],
    ["Anselm", 26, 19],
    ["Grey wolf", 14, 0],
    ["The Baron", 24, 40],
  ],
  pending: [
    [12, "side-effect"],
    [13, "amount"],
  ],
};
const PLAYERS = {
  casters: [
    ["Mira", 19, 0],
    ["Tobin", 22, 6],
    ["Håle", 22, 0],
  ],
  pending: [[32, "cast"]],
};
const MIRAS_TOKEN = "1f2126332c47180e52581a40d83e0c43";

test.each([
  ["d100.jsonl", FRIDAY],
  ["2d6.jsonl", GORGE],
  ["d100-players.jsonl", PLAYERS],
])("the export %s replays, and its dice match their seeds", async (name, expected) => {
  expect(summary(await castlog().json(["replay", frozen(name)]))).toEqual(expected);
  expect(await castlog().json(["verify", frozen(name)])).toMatchObject({ ok: true });
});

test("the database opens with its tables, seats, command ids and undo", async () => {
  const cli = castlog();
  cpSync(frozen("castlog.db"), join(cli.data, "castlog.db"));
  expect(summary(await cli.json("state --table Gorge"))).toEqual(GORGE);
  expect(summary(await cli.json("state --table Friday"))).toEqual(FRIDAY);
  expect(summary(await cli.json(["state", "--link", `${(await cli.serve()).url}#${MIRAS_TOKEN}`]))).toEqual(PLAYERS);
  expect(await cli.json("damage Mira 15 --check 55 --source rockfall --id first-hit")).toMatchObject({ ruling: 12 });
  expect((await cli.json("undo")).changes).toMatchObject([{ status: "struck" }]);
  expect((await cli.json("redo 19 --yes")).changes).toContainEqual(
    expect.objectContaining({ ruling: 20, status: "applied" }),
  );
});
