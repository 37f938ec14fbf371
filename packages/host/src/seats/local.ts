// A table in this process, as one seat may use it. A server puts the same thing behind a socket.

import type { Fault, State } from "@castlog/core";
import { decode, merged, readName } from "@castlog/core";
import type { Params, Results, RulingInContext, Table, TableCall, Viewpoint } from "@castlog/protocol";
import { CALLS, guarded, tableCalls, viewpointOf } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { findInContext } from "../log/lookup.ts";
import type { TableLog } from "../log/table-log.ts";
import { stateFor } from "../orders/intent.ts";
import { forbidden } from "../orders/permission.ts";
import type { Host } from "../table/host.ts";
import type { OpenTable } from "../table/open-table.ts";
import { follow } from "./following.ts";
import { ifGranted } from "./if-granted.ts";
import { invite, revoke } from "./invitations.ts";
import { odds } from "./odds.ts";
import { logPage, oneRuling, poolChanges, storedCommits } from "./reading.ts";
import type { Sitting } from "./sitting.ts";
import { LazySitting, viewOf } from "./sitting.ts";
import { undoable } from "./undoable.ts";

interface Context extends Sitting {
  readonly host: Host;
  readonly table: OpenTable;
  readonly viewpoint: Viewpoint;
}

/** The table as it stands, or just before or after a ruling. */
const stateAt = (
  log: TableLog,
  viewpoint: Viewpoint,
  side: "before" | "after",
  ruling?: number,
): TaskEither<Fault, State> =>
  ruling === undefined
    ? TE.right(log.state)
    : TE.map((found: RulingInContext) => found[side])(findInContext(log, viewpoint, ruling));

const HANDLERS: { readonly [K in TableCall]: (context: Context, params: Params[K]) => TaskEither<Fault, Results[K]> } =
  {
    send: ({ table, seat, looking }, order) =>
      looking ? TE.left(forbidden(`You are only looking at the table as ${seat.name}.`)) : table.send(seat, order),
    view: (context, { at }) =>
      context.table.read(context.seat.id, (log) =>
        TE.map((state: State) => viewOf(context, log, state))(stateAt(log, context.viewpoint, "after", at)),
      ),
    log: logPage,
    ruling: ({ table, seat, viewpoint }, params) => table.read(seat.id, (log) => oneRuling(log, viewpoint, params)),
    why: poolChanges,
    odds: ({ table, viewpoint, seat }, params) =>
      table.read(seat.id, (log) =>
        TE.flatMapEither(stateAt(log, viewpoint, "before", params.before), (state) =>
          odds(log.rules, params.before === undefined ? stateFor(log, seat) : viewpoint.state(state), params),
        ),
      ),
    request: ({ table, seat }, { request }) => ifGranted(table, seat, request),
    undoable: ({ table, seat }) => table.read(seat.id, (log) => undoable(log, seat)),
    progress: ({ table, seat }, { id }) => TE.right({ share: table.underWay(seat, id)?.share }),
    withdraw: ({ table, seat }, { id }) => TE.right({ withdrawn: table.underWay(seat, id)?.withdraw() ?? false }),
    commits: ({ table, seat }, { after }) => table.read(seat.id, (log) => storedCommits(log, after)),
    invite: ({ host, listing }, params) => invite(host, listing, params),
    seats: ({ host, listing }) => TE.bindTo("seats")(host.records.seats(listing.id)),
    revoke: ({ host, listing }, { seat }) => revoke(host, listing, seat),
    rename: ({ host, listing }, { name }) =>
      TE.flatMap(TE.fromEither(merged(listing, { name: readName(name) })), (renamed) =>
        host.records.list(renamed, listing),
      ),
    archive: ({ host, listing }, { archived }) =>
      archived && !listing.archived ? host.archive(listing) : host.records.list({ ...listing, archived }, listing),
  };

const GM_ONLY: readonly TableCall[] = [
  "request",
  "progress",
  "withdraw",
  "commits",
  "invite",
  "seats",
  "revoke",
  "rename",
  "archive",
];

export function localTable(host: Host, lookUp: TaskEither<Fault, Sitting>): Table {
  const sitting = new LazySitting(host.records, guarded(lookUp));
  const call = <K extends TableCall>(name: K, sent: Params[K]): TaskEither<Fault, Results[K]> =>
    guarded(async () => {
      const params = decode(CALLS[name].params, sent);
      if (E.isLeft(params)) return params;
      const relists = name === "rename" || name === "archive";
      const sat = await (relists ? sitting.refreshed() : sitting.get());
      if (E.isLeft(sat)) return sat;
      const { listing, seat, looking } = sat.right;
      if (GM_ONLY.includes(name) && seat.role !== "gm") return E.left(forbidden("Only the GM can do that."));
      const context = { host, table: host.open(listing), viewpoint: viewpointOf(seat), listing, seat, looking };
      const handled = HANDLERS[name](context, params.right);
      return (relists ? TE.tap(handled, () => sitting.refreshed) : handled)();
    });
  return {
    ...tableCalls(call),
    follow: (listener, cursor, time) => follow(host, sitting.get, { listener, cursor, time }),
  };
}
