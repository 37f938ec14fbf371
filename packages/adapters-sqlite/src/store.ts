import { crc32, gunzipSync, gzipSync } from "node:zlib";
import type { Fault, Result } from "@castlog/core";
import { each, ifGiven, refuse } from "@castlog/core";
import type { Store, Stored } from "@castlog/host";
import { BAD_CACHE, CONFLICT, isFull, pageFrom, RECORDS, unzipped, Watchers } from "@castlog/host";
import type { Stop } from "@castlog/protocol";
import { guarded } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import { faultOf, openDatabase, sameFileCheck } from "./database.ts";
import type { Database } from "./driver.ts";
import { Patience } from "./patience.ts";
import { Writer } from "./writer.ts";

/** How often a watcher asks whether another process has written. Asking reads only shared memory. */
const POLL_MILLISECONDS = 25;

interface Checked {
  readonly text: string;
  readonly crc: number;
}

/** Opens or creates a database file. Any number of processes may use the same one. */
export const sqliteStore = (file: string): TaskEither<Fault, Store> =>
  guarded(
    async () => {
      const patience = new Patience();
      const db = await patience.run(() => openDatabase(file));
      return E.isLeft(db) ? db : E.right(await patience.run(() => storeOn(db.right, file)));
    },
    (error) => faultOf(file, error),
  );

function storeOn(db: Database, file: string): Store {
  const failed = (error: unknown): Fault => faultOf(file, error);
  const patience = new Patience();
  const reading = <A>(action: () => Result<A>): TaskEither<Fault, A> => guarded(() => patience.run(action), failed);
  const checkFile = sameFileCheck(file);
  const writer = new Writer(db, failed, checkFile);
  const watchers = new Watchers();
  const sql = statements(db);
  const damaged = (what: string): Result<never> =>
    refuse("damaged", `${what} in ${file} is damaged. Restore a backup, or import an export.`);
  const intact = ({ text, crc }: Checked): Result<string> =>
    crc32(text) === crc ? E.right(text) : damaged("A record");
  const recording =
    <A>(action: () => A): TaskEither<Fault, A> =>
    async () => {
      const written = await writer.write(action)();
      watchers.call(RECORDS);
      return written;
    };

  let poll: NodeJS.Timeout | undefined;
  let watching = 0;
  function watch(topic: string, onChange: () => void): Stop {
    if (watching++ === 0) {
      const version = (): unknown => (checkFile() ? "replaced" : sql.version.get()?.data_version);
      // A failure counts as a change, so that followers learn of it.
      const look = (): unknown => E.toUnion(E.tryCatch(version, () => "failed"));
      let seen = look();
      poll = setInterval(() => {
        const before = seen;
        seen = look();
        if (seen !== before) watchers.callAll();
      }, POLL_MILLISECONDS);
    }
    const stop = watchers.add(topic, onChange);
    return () => {
      stop();
      if (--watching === 0) clearInterval(poll);
    };
  }

  return {
    append: (table, expected, text, previous) =>
      writer.write(() => {
        const { position = 0, crc } = sql.last.get(table) ?? {};
        if (position !== expected || (previous !== undefined && crc32(previous) !== crc)) return CONFLICT;
        sql.append.run(table, expected + 1, text, crc32(text));
        sql.setEnd.run(table, expected + 1);
        return expected + 1;
      }),
    fill: (table, expected, texts) =>
      writer.write(() => {
        for (const [i, text] of texts.entries()) sql.append.run(table, expected + i + 1, text, crc32(text));
        sql.setEnd.run(table, expected + texts.length);
        return expected + texts.length;
      }),
    read: (table, after, limit) =>
      reading<readonly Stored[]>(() => {
        const replaced = checkFile();
        if (replaced) return E.left(replaced);
        const end = sql.end.get(table)?.position ?? 0;
        const rows = pageFrom(sql.read.iterate(table, after, limit));
        const reached = rows.at(-1)?.position ?? after;
        if (reached < end && !isFull(rows, limit)) return damaged(`Commit ${reached + 1}`);
        const broken = rows.find(({ text, crc }) => crc32(text) !== crc);
        return broken
          ? damaged(`Commit ${broken.position}`)
          : E.right(rows.map(({ position, text }) => ({ position, text })));
      }),
    watch,
    saveSnapshot: (table, key, text) =>
      writer.cache(() => void sql.saveSnapshot.run(table, key, gzipSync(text, { level: 1 }))),
    loadSnapshot: (table, key) => reading(() => unzipped(sql.loadSnapshot.get(table, key)?.gzip, gunzipSync)),
    indexCommands: (table, entries) =>
      writer.cache(() => {
        for (const [key, seq] of entries) sql.index.run(table, key, seq, crc32(`${seq}`));
      }),
    findCommand: (table, key) =>
      reading(() =>
        ifGiven(sql.find.get(table, key), ({ seq, crc }) =>
          crc32(`${seq}`) === crc ? E.right(seq) : E.left(BAD_CACHE),
        ),
      ),
    getRecord: (key) => reading(() => ifGiven(sql.getRecord.get(key), intact)),
    putRecord: (key, text, fresh) =>
      recording(() => {
        if (fresh && sql.getRecord.get(key)) return false;
        sql.putRecord.run(key, text, crc32(text));
        return true;
      }),
    removeRecord: (key) => recording(() => void sql.removeRecord.run(key)),
    listRecords: (prefix) =>
      reading(() => {
        const rows = sql.listRecords.all(`${prefix}.`, `${prefix}/`);
        // A damaged page can look like an empty one.
        if (rows.length === 0 && !recordsAreWhole(db)) return damaged("A record");
        return each(rows, intact);
      }),
    watchRecords: (onChange) => watch(RECORDS, onChange),
    async close() {
      clearInterval(poll);
      await writer.flush();
      db.close();
    },
  };
}

const recordsAreWhole = (db: Database): boolean =>
  db.prepare<[], { integrity_check: string }>("PRAGMA integrity_check(records)").get()?.integrity_check === "ok";

const statements = (db: Database) => ({
  version: db.prepare<[], { data_version: number }>("PRAGMA data_version"),
  last: db.prepare<[string], { position: number; crc: number }>(
    "SELECT position, crc FROM commits WHERE table_id = ? ORDER BY position DESC LIMIT 1",
  ),
  end: db.prepare<[string], { position: number }>("SELECT position FROM ends WHERE table_id = ?"),
  setEnd: db.prepare<[string, number]>(
    "INSERT INTO ends VALUES (?, ?) ON CONFLICT DO UPDATE SET position = excluded.position",
  ),
  append: db.prepare<[string, number, string, number]>("INSERT INTO commits VALUES (?, ?, ?, ?)"),
  read: db.prepare<[string, number, number], Checked & { position: number }>(
    "SELECT position, text, crc FROM commits WHERE table_id = ? AND position > ? ORDER BY position LIMIT ?",
  ),
  saveSnapshot: db.prepare<[string, string, Uint8Array]>("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)"),
  loadSnapshot: db.prepare<[string, string], { gzip: Uint8Array }>(
    "SELECT gzip FROM snapshots WHERE table_id = ? AND key = ?",
  ),
  index: db.prepare<[string, string, number, number]>("INSERT OR REPLACE INTO commands VALUES (?, ?, ?, ?)"),
  find: db.prepare<[string, string], { seq: number; crc: number }>(
    "SELECT seq, crc FROM commands WHERE table_id = ? AND key = ?",
  ),
  getRecord: db.prepare<[string], Checked>("SELECT text, crc FROM records WHERE key = ?"),
  putRecord: db.prepare<[string, string, number]>("INSERT OR REPLACE INTO records VALUES (?, ?, ?)"),
  removeRecord: db.prepare<[string]>("DELETE FROM records WHERE key = ?"),
  listRecords: db.prepare<[string, string], Checked>("SELECT text, crc FROM records WHERE key > ? AND key < ?"),
});
