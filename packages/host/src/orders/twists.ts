// The numbers that come with the words of a benefit or a side effect.

import type { Refusal } from "@castlog/core";
import { type Answer, type Effect, fault, totalsOf } from "@castlog/core";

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
