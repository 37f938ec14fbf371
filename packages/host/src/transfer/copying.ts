// Copies a table's log from one store to another, byte for byte.

import { type Fault, refuse } from "@castlog/core";
import type { Position, TableId } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { Store, Stored } from "../log/store.ts";
import { isFull } from "../log/store.ts";

const PAGE = 1024;

/** How far two stores' logs of a table are known to be the same. */
export interface Reach {
  readonly from: Position;
  readonly to: Position;
  readonly commits: number;
}

export interface Copying {
  readonly from: Store;
  readonly to: Store;
  readonly table: TableId;
  readonly progress?: (commits: number) => void;
}

const DIVERGED = refuse(
  "diverged",
  "The other store has this table too, with other rulings. Export this one, and import it there under a new name.",
);

function readAll(store: Store, table: TableId, after: Position, limit: number): TaskEither<Fault, readonly Stored[]> {
  return TE.flatMap(store.read(table, after, limit), (page) =>
    page.length < limit && isFull(page, limit)
      ? TE.map((rest: readonly Stored[]) => [...page, ...rest])(
          readAll(store, table, page.at(-1)?.position ?? after, limit - page.length),
        )
      : TE.right(page),
  );
}

/** Gives the target's page, once that is the same as the source's. */
function copyPage(
  { to, table }: Copying,
  page: readonly Stored[],
  after: Position,
): TaskEither<Fault, readonly Stored[]> {
  // Stores differ in where they end a page of large commits. A last page must also show that the target has no more.
  const wanted = isFull(page, PAGE) ? page.length : PAGE;
  const read = readAll(to, table, after, wanted);
  const agrees = (there: readonly Stored[]): boolean => there.every(({ text }, i) => text === page[i]?.text);
  return pipe(
    read,
    TE.flatMap((there) => {
      const lacking = agrees(there) ? page.slice(there.length).map(({ text }) => text) : [];
      return lacking.length
        ? TE.flatMap(to.fill(table, there.at(-1)?.position ?? after, lacking), () => read)
        : TE.right(there);
    }),
    TE.flatMapEither((there) => (agrees(there) && there.length === page.length ? E.right(there) : DIVERGED)),
  );
}

/** Copies what the target lacks, and compares every commit with what the target then gives back. */
export const copyLog =
  (copying: Copying, start: Reach = { from: 0, to: 0, commits: 0 }): TaskEither<Fault, Reach> =>
  async () => {
    for (let reach = start; ;) {
      const page = await copying.from.read(copying.table, reach.from, PAGE)();
      if (E.isLeft(page)) return page;
      const there = await copyPage(copying, page.right, reach.to)();
      if (E.isLeft(there)) return there;
      reach = {
        from: page.right.at(-1)?.position ?? reach.from,
        to: there.right.at(-1)?.position ?? reach.to,
        commits: reach.commits + page.right.length,
      };
      copying.progress?.(reach.commits);
      // A short page is the end of the log at that moment. To wait for an empty one is to chase a table in play for ever.
      if (!isFull(page.right, PAGE)) return E.right(reach);
    }
  };
