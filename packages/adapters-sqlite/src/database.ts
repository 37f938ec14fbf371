import { chmodSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { FaultCode, Refusal, Result } from "@castlog/core";
import { type Fault, fault, messageOf, refuse } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import type { Database } from "./driver.ts";
import { codeOf, connect, inTransaction } from "./driver.ts";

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

const OWNER_ONLY = 0o600;
const ANYONE_READS = 0o004;

/** The log holds the GM's secrets and the dice's seeds. SQLite gives the files beside the database the same mode. */
function keepPrivate(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Only a new file is opened here: closing one that SQLite has open would drop this process's locks on it.
  if (!statSync(file, { throwIfNoEntry: false })) writeFileSync(file, "", { mode: OWNER_ONLY, flag: "a" });
  for (const path of [file, `${file}-wal`, `${file}-shm`]) {
    const { mode = 0, uid } = statSync(path, { throwIfNoEntry: false }) ?? {};
    // A file that is another user's, or is on a disk with no modes, stays as it is.
    if (mode & ANYONE_READS && uid === process.getuid?.()) E.tryCatch(() => chmodSync(path, mode & OWNER_ONLY), String);
  }
}

export function openDatabase(file: string): Result<Database> {
  keepPrivate(file);
  const db = connect(file);
  try {
    const version = db.prepare<[], { user_version: number }>("PRAGMA user_version").get()?.user_version ?? 0;
    if (version > SCHEMA_VERSION) {
      db.close();
      return refuse("newer-format", `${file} was written by a newer castlog. Update castlog.`);
    }
    // Without this, a sync on macOS reaches only the drive's own cache. Other systems pass over it.
    db.exec("PRAGMA fullfsync = ON");
    if (version === 0) create(db);
    // With anything less than FULL, a power cut could lose a commit that was acknowledged.
    db.exec("PRAGMA synchronous = FULL");
    return E.right(db);
  } catch (error) {
    db.close();
    throw error;
  }
}

function create(db: Database): void {
  db.exec("PRAGMA journal_mode = WAL");
  inTransaction(db, () => db.exec(SCHEMA));
}

/**
 * Gives a check that the file is still the one that was opened. SQLite would go on writing to a file that has been
 * deleted or replaced, and all that it stored there would be gone with the process.
 */
export function sameFileCheck(file: string): () => Refusal {
  const { ino } = statSync(file);
  const message = `${file} was deleted or replaced while castlog had it open, so nothing was stored. Start castlog again.`;
  return () => (statSync(file, { throwIfNoEntry: false })?.ino === ino ? undefined : fault("store-failed", message));
}

export const isLocked = (error: unknown): boolean => codeOf(error).startsWith("SQLITE_BUSY");

const CAUSES: readonly (readonly [RegExp, FaultCode, string])[] = [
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
