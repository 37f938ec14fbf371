// Dice that a command names in place of a number.

import * as E from "fp-ts/lib/Either.js";
import { parseDice, rollDice, totalOf } from "../dice/notation.ts";
import type { Rollable } from "../events.ts";
import type { RuleContext } from "../ruleset.ts";
import type { Caster } from "../state.ts";

export function rollNamed(
  play: RuleContext,
  dice: string,
  purpose: string,
): { dice: string; total: number; faces: readonly number[] } {
  const notation = parseDice(dice);
  const faces = E.isRight(notation) ? rollDice(notation.right, play.draw(purpose)) : [];
  return { dice, faces, total: E.isRight(notation) ? totalOf(notation.right, faces) : 0 };
}

export function amountOf(
  play: RuleContext,
  { id: caster }: Caster,
  of: Rollable,
  { amount = 0, dice, draw = 1 }: { readonly amount?: number; readonly dice?: string; readonly draw?: number },
): number {
  if (dice === undefined) return amount;
  const rolled = rollNamed(play, dice, `${of}/${draw}`);
  if (rolled.faces.length) play.emit({ type: "AmountRolled", caster, of, ...rolled });
  return rolled.total;
}

export const justRoll = (play: RuleContext, dice: string): void =>
  play.emit({ type: "DiceRolled", ...rollNamed(play, dice, "dice") });
