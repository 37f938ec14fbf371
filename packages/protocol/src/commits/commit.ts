import { Command, Count, Inputs, list, oneOf, RulingNumber, shape, tagged, variant, whole } from "@castlog/core";
import * as t from "io-ts";
import { SeatId, Seq, Shown } from "./counters.ts";
import { Letter, ReadMark } from "./letters.ts";
import { Edit, Reruling, Ruling } from "./ruling.ts";
import { Wish } from "./wish.ts";

/** The format that is written. A log may also hold commits of every earlier one. */
export const FORMAT = 2;
export const Format = whole(1, FORMAT);

export const Action = oneOf("undo", "redo", "amend", "answer", "insert");
export type Action = t.TypeOf<typeof Action>;

/** An order with every name and every "latest" pinned down, ready to be judged. */
export const Intent = tagged(
  /** A request has the `seed` of its ruling, since the ids of what a command makes derive from that. */
  variant("rule", { command: Command }, { inputs: Inputs, seed: t.string }),
  /** `of` is the commit that a bare undo or redo reverses. */
  variant("revise", { action: Action, edits: list(Edit) }, { of: Seq }),
);
export type Intent = t.TypeOf<typeof Intent>;
export type RevisionIntent = Intent & { type: "revise" };

const stamp = { v: Format, seq: Seq, seat: SeatId, time: Count };
const overrides = {
  /** The seat's name, where it is not simply the GM. */
  by: t.string,
  /** The command id, and a digest of the order as it was sent. */
  id: t.string,
  digest: t.string,
  /** The players' cursor, if they are told anything of this commit. */
  shown: Shown,
  /** The player's request that this commit settles. */
  settles: shape({ request: Shown, seat: SeatId, by: t.string }),
  /** Other open requests that it fulfils, or makes pointless. */
  closes: list(shape({ request: Shown, granted: t.boolean })),
  letters: list(Letter),
};

const Created = variant("Created", { ...stamp, rules: t.string }, overrides);
const Ruled = variant("Ruled", { ...stamp, ruling: Ruling }, overrides);
export const Revised = variant(
  "Revised",
  { ...stamp, action: Action, edits: list(Edit), changes: list(Reruling) },
  {
    ...overrides,
    of: Seq,
    inserted: Ruling,
    reason: t.string,
    /** After this place, the table is as it was. */ through: RulingNumber,
  },
);
const Requested = variant("Requested", { ...stamp, wish: Wish, intent: Intent }, overrides);
const Declined = variant("Declined", stamp, overrides);
/** It changes nothing. A writer that has not heard of the archiving conflicts with it, and so finds out. */
const Archived = variant("Archived", stamp, overrides);

/** It changes nothing. It asks other writers to wait, for at most this long, while a long revision is judged. */
const Reserved = variant("Reserved", { ...stamp, milliseconds: Count }, overrides);

/** It only carries letters, or says how far a seat has read its own. */
const Mailed = variant("Mailed", stamp, { ...overrides, read: ReadMark });

export const Commit = tagged(Created, Ruled, Revised, Requested, Declined, Archived, Reserved, Mailed);
export type Commit = t.TypeOf<typeof Commit>;
export type Revised = t.TypeOf<typeof Revised>;
export type Stamp = Omit<t.TypeOf<typeof Declined>, "type">;

/** The ruling to which this commit gave its number. */
export function newRuling(commit: Commit): Ruling | undefined {
  if (commit.type === "Ruled") return commit.ruling;
  return commit.type === "Revised" ? commit.inserted : undefined;
}

/** A granted request counts as the action of the player who asked. */
export const actorOf = (commit: Commit): SeatId => commit.settles?.seat ?? commit.seat;

export function placesChangedBy({ edits, changes, inserted }: Revised): RulingNumber[] {
  const places = [...edits, ...changes].map(({ place, ruling }) => place ?? ruling);
  return inserted?.place === undefined ? places : [...places, inserted.place];
}
