// What only some seats and the GM are told. Any commit may carry letters, and each seat has a mailbox that collects its own.
//
// Letters are apart from the players' cursor and their numbering, so one seat's mail changes nothing that another receives.

import { Answer, Count, LIMITS, list, oneOf, RulingNumber, shape, tagged, variant } from "@castlog/core";
import * as t from "io-ts";
import { SeatId } from "./counters.ts";
import { Excerpt } from "./excerpt.ts";
import { RequestOutcome, Wish } from "./wish.ts";

/** All GMs of a table share this mailbox. Any other seat's has the seat's id. */
export const GM_ADDRESS = { seat: "gm", name: "GM" } as const;

const Address = shape({ seat: SeatId, name: t.string });
export type Address = t.TypeOf<typeof Address>;

export const addressOf = ({ id, role, name }: { id: SeatId; role: string; name: string }): Address =>
  role === "gm" ? GM_ADDRESS : { seat: id, name };

const envelope = { from: Address, to: list(Address) };

export const Letter = tagged(
  variant("whisper", { ...envelope, text: t.string }),
  /** A secret ruling, as all players would have seen it. It comes again, as `revised`, whenever that changes or goes. */
  variant("ruling", { ...envelope, ruling: RulingNumber, told: Excerpt }, { revised: oneOf("changed", "gone") }),
  /** A player's answer to a secret roll, where it cannot stand without the GM. */
  variant("answer", { ...envelope, ruling: RulingNumber, answer: Answer }),
  variant("verdict", { ...envelope, wish: Wish, verdict: RequestOutcome }, { reason: t.string }),
);
export type Letter = t.TypeOf<typeof Letter>;

/** A letter in a mailbox. A sender keeps a copy, which is marked `sent`. */
const Delivered = shape({ number: Count, time: Count, letter: Letter }, { sent: t.literal(true) });
type Delivered = t.TypeOf<typeof Delivered>;

export const Mailbox = shape({
  /** The number of its latest letter, and of the latest that has been read. */
  cursor: Count,
  read: Count,
  letters: list(Delivered),
  /** The secret rulings that are shared with this seat, and the seat's name. */
  rulings: list(RulingNumber),
  name: t.string,
});
export type Mailbox = t.TypeOf<typeof Mailbox>;
export type Mailboxes = Readonly<Record<string, Mailbox>>;

/** How far a seat has read its mailbox. */
export const ReadMark = shape({ seat: SeatId, upTo: Count });

/** How many letters stay at hand once they are read. The log keeps them all. */
const MOST_READ = 20;
/** A seat hears of changes to this many of the rulings that were shared with it, the latest ones. */
const MOST_SHARED = 1000;

export const isUnread = ({ read }: Mailbox, { number, sent }: Delivered): boolean => number > read && !sent;

/** No unread whisper is dropped, since one too many is refused. Other letters cannot be refused. */
function trimmed(box: Mailbox): Mailbox {
  const dropped = new Set([
    ...box.letters.filter((one) => !isUnread(box, one)).slice(0, -MOST_READ),
    ...box.letters.filter((one) => isUnread(box, one) && one.letter.type !== "whisper").slice(0, -LIMITS.unread),
  ]);
  return { ...box, letters: box.letters.filter((one) => !dropped.has(one)) };
}

function withLetter(old: Mailbox | undefined, { name }: Address, delivered: Omit<Delivered, "number">): Mailbox {
  const box = old ?? { cursor: 0, read: 0, letters: [], rulings: [], name };
  const { letter, sent } = delivered;
  const cursor = box.cursor + 1;
  const shared = letter.type === "ruling" && !sent && !box.rulings.includes(letter.ruling) ? [letter.ruling] : [];
  const rulings = [...box.rulings, ...shared].slice(-MOST_SHARED);
  return trimmed({ ...box, cursor, rulings, letters: [...box.letters, { number: cursor, ...delivered }] });
}

interface Mail {
  readonly time: number;
  readonly letters?: readonly Letter[];
  readonly read?: t.TypeOf<typeof ReadMark>;
}

/** The mailboxes after a commit. One that it does not touch stays the same object. */
export function deliver(mailboxes: Mailboxes, { time, letters, read }: Mail): Mailboxes {
  if (!letters && !read) return mailboxes;
  const boxes = new Map(Object.entries(mailboxes));
  for (const letter of letters ?? []) {
    for (const to of letter.to) boxes.set(to.seat, withLetter(boxes.get(to.seat), to, { time, letter }));
    const { from } = letter;
    if (letter.type === "whisper" || (letter.type === "ruling" && !letter.revised))
      boxes.set(from.seat, withLetter(boxes.get(from.seat), from, { time, letter, sent: true }));
  }
  const box = read && boxes.get(read.seat);
  if (box) boxes.set(read.seat, trimmed({ ...box, read: read.upTo }));
  return Object.fromEntries(boxes);
}

/** The seats with which a secret ruling is shared. */
export const sharersOf = (mailboxes: Mailboxes, ruling: RulingNumber): Address[] =>
  Object.entries(mailboxes).flatMap(([seat, { rulings, name }]) => (rulings.includes(ruling) ? { seat, name } : []));
