import type { Slot } from "../../dice/inputs.ts";
import type { Rolled, RuleContext } from "../../ruleset.ts";
import { check } from "../../shared/check.ts";
import { type Modifier, totalWith } from "../../shared/modifiers.ts";
import type { Fields } from "../../state.ts";
import type { Reading } from "./dice.ts";
import { contestDice, read } from "./dice.ts";
import type { ContestEvent, Outcome, SideEffect, Thrown } from "./events.ts";
import { SETTINGS } from "./sheets.ts";

export const DIFFICULTY_PER_LEVEL = 5;

/** The numbers of a contest before its dice. */
export type Terms = {
  /** Mag with every modifier. */
  readonly base: number;
  readonly difficulty: number;
  readonly margin: number;
  readonly plain: boolean;
};

export function outcomeOf({ base, difficulty, margin }: Terms, own: Reading, gm: Reading): Outcome {
  const lead = base + own.worth - (difficulty + gm.worth);
  if (lead >= margin) return "total-success";
  if (lead >= 0) return "success";
  return own.ones >= 2 ? "fatal" : "failure";
}

export const isWon = (outcome: Outcome): boolean => outcome === "success" || outcome === "total-success";

interface Contest {
  readonly slot: Slot;
  /** The kind of the GM's roll. */
  readonly opposedBy: string;
  /** Mag, or a skill. */
  readonly value: number;
  readonly modifiers: readonly Modifier[];
  readonly difficulty: number;
  /** What else its prompt and its odds need. */
  readonly terms: Fields;
}

/** What its event records, and how many ones the caster threw. */
type Rolls = Pick<
  Extract<ContestEvent, { type: "EffectCast" }>,
  "outcome" | "modifiers" | "dice" | "gmDice" | "total" | "against" | "overruled" | "automatic"
> & { readonly ones: number };

/** Nothing, while the ruling waits for a person's dice. */
export function rollContest(play: RuleContext<ContestEvent>, contest: Contest): Rolls | undefined {
  const { slot, opposedBy, value, modifiers, difficulty } = contest;
  const { settings } = play.state;
  const terms: Terms = {
    base: totalWith(value, modifiers),
    difficulty,
    margin: SETTINGS.number(settings, "total-success-margin"),
    plain: SETTINGS.has(settings, "dice", "plain"),
  };
  const checked = check(play, {
    opposedBy,
    ...slot,
    die: contestDice,
    terms: { ...terms, ...contest.terms },
    modified: { term: "base", by: modifiers },
    outcomes: ["success", "total-success", "failure", "fatal"],
    judge: (own, opposing = own) => outcomeOf(terms, read(own, terms.plain), read(opposing, terms.plain)),
  });
  if (!checked) return undefined;
  const { outcome, overruled, automatic } = checked;
  const [own, gm] = [checked.own, checked.opposing].map((roll) => roll && read(roll, terms.plain));
  return {
    outcome,
    modifiers: modifiers.length && !automatic ? modifiers : undefined,
    dice: thrown(own, checked.own),
    gmDice: thrown(gm, checked.opposing),
    total: own && terms.base + own.worth,
    against: gm && difficulty + gm.worth,
    overruled,
    automatic,
    ones: own?.ones ?? 0,
  };
}

const thrown = (reading: Reading | undefined, roll: Rolled | undefined): Thrown | undefined =>
  reading && { faces: reading.faces, worth: reading.worth, physical: roll?.physical };

export function sideEffectOf(perfect: boolean, ones: number, outcome: Outcome): SideEffect {
  if (perfect || ones === 0) return "none";
  if (outcome === "success") return "weak";
  return outcome === "failure" ? "strong" : "none";
}
