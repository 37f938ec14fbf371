// A seat's mailbox in words, and what a seat is shown of a secret ruling.

import type { Ruleset } from "@castlog/core";
import { byId, type State } from "@castlog/core";
import type { Seat } from "../api/frames.ts";
import type { Inbox, Message } from "../api/inbox.ts";
import type { Excerpt } from "../commits/excerpt.ts";
import type { Head } from "../commits/head.ts";
import { addressOf, isUnread, type Letter, type Mailbox, sharersOf } from "../commits/letters.ts";
import { after } from "../commits/ruling.ts";
import type { RequestOutcome } from "../commits/wish.ts";
import { printExcerpt } from "../sentences/narration.ts";
import { withFullStop } from "../sentences/report.ts";
import { printAnswer, printWish } from "../sentences/requests.ts";
import { isPlayedBy } from "./fights.ts";
import { excerptOf } from "./gist.ts";
import { project } from "./players-events.ts";
import { playersState, shownPending } from "./players-state.ts";
import type { RulingInContext } from "./viewpoint.ts";

const VERDICTS: Readonly<Record<RequestOutcome, string>> = {
  granted: "The GM granted",
  declined: "The GM declined",
  overtaken: "Play has moved past",
};

export function printLetter(rules: Ruleset, letter: Letter): string {
  switch (letter.type) {
    case "whisper":
      return letter.text;
    case "verdict": {
      const why = letter.reason ? ` Reason: ${withFullStop(letter.reason)}` : "";
      return `${VERDICTS[letter.verdict]} your request to ${withFullStop(printWish(rules, letter.wish))}${why}`;
    }
    case "answer":
      return `${letter.from.name} answers #${letter.ruling} with ${printAnswer(letter.answer)}. That changes more than the roll, so it is yours to enter.`;
    case "ruling": {
      const lead = letter.revised && { changed: "It now reads: ", gone: "This no longer stands: " }[letter.revised];
      return `${lead ?? ""}${printExcerpt(rules, letter.told)}`;
    }
  }
}

/** What the players would have been told of the ruling, had it not been secret. What is hidden stays so. */
export function unveiled(rules: Ruleset, { ruling, before }: RulingInContext): Excerpt {
  const open = { ...ruling, audience: { ...ruling.audience, secret: undefined } };
  const then = after(before, open);
  return excerptOf({
    events: project(rules, open, before, then),
    before: playersState(before),
    after: playersState(then),
  });
}

export function secretRolls({ mailboxes }: Head, state: State, seat: Seat): Inbox["rolls"] {
  return state.pending.flatMap((pending): Inbox["rolls"] => {
    if (!pending.secret || pending.owner !== "player") return [];
    const seats = sharersOf(mailboxes, pending.ruling).map((address) => address.seat);
    if (seat.role === "gm") return seats.length ? [{ pending, seats }] : [];
    const isOwn =
      isPlayedBy(state, seat.casters, pending.caster) && byId(state.casters, pending.caster)?.visibility === "open";
    return isOwn && seats.includes(seat.id) ? [{ pending: shownPending(pending) }] : [];
  });
}

/** Nothing, for a seat that has never had mail. */
export function inboxOf(rules: Ruleset, head: Head, state: State, seat: Seat): Inbox | undefined {
  const box = head.mailboxes[addressOf(seat).seat];
  const inWords = (from: Mailbox): Message[] =>
    from.letters.map((delivered) => {
      const { number, time, letter, sent } = delivered;
      return {
        number,
        time,
        kind: letter.type,
        from: letter.from.name,
        text: printLetter(rules, letter),
        unread: isUnread(from, delivered) || undefined,
        // One who gets a letter is not told who else did.
        to: sent && letter.to.map(({ name }) => name),
      };
    });
  return box && { cursor: box.cursor, messages: inWords(box), rolls: secretRolls(head, state, seat) };
}
