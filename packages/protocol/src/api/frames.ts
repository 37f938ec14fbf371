// A table as one seat sees it, and the frames that keep that view up to date.

import {
  CasterId,
  Count,
  Description,
  Effect,
  Fault,
  list,
  oneOf,
  Seen,
  State,
  shape,
  tagged,
  variant,
} from "@castlog/core";
import * as t from "io-ts";
import { SeatId, TableId } from "../commits/counters.ts";
import { Request } from "../commits/wish.ts";
import { Entry } from "../views/entry.ts";
import { Inbox } from "./inbox.ts";
import { RulingChanges } from "./orders.ts";

export const Role = oneOf("gm", "player", "spectator");
export const Seat = shape({ id: SeatId, role: Role, name: t.string, casters: list(CasterId) });
export type Seat = t.TypeOf<typeof Seat>;

export const Listing = shape({ id: TableId, name: t.string, rules: t.string, archived: t.boolean });
export type Listing = t.TypeOf<typeof Listing>;

export const View = shape(
  {
    table: Listing,
    rules: Description,
    seat: Seat,
    cursor: Count,
    /** When the commit at the cursor was made. After a restore, this tells a cursor of the lost history from a present one. */
    time: Count,
    state: State,
    requests: list(Request),
  },
  { inbox: Inbox },
);
export type View = t.TypeOf<typeof View>;

const Settled = shape({ request: Count, granted: t.boolean });

/** One commit, as an audience is told it. */
export const Update = variant(
  "update",
  { cursor: Count, time: Count },
  {
    entry: Entry,
    /** `seen` is how the table as it stands differs now. `effects` is the whole book, if that does. */
    revision: shape(
      { by: t.string, lines: list(t.string), changes: RulingChanges },
      { seen: Seen, effects: list(Effect), unlisted: Count },
    ),
    requested: Request,
    settled: Settled,
    /** Other requests that it fulfils, or makes pointless. */
    closed: list(Settled),
  },
);
export type Update = t.TypeOf<typeof Update>;

export const Frame = tagged(
  variant("table", { view: View }),
  Update,
  /** To one seat alone: its whole inbox, whenever that changes, and on following again. */
  variant("inbox", { inbox: Inbox }),
  /** To the GM, from a server: the seats that are connected. */
  variant("online", { seats: list(t.string) }),
  /** Whether the table can be reached. While it cannot, orders wait. On connecting, how it is now listed. */
  variant("status", { connected: t.boolean }, { table: Listing }),
  /** Nothing more will come. */
  variant("closed", { error: Fault }),
);
export type Frame = t.TypeOf<typeof Frame>;
