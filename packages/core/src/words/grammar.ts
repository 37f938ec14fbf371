import * as E from "fp-ts/lib/Either.js";
import type { Order, View } from "../api/calls.ts";
import { type Description, inputOf } from "../casters/description.ts";
import { didYouMean, find } from "../casters/names.ts";
import { attempt, invalid, must, type Result } from "../data/fault.ts";
import { nameOf, type Option, parseLine } from "./line.ts";
import { rulingOf } from "./options.ts";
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
  flag("secret", "Players are not told of it. They still see an open caster's numbers and concentration"),
  valued("before", "N", "Insert it before ruling N, as a revision"),
];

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

/** `mira bolt 62 on orc` is a cast, `mira -7` is damage, and `rest 8` takes hours. Other words come back as they are. */
export function expand({ rules, state }: Pick<View, "rules" | "state">, words: readonly string[]): readonly string[] {
  const [caster = "", effect, ...rest] = words;
  if (caster === "rest" && /^[\d.]+h?$/.test(effect ?? "") && !rest.includes("--hours"))
    return [caster, "--hours", ...words.slice(1)];
  if (effect === undefined || verbsOf(rules).some((verb) => nameOf(verb) === caster.toLowerCase())) return words;
  const found = find(state.casters, caster, "caster");
  if (E.isLeft(found) && found.left.code !== "ambiguous-name") return words;
  if (/^-\d+$/.test(effect)) return ["damage", caster, effect.slice(1), ...rest];
  const roll = /^\d/.test(rest[0] ?? "") ? [`--${inputOf(rules, "cast")?.flag}`] : [];
  return ["cast", caster, effect, ...roll, ...rest.map((word) => (word === "on" ? "--on" : word))];
}

/** `others` are the front end's own commands, for a "did you mean". */
export const parseOrder = (
  view: Pick<View, "rules" | "state">,
  typed: readonly string[],
  others: readonly string[] = [],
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
      return must(invalid(`"${name}" is not a command at a ${view.rules.id} table.${hint}`));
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
