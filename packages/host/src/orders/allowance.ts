// What one seat may pile up. Real play stays far below these limits; they are for a program that has gone wrong.

import type { Refusal } from "@castlog/core";
import { fault, LIMITS } from "@castlog/core";
import { isPlayedBy, makesRuling, type Order, type Seat, writtenOnDay } from "@castlog/protocol";
import type { TableLog } from "../log/table-log.ts";
import type { Transition } from "../revising/transition.ts";

/** Checked before any die is rolled, so that a refusal cannot depend on one. */
export function checkAllowance({ head, state }: TableLog, seat: Seat, { command }: Order, time: number): Refusal {
  const most = seat.role === "gm" ? LIMITS.coGmCharacters : LIMITS.playerCharacters;
  if (writtenOnDay(head, seat.id, time) > most)
    return fault("too-large", `One seat may add ${most} characters to the log in a day. This one can go on tomorrow.`);
  const mayAddRolls = makesRuling(command) && command.type !== "say" && command.type !== "dice";
  if (seat.role === "gm" || !mayAddRolls || state.pending.length < LIMITS.ownPending) return undefined;
  const owed = state.pending.filter(({ caster, secret }) => !secret && isPlayedBy(state, seat.casters, caster));
  return owed.length < LIMITS.ownPending
    ? undefined
    : fault("too-large", `Your casters have ${LIMITS.ownPending} rolls pending. Answer some of those first.`);
}

/** A revision is never refused for this, since it may be what clears them away. */
export function checkPending(seat: Seat, { commit, before, after }: Transition): Refusal {
  const grows = after.pending.length > Math.max(LIMITS.pending, before.pending.length);
  return grows && seat.role === "gm" && commit.type === "Ruled"
    ? fault("too-large", `A table has at most ${LIMITS.pending} rolls pending. Answer or waive some of those first.`)
    : undefined;
}
