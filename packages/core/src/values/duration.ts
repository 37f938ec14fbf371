// Lengths of game time as people write them, such as `10m`, `1h 30m` or `2d6 minutes`.

import * as E from "fp-ts/lib/Either.js";
import { invalid, type Result } from "../data/fault.ts";
import type { Draw } from "../dice/derive.ts";
import { type Notation, parseDice, printDice, rangeOf, rollDice, totalOf } from "../dice/notation.ts";
import { plural } from "./words.ts";

export const HOUR = 3600;
export const DAY = 24 * HOUR;
/** Unless the table has a round of its own. */
export const ROUND = 10;
const YEAR = 365 * DAY;
const LONGEST = 1000 * YEAR;

interface Unit {
  readonly name: string;
  readonly seconds: number;
  readonly short: readonly string[];
}

const UNITS: readonly Unit[] = [
  { name: "second", seconds: 1, short: ["s", "sec", "secs"] },
  { name: "round", seconds: ROUND, short: ["r", "rd", "rds", "rnd", "rnds"] },
  { name: "minute", seconds: 60, short: ["m", "min", "mins"] },
  { name: "hour", seconds: HOUR, short: ["h", "hr", "hrs"] },
  { name: "day", seconds: DAY, short: ["d"] },
  { name: "week", seconds: 7 * DAY, short: ["w", "wk", "wks"] },
  { name: "month", seconds: 30 * DAY, short: ["mo", "mos"] },
  { name: "year", seconds: YEAR, short: ["y", "yr", "yrs"] },
];

const unitOf = (word = ""): Unit | undefined =>
  UNITS.find(({ name, short }) => word === name || word === `${name}s` || short.includes(word));

/**
 * As it is stored: seconds, or text where the seconds are yet to be found, as in `3 rounds` or `1d4 hours`. What lasts
 * may also be `rest` or `permanent`.
 */
export type Duration = number | string;

export const UNTIL_REST = "rest";
export const PERMANENT = "permanent";

const OUT_OF_RANGE = invalid("A length of time is from one second to 1000 years.");

const tidy = (typed: string): string =>
  typed
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(up to|for) |(?<=[a-z])\.(?= |$)/g, "")
    .replace(/^(an?|one) /, "1 ");

function diceIn(words: string): { dice: Notation; unit: Unit; isShort: boolean } | undefined {
  // "1d 4h" is a day and four hours, so here dice have no space after their letter.
  const [, typed = "", gap, word = ""] = /^(.*[dwk][\d%].*?)( ?)([a-z]+)$/.exec(words) ?? [];
  const [dice, unit] = [parseDice(typed), unitOf(word)];
  return unit && E.isRight(dice) ? { dice: dice.right, unit, isShort: !gap && unit.short.includes(word) } : undefined;
}

function secondsIn(words: string, round = ROUND): number {
  const [, hours, minutes, rest] = /^(\d{1,6}):([0-5]\d):([0-5]\d)$/.exec(words) ?? [];
  if (rest) return Number(hours) * HOUR + Number(minutes) * 60 + Number(rest);
  // A comma before three digits may be one of thousands, so it is not taken for a decimal point.
  const part = /(\d{1,12}(?:\.(?!000)\d{1,6}|,\d{1,2})?) ?([a-z]{1,10}),? ?(?:and )?/gy;
  let seconds = words && words.replace(part, "") === "" ? 0 : Number.NaN;
  for (const [, count = "", unit] of words.matchAll(part))
    seconds += Number(count.replace(",", ".")) * secondsPer(unitOf(unit), round);
  return seconds;
}

const secondsPer = (unit: Unit | undefined, round: number): number =>
  unit?.name === "round" ? round : (unit?.seconds ?? Number.NaN);

/** Rounds stay rounds, since a table can change how long one is. */
function withRounds(words: string, seconds: number): Duration {
  const others = secondsIn(words, 0);
  if (others === seconds) return Math.round(seconds);
  const rounds = plural(Number(((seconds - others) / ROUND).toFixed(2)), "round");
  return others ? `${printDuration(Math.round(others))} ${rounds}` : rounds;
}

export function parseDuration(typed: string): Result<Duration> {
  const words = tidy(typed.slice(0, 200));
  const [seconds, rolled] = [secondsIn(words), diceIn(words)];
  // 1w2d is a week and two days, though W is also a letter for a die.
  const isWeeks = rolled?.isShort && rolled.unit.name !== "round" && /^\d+w\d+[a-z]+$/.test(words);
  if (rolled && !isWeeks) {
    const { dice, unit, isShort } = rolled;
    const asDice = `${printDice(dice)} ${unit.name}s`;
    if (isShort && /^\d+d\d+[a-z]+$/.test(words) && unit.seconds < DAY && unit.name !== "round")
      return invalid(`"${typed}" could mean two things. Write ${words.replace("d", "d ")}, or ${asDice} to roll it.`);
    const longest = rangeOf(dice).most * unit.seconds;
    return longest < 1 || longest > LONGEST ? OUT_OF_RANGE : E.right(asDice);
  }
  // Only as in 1d12h30m is a d between digits the day's.
  if (/\dd\d/.test(words.replace(/^((\d+ ?[yw] ?)*\d+)d(?=\d+[hms](?![a-z]))/, "$1 ")))
    return invalid(
      `"${typed}" is not a length of time. Dice stand alone with one unit, like 1d4 hours or 1d4*60+30 minutes.`,
    );
  const [, first, second] = /^(\d+):([0-5]\d)$/.exec(words) ?? [];
  if (second) return invalid(`"${typed}" could mean two things. Write ${first}h ${second}m, or ${first}m ${second}s.`);
  if (Number.isNaN(seconds))
    return invalid(`"${typed}" is not a length of time. Write 3r (rounds), 30s, 10m, 2h, 1d or 1d4 rounds.`);
  return seconds < 1 || seconds > LONGEST ? OUT_OF_RANGE : E.right(withRounds(words, seconds));
}

/** How long an Effect lasts. Null is no time at all. */
export function parseLasting(typed: string): Result<Duration | null> {
  const words = tidy(typed);
  if (/^(instant(aneous)?|immediate)$/.test(words)) return E.right(null);
  if (/^(until |till )?(a |1 |the )?(next )?(long |full )?rest$/.test(words)) return E.right(UNTIL_REST);
  if (/^(permanent(ly)?|perm|for ?ever|ever|indefinite|until (ended|dispelled|dismissed|removed))$/.test(words))
    return E.right(PERMANENT);
  return parseDuration(typed);
}

/** The same, where a number is seconds. */
export const readLasting = (given: string | number): Result<Duration | null> =>
  parseLasting(typeof given === "number" ? `${given}s` : given);

/** A number is hours, and anything else a length of time. */
export function readHours(typed: string): Result<number> {
  const hours = typed.trim().replace(/,(?=\d\d?$)/, ".");
  if (/^\d{1,6}(\.\d+)?h?$/.test(hours)) return E.right(Number.parseFloat(hours));
  const length = parseDuration(typed);
  return E.isRight(length) && typeof length.right === "number"
    ? E.right(length.right / HOUR)
    : invalid(`Hours are a number, like 8 or 4.5, not "${typed}".`);
}

export function printDuration(length: Duration): string {
  if (typeof length === "string") return length === UNTIL_REST ? "until a full rest" : length;
  const parts = [
    [Math.floor(length / DAY), "d"],
    [Math.floor((length % DAY) / HOUR), "h"],
    [Math.floor((length % HOUR) / 60), "m"],
    [length % 60, "s"],
  ];
  return parts.flatMap(([count, unit]) => (count ? `${count}${unit}` : [])).join(" ") || "0s";
}

export interface Length {
  readonly seconds: number;
  /** It was written in rounds, and nothing else. */
  readonly inRounds?: true;
  readonly rolled?: { readonly dice: string; readonly total: number; readonly faces: readonly number[] };
}

/** How long it comes to with this round and these dice. Nothing, for `rest` and `permanent`. */
export function lengthOf(duration: Duration, round: number, draw: Draw): Length | undefined {
  if (typeof duration === "number") return { seconds: duration };
  const inRounds = /^\S+ rounds?$/.test(duration) || undefined;
  const { dice, unit } = diceIn(duration) ?? {};
  if (!dice) {
    const seconds = Math.round(secondsIn(duration, round));
    return Number.isNaN(seconds) ? undefined : { seconds, inRounds };
  }
  const faces = rollDice(dice, draw);
  const total = totalOf(dice, faces);
  return { seconds: total * secondsPer(unit, round), inRounds, rolled: { dice: duration, total, faces } };
}
