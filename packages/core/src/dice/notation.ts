import * as E from "fp-ts/lib/Either.js";
import { invalid, type Result } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { memo } from "../data/memo.ts";
import type { Draw } from "./derive.ts";

/** Dice such as `2d6+3`. A flat amount has no dice. */
export interface Notation {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

export const parseDice = memo((typed): Result<Notation> => {
  const compact = typed.toLowerCase().replace(/\s*([d+-])\s*/g, "$1");
  const [matched, flat, count, sides, bonus] = /^(?:(\d+)|(\d*)d(\d+)([+-]\d+)?)$/.exec(compact.trim()) ?? [];
  if (!matched) return invalid(`"${typed}" is not dice. Write them like 2d6+3, d8 or 5.`);
  const dice = flat
    ? { count: 0, sides: 1, bonus: Number(flat) }
    : { count: Number(count || 1), sides: Number(sides), bonus: Number(bonus ?? 0) };
  if (dice.count > LIMITS.diceInRoll || dice.sides > LIMITS.sides || dice.sides < 1 || (!flat && dice.count < 1))
    return invalid(`A roll has 1 to ${LIMITS.diceInRoll} dice of 1 to ${LIMITS.sides} sides, unlike ${typed}.`);
  if (Math.abs(dice.bonus) > LIMITS.number) return invalid(`A roll's bonus is at most ${LIMITS.number}.`);
  return E.right(dice);
});

export function printDice({ count, sides, bonus }: Notation): string {
  return count === 0 ? String(bonus) : `${count}d${sides}${bonus === 0 ? "" : signed(bonus)}`;
}

export const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);

export function rollDice({ count, sides }: Notation, draw: Draw): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(draw(sides));
  return faces;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const totalOf = ({ bonus }: Notation, faces: readonly number[]): number => Math.max(0, sum(faces) + bonus);
