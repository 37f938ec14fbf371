// Which table a `Table` is for, and from which seat.

import type { Fault, Result } from "@castlog/core";
import { guarded, inboxOf, type Listing, requestInWords, type Seat, type View, viewpointOf } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { Records } from "../log/records.ts";
import type { TableLog } from "../log/table-log.ts";

export interface Sitting {
  listing: Listing;
  readonly seat: Seat;
  /** The GM is only looking through this seat's eyes. */
  readonly looking?: boolean;
}

/** It is looked up when it is first needed, and again only if that failed. */
export class LazySitting {
  /** Every call waits on this one promise, so orders reach the table in the order in which they were sent. */
  private found: Promise<Result<Sitting>> | undefined;

  constructor(
    private readonly records: Records,
    private readonly lookUp: TaskEither<Fault, Sitting>,
  ) {}

  readonly get: TaskEither<Fault, Sitting> = () => {
    this.found ??= this.lookUp().then((sat) => {
      if (E.isLeft(sat)) this.found = undefined;
      return sat;
    });
    return this.found;
  };

  /** With the table's listing read anew, as it is needed for a renaming or an archiving. */
  readonly refreshed: TaskEither<Fault, Sitting> = () => {
    const known = this.get();
    const refreshing = pipe(
      () => known,
      TE.flatMap((sat) =>
        TE.map((listing: Listing) => Object.assign(sat, { listing }))(this.records.findTable(sat.listing.id)),
      ),
      guarded,
    )();
    this.found = refreshing.then(async () => {
      const sat = await known;
      if (E.isLeft(sat)) this.found = undefined;
      return sat;
    });
    return refreshing;
  };
}

export function viewOf({ listing, seat }: Sitting, { rules, head, state: present }: TableLog, state = present): View {
  const viewpoint = viewpointOf(seat);
  return {
    table: listing,
    rules: rules.description,
    seat,
    cursor: viewpoint.cursor(head) ?? 0,
    time: viewpoint.time(head),
    state: viewpoint.state(state),
    requests: head.requests.map((open) => requestInWords(rules, open)),
    inbox: inboxOf(rules, head, present, seat),
  };
}
