import type { Reading } from "./dice.ts";
import type { Outcome, SideEffect } from "./events.ts";

export const DIFFICULTY_PER_LEVEL = 5;

/** The numbers of a contest before its dice. */
export type Terms = {
  /** Mag with every modifier. */
  readonly base: number;
  readonly difficulty: number;
  readonly margin: number;
  readonly plain: boolean;
  readonly perfect: boolean;
};

export function outcomeOf({ base, difficulty, margin }: Terms, own: Reading, gm: Reading): Outcome {
  const lead = base + own.worth - (difficulty + gm.worth);
  if (lead >= margin) return "total-success";
  if (lead >= 0) return "success";
  return own.ones >= 2 ? "fatal" : "failure";
}

export function sideEffectOf({ perfect }: Terms, ones: number, outcome: Outcome): SideEffect {
  if (perfect || ones === 0) return "none";
  if (outcome === "success") return "weak";
  return outcome === "failure" ? "strong" : "none";
}
