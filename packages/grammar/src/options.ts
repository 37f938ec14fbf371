// Options that come from a ruleset's description, and how their values are read.

import type { Description, Fields, InputKind, Result, Value } from "@castlog/core";
import { type Field, flagOf, invalid, readNumber } from "@castlog/core";
import type { Entered } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { BARE, type Line, type Option } from "./line.ts";

const VALUES: Readonly<Record<Field["kind"], string | undefined>> = {
  number: "N",
  consent: "[N]",
  switch: undefined,
  choice: "CHOICE",
  list: "WORD",
  text: "TEXT",
  prose: "TEXT",
  name: "NAME",
  dice: "DICE",
  duration: "TIME",
  effect: "EFFECT",
  skill: "NAME",
  rolls: "SKILL",
  skills: "TEXT",
  creature: "CREATURE",
  time: "TIME",
  modifiers: "TEXT",
  condition: "TEXT",
};

export const fieldOptions = (fields: readonly Field[]): Option[] =>
  fields
    .filter(({ kind }) => kind !== "effect")
    .map((field) => ({
      flag: flagOf(field),
      value: VALUES[field.kind],
      help: `${field.label}${field.help ? `: ${field.help}` : ""}${field.kind === "consent" ? "; bare, whatever it takes now" : ""}`,
      repeats: ["list", "rolls", "skills"].includes(field.kind),
      choices: field.choices,
    }));

export function fieldsIn(line: Line, fields: readonly Field[]): Fields {
  const given = fields.flatMap((field): [string, Value][] => {
    const values = line.all(flagOf(field));
    return values.length ? [[field.key, field.kind === "consent" && values[0] === BARE ? true : values.join(",")]] : [];
  });
  return Object.fromEntries(given);
}

export const unlessEmpty = (fields: Fields): Fields | undefined => (Object.keys(fields).length ? fields : undefined);

export const modOption = ({ modifiers }: Description): Option => ({
  flag: "mod",
  value: "M",
  help: "A modifier: any whole number, or a name",
  repeats: true,
  choices: modifiers.flatMap(({ key, aliases = [] }) => [key, ...aliases]),
});

const ENTRIES: Readonly<Record<InputKind["entry"], string>> = { d100: "D100", d6: "FACES", total: "N", words: "TEXT" };

/** Of two options with one flag, the first stands. */
export const distinct = <A extends { readonly flag: string }>(options: readonly A[]): A[] =>
  options.filter(({ flag }, i) => options.findIndex((first) => first.flag === flag) === i);

const isNamed = (per: string): boolean => per === "hit" || per === "target";

/** The dice that these things call for. An attack has an amount, as a cast does. */
export function diceOptions({ inputs }: Description, ...pers: readonly InputKind["per"][]): Option[] {
  const kinds = inputs.filter(({ per, kind }) => pers.includes(per) || (kind === "amount" && pers.includes("check")));
  const outcomes = [...new Set(kinds.flatMap((input) => input.outcomes?.map(({ key }) => key) ?? []))];
  const options = distinct(kinds).map(({ flag, entry, label, per: each }): Option => {
    const named = isNamed(each) || flag === "amount";
    const help = entry === "words" ? `Describe the ${label}` : `The ${label}, from physical dice`;
    return { flag, value: ENTRIES[entry], help: named ? `${help}; TARGET=N for one of several` : help, repeats: named };
  });
  const overrule = { flag: "outcome", value: "O", help: "Overrule the outcome", repeats: true, choices: outcomes };
  return outcomes.length ? [...options, overrule] : options;
}

/** `Mira=7`, or just `7`. */
export function ofAndValue(word: string): { of?: string; value: string } {
  const at = word.lastIndexOf("=");
  return at < 0 ? { value: word } : { of: word.slice(0, at), value: word.slice(at + 1) };
}

/** Every entered die but `--amount`, which means different things to different commands. */
export function diceIn(line: Line, { inputs }: Description): Entered[] {
  const flags = [...distinct(inputs).filter(({ flag }) => flag !== "amount"), { flag: "outcome", per: "hit" }];
  // In `Orc=1,6=9` and `1,6=9`, the last number is what the faces are worth.
  const split = (word: string): { of?: string; value: string } => {
    const [, faces = "", worth = ""] = /^(.*?\d ?, ?\d)(=[+-]?\d+)$/.exec(word) ?? ["", word];
    const { of, value } = ofAndValue(faces);
    return { of, value: value + worth };
  };
  return flags.flatMap(({ flag: die, per }) =>
    line.all(die).map((word) => ({ die, ...(isNamed(per) ? split(word) : { value: word }) })),
  );
}

export const amountOf = (word: string): Result<number> => readNumber(word, "An amount");

/** A plain number is sent as one. Anything else is sent as it was typed, for the table to read as dice. */
export const sizeOf = (word: string): { amount?: number; dice?: string } =>
  /^\d{1,6}$/.test(word) ? { amount: Number(word) } : { dice: word };

/** The bare `--amount`, and those that name a caster. */
export function amountsIn(line: Line): Result<{ total?: string; own: { caster: string; typed: string }[] }> {
  const given = line.all("amount").map(ofAndValue);
  const totals = given.filter(({ of }) => of === undefined);
  if (totals.length > 1) return invalid("--amount is given twice. Say whose each is, like --amount Orc=7.");
  return E.right({
    total: totals[0]?.value,
    own: given.flatMap(({ of, value }) => (of === undefined ? [] : { caster: of, typed: value })),
  });
}

export function rulingOf(word: string): Result<number> {
  return /^#?\d{1,12}$/.test(word)
    ? E.right(Number(word.replace("#", "")))
    : invalid(`"${word}" is not a ruling's number, like 14.`);
}

/** `none` empties a list in an amendment. */
export function listIn(line: Line, flag: string): readonly string[] | undefined {
  const words = line.all(flag);
  return words.length ? words.filter((word) => word !== "none") : undefined;
}
