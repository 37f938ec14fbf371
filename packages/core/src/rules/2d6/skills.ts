import type { Attempt, RuleContext } from "../../ruleset.ts";
import { numeric } from "../../shared/modifiers.ts";
import { DIFFICULTY_PER_LEVEL, isWon, rollContest } from "./contest.ts";
import type { ContestEvent } from "./events.ts";
import { CHECK, EFFECT } from "./sheets.ts";

/** A skill goes against a difficulty. A resistance is the book's MR roll, against the Effect's level. */
export function attempt(play: RuleContext<ContestEvent>, attempted: Attempt): boolean | undefined {
  const { slot, caster, skill, value, mods, fields, resisting } = attempted;
  // A potion or a wand may have no level, and then counts as of the first.
  const level = resisting && Math.max(1, EFFECT.number(resisting.sheet, "level"));
  const difficulty = level ? level * DIFFICULTY_PER_LEVEL : CHECK.number(fields, "difficulty");
  const rolled = rollContest(play, {
    slot,
    opposedBy: `${slot.kind}-against`,
    value,
    modifiers: [...mods.map(numeric), ...attempted.modifiers],
    difficulty,
    terms: { skill: skill ?? null },
  });
  if (!rolled) return undefined;
  const { ones: _, ...result } = rolled;
  play.emit({ type: "Checked", caster: caster.id, ...result, resists: resisting && true, skill, value, difficulty });
  return isWon(result.outcome);
}
