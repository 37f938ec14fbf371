// What a d100 comes to against its target.
import type { Outcome, SkillOutcome } from "./events.ts";

export function outcomeOf(roll: number, target: number, wideCriticals: boolean): Outcome {
  const width = wideCriticals ? 3 : 1;
  if (roll <= width) return "critical";
  if (roll > 100 - width) return "backlash";
  return roll <= target ? "success" : "failure";
}

/** A skill is rolled as a cast is, but its worst outcome is only a fumble. */
export function skillOutcomeOf(roll: number, target: number, wideCriticals: boolean): SkillOutcome {
  const outcome = outcomeOf(roll, target, wideCriticals);
  return outcome === "backlash" ? "fumble" : outcome;
}
