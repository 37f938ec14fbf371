import type { Fault, Result } from "@castlog/core";
import { fault, ifGiven, sum } from "@castlog/core";
import type { Position, Seq, Stop, TableId } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";

/** A commit as a store holds it. Positions grow from 1 within a table, and may have gaps. */
export interface Stored {
  readonly position: Position;
  readonly text: string;
}

/** A store may end a read early, once the texts have come to this many characters. */
export const PAGE_CHARACTERS = 4_000_000;

/** Whether more commits may follow those that a read with this limit gave. */
export const isFull = (page: readonly Stored[], limit: number): boolean =>
  page.length >= limit || sum(page.map(({ text }) => text.length)) >= PAGE_CHARACTERS;

/** For an adapter: as many of these commits as one read should give. */
export function pageFrom<A extends Stored>(commits: Iterable<A>): A[] {
  const page: A[] = [];
  let characters = 0;
  for (const commit of commits) {
    page.push(commit);
    characters += commit.text.length;
    if (characters >= PAGE_CHARACTERS) break;
  }
  return page;
}

/** What a store answers when someone else has appended first. */
export const CONFLICT = "conflict";

/** A cache that fails its checksum gives this fault, and is then rebuilt from the log. */
export const BAD_CACHE: Fault = fault("damaged-cache", "A cache in the store is damaged.");

/** For an adapter: the text in a cache's bytes, if there are any. If `unzip` throws, the cache is damaged. */
export const unzipped = <Bytes>(
  bytes: Bytes | undefined,
  unzip: (bytes: Bytes) => unknown,
): Result<string | undefined> =>
  ifGiven(bytes, (zipped) =>
    E.tryCatch(
      () => String(unzip(zipped)),
      () => BAD_CACHE,
    ),
  );

/** Where tables are kept. Table ids and keys are letters, digits, `.`, `_` and `-`. */
export interface Store {
  /**
   * Appends only if the table's last position is `expected` (0 for a new table), and succeeds only once it is durable.
   * With `previous`, the commit at that position must also have this text: after a restore, another may have taken its place.
   */
  append(
    table: TableId,
    expected: Position,
    text: string,
    previous?: string,
  ): TaskEither<Fault, Position | typeof CONFLICT>;
  /** Appends many commits to a table that nobody else knows yet, and gives the last position. */
  fill(table: TableId, expected: Position, texts: readonly string[]): TaskEither<Fault, Position>;
  /** The commits after a position, in order. Unless the page `isFull`, there are no more. */
  read(table: TableId, after: Position, limit: number): TaskEither<Fault, readonly Stored[]>;
  /** Calls back soon after another process may have changed the log. It may also call back for no reason. */
  watch(table: TableId, onChange: () => void): Stop;

  /** If the store can broadcast, it is given the players' frame of each commit that this process has stored. */
  readonly tellPlayers?: (table: TableId, frame: string) => void;

  /** Snapshots and the index of command ids are disposable: everything in them can be rebuilt from the log. */
  saveSnapshot(table: TableId, key: string, text: string): TaskEither<Fault, void>;
  loadSnapshot(table: TableId, key: string): TaskEither<Fault, string | undefined>;
  /** A command key is any text. */
  indexCommands(table: TableId, entries: readonly (readonly [key: string, seq: Seq])[]): TaskEither<Fault, void>;
  findCommand(table: TableId, key: string): TaskEither<Fault, Seq | undefined>;

  /** Records are durable, and hold what does not belong in a log: tables' names, and seats. */
  getRecord(key: string): TaskEither<Fault, string | undefined>;
  /** Gives false, and changes nothing, when `fresh` is set and the key is taken. */
  putRecord(key: string, text: string, fresh?: boolean): TaskEither<Fault, boolean>;
  removeRecord(key: string): TaskEither<Fault, void>;
  /** The texts of the records whose keys start with `prefix` and a dot. */
  listRecords(prefix: string): TaskEither<Fault, readonly string[]>;
  /** Calls back soon after any process, this one too, may have changed a record. */
  watchRecords(onChange: () => void): Stop;

  close(): Promise<void>;
}
