import type { Chance } from "../../ruleset.ts";
import { type Fields, numberIn } from "../../state.ts";
import { outcomeOf, sideEffectOf, type Terms } from "./contest.ts";
import { type Reading, read, runGoesOn } from "./dice.ts";

/** Runs have no end, but one this long is less likely than a double can show beside 1. */
const LONGEST_RUN = 22;

type Throw = Reading & { readonly chance: number };

function throws(plain: boolean): Throw[] {
  const merged = new Map<string, Throw>();
  const extend = (faces: readonly number[]): void => {
    if (runGoesOn(faces) && faces.length < LONGEST_RUN) {
      for (let face = 1; face <= 6; face++) extend([...faces, face]);
      return;
    }
    const reading = read({ faces }, plain);
    const key = `${reading.worth}/${reading.ones}`;
    merged.set(key, { ...reading, chance: (merged.get(key)?.chance ?? 0) + 6 ** -faces.length });
  };
  extend([]);
  return [...merged.values()];
}

const known = new Map<boolean, Throw[]>();

/** Tries every pair of throws against the rule that judges the real contest. */
export function chances(kind: string, given: Fields): readonly Chance[] {
  if (!["cast", "check", "resist"].includes(kind)) return [];
  const terms: Terms = {
    base: numberIn(given, "base"),
    difficulty: numberIn(given, "difficulty"),
    margin: numberIn(given, "margin"),
    plain: given.plain === true,
  };
  const all = known.get(terms.plain) ?? throws(terms.plain);
  known.set(terms.plain, all);
  const shares = { "total-success": 0, success: 0, failure: 0, fatal: 0, "side-effect": 0 };
  for (const own of all)
    for (const gm of all) {
      const outcome = outcomeOf(terms, own, gm);
      shares[outcome] += own.chance * gm.chance;
      if (sideEffectOf(given.perfect === true, own.ones, outcome) !== "none")
        shares["side-effect"] += own.chance * gm.chance;
    }
  const possible = Object.entries(shares).filter(([outcome]) => kind === "cast" || outcome !== "side-effect");
  return possible.map(([outcome, chance]) => ({ outcome, chance: Math.min(1, chance) }));
}
