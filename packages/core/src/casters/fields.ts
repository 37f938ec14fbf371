// A field is described once, as data. The command line, the page's forms and validation are all drawn from that.
import * as E from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { Integer, list, oneOf, shape } from "../data/codec.ts";
import { attempt, invalid, must, type Result } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { parseDice, printDice } from "../dice/notation.ts";
import { parseDuration, printDuration } from "./duration.ts";
import { choose, didYouMean, plain, readName } from "./names.ts";
import { type Fields, Value } from "./state.ts";

export const Field = shape(
  {
    key: t.string,
    label: t.string,
    /** `consent` is a number that may be left bare, to mean "whatever it takes now". `effect` holds an Effect's id. */
    kind: oneOf("number", "switch", "choice", "list", "text", "name", "dice", "duration", "consent", "effect"),
  },
  {
    help: t.string,
    /** Its name on the command line, where that is not the key in kebab case. */
    flag: t.string,
    min: Integer,
    /** All that a choice can be, or the words of a list that the rules act on. */
    choices: list(t.string),
    required: t.boolean,
    initial: Value,
    /** Play changes it, so it is adjusted but not asked for when a caster is added. */
    running: t.boolean,
    /** Shown beside the caster while it is set, with `{}` for the value. */
    badge: t.string,
    /** Counts HP that are marked apart on the health bar. */
    scar: t.boolean,
  },
);
export type Field = t.TypeOf<typeof Field>;

export const flagOf = ({ flag, key }: Field): string => flag ?? key.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);

export function readNumber(typed: Value, label: string, min = 0): Result<number> {
  const value = typeof typed === "string" && /^\s*[+-]?\d+\s*$/.test(typed) ? Number(typed) : typed;
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= LIMITS.number
    ? E.right(value + 0)
    : invalid(`${label} must be a whole number from ${min} to ${LIMITS.number}, not "${typed}".`);
}

const SWITCH = new Map([
  ...["on", "yes", "true"].map((word) => [word, true] as const),
  ...["off", "no", "false"].map((word) => [word, false] as const),
]);

/** The table's state speaks of physical dice, so people write that too. */
const SYNONYMS = new Map([
  ["physical", "manual"],
  ["app", "auto"],
]);

/** Turns a value, typed or already in its proper form, into its proper form. Null clears what may be empty. */
export function readField(field: Field, given: Value): Result<Value> {
  const { kind, label, choices = [] } = field;
  const typed = String(given ?? "").trim();
  const cleared = typed === "" || plain(typed) === "none";
  switch (kind) {
    case "consent":
      return given === true ? E.right(given) : readNumber(given, label);
    case "number":
      return readNumber(given, label, field.min);
    case "switch":
      return E.fromNullable({ code: "invalid", message: `${label} is on or off.` })(SWITCH.get(plain(typed)));
    case "choice":
      return choose(
        choices,
        choices.find((choice) => choice === SYNONYMS.get(plain(typed))) ?? typed,
        `a choice for ${label.toLowerCase()}`,
      );
    case "list": {
      const words = cleared ? [] : typed.split(",").map(plain).filter(Boolean);
      const spelled = [...new Set(words.map((word) => choices.find((choice) => plain(choice) === word) ?? word))];
      return Value.is(spelled) ? E.right(spelled) : invalid(`${label} holds at most 50 short words.`);
    }
    case "text":
      return E.right(typed);
    case "name":
      return typed.length > LIMITS.name ? invalid(`A name has at most ${LIMITS.name} characters.`) : readName(typed);
    case "dice":
      return cleared ? E.right(null) : E.map(printDice)(parseDice(typed));
    case "duration":
      return cleared ? E.right(null) : parseDuration(typeof given === "number" ? `${given}s` : typed);
    case "effect":
      return invalid(`${label} changes only through play.`);
  }
}

export const readFields = (fields: readonly Field[], given: Fields, what: string): Result<Fields> =>
  attempt(() => {
    const read = Object.entries(given).map(([key, value]) => {
      const keys = fields.map((field) => field.key);
      const field = fields.find((known) => known.key === key);
      const unknown = (): Result<never> => invalid(`"${key}" does not apply to ${what}.${didYouMean(key, keys)}`);
      return [key, must(field ? readField(field, value) : unknown())];
    });
    return Object.fromEntries(read);
  });

export function requireFields(fields: readonly Field[], given: Fields, what: string): Result<Fields> {
  const missing = fields.find(({ key, required }) => required && given[key] === undefined);
  return missing ? invalid(`${what} needs its ${missing.label}: add --${flagOf(missing)}.`) : E.right(given);
}

/** The values of just these fields, each falling back on its initial value when `initial` is set. */
export function pick(fields: readonly Field[], given: Fields, initial = false): Fields {
  const values = fields.map((f) => [f.key, given[f.key] === undefined && initial ? f.initial : given[f.key]] as const);
  return Object.fromEntries(values.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])));
}

export function printField({ kind }: Field, value: Value | undefined): string {
  if (kind === "switch") return value ? "on" : "off";
  if (kind === "duration" && typeof value === "number") return printDuration(value);
  return (Array.isArray(value) ? value.join(", ") : String(value ?? "")) || "none";
}
