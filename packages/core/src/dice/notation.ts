// Dice as people write them, such as `2d6+3` or `4d6kh3`.
//
// The kept dice libraries roll as they parse, in an order of their own, and the usual one brings mathjs to the page.
// Ours must draw each die by its key in an order that never changes, and know which totals are possible.
import * as E from "fp-ts/lib/Either.js";
import { invalid, type Result } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { memo } from "../data/memo.ts";
import { plainSigns } from "../values/numbers.ts";
import type { Draw } from "./derive.ts";

/** Some dice of one kind. */
export interface Term {
  readonly count: number;
  readonly sides: number;
  /** How many of them count, and from which end. */
  readonly keep?: { readonly end: "h" | "l"; readonly count: number };
  /** What their sum is multiplied by. It is negative where they are taken off. */
  readonly times: number;
}

/** A flat amount has no terms. */
export interface Notation {
  readonly terms: readonly Term[];
  readonly bonus: number;
}

/** `w` is the German letter for a die, and `k` the Czech and Polish one. */
const TERM = /^([+-])(?:(\d+)\*)?(\d*)[dwk](\d+|%)(?:k([hl]?)(\d*))?(?:\*(\d+))?$/;

function termIn(part: string): Term | undefined {
  const [matched, sign, before = 1, count, sides, end, kept, after = 1] = TERM.exec(part) ?? [];
  if (!matched || (end === "" && kept === "")) return undefined;
  return {
    count: Number(count || 1),
    sides: sides === "%" ? 100 : Number(sides),
    keep: end === undefined ? undefined : { end: end === "l" ? "l" : "h", count: Number(kept || 1) },
    times: Number(`${sign}1`) * Number(before) * Number(after),
  };
}

function checked(dice: Notation, typed: string): Result<Notation> {
  const { terms, bonus } = dice;
  const isOdd = ({ count, sides }: Term): boolean => count < 1 || sides < 1 || sides > LIMITS.sides;
  if (terms.some(isOdd) || sum(terms.map(({ count }) => count)) > LIMITS.diceInRoll)
    return invalid(`A roll has 1 to ${LIMITS.diceInRoll} dice of 1 to ${LIMITS.sides} sides, unlike ${typed}.`);
  if (terms.some(({ count, keep }) => keep && (keep.count < 1 || keep.count > count)))
    return invalid(`${typed} must keep at least one die, and no more than it rolls.`);
  if (terms.some(({ times }) => times === 0)) return invalid(`${typed} multiplies by 0.`);
  const { least, most } = rawRange(dice);
  if (!(Math.max(Math.abs(bonus), -least, most) <= LIMITS.number))
    return invalid(`An amount is at most ${LIMITS.number}, unlike ${typed}.`);
  if (/^\d+ ?- ?\d+$/.test(plainSigns(typed).trim()))
    return invalid(`${typed} could be a range, or a difference. Give one number, or dice such as 1d6.`);
  const isNegative = bonus <= 0 && terms.every(({ times }) => times < 0) && (bonus < 0 || terms.length > 0);
  return isNegative ? invalid(`An amount cannot be below 0, like ${typed}. Leave the minus sign out.`) : E.right(dice);
}

export const parseDice = memo((typed): Result<Notation> => {
  const words = plainSigns(typed).toLowerCase().replace(/\s+/g, " ").trim();
  const compact = words.replace(/[x×·]/g, "*").replace(/ ?([dwk+*-]) ?/g, "$1");
  const terms: Term[] = [];
  let bonus = 0;
  for (const part of (/^[+-]/.test(compact) ? compact : `+${compact}`).split(/(?=[+-])/)) {
    const term = termIn(part);
    if (term) terms.push(term);
    else if (/^[+-]\d+$/.test(part)) bonus += Number(part);
    else if (words === "") return invalid("Give a number such as 5, or dice such as 2d6+3.");
    else return invalid(`"${typed}" is not a whole number or dice. Write it like 5, d8 or 2d6+3.`);
  }
  return checked({ terms, bonus }, typed);
});

function printTerm({ count, sides, keep, times }: Term): string {
  const size = Math.abs(times);
  return `${times < 0 ? "-" : "+"}${count}d${sides}${keep ? `k${keep.end}${keep.count}` : ""}${size > 1 ? `*${size}` : ""}`;
}

export function printDice({ terms, bonus }: Notation): string {
  const [dice, flat] = [terms.map(printTerm).join(""), bonus === 0 ? "" : signed(bonus)];
  return (dice.startsWith("-") ? flat + dice : dice + flat).replace(/^\+/, "") || "0";
}

export const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Every face, in the order of the terms. That order is a stored format. */
export function rollDice({ terms }: Notation, draw: Draw): number[] {
  const faces: number[] = [];
  for (const { count, sides } of terms) for (let i = 0; i < count; i++) faces.push(draw(sides));
  return faces;
}

export function totalOf({ terms, bonus }: Notation, faces: readonly number[]): number {
  let [total, next] = [bonus, 0];
  for (const { count, keep, times } of terms) {
    const own = faces.slice(next, next + count);
    next += count;
    total += times * sum(keep ? own.sort((a, b) => (keep.end === "h" ? b - a : a - b)).slice(0, keep.count) : own);
  }
  return Math.max(0, total);
}

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** Before a total below 0 counts as 0. */
function rawRange({ terms, bonus }: Notation): Range {
  const ends = terms.map(({ count, sides, keep, times }) =>
    [1, sides].map((face) => face * (keep?.count ?? count) * times),
  );
  return {
    least: bonus + sum(ends.map((both) => Math.min(...both))),
    most: bonus + sum(ends.map((both) => Math.max(...both))),
  };
}

export function rangeOf(dice: Notation): Range {
  const { least, most } = rawRange(dice);
  return { least: Math.max(0, least), most: Math.max(0, most) };
}

/** Multiplied dice leave gaps in their range: 2d6*10 never gives 25. */
export function canGive(dice: Notation, total: number): boolean {
  const { least, most } = rawRange(dice);
  if (total === 0 || total < least || total > most) return total === 0 && least <= 0;
  // Bit n says that the total can be n above the least. Each round doubles the run of steps that has been added.
  let possible = 1n;
  for (const { count, sides, keep, times } of dice.terms)
    for (let left = (keep?.count ?? count) * (sides - 1), run = 1; left > 0; left -= run, run *= 2)
      possible |= possible << BigInt(Math.min(run, left) * Math.abs(times));
  return ((possible >> BigInt(total - least)) & 1n) === 1n;
}

export const notationOf = (dice: string): Notation =>
  E.getOrElse((): Notation => ({ terms: [], bonus: 0 }))(parseDice(dice));
