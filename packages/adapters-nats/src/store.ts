import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Fault } from "@castlog/core";
import { ifGiven, refuse } from "@castlog/core";
import type { Store } from "@castlog/host";
import { BAD_CACHE, CONFLICT, RECORDS, unzipped } from "@castlog/host";
import { TimeoutError } from "@nats-io/transport-node";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { MESSAGE_BYTES } from "./large.ts";
import { type Link, openLink } from "./link.ts";
import { appending, type Previous, read } from "./log.ts";
import type { NatsOptions } from "./options.ts";
import type { Bucket } from "./streams.ts";
import { isConflict } from "./trouble.ts";
import { Watching } from "./watching.ts";

/** How many requests of one job are under way at once. */
const WINDOW = 256;
const MOST_REMEMBERED = 256;

/** Connects to one URL, or several with commas between them, and makes the stream and buckets on first use. */
export const natsStore = (urls: string, options: NatsOptions = {}): TaskEither<Fault, Store> =>
  pipe(openLink(urls, options), TE.map(storeOn));

async function valueIn({ kv }: Bucket, key: string): Promise<Buffer | undefined> {
  const entry = await kv.get(key);
  return entry?.operation === "PUT" ? Buffer.from(entry.value) : undefined;
}

function storeOn(link: Link): Store {
  const { jsm, records, cache, patiently } = link;
  const watching = new Watching(link);
  const commandKey = (table: string, key: string): string =>
    `${table}.command.${createHash("sha256").update(key).digest("base64url")}`;
  const inWindows =
    <A, B>(items: readonly A[], action: (item: A) => Promise<B>): TaskEither<Fault, B[]> =>
    async () => {
      const results: B[] = [];
      for (let i = 0; i < items.length; i += WINDOW) {
        const some = await patiently(() => Promise.all(items.slice(i, i + WINDOW).map(action)))();
        if (E.isLeft(some)) return some;
        results.push(...some.right);
      }
      return E.right(results);
    };
  const cached = (key: string): TaskEither<Fault, Buffer | undefined> => patiently(() => valueIn(cache, key));
  const recording = <A>(action: () => Promise<A>): TaskEither<Fault, A> =>
    patiently(async () => {
      const result = await action();
      watching.recordsChanged();
      return result;
    });
  /** By table, this process's latest append. */
  const appended = new Map<string, Previous>();
  const append: Store["append"] = (table, expected, text, previous) => async () => {
    const own = appended.get(table);
    const before = previous === undefined ? undefined : own?.text === previous ? own : { text: previous };
    const sent = Date.now();
    watching.appending(table, text);
    const result = await patiently(appending(link, table, expected, text, before))();
    if (appended.size >= MOST_REMEMBERED) appended.clear();
    if (E.isRight(result) && result.right !== CONFLICT) appended.set(table, { text, sent });
    return result;
  };

  return {
    append,
    // One at a time: with several under way, a failure in the middle would leave a hole that can never be filled.
    fill: (table, expected, texts) => async () => {
      let position = expected;
      for (const text of texts) {
        const at = await append(table, position, text)();
        if (E.isLeft(at)) return at;
        if (at.right === CONFLICT) return refuse("busy", "Someone else is writing this table.");
        position = at.right;
      }
      return E.right(position);
    },
    read: (table, after, limit) => patiently(() => read(link, table, after, limit)),
    watch: (table, onChange) => watching.watch(table, onChange),
    // Plain NATS, so at most once. A frame that no message can hold is left out, and its cursor shows as a gap.
    tellPlayers: (table, frame) =>
      void E.tryCatch(() => link.nc.publish(`${link.prefix}.players.${table}`, frame), String),
    saveSnapshot: (table, key, text) =>
      patiently(async () => {
        const gzip = gzipSync(text, { level: 1 });
        // One that no message can hold is left out, and its state is folded from an earlier one.
        if (gzip.length <= MESSAGE_BYTES) await cache.kv.put(`${table}.${key}`, gzip);
      }),
    loadSnapshot: (table, key) => TE.flatMapEither(cached(`${table}.${key}`), (gzip) => unzipped(gzip, gunzipSync)),
    indexCommands: (table, entries) =>
      TE.asUnit(inWindows(entries, ([key, seq]) => cache.kv.put(commandKey(table, key), String(seq)))),
    findCommand: (table, key) =>
      TE.flatMapEither(cached(commandKey(table, key)), (found) =>
        ifGiven(found?.toString(), (seq) => (/^\d+$/.test(seq) ? E.right(Number(seq)) : E.left(BAD_CACHE))),
      ),
    getRecord: (key) => patiently(async () => (await valueIn(records, key))?.toString()),
    putRecord(key, text, fresh) {
      let tries = 0;
      return recording(async () => {
        tries++;
        try {
          return (await (fresh ? records.kv.create(key, text) : records.kv.put(key, text))) > 0;
        } catch (error) {
          if (!isConflict(error)) throw error;
          return tries > 1 && (await valueIn(records, key))?.toString() === text;
        }
      });
    },
    // Never by a purge of its subject: a 2.9.10 cluster whose nodes were being killed lost other keys after one.
    removeRecord: (key) => recording(() => records.kv.delete(key)),
    listRecords: (prefix) =>
      pipe(
        patiently(async () => {
          const info = await jsm.streams.info(records.stream, { subjects_filter: `${records.subject}${prefix}.>` });
          // With no leader, any replica answers, however far behind it is.
          if (info.cluster?.name && !info.cluster.leader) throw new TimeoutError();
          return info;
        }),
        TE.flatMap(({ state }) =>
          inWindows(Object.keys(state.subjects ?? {}), (subject) =>
            valueIn(records, subject.slice(records.subject.length)),
          ),
        ),
        TE.map((values) => values.flatMap((value) => value?.toString() ?? [])),
      ),
    watchRecords: (onChange) => watching.watch(RECORDS, onChange),
    async close() {
      watching.close();
      await link.nc.close();
    },
  };
}
