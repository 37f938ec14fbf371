// Data as formats 1 and 2 wrote it. These files are never made again: every later castlog has to open them.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { startNats } from "@castlog/adapters-nats/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { castlog, cleanUp, folder, ROOT } from "./support/program.mjs";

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

// Saga has three chapters, with insertions, strikes, amendments, secrets, an open request and a pending roll.
const SAGA = {
  casters: [
    ["Mira", 20, 7],
    ["Tobin", 16, 9],
    ["Hale", 34, 0],
    ["Bog troll", 36, 0],
    ["Ione", 18, 44],
    ["Kest", 22, 50],
    ["Marsh lich", 40, 75],
    ["Bog troll 2", 45, 0],
  ],
  pending: [[570, "concentration"]],
};
const TOBINS_TOKEN = "7e190f8360b68126606afb1e542db66d";

function unzipped(name, as, table) {
  const cli = castlog({ CASTLOG_TABLE: table });
  writeFileSync(join(cli.data, as), gunzipSync(readFileSync(frozen(name))));
  return cli;
}

/** One table as each kind of store holds it. */
const copiesOf = (table, files) => ({
  database: async () => unzipped(files.database, "castlog.db", table),
  async export() {
    const cli = unzipped(files.export, "log.jsonl", table);
    await cli.say("import log.jsonl");
    return cli;
  },
  async "JetStream store"() {
    const store = folder();
    execFileSync("tar", ["-xzf", frozen(files.jetstream), "-C", store]);
    const nats = await startNats({ folder: store });
    onTestFinished(() => nats.kill());
    return castlog({ CASTLOG_NATS: nats.url, CASTLOG_TABLE: table });
  },
});

const SAGAS = copiesOf("Saga", { database: "saga.db.gz", export: "saga.jsonl.gz", jetstream: "saga-jetstream.tar.gz" });

test.each(Object.keys(SAGAS))("a long campaign's %s opens whole, and its old rulings can be revised", async (kind) => {
  const cli = await SAGAS[kind]();
  expect(summary(await cli.json("state"))).toEqual(SAGA);
  expect(await cli.json("verify")).toMatchObject({ commits: 588, rulings: 573, wrongDice: [], differing: [] });
  expect(await cli.json("damage Hale 13 --source rockfall --id first-hit")).toMatchObject({ ruling: 15 });
  if (kind !== "export") {
    const link = `${(await cli.serve()).url}#${TOBINS_TOKEN}`;
    expect(await cli.say(["log", "--all", "--link", link])).not.toMatch(/lich waits|lich casts|rockfall/);
    expect(await cli.say(["roll", "Tobin", "99", "--link", link])).toContain("Bramble Snare ends");
  }
  expect(await cli.say("redo")).toContain("#573 comes back");
  expect(await cli.say("grant 536 --yes")).toContain("Mira casts Cinder Lance");
  // Ione was added with as many MP as Magic, so in format 1 her maximum follows her Magic.
  expect(await cli.say("amend 67 --magic 47 --yes")).toContain("Max MP 44 → 47");
  expect(await cli.json("verify")).toMatchObject({ wrongDice: [], differing: [] });
});

test("a table that was archived opens, and takes no ruling until it is restored", async () => {
  const cli = await SAGAS.database();
  expect((await cli.json("state --table Pass")).casters[0]).toMatchObject({ name: "Vera", hp: 8, mp: 22 });
  expect((await cli.run("pass 1m --table Pass")).err).toContain("archived");
  await cli.play("archive --restore --table Pass", "roll Anselm 5 --table Pass");
});

test("a format 1 table starts a fight, and a ruling from before it can then be amended", async () => {
  const cli = await SAGAS.database();
  await cli.play("fight --init Mira=30 --init Tobin=1", "condition Hale Afire --damage-each 2 --lasts 2r", "pass 2r");
  expect(await cli.say("amend 67 --magic 47 --yes")).toContain("Max MP 44 → 47");
  const { casters, fight } = await cli.json("state");
  expect([casters.find(({ name }) => name === "Hale").hp, fight.turn, fight.round]).toEqual([30, "Mira", 3]);
  expect(await cli.json("verify")).toMatchObject({ wrongDice: [], differing: [] });
});

// Crown is in format 2. It has an import of over a megabyte with one row amended, a deep revision that had to reserve
// the log, a fight with a summons and conditions, mail, an open request and a pending roll.
const CROWNS = copiesOf("Crown", {
  database: "format-2/castlog.db.gz",
  export: "format-2/crown.jsonl.gz",
  jetstream: "format-2/jetstream.tar.gz",
});
const CROWN = {
  casters: [
    ["Mira", 20, 8],
    ["Tobin", 26, 9],
    ["Hale", 26, 0],
    ["Bog troll", 45, 0],
    ["Marsh lich", 40, 65],
    ["Goblin", 9, 0],
    ["Goblin 2", 9, 0],
    ["Wolf", 10, 0],
  ],
  pending: [[806, "cast"]],
};
const CROWNS_TOKEN = "16c07573cea08cf87df2ab178a9c52db";

test.each(Object.keys(CROWNS))("a format 2 %s opens whole, and play goes on", async (kind) => {
  const cli = await CROWNS[kind]();
  const state = await cli.json("state");
  expect([summary(state), state.fight.turn, state.requests.length]).toEqual([CROWN, "Tobin", 1]);
  expect(await cli.json("verify")).toMatchObject({ commits: 815, rulings: 807, wrongDice: [], differing: [] });
  expect(await cli.say("effects")).toMatch(/Rune 70x\s+4 MP/);
  expect(await cli.json("damage Hale 9 --source ambusher --id first-hit")).toMatchObject({ ruling: 801 });
  if (kind !== "export") {
    const link = `${(await cli.serve()).url}#${CROWNS_TOKEN}`;
    expect(await cli.say(["inbox", "--link", link])).toContain("The idol is hollow");
    expect(await cli.say(["log", "--last", "30", "--link", link])).not.toMatch(/lich|ambusher/);
  }
  expect(await cli.say("undo 797 --yes")).toContain("Hale: HP 26 → 20");
  expect(await cli.say("amend 2 --magic 15 --yes")).toContain("Wolf: not at the table");
  expect(await cli.json("verify")).toMatchObject({ wrongDice: [], differing: [] });
});

test("a format 2 table of 2d6 opens, with its fight and its diverted spell", async () => {
  const cli = await CROWNS.database();
  expect(summary(await cli.json("state --table Gorge")).casters.slice(-2)).toEqual([
    ["Crab", 12, 0],
    ["Crab 2", 6, 0],
  ]);
  expect(await cli.json("verify --table Gorge")).toMatchObject({ commits: 19, wrongDice: [], differing: [] });
});
