import * as E from "fp-ts/lib/Either.js";
import { invalid, type Result } from "../data/fault.ts";

export const HOUR = 3600;
const DAY = 24 * HOUR;
const ROUND = 10;
const LONGEST = 1000 * 365 * DAY;

const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(r|rounds?)$/, ROUND],
  [/^(m|mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, 7 * DAY],
];

/** Reads `10m`, `1h30m` or `3 rounds` as seconds of game time. */
export function parseDuration(typed: string): Result<number> {
  const part = /(\d{1,12}(?:\.\d{1,6})?) ?([a-z]{1,10}) ?/gy;
  const words = typed.toLowerCase().replace(/\s+/g, " ").trim();
  let seconds = words && words.replace(part, "") === "" ? 0 : Number.NaN;
  for (const [, count, unit = ""] of words.matchAll(part))
    seconds += Number(count) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? Number.NaN);
  if (Number.isNaN(seconds))
    return invalid(`"${typed}" is not a length of time. Write 3r (rounds), 30s, 10m, 2h or 1d.`);
  if (seconds < 1 || seconds > LONGEST) return invalid("A length of time is from one second to 1000 years.");
  return E.right(Math.round(seconds));
}

export function printDuration(seconds: number): string {
  const parts = [
    [Math.floor(seconds / DAY), "d"],
    [Math.floor((seconds % DAY) / HOUR), "h"],
    [Math.floor((seconds % HOUR) / 60), "m"],
    [seconds % 60, "s"],
  ];
  return parts.flatMap(([count, unit]) => (count ? `${count}${unit}` : [])).join(" ") || "0s";
}
