// Reads a table's commits from the store, and stops at the first that is damaged or out of place.

import type { FaultCode, Result, Ruleset } from "@castlog/core";
import { type Fault, ifGiven, refuse } from "@castlog/core";
import type { MakeWay, Stream } from "@castlog/protocol";
import {
  type Commit,
  type Head,
  newRuling,
  type Position,
  parseCommit,
  type Revised,
  type Seq,
  type TableId,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { Store, Stored } from "./store.ts";
import { isFull } from "./store.ts";

export interface StoredCommit extends Stored {
  readonly commit: Commit;
}

interface Page {
  readonly commits: readonly Stored[];
  readonly mayGoOn: boolean;
}

const unreadable = (seq: number, why: string, code: FaultCode = "damaged"): E.Left<Fault> =>
  refuse(code, `Commit ${seq} of this table's log cannot be read: ${why}.`);

/** Where a stretch of the log begins: just after this commit. */
type Place = Pick<Head, "position" | "seq">;

/** Parsing makes way for other work this many commits apart. */
export const PARSED_AT_ONCE = 32;

export class LogReader {
  /** While a chapter's corrections are read from the log, the next chapter will want the same revisions. */
  private readonly revisions = new Map<Position, WeakRef<Revised>>();

  constructor(
    private readonly store: Store,
    private readonly table: TableId,
    private readonly rules: Ruleset,
    readonly makeWay: MakeWay,
  ) {}

  /** `seq` is the place that the commit must have, where that is known. */
  parse({ position, text }: Stored, seq?: Seq): Result<Commit> {
    const parsed = parseCommit(text, this.rules);
    if (E.isLeft(parsed)) return unreadable(seq ?? position, parsed.left.message, parsed.left.code);
    return seq === undefined || parsed.right.seq === seq ? parsed : unreadable(seq, "it is missing");
  }

  /** The commit that comes straight after the head. */
  parseNext(stored: Stored, { seq, rulings }: Head): Result<Commit> {
    const parsed = this.parse(stored, seq + 1);
    const made = E.isRight(parsed) ? newRuling(parsed.right) : undefined;
    return made && made.number !== rulings + 1 ? unreadable(seq + 1, "its ruling is out of order") : parsed;
  }

  /** Nothing, if the store has no commit at just that position. */
  at(position: Position): TaskEither<Fault, StoredCommit | undefined> {
    const parsed = (stored: Stored): Result<StoredCommit> =>
      E.map((commit: Commit) => ({ commit, ...stored }))(this.parse(stored));
    return pipe(
      this.store.read(this.table, position - 1, 1),
      TE.flatMapEither(([stored]) => ifGiven(stored?.position === position ? stored : undefined, parsed)),
    );
  }

  revisionAt(position: Position): TaskEither<Fault, Revised> {
    const known = this.revisions.get(position)?.deref();
    if (known) return TE.right(known);
    return TE.flatMapEither(this.at(position), (found) => {
      if (found?.commit.type !== "Revised") return unreadable(position, "it is missing");
      this.revisions.set(position, new WeakRef(found.commit));
      return E.right(found.commit);
    });
  }

  /** The commits after a place up to `last`, a page at a time. */
  async *pages({ position, seq }: Place, last: Seq): Stream<readonly StoredCommit[]> {
    for (let [after, reached] = [position, seq]; reached < last;) {
      const read = await this.store.read(this.table, after, last - reached)();
      if (E.isLeft(read)) return yield read;
      if (read.right.length === 0) return yield unreadable(reached + 1, "it is missing");
      const page: StoredCommit[] = [];
      for (const stored of read.right) {
        const commit = this.parse(stored, ++reached);
        if (E.isLeft(commit)) return yield commit;
        after = stored.position;
        if (page.push({ commit: commit.right, ...stored }) % PARSED_AT_ONCE === 0) await this.makeWay();
      }
      yield E.right(page);
    }
  }

  stretch(from: Place, last: Seq): TaskEither<Fault, readonly Commit[]> {
    return async () => {
      const commits: Commit[] = [];
      for await (const page of this.pages(from, last)) {
        if (E.isLeft(page)) return page;
        for (const { commit } of page.right) commits.push(commit);
      }
      return E.right(commits);
    };
  }

  /**
   * Up to `limit` commits after this position. With `lastText`, the commit at the position is read again too, to be
   * sure that what follows it belongs to the same history.
   */
  after(position: Position, limit: number, lastText?: string): TaskEither<Fault, Page> {
    const [from, most] = lastText === undefined ? [position, limit] : [position - 1, limit + 1];
    return TE.flatMapEither(this.store.read(this.table, from, most), (read): Result<Page> => {
      const mayGoOn = isFull(read, most);
      if (lastText === undefined) return E.right({ commits: read, mayGoOn });
      const [last, ...commits] = read;
      return last?.position === position && last.text === lastText
        ? E.right({ commits, mayGoOn })
        : refuse("other-history", "The store has gone back to an earlier state of this table. Try again.");
    });
  }
}
