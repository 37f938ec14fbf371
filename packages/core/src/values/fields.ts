// A field is described once, as data. The command line, the page's forms and validation are all drawn from that.

import * as E from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { Integer, list, oneOf, printable, shape, text } from "../data/codec.ts";
import type { Result } from "../data/fault.ts";
import { each, fault, invalid } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { parseDice, printDice, signed } from "../dice/notation.ts";
import { type Fields, numberIn, Value } from "../state.ts";
import { parseDuration, printDuration, readLasting } from "./duration.ts";
import { parseCondition, readOwnModifiers } from "./house-rules.ts";
import { choose, comparable, didYouMean, readName } from "./names.ts";
import { hasSign, readNumber } from "./numbers.ts";
import { printSkill, ROLLS, readSkillName, readSkills, withSkills } from "./skills.ts";

export const Field = shape(
  {
    key: t.string,
    label: t.string,
    /**
     * `text` is one line, and `prose` may have many. `consent` is a number that may be left bare, to mean "whatever it
     * takes now". `effect` holds an Effect's id. `skill` is one skill's name, `rolls` lists names of skills and of other
     * rolls, and `skills` lists skills with their numbers. `creature` holds a creature's id. `time` is a plain number of
     * seconds. `modifiers` and `condition` are those of `house-rules.ts`.
     */
    kind: oneOf(
      ...(["number", "switch", "choice", "list", "text", "prose", "name", "dice", "duration"] as const),
      ...(["consent", "effect", "skill", "rolls", "skills", "creature", "time", "modifiers", "condition"] as const),
    ),
  },
  {
    help: t.string,
    /** Its name on the command line, where that is not the key in kebab case. */
    flag: t.string,
    /** Where this is below 0, a sign belongs to the number, and never means a change to it. */
    min: Integer,
    max: Integer,
    /** All that a choice can be, or the words of a list that the rules act on. */
    choices: list(t.string),
    /** The setting that lists further choices, of the table's own. */
    extendedBy: t.string,
    required: t.boolean,
    /** The switch under which it is not required after all. */
    unless: t.string,
    /** A number whose initial value is null can be cleared with `none`. */
    initial: Value,
    /** Most tables never use it, so a form keeps it out of the way. */
    rare: t.boolean,
    /** Of a setting: players do not see its value. */
    secret: t.boolean,
    /** It is also a skill, at this many times its value. */
    skill: Integer,
    /** Play changes it, so it is adjusted but not asked for when a caster is added. */
    running: t.boolean,
    /** Shown beside the caster while it is set, with `{}` for the value. */
    badge: t.string,
    /** Maximum MP equal it, unless they were given. */
    mana: t.boolean,
    /** Counts HP that are marked apart on the health bar. */
    scar: t.boolean,
  },
);
export type Field = t.TypeOf<typeof Field>;

export const flagOf = ({ flag, key }: Field): string => flag ?? key.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);

const SWITCH = new Map([
  ...["on", "yes", "true"].map((word) => [word, true] as const),
  ...["off", "no", "false"].map((word) => [word, false] as const),
]);

/** The table's state speaks of physical dice, so people write that too. */
const SYNONYMS = new Map([
  ["physical", "manual"],
  ["app", "auto"],
]);

const Words = list(text(LIMITS.name), 50);

const ROLL_WORDS = new Map([
  ...ROLLS.map((roll) => [roll, roll] as const),
  ...["casts", "casting"].map((word) => [word, "cast"] as const),
  ...["resists", "resistance"].map((word) => [word, "resist"] as const),
]);

/** Whether a number with a sign, given for this field, is added to its old value. */
export const takesSums = ({ kind, min = 0 }: Field): boolean => kind === "number" && min >= 0;

/** Turns a value, typed or already in its proper form, into its proper form. Null clears what may be empty. */
export function readField(field: Field, given: Value): Result<Value> {
  const { kind, label, choices = [] } = field;
  const typed = String(given ?? "").trim();
  const cleared = typed === "" || comparable(typed) === "none";
  switch (kind) {
    case "consent":
      return given === true ? E.right(given) : readNumber(given, label);
    case "number":
      return cleared && field.initial === null ? E.right(null) : readNumber(given, label, field.min, field.max);
    case "switch":
      return E.fromNullable(fault("invalid", `${label} is on or off.`))(SWITCH.get(comparable(typed)));
    case "choice":
      return choose(
        choices,
        choices.find((choice) => choice === SYNONYMS.get(comparable(typed))) ?? typed,
        `a choice for ${label.toLowerCase()}`,
      );
    case "list": {
      const known = (word: string): string | undefined =>
        choices.find((choice) => comparable(choice) === word.replaceAll(" ", "-"));
      const spelled = [
        ...new Set(
          (cleared ? [] : typed.split(",").map(comparable).filter(Boolean)).flatMap((word) => {
            // "S/R" and "mindless evil" are two words each, if the rules know both.
            const parts = word
              .split(/[\s/&()]+/)
              .filter(Boolean)
              .map(known);
            return known(word) ?? (parts.length > 0 && parts.every((part) => part !== undefined) ? parts : word);
          }),
        ),
      ];
      return Words.is(spelled) ? E.right(spelled) : invalid(`${label} holds at most 50 short words.`);
    }
    case "skill":
      return cleared ? E.right(null) : readSkillName(typed);
    case "rolls": {
      const names = cleared ? [] : typed.split(/[,;]/).filter((name) => name.trim());
      if (names.length > LIMITS.skills) return invalid(`${label} holds at most ${LIMITS.skills} names.`);
      return each(names, (name) => readSkillName(ROLL_WORDS.get(comparable(name)) ?? name));
    }
    case "creature":
      return cleared ? E.right(null) : readName(typed);
    case "modifiers":
      return cleared ? E.right([]) : readOwnModifiers(typed);
    case "condition":
      return cleared ? E.right(null) : E.map(() => printable(typed))(parseCondition(typed));
    case "time":
      return E.flatMap(parseDuration(typeof given === "number" ? `${given}s` : typed), (length) =>
        typeof length === "number" ? E.right(length) : invalid(`${label} is a plain length of time, like 6s or 8h.`),
      );
    case "skills":
      return cleared ? E.right([]) : readSkills(typed);
    case "text":
      return text(LIMITS.text).is(typed)
        ? E.right(typed)
        : invalid(`${label} is one line of at most ${LIMITS.text} characters.`);
    case "prose":
      return typed.length <= LIMITS.prose
        ? E.right(typed)
        : invalid(`${label} has at most ${LIMITS.prose} characters.`);
    case "name":
      return readName(typed);
    case "dice":
      return cleared ? E.right(null) : E.map(printDice)(parseDice(typed));
    case "duration":
      return cleared ? E.right(null) : readLasting(typeof given === "number" ? given : typed);
    case "effect":
      return invalid(`${label} changes only through play.`);
  }
}

/** For a field that has a value already. A number with a sign says how much to add, and is kept with its sign. */
export function readChange(field: Field, given: Value): Result<Value> {
  if (["dice", "list"].includes(field.kind) && hasSign(given))
    return invalid(
      `${given} could be added to the ${field.label}, or take its place. Give the whole of it, with no sign.`,
    );
  return takesSums(field) && hasSign(given)
    ? E.map(signed)(readNumber(given, field.label, -LIMITS.number))
    : readField(field, given);
}

/** The changes, with each signed number added to its old value. It stops at its least, and at the `most` given for it. */
export function withSums(fields: readonly Field[], changes: Fields, old: Fields, most: Fields = {}): Fields {
  const sums = fields.flatMap(({ key, kind, min = 0, max = LIMITS.number }): [string, Value][] => {
    const change = changes[key];
    if (kind === "skills" && change) return [[key, withSkills(withSkills([], old[key]), change).map(printSkill)]];
    if (kind !== "number" || typeof change !== "string") return [];
    const highest = key in most ? numberIn(most, key) : max;
    return [[key, Math.max(min, Math.min(highest, numberIn(old, key) + Number(change)))]];
  });
  return { ...changes, ...Object.fromEntries(sums) };
}

export function readFields(fields: readonly Field[], given: Fields, what: string, readOne = readField): Result<Fields> {
  const read: Record<string, Value> = {};
  for (const [key, typed] of Object.entries(given)) {
    const field = fields.find((known) => known.key === key);
    const keys = (): string[] => fields.map((known) => known.key);
    const value = field
      ? readOne(field, typed)
      : invalid(`"${key}" does not apply to ${what}.${didYouMean(key, keys())}`);
    if (E.isLeft(value)) return value;
    read[key] = value.right;
  }
  return E.right(read);
}

export const missingFields = (fields: readonly Field[], given: Fields): Field[] =>
  fields.filter(({ key, required, unless = "" }) => required && given[key] === undefined && given[unless] !== true);

export function requireFields(fields: readonly Field[], given: Fields, what: string): Result<Fields> {
  const [missing] = missingFields(fields, given);
  return missing
    ? invalid(`${what} needs its ${missing.label}.`, { type: "give", option: flagOf(missing) })
    : E.right(given);
}

/** The values of just these fields, each falling back on its initial value when `initial` is set. */
export function pick(fields: readonly Field[], given: Fields, initial = false): Fields {
  const values = fields.map((f) => [f.key, given[f.key] === undefined && initial ? f.initial : given[f.key]] as const);
  return Object.fromEntries(values.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])));
}

export function printField({ kind }: Field, value: Value | undefined): string {
  if (kind === "switch") return value ? "on" : "off";
  if ((kind === "duration" || kind === "time") && (typeof value === "number" || typeof value === "string"))
    return printDuration(value);
  return (Array.isArray(value) ? value.join(", ") : String(value ?? "")) || "none";
}
