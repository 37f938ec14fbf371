// The dice of an Effect or an attack, which its caster rolls once for all targets.

import { LIMITS } from "../data/limits.ts";
import type { Notation, Term } from "../dice/notation.ts";
import { notationOf, printDice, rollDice, totalOf } from "../dice/notation.ts";
import type { Rollable } from "../events.ts";
import type { RuleContext } from "../ruleset.ts";
import type { Caster, Fields, Parts } from "../state.ts";

export interface Total {
  /** The kind of input. */
  readonly kind: string;
  readonly of: Rollable;
  readonly dice: string;
  /** The dice that each extra MP adds, and how many times. */
  readonly extra?: { readonly dice: string; readonly times: number };
}

const PARTS = [
  ["damage", "damage"],
  ["heal", "healing"],
  ["ward", "ward"],
  ["mana", "mana"],
] as const;

/** The first is the `amount`. Extra MP and a benefit add to that one, and a target's own amount takes its place. */
export function totalsOf(parts: Parts, times = 0): Total[] {
  const totals: Total[] = [];
  for (const [part, of] of PARTS) {
    const dice = parts[part];
    if (dice === undefined) continue;
    const extra = times > 0 && parts.perMp !== undefined ? { dice: parts.perMp, times } : undefined;
    totals.push(totals.length ? { kind: of, of, dice } : { kind: "amount", of, dice, extra });
  }
  return totals;
}

/** The Effect's own dice, and then those of each extra MP. */
function together({ dice, extra }: Total): Notation {
  const own = notationOf(dice);
  if (!extra) return own;
  const { terms, bonus } = notationOf(extra.dice);
  // One more than a roll may have is enough to be refused.
  const added = Array.from({ length: Math.min(extra.times, LIMITS.diceInRoll + 1) }, () => terms).flat();
  return { terms: [...own.terms, ...added], bonus: own.bonus + bonus * extra.times };
}

/** All that is rolled, as one would write it: 2d6 with three times 1d6 is 5d6. */
export function printTotal(total: Total): string {
  if (!total.extra) return total.dice;
  const { terms, bonus } = together(total);
  const joined: Term[] = [];
  for (const term of terms) {
    const last = joined.at(-1);
    const isAlike = last && !last.keep && !term.keep && last.sides === term.sides && last.times === term.times;
    if (isAlike) joined[joined.length - 1] = { ...last, count: last.count + term.count };
    else joined.push(term);
  }
  return printDice({ terms: joined, bonus });
}

/** Nothing, while it is awaited. One that is not `owed` reaches nobody, so the ruling does not wait for it. */
export function rollTotal(
  play: RuleContext,
  { id: caster }: Caster,
  total: Total,
  { isOwed, terms }: { readonly isOwed: boolean; readonly terms?: Fields },
): number | undefined {
  const { kind, of, extra } = total;
  const [dice, notation] = [printTotal(total), together(total)];
  const isFlat = notation.terms.length === 0;
  const rolled = play.roll({ kind, caster, terms: { dice, of, ...terms }, optional: !isOwed || isFlat }, (draw) => {
    const faces = rollDice(notationOf(total.dice), draw);
    for (let i = 1; extra && !isFlat && i <= Math.min(extra.times, LIMITS.diceInRoll); i++)
      faces.push(...rollDice(notationOf(extra.dice), play.draw(`extra/${i}`)));
    return faces;
  });
  if (typeof rolled === "string") return isFlat ? notation.bonus : undefined;
  const { faces, physical } = rolled;
  const result = physical ? (faces[0] ?? 0) : totalOf(notation, faces);
  if (physical || faces.length)
    play.emit({ type: "AmountRolled", caster, of, dice, total: result, faces: physical ? undefined : faces, physical });
  return result;
}
