import { chmodSync, cpSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Host, openLobby } from "@castlog/host";
import { faultOf, HOLDING, newTable, ok, seatAt, seededWorld, storeContract, until } from "@castlog/host/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "./database.ts";
import { connect } from "./driver.ts";
import { sqliteStore } from "./index.ts";
import { Patience } from "./patience.ts";
import { Writer } from "./writer.ts";

const folder = mkdtempSync(join(tmpdir(), "castlog-sqlite-"));
afterAll(() => rmSync(folder, { recursive: true }));
let files = 0;
const fresh = () => join(folder, `${files++}/castlog.db`);

function run(db, sql) {
  db.exec(sql);
  return db;
}
const pragma = (db, name) => db.prepare(`PRAGMA ${name}`).get()[name];

storeContract("SQLite", async () => {
  const file = fresh();
  return { stores: [await ok(sqliteStore(file)), await ok(sqliteStore(file))] };
});

async function campaign(sql = "") {
  const file = fresh();
  const gm = await newTable("d100", HOLDING, { store: await ok(sqliteStore(file)) });
  const receipt = await gm.say("damage Mira 3 --check 5", { id: "hit" });
  await gm.play(...Array(600).fill("pass 1s"));
  const view = await gm.view();
  await gm.lobby.close();
  run(connect(file), sql).close();
  const reopen = async () => {
    const lobby = openLobby(new Host(await ok(sqliteStore(file)), seededWorld("again")));
    onTestFinished(() => lobby.close());
    return seatAt(lobby.table());
  };
  return { file, view, receipt, reopen };
}

test("the journal is a write-ahead log that is synced at every commit", () => {
  const db = openDatabase(fresh()).right;
  const pragmas = ["journal_mode", "synchronous", "fullfsync"].map((name) => pragma(db, name));
  expect(pragmas).toEqual(["wal", 2, 1]);
  db.close();
});

test("only a transaction of nothing but caches goes without a sync", async () => {
  const db = openDatabase(fresh()).right;
  const writer = new Writer(db, String);
  const level = () => pragma(db, "synchronous");
  expect(await ok(writer.cache(level))).toBe(1);
  expect(await Promise.all([ok(writer.cache(level)), ok(writer.write(level))])).toEqual([2, 2]);
  await ok(writer.cache(level));
  expect(await ok(writer.write(level))).toBe(2);
  db.close();
});

test.each([
  "DELETE FROM snapshots; DELETE FROM commands",
  "UPDATE snapshots SET gzip = CAST(substr(gzip, 1, 30) || 'x' || substr(gzip, 32) AS BLOB)",
  "UPDATE commands SET seq = seq + 1",
])("after %s, the table is rebuilt from its log", { timeout: 60_000 }, async (sql) => {
  const { view, receipt, reopen } = await campaign(sql);
  const gm = await reopen();
  expect(await gm.say("damage Mira 3 --check 5", { id: "hit" })).toEqual(receipt);
  expect(await gm.view()).toEqual(view);
});

test.each([
  `UPDATE commits SET text = replace(text, '"seconds":1', '"seconds":7') WHERE position = 600`,
  "DELETE FROM commits WHERE position = 600",
  "DELETE FROM commits WHERE position >= 600",
])("after %s, there is an error and no wrong state", { timeout: 60_000 }, async (sql) => {
  const gm = await (await campaign(sql)).reopen();
  expect(await faultOf(gm.table.view({}))).toMatchObject({
    code: "damaged",
    message: expect.stringContaining("Commit 600"),
  });
});

test("a lost list of tables is an error, not an empty store", { timeout: 60_000 }, async () => {
  const gm = await (await campaign("UPDATE records SET key = 'x' || key WHERE key LIKE 'table.%'")).reopen();
  expect((await faultOf(gm.table.view({}))).code).toBe("damaged");
});

test("a file that is not a database, or is of a newer castlog, is named and left alone", async () => {
  const [junk, newer] = [join(folder, "junk.db"), fresh()];
  writeFileSync(junk, "dear diary ".repeat(100));
  expect(await faultOf(sqliteStore(junk))).toMatchObject({ code: "damaged", message: expect.stringContaining(junk) });
  expect(readFileSync(junk, "utf8")).toBe("dear diary ".repeat(100));
  run(openDatabase(newer).right, "PRAGMA user_version = 2").close();
  expect((await faultOf(sqliteStore(newer))).code).toBe("newer-format");
  expect((await faultOf(sqliteStore(join(junk, "castlog.db")))).message).toContain("its folder is a file");
});

async function opened(file) {
  const store = await ok(sqliteStore(file));
  onTestFinished(() => store.close());
  return store;
}

test("only its owner can read the database and its journal, also in a folder that anyone can", async () => {
  const file = join(folder, "private.db");
  const files = [file, `${file}-wal`, `${file}-shm`];
  const modes = () => files.map((path) => statSync(path).mode & 0o777);
  await ok((await opened(file)).append("t", 0, "secret"));
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
  for (const path of files) chmodSync(path, 0o644);
  await opened(file);
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
});

test("while another program holds the write lock, reads go on, and a write waits for it", async () => {
  const file = fresh();
  const store = await opened(file);
  await ok(store.append("t", 0, "one"));
  const other = run(connect(file), "BEGIN IMMEDIATE");
  const waiting = ok(store.append("t", 1, "two"));
  // Were the process blocked, this timer could not fire until the write had given up.
  await new Promise((wake) => setTimeout(wake, 50));
  expect(await ok(store.read("t", 0, 9))).toHaveLength(1);
  run(other, "ROLLBACK").close();
  expect(await waiting).toBe(2);
});

test("work behind a lock that has outlasted all patience is tried once, and does not wait anew", async () => {
  const patience = new Patience(200);
  let tries = 0;
  const locked = () => {
    tries++;
    throw Object.assign(new Error("locked"), { code: "SQLITE_BUSY" });
  };
  await expect(patience.run(locked)).rejects.toThrow("locked");
  expect(tries).toBeGreaterThan(1);
  tries = 0;
  await expect(patience.run(locked)).rejects.toThrow("locked");
  expect(tries).toBe(1);
});

test("a database that is replaced under a running process takes no write there, and its followers hear", async () => {
  const file = fresh();
  const gm = await newTable("d100", HOLDING, { store: await opened(file) });
  const frames = await gm.frames();
  renameSync(join(file, ".."), join(folder, "old"));
  cpSync(join(folder, "old"), join(file, ".."), { recursive: true });
  const hit = gm.table.send({ command: { type: "damage", hits: [{ caster: "Mira", amount: 3 }] } });
  expect((await faultOf(hit)).message).toContain("replaced while castlog had it open");
  await until(() => frames.at(-1).connected === false);
  frames.stop();
});
