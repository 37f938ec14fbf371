// A table's disposable caches in the store. Each says how far into the log it reaches, so none has to be written
// atomically with an append, and one that is missing, stale or damaged costs only time.

import { Count, type Fault, parseAs, State, shape } from "@castlog/core";
import type { Bookmark, Commit } from "@castlog/protocol";
import { Head, type SeatId, Seq, type TableId } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { Corrections } from "./corrections.ts";
import type { Store } from "./store.ts";

/** Part of every key, so that a castlog with other snapshots simply does not find these. */
const VERSION = "v6";

const Start = shape({ changed: Seq, time: Count, state: State });

const commandKey = (seat: SeatId, id: string): string => `${seat}:${id}`;

export class Caches {
  /** How far the stored head, and so the stored index, reaches. */
  reach: Seq = 0;
  /** The command ids beyond that. */
  private readonly recent = new Map<string, Seq>();
  /** By key, what is still on its way to the store. */
  private readonly unsaved = new Map<string, string>();
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly table: TableId,
  ) {}

  loadHead(): TaskEither<Fault, Head | undefined> {
    return this.load("head", Head.is);
  }

  /** The state in which a chapter starts, if the snapshot is of this very version of it. */
  loadStart(chapter: number, { changed, time }: Bookmark): TaskEither<Fault, State | undefined> {
    return pipe(
      this.load(`start.${chapter}`, Start.is),
      TE.map((start) => (start?.changed === changed && start.time === time ? start.state : undefined)),
    );
  }

  saveStart(chapter: number, { changed, time }: Bookmark, state: State): void {
    this.later(this.save(`start.${chapter}`, { changed, time, state }));
  }

  loadCorrections(chapter: number): TaskEither<Fault, Corrections | undefined> {
    return this.load(`corrections.${chapter}`, Corrections.is);
  }

  saveCorrections(chapter: number, corrections: Corrections): void {
    this.later(this.save(`corrections.${chapter}`, corrections));
  }

  note({ seat, id, seq }: Commit): void {
    if (id !== undefined) this.recent.set(commandKey(seat, id), seq);
  }

  /** The index goes first: a stored head promises that every id up to it is indexed. */
  saveHead(head: Head): void {
    const entries = [...this.recent];
    this.reach = head.seq;
    this.later(async () => {
      const indexed = await this.store.indexCommands(this.table, entries)();
      if (E.isLeft(indexed)) return;
      for (const [key] of entries) this.recent.delete(key);
      await this.save("head", head)();
    });
  }

  findCommand(seat: SeatId, id: string): TaskEither<Fault, Seq | undefined> {
    const key = commandKey(seat, id);
    const seq = this.recent.get(key);
    return seq !== undefined || this.reach === 0 ? TE.right(seq) : this.store.findCommand(this.table, key);
  }

  /** Resolves when all that was to be saved is saved, or has failed to be. */
  async settled(): Promise<void> {
    await this.writing;
  }

  private later(write: () => Promise<unknown>): void {
    this.writing = Promise.all([this.writing, write()]).then(() => undefined);
  }

  private save(key: string, value: unknown): TaskEither<Fault, void> {
    return async () => {
      const text = JSON.stringify(value);
      this.unsaved.set(key, text);
      const saved = await this.store.saveSnapshot(this.table, `${VERSION}.${key}`, text)();
      if (this.unsaved.get(key) === text) this.unsaved.delete(key);
      return saved;
    };
  }

  private load<A>(key: string, is: (value: unknown) => value is A): TaskEither<Fault, A | undefined> {
    return pipe(
      this.unsaved.has(key)
        ? TE.right(this.unsaved.get(key))
        : this.store.loadSnapshot(this.table, `${VERSION}.${key}`),
      TE.orElse((failure) => (failure.code === "damaged-cache" ? TE.right(undefined) : TE.left(failure))),
      TE.map((text: string | undefined) => (text === undefined ? undefined : parseAs(is, text))),
    );
  }
}
