// A value may be several words, with no quotes around them: `goblin 2`, `1d4 rounds`, `2d6 + 3`. This finds where one ends.

import type { State } from "@castlog/core";
import {
  comparable,
  comparableName,
  GROUPS,
  matching,
  type Named,
  named,
  parseDice,
  parseLasting,
  plainSigns,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import type { Option, Taking } from "./line.ts";

export type Names = Pick<State, "casters" | "masked" | "effects" | "creatures" | "encounters">;

export const NO_NAMES: Names = { casters: [], masked: [], effects: [] };

/** In words. */
export const LONGEST_VALUE = 8;

export const GROUP_NAMES: readonly Named[] = GROUPS.map((name) => ({ id: `${name} group`, name, isExact: true }));

export const castersOf = ({ casters, masked }: Names): readonly Named[] => [...casters, ...masked, ...GROUP_NAMES];

/** Every skill that anyone at the table has, once. */
export function skillsAt({ casters }: Names): Named[] {
  const all = new Map(casters.flatMap(({ skills = [] }) => skills.map(({ name }) => [comparableName(name), name])));
  return [...all.values()].map((name) => ({ id: name, name }));
}

export interface Span {
  readonly value: string;
  readonly length: number;
}

/** The longest run of words from the start that fits. */
export function longest(words: readonly string[], fits: (value: string) => boolean): Span | undefined {
  for (let length = Math.min(words.length, LONGEST_VALUE); length > 0; length--) {
    const value = words.slice(0, length).join(" ");
    if (fits(value)) return { value, length };
  }
  return undefined;
}

/** `2d6 + 3` is one amount, but `2 d6` may be the end of a name and then a die. */
export const isAmount = (value: string): boolean =>
  !/[^-+*×x] [^-+*×x]/.test(plainSigns(value)) &&
  (!value.includes(" ") || /[dwk][\d%]/i.test(value)) &&
  E.isRight(parseDice(value));

/** In a list, a name may have a comma after it. */
export const withoutComma = (things: readonly Named[], value: string): string =>
  value.endsWith(",") && !matching(things, value).whole ? value.slice(0, -1) : value;

/** The name that the words start with. A whole name comes before a longer start of one. */
function nameAt(things: readonly Named[], words: readonly string[]): Span | undefined {
  const match = (value: string): ReturnType<typeof matching> => matching(things, withoutComma(things, value));
  const span =
    longest(words, (value) => match(value).whole) ?? longest(words, (value) => match(value).found.length > 0);
  return span && { ...span, value: withoutComma(things, span.value) };
}

/** `tom,ann` is two words, unless it is a name. */
export const apart = (things: readonly Named[], word: string): string[] =>
  /,./.test(word) && matching(things, word).found.length === 0 ? word.split(/(?<=,)/) : [word];

/** The names that the words start with, as in `tom ann`, `tom, goblin 2` or `tom and ann`. The first may be unknown. */
export function namesAt(
  things: readonly Named[],
  words: readonly string[],
  goesOn: (rest: readonly string[]) => boolean,
): { values: string[]; length: number } {
  const values: string[] = [];
  let length = 0;
  while (length < words.length && (length === 0 || goesOn(words.slice(length)))) {
    const word = words[length] ?? "";
    const isJoined = length > 0 && /^(,|and|&)$/i.test(word) && !matching(things, word).whole;
    const rest = words.slice(length + Number(isJoined));
    const isOwed = length === 0 || isJoined || words[length - 1]?.endsWith(",");
    const [first = ""] = rest;
    const packed = apart(things, first).map((one) => withoutComma(things, one));
    const span = packed.length > 1 ? undefined : nameAt(things, rest);
    if (!span && !((isOwed || packed.length > 1) && first)) break;
    values.push(...(span ? [span.value] : packed));
    length += Number(isJoined) + (span?.length ?? 1);
  }
  return { values, length };
}

/** `goblin 2=4` */
function isNamedValue(things: readonly Named[], value: string): boolean {
  const [, name] = /^(.+)=[^= ]*$/.exec(value) ?? [];
  return name !== undefined && matching(things, name).found.length > 0;
}

function spanFor(names: Names, { value: kind, repeats }: Option, words: readonly string[]): Span | undefined {
  switch (kind) {
    case "CASTER":
      return nameAt(castersOf(names), words);
    case "EFFECT":
      return nameAt(names.effects, words);
    case "CREATURE":
      return nameAt(names.creatures ?? [], words);
    case "ENCOUNTER":
      return nameAt(names.encounters ?? [], words);
    case "TIME":
      return longest(words, (value) => E.isRight(parseLasting(value)));
    case "HOURS":
      return longest(words, (value) => /^[\d.,]+ h(ours?|rs?)?$/i.test(value));
    case "DICE":
      return longest(words, isAmount);
    case "FACES":
      return (
        longest(words, (value) => /^[1-6],?( [1-6],?)+$/.test(value)) ??
        longest(words, (value) => isNamedValue(castersOf(names), value))
      );
    default:
      return repeats
        ? longest(words, (value) => isNamedValue([...castersOf(names), ...(names.creatures ?? [])], value))
        : undefined;
  }
}

/** Each word is a skill, unless several together spell one that somebody has, or commas show where each ends. */
function skillsIn(names: Names, words: readonly string[]): { values: string[]; length: number } {
  if (words.some((word) => word.includes(","))) return { values: [words.join(" ")], length: words.length };
  const [skills, values] = [skillsAt(names), [] as string[]];
  for (let i = 0; i < words.length;) {
    const { value = words[i] ?? "", length = 1 } = longest(words.slice(i), (some) => !!named(skills, some)) ?? {};
    if (!/^(and|&)$/i.test(value)) values.push(named(skills, value)?.name ?? value);
    i += length;
  }
  return { values, length: words.length };
}

/**
 * `needed` is how many arguments the command must have, and `isOpen` whether it takes any number more. An option takes a
 * list of names or a whole sentence only where those words cannot be arguments.
 */
export const takingFor =
  (names: Names, needed: number, isOpen: boolean): Taking =>
  (option, words, args) => {
    const isFree = args >= needed;
    if (option.value === "CASTER" && option.repeats) return namesAt(castersOf(names), words, () => isFree);
    if (option.value === "EFFECT" && option.repeats) return namesAt(names.effects, words, () => isFree);
    const isQuoted = words[0]?.includes(" ");
    if (option.value === "WORD") {
      const end = words.findIndex(
        (word, i) => i > 0 && !option.choices?.some((choice) => comparable(choice) === comparable(word)),
      );
      return end < 0 ? { values: [...words], length: words.length } : { values: words.slice(0, end), length: end };
    }
    if (option.value === "SKILL" && isFree) return skillsIn(names, words);
    if (isFree && !isOpen && !isQuoted && (option.value === "TEXT" || option.value === "NAME"))
      return { values: [words.join(" ")], length: words.length };
    const { value, length } = spanFor(names, option, words) ?? { value: words[0] ?? "", length: 1 };
    // `--init Mira=15 Tom=5` gives two.
    const goesOn = option.flag === "init" && words.slice(length).some((word) => word.includes("="));
    const more = goesOn
      ? takingFor(names, needed, isOpen)(option, words.slice(length), args)
      : { values: [], length: 0 };
    return { values: [value.replace(/(?<==\d+),$/, ""), ...more.values], length: length + more.length };
  };
