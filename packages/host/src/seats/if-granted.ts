// What granting a request would do. The GM's page asks this again after every ruling.

import { blame, type Fault } from "@castlog/core";
import type { Results, Seat, Shown } from "@castlog/protocol";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { openRequest } from "../orders/requests.ts";
import type { OpenTable } from "../table/open-table.ts";

type Forecast = Results["request"];

const tried = (table: OpenTable, seat: Seat, request: Shown): TaskEither<Fault, Forecast> =>
  pipe(
    table.send(seat, { command: { type: "grant", request }, dryRun: true }),
    TE.map(({ ruling, lines }) => ({ lines: lines.map((line) => line.replace(`#${ruling} `, "")), grantable: true })),
    TE.orElse((why) => (blame(why) === "failed" ? TE.left(why) : TE.right({ lines: [why.message], grantable: false }))),
  );

/** A revision is not tried, since a deep one takes long. Granting it gives a preview anyway, if it reaches other rulings. */
export const ifGranted = (table: OpenTable, seat: Seat, request: Shown): TaskEither<Fault, Forecast> =>
  TE.flatMap(
    table.read(seat.id, (log) => openRequest(log, request)),
    ({ intent }) => (intent.type === "rule" ? tried(table, seat, request) : TE.right({ lines: [], grantable: true })),
  );
