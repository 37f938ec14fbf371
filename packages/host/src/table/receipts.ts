// A commit as it is told to the seat that sent its order.

import type { Ruleset } from "@castlog/core";
import { series } from "@castlog/core";
import {
  authorOf,
  type Commit,
  GM_ADDRESS,
  printLetter,
  type Receipt,
  type Seat,
  type Update,
  viewpointOf,
  withFullStop,
} from "@castlog/protocol";
import type { Transition } from "../revising/transition.ts";
import { slipsIn } from "./slips.ts";
import { updateOf } from "./updates.ts";

/** What the sender may read of the commit's letters. */
function mailLines(rules: Ruleset, seat: Seat, { letters = [] }: Commit): string[] {
  return letters.flatMap((letter) => {
    const whom = series(letter.to.map(({ name }) => (name === GM_ADDRESS.name ? "the GM" : name)));
    if (letter.type === "whisper") return `Whispered to ${whom}: ${letter.text}`;
    if (letter.type === "answer") return "The GM has your answer, and will enter it.";
    if (letter.type !== "ruling") return [];
    if (seat.role === "gm") return `${letter.revised ? "Told to" : "Shared with"} ${whom}.`;
    return letter.to.some((to) => to.seat === seat.id) ? `In secret: ${printLetter(rules, letter)}` : [];
  });
}

function toldOf({ commit, before, warnings }: Transition, seat: Seat, update: Update | undefined): Receipt {
  const { entry, revision, requested, cursor } = update ?? {};
  if (entry) {
    const { ruling, events, tone, text } = entry;
    return {
      status: "done",
      cursor,
      ruling,
      events,
      tone,
      lines: [`#${ruling} ${text}`],
      warnings: slipsIn(events, before),
    };
  }
  if (requested) {
    const lines = [`Asked the GM to ${withFullStop(requested.text)}`];
    return { status: "requested", cursor, request: requested.request, lines };
  }
  if (!revision)
    return {
      status: "done",
      cursor,
      lines: commit.type === "Declined" ? [`Declined ${authorOf(commit)}'s request.`] : [],
    };
  const inserted = commit.type === "Revised" ? commit.inserted : undefined;
  return {
    status: "done",
    cursor,
    ruling: inserted?.number,
    events: inserted?.events,
    changes: revision.changes,
    unlisted: revision.unlisted,
    lines: revision.lines,
    warnings: seat.role === "gm" && warnings?.length ? warnings : undefined,
  };
}

/** `update` is the seat's own, where that has been made already. */
export function receiptOf(
  rules: Ruleset,
  seat: Seat,
  transition: Transition,
  update = updateOf(rules, viewpointOf(seat), transition),
): Receipt {
  const receipt = toldOf(transition, seat, update);
  const lines = [...receipt.lines, ...mailLines(rules, seat, transition.commit)];
  return { ...receipt, lines: lines.length ? lines : ["Done."] };
}
