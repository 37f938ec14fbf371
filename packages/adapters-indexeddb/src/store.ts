import type { Fault } from "@castlog/core";
import { CONFLICT, RECORDS, type Store, Watchers } from "@castlog/host";
import type { Stop } from "@castlog/protocol";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { type Database, faultOf, openDatabase } from "./database.ts";

/** With anything less, a transaction completes before it is on disk. */
const DURABLE = { durability: "strict" } as const;
const CACHE = { durability: "relaxed" } as const;

/** Tabs tell each other of their writes. Not every browser passes that on between pages opened from disk, so they also look. */
const POLL_MILLISECONDS = 1000;

/** Opens or creates a database in this browser. Any number of tabs may use the same one. */
export const indexedDbStore = (name: string): TaskEither<Fault, Store> =>
  TE.tryCatch(async () => storeOn(await openDatabase(name), new BroadcastChannel(name)), faultOf);

const attempt = <A>(action: () => Promise<A>): TaskEither<Fault, A> => TE.tryCatch(action, faultOf);

const commitsAfter = (table: string, position: number): IDBKeyRange =>
  IDBKeyRange.bound([table, position], [table, Number.POSITIVE_INFINITY], true);

/** What the work gives, once its transaction has completed. Either may fail. */
const completed = async <A>({ done }: { readonly done: Promise<void> }, work: Promise<A>): Promise<A> =>
  (await Promise.all([work, done]))[0];

function storeOn(db: Database, otherTabs: BroadcastChannel): Store {
  const watchers = new Watchers();
  otherTabs.onmessage = ({ data: topic }) => watchers.call(String(topic));
  const poll = setInterval(() => watchers.callAll(), POLL_MILLISECONDS);
  const watch = (topic: string, onChange: () => void): Stop => watchers.add(topic, onChange);

  const writing = <A>(topic: string, write: () => Promise<A>): TaskEither<Fault, A> =>
    attempt(async () => {
      const written = await write();
      otherTabs.postMessage(topic);
      if (topic === RECORDS) watchers.call(topic);
      return written;
    });

  return {
    // One transaction both checks the end of the log and adds to it, and a browser runs those of all tabs one at a time.
    append: (table, expected, text, previous) =>
      writing(table, () => {
        const transaction = db.transaction("commits", "readwrite", DURABLE);
        const appending = transaction.store.openCursor(commitsAfter(table, 0), "prev").then(async (last) => {
          if ((last?.key[1] ?? 0) !== expected || (previous !== undefined && previous !== last?.value)) return CONFLICT;
          await transaction.store.add(text, [table, expected + 1]);
          return expected + 1;
        });
        return completed(transaction, appending);
      }),
    fill: (table, expected, texts) =>
      writing(table, async () => {
        const transaction = db.transaction("commits", "readwrite", DURABLE);
        await completed(
          transaction,
          Promise.all(texts.map((text, i) => transaction.store.add(text, [table, expected + i + 1]))),
        );
        return expected + texts.length;
      }),
    // Positions have no gaps here, so they need not be read.
    read: (table, after, limit) =>
      attempt(async () =>
        (await db.getAll("commits", commitsAfter(table, after), limit)).map((text, i) => ({
          position: after + i + 1,
          text,
        })),
      ),
    watch,
    saveSnapshot: (table, key, text) =>
      attempt(async () => {
        const transaction = db.transaction("snapshots", "readwrite", CACHE);
        await completed(transaction, transaction.store.put(text, [table, key]));
      }),
    loadSnapshot: (table, key) => attempt(() => db.get("snapshots", [table, key])),
    indexCommands: (table, entries) =>
      attempt(async () => {
        const transaction = db.transaction("commands", "readwrite", CACHE);
        await completed(
          transaction,
          Promise.all(entries.map(([key, seq]) => transaction.store.put(seq, [table, key]))),
        );
      }),
    findCommand: (table, key) => attempt(() => db.get("commands", [table, key])),
    getRecord: (key) => attempt(() => db.get("records", key)),
    putRecord: (key, text, fresh) =>
      writing(RECORDS, () => {
        const transaction = db.transaction("records", "readwrite", DURABLE);
        const putting = transaction.store.count(key).then(async (taken) => {
          if (fresh && taken) return false;
          await transaction.store.put(text, key);
          return true;
        });
        return completed(transaction, putting);
      }),
    removeRecord: (key) =>
      writing(RECORDS, () => {
        const transaction = db.transaction("records", "readwrite", DURABLE);
        return completed(transaction, transaction.store.delete(key));
      }),
    listRecords: (prefix) =>
      attempt(() => db.getAll("records", IDBKeyRange.bound(`${prefix}.`, `${prefix}/`, true, true))),
    watchRecords: (onChange) => watch(RECORDS, onChange),
    async close() {
      clearInterval(poll);
      otherTabs.close();
      db.close();
    },
  };
}
