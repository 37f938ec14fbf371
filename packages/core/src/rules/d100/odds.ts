import type { Chance } from "../../ruleset.ts";
import { type Fields, numberIn } from "../../state.ts";
import { holds } from "./concentration.ts";
import { FACES } from "./dice.ts";
import { Outcome, SkillOutcome } from "./events.ts";
import { outcomeOf, skillOutcomeOf } from "./outcomes.ts";

/** Tries every face against the rule that judges the real roll. */
export function chances(kind: string, terms: Fields): readonly Chance[] {
  const target = numberIn(terms, "target");
  const share = (outcome: string, judge: (face: number) => string): Chance => ({
    outcome,
    chance: FACES.filter((face) => judge(face) === outcome).length / FACES.length,
    hp: outcome === "backlash" ? numberIn(terms, "backlash") : undefined,
  });
  if (kind === "concentration")
    return ["held", "lost"].map((outcome) => share(outcome, (face) => (holds(face, target) ? "held" : "lost")));
  const judged = (all: readonly string[], judge: (face: number, target: number, wide: boolean) => string): Chance[] =>
    all.map((outcome) => share(outcome, (face) => judge(face, target, terms.wide === true)));
  if (kind === "check" || kind === "resist") return judged(SkillOutcome.choices, skillOutcomeOf);
  return kind === "cast" ? judged(Outcome.choices, outcomeOf) : [];
}
