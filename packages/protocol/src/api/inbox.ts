// What one seat alone is told, as the API gives it.

import { byId, Count, list, oneOf, Pending, type State, series, shape } from "@castlog/core";
import * as t from "io-ts";
import { SeatId } from "../commits/counters.ts";
import type { Request } from "../commits/wish.ts";

export const Message = shape(
  { number: Count, time: Count, kind: oneOf("whisper", "ruling", "answer", "verdict"), from: t.string, text: t.string },
  {
    unread: t.literal(true),
    /** Of one that this seat sent. */
    to: list(t.string),
  },
);
export type Message = t.TypeOf<typeof Message>;

export const Inbox = shape({
  /** The number of its latest message. It is apart from the table's cursor. */
  cursor: Count,
  /** All that are unread, and the latest of the others, oldest first. */
  messages: list(Message),
  /** The secret rolls that this seat is asked for. For the GM, those that any of the `seats` may answer. */
  rolls: list(shape({ pending: Pending }, { seats: list(SeatId) })),
});
export type Inbox = t.TypeOf<typeof Inbox>;

/** With `after`, a cursor of the inbox, only those that have come since. */
export const unreadIn = (inbox: Inbox | undefined, after = 0): Message[] =>
  inbox?.messages.filter(({ unread, number }) => unread && number > after) ?? [];

/** The table as a player may act on it: with the secret rolls that they owe among the pending ones. */
export function withOwnRolls(state: State, inbox: Pick<Inbox, "rolls"> | undefined): State {
  const own = inbox?.rolls.flatMap(({ pending }) => (byId(state.pending, pending.id) ? [] : pending));
  return own?.length ? { ...state, pending: [...state.pending, ...own] } : state;
}

/** The pending rolls that still ask. One whose answer waits for the GM does not. */
export const stillAsking = ({ pending }: State, requests: readonly Request[]): Pending[] =>
  pending.filter(({ id }) => !requests.some(({ prompt }) => prompt === id));

export function printMessage({ kind, from, to, text }: Message): string {
  if (to) return `${kind === "ruling" ? "Shared with" : "To"} ${series(to)}: ${text}`;
  if (kind === "whisper") return `${from === "GM" ? "The GM" : from} whispers: ${text}`;
  return kind === "ruling" ? `In secret: ${text}` : text;
}
