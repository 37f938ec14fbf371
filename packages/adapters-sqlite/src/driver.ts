// Node's own SQLite. It cannot know what a statement takes and gives, so each caller of `prepare` says that.

import { DatabaseSync } from "node:sqlite";
import * as E from "fp-ts/lib/Either.js";

type Parameter = string | number | Uint8Array;

export interface Statement<Parameters extends Parameter[], Row> {
  get(...parameters: Parameters): Row | undefined;
  all(...parameters: Parameters): Row[];
  iterate(...parameters: Parameters): Iterable<Row>;
  run(...parameters: Parameters): unknown;
}

export interface Database {
  exec(sql: string): unknown;
  prepare<Parameters extends Parameter[] = [], Row = never>(sql: string): Statement<Parameters, Row>;
  close(): unknown;
}

/** SQLite waits for a lock by blocking the whole process, so it is told not to. Run its statements through `Patience`. */
export function connect(file: string): Database {
  return new DatabaseSync(file, { timeout: 0 }) as Database;
}

/** With the write lock from the start, so that it cannot be refused halfway. */
export function inTransaction<A>(db: Database, work: () => A): A {
  db.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    db.exec("COMMIT");
    return result;
  } catch (error) {
    // After some failures, such as a full disk, SQLite has rolled back already.
    E.tryCatch(() => db.exec("ROLLBACK"), String);
    throw error;
  }
}

/** Node gives SQLite's result codes as numbers. The lowest byte of one is its kind. */
const RESULT_CODES: Readonly<Record<number, string>> = {
  5: "SQLITE_BUSY",
  8: "SQLITE_READONLY",
  10: "SQLITE_IOERR",
  11: "SQLITE_CORRUPT",
  13: "SQLITE_FULL",
  14: "SQLITE_CANTOPEN",
  26: "SQLITE_NOTADB",
  4874: "SQLITE_IOERR_SHMSIZE",
};

/** Such as `SQLITE_BUSY` or `ENOSPC`. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  if ("errcode" in error)
    return RESULT_CODES[Number(error.errcode)] ?? RESULT_CODES[Number(error.errcode) & 0xff] ?? "";
  return "code" in error ? String(error.code) : "";
}
