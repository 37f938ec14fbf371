import * as E from "fp-ts/lib/Either.js";
import type { Order, View } from "../api/calls.ts";
import { type Description, inputOf } from "../casters/description.ts";
import { didYouMean, find, type Named, named } from "../casters/names.ts";
import type { State } from "../casters/state.ts";
import { attempt, invalid, must, type Result } from "../data/fault.ts";
import { nameOf, type Option, parseLine } from "./line.ts";
import { modOption, rulingOf } from "./options.ts";
import { playing } from "./playing.ts";
import { preparing } from "./preparing.ts";
import { revising } from "./revising.ts";
import { flag, type Verb, valued } from "./verb.ts";

const REVISION: readonly Option[] = [
  valued("reason", "TEXT", "Why, for the log. Players read it only on an open caster's cast"),
  valued("keep", "N", "Waive the cost of cast N, so that it does not lapse", true),
  flag("yes", "Commit a revision without asking"),
  valued("confirm", "TOKEN", "Commit only if the result is still that of this preview"),
  flag("dry-run", "Only preview"),
];

const PLACING: readonly Option[] = [
  flag("secret", "Players are not told of it, though they see an open caster's numbers change"),
  valued("before", "N", "Insert it before ruling N, as a revision"),
];

/** In words: of a name that goes without quotes, and of a line that is searched for such names. */
const LONGEST_NAME = 5;
const MOST_JOINED = 100;

export interface Group {
  readonly title: string;
  readonly verbs: readonly Verb[];
}

export function grammar(rules: Description): Group[] {
  const group = (title: string, verbs: readonly Verb[], common: readonly Option[]): Group => ({
    title,
    verbs: verbs.map((verb) => ({
      ...verb,
      options: [...(verb.options ?? []), ...(verb.revises ? REVISION : common)],
    })),
  });
  return [
    group("Prepare", preparing(rules), [...PLACING, ...REVISION]),
    group("Play", playing(rules), [...PLACING, ...REVISION]),
    group("Correct", revising(rules), REVISION),
  ];
}

export const verbsOf = (rules: Description): Verb[] => grammar(rules).flatMap(({ verbs }) => verbs);

/** `mira bolt 62 hard on orc` is a cast, `mira -7` is damage, and `rest 8` takes hours. Other words come back as they are. */
export function expand({ rules, state }: Pick<View, "rules" | "state">, words: readonly string[]): readonly string[] {
  const [caster = "", effect, ...rest] = words;
  if (caster === "rest" && /^[\d.]+h?$/.test(effect ?? "") && !rest.includes("--hours"))
    return [caster, "--hours", ...words.slice(1)];
  if (effect === undefined || verbsOf(rules).some((verb) => nameOf(verb) === caster.toLowerCase())) return words;
  const found = find(state.casters, caster, "caster");
  if (E.isLeft(found) && found.left.code !== "ambiguous-name") return words;
  if (/^-\d+$/.test(effect)) return ["damage", caster, effect.slice(1), ...rest];
  const roll = /^\d/.test(rest[0] ?? "") ? [`--${inputOf(rules, "cast")?.flag}`] : [];
  const modifiers = modOption(rules).choices ?? [];
  const spelled = rest.flatMap((word, i) => {
    const isValue = rest[i - 1] === "on" || rest[i - 1]?.startsWith("--");
    if (!isValue && (modifiers.includes(word) || (i > 0 && /^[+-]\d+$/.test(word)))) return ["--mod", word];
    return word === "on" ? "--on" : word;
  });
  return ["cast", caster, effect, ...roll, ...spelled];
}

/** The words, with each run of them that spells a caster's or an Effect's whole name made one. */
function withNamesJoined({ casters, masked, effects }: State, words: readonly string[]): string[] {
  const things = [...casters, ...masked, ...effects];
  const joined: string[] = [];
  for (let i = 0; i < words.length; ) {
    let length = Math.min(LONGEST_NAME, words.length - i);
    while (length > 1 && !named<Named>(things, words.slice(i, i + length).join(" "))) length--;
    joined.push(words.slice(i, i + length).join(" "));
    i += length;
  }
  return joined;
}

/**
 * `others` are the front end's own commands, for a "did you mean". A name with spaces needs no quotes where the line
 * would make no sense otherwise: `orc 2 -3` hits Orc 2, but `damage orc 2` deals 2 to Orc.
 */
export function parseOrder(
  view: Pick<View, "rules" | "state">,
  typed: readonly string[],
  others: readonly string[] = [],
): Result<Order> {
  const literal = parseWords(view, typed, others);
  const joined =
    E.isLeft(literal) && typed.length <= MOST_JOINED
      ? parseWords(view, withNamesJoined(view.state, typed), others)
      : literal;
  return E.isRight(joined) ? joined : literal;
}

const parseWords = (
  view: Pick<View, "rules" | "state">,
  typed: readonly string[],
  others: readonly string[],
): Result<Order> =>
  attempt(() => {
    const [name = "", ...words] = expand(view, typed);
    const verbs = verbsOf(view.rules);
    const verb = verbs.find((known) => nameOf(known) === name.toLowerCase());
    if (!verb) {
      if (E.isRight(find(view.state.casters, name, "caster")))
        must(invalid(`Say what ${name} casts, or an amount of damage such as -7.`));
      if (name === "help") must(invalid(`The commands are ${verbs.map(nameOf).join(", ")}.`));
      const hint = didYouMean(name, [
        ...verbs.map(nameOf),
        ...others,
        ...view.state.casters.map((caster) => caster.name),
      ]);
      return must(invalid(`"${name}" is not a command or a caster at this ${view.rules.id} table.${hint}`));
    }
    const line = parseLine(verb, words);
    const { command, dice } = verb.order(line);
    const before = line.one("before");
    return {
      command,
      dice: dice?.length ? dice : undefined,
      before: before === undefined ? undefined : rulingOf(before),
      secret: line.on("secret"),
      reason: line.one("reason"),
      keep: line.all("keep").length ? line.all("keep").map(rulingOf) : undefined,
      confirm: line.one("confirm") ?? line.on("yes"),
      dryRun: line.on("dry-run"),
    };
  });
