// The numbers that come with the words of a benefit or a side effect.

import type { Refusal } from "@castlog/core";
import { type Answer, type Effect, fault, totalsOf } from "@castlog/core";

/** Whether its words come with numbers that change the cast. A player's wait for the GM. */
export const hasNumbers = ({ mp, more, lasts, resistMod, on }: Answer): boolean =>
  (mp ?? more ?? lasts ?? resistMod ?? on) !== undefined;

/** It is checked on entry alone, since a revision may give the Effect the part that it lacks. */
export function checkTwists(
  effect: Effect | undefined,
  { more, resistMod }: Pick<Answer, "more" | "resistMod">,
): Refusal {
  if (effect && more && totalsOf(effect).length === 0)
    return fault(
      "invalid",
      `${effect.name} has no damage or healing to add to. Give the Effect some, or leave that number out.`,
    );
  return effect && resistMod && effect.resist === undefined
    ? fault(
        "invalid",
        `${effect.name} cannot be resisted. Give the Effect a skill that resists it, or leave that modifier out.`,
      )
    : undefined;
}
