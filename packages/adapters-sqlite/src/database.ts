import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Fault, fault, messageOf, must, refuse } from "@castlog/core";
import Database from "better-sqlite3";

const SCHEMA_VERSION = 1;

// SQLite does not notice a changed byte within a row, so each row carries a CRC-32. Nor does it notice a damaged index
// that ends a log early, so `ends` says a second time where each log ends.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS commits (
    table_id TEXT NOT NULL, position INTEGER NOT NULL, text TEXT NOT NULL, crc INTEGER NOT NULL,
    PRIMARY KEY (table_id, position));
  CREATE TABLE IF NOT EXISTS ends (table_id TEXT PRIMARY KEY, position INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, text TEXT NOT NULL, crc INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS snapshots (table_id TEXT NOT NULL, key TEXT NOT NULL, gzip BLOB NOT NULL, PRIMARY KEY (table_id, key));
  CREATE TABLE IF NOT EXISTS commands (
    table_id TEXT NOT NULL, key TEXT NOT NULL, seq INTEGER NOT NULL, crc INTEGER NOT NULL,
    PRIMARY KEY (table_id, key)) WITHOUT ROWID;
  PRAGMA user_version = ${SCHEMA_VERSION};`;

export function openDatabase(file: string): Database.Database {
  // The log holds the GM's secrets and the dice's seeds.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const db = new Database(file, { timeout: 15_000 });
  try {
    const version = Number(db.pragma("user_version", { simple: true }));
    if (version > SCHEMA_VERSION)
      must(refuse("newer-format", `${file} was written by a newer castlog. Update castlog.`));
    if (version === 0) create(db);
    // With anything less than FULL, a power cut could lose a commit that was acknowledged.
    db.pragma("synchronous = FULL");
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function create(db: Database.Database): void {
  // Turning WAL on does not wait for a lock as other statements do, and two first runs may meet here.
  for (let tries = 0; ; tries++) {
    try {
      db.pragma("journal_mode = WAL");
      break;
    } catch (error) {
      if (codeOf(error) !== "SQLITE_BUSY" || tries === 200) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
  db.transaction(() => db.exec(SCHEMA)).immediate();
}

const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "");

const CAUSES: readonly (readonly [RegExp, string, string])[] = [
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    "damaged",
    "it is damaged, or is not a castlog database. Restore a backup, or import an export",
  ],
  [/^(SQLITE_FULL|ENOSPC|SQLITE_IOERR_SHMSIZE)/, "store-failed", "the disk is full. Nothing was stored"],
  [/^SQLITE_IOERR/, "store-failed", "the disk failed to read or write, or is full"],
  [
    /^(SQLITE_READONLY|SQLITE_CANTOPEN|EACCES|EPERM|EROFS)/,
    "store-failed",
    "it or its folder cannot be written. Choose another with --data",
  ],
  [/^(EEXIST|ENOTDIR)/, "store-failed", "its folder is a file. Name a folder with --data"],
  [/^SQLITE_BUSY/, "busy", "another program has kept it locked. Nothing was stored"],
];

export function faultOf(file: string, error: unknown): Fault {
  const [, code = "store-failed", cause = messageOf(error)] =
    CAUSES.find(([pattern]) => pattern.test(codeOf(error))) ?? [];
  return fault(code, `Cannot use ${file}: ${cause}.`);
}
