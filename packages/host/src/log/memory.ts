import type { Fault } from "@castlog/core";
import type { Stop } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import { CONFLICT, pageFrom, type Store } from "./store.ts";

/** Callbacks by topic. */
export class Watchers {
  private readonly topics = new Map<string, Set<() => void>>();

  add(topic: string, callback: () => void): Stop {
    const callbacks = this.topics.get(topic) ?? new Set();
    this.topics.set(topic, callbacks.add(callback));
    return () => {
      if (callbacks.delete(callback) && callbacks.size === 0) this.topics.delete(topic);
    };
  }

  call(topic: string): void {
    for (const callback of this.topics.get(topic) ?? []) callback();
  }

  callAll({ except }: { readonly except?: string } = {}): void {
    for (const topic of this.topics.keys()) if (topic !== except) this.call(topic);
  }
}

/** The topic of `watchRecords`. No table has this id. */
export const RECORDS = "*records";

const done =
  <A>(action: () => A): TaskEither<Fault, A> =>
  async () =>
    E.right(action());

/** A store that lasts as long as the process: for tests, bots and replaying a file. */
export function memoryStore(): Store {
  const logs = new Map<string, string[]>();
  const snapshots = new Map<string, string>();
  const commands = new Map<string, number>();
  const records = new Map<string, string>();
  const watchers = new Watchers();
  const extend = (table: string, texts: readonly string[]): number => {
    const log = logs.get(table) ?? [];
    logs.set(table, log);
    for (const text of texts) log.push(text);
    watchers.call(table);
    return log.length;
  };
  return {
    append: (table, expected, text, previous) =>
      done(() => {
        const log = logs.get(table) ?? [];
        const follows = log.length === expected && (previous === undefined || log.at(-1) === previous);
        return follows ? extend(table, [text]) : CONFLICT;
      }),
    fill: (table, _, texts) => done(() => extend(table, texts)),
    read: (table, after, limit) =>
      done(() =>
        pageFrom(
          (logs.get(table) ?? []).slice(after, after + limit).map((text, i) => ({ position: after + i + 1, text })),
        ),
      ),
    watch: (table, onChange) => watchers.add(table, onChange),
    saveSnapshot: (table, key, text) => done(() => void snapshots.set(`${table}/${key}`, text)),
    loadSnapshot: (table, key) => done(() => snapshots.get(`${table}/${key}`)),
    indexCommands: (table, entries) =>
      done(() => {
        for (const [key, seq] of entries) commands.set(`${table}/${key}`, seq);
      }),
    findCommand: (table, key) => done(() => commands.get(`${table}/${key}`)),
    getRecord: (key) => done(() => records.get(key)),
    putRecord: (key, text, fresh) =>
      done(() => {
        if (fresh && records.has(key)) return false;
        records.set(key, text);
        watchers.call(RECORDS);
        return true;
      }),
    removeRecord: (key) => done(() => void (records.delete(key) && watchers.call(RECORDS))),
    listRecords: (prefix) =>
      done(() => [...records].flatMap(([key, text]) => (key.startsWith(`${prefix}.`) ? text : []))),
    watchRecords: (onChange) => watchers.add(RECORDS, onChange),
    close: async () => {},
  };
}
