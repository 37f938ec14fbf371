import type { Description, Named, Result } from "@castlog/core";
import {
  allById,
  byId,
  byName,
  type Caster,
  didYouMean,
  each,
  ifGiven,
  invalid,
  knows,
  matching,
  merged,
  plainSigns,
  readHours,
  type State,
  skillsOf,
  unlessNone,
  withHouseRules,
} from "@castlog/core";
import type { Order, View } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { optionsInCast } from "./cast-words.ts";
import { bestiary, FIGHTING } from "./fighting.ts";
import { type Line, nameOf, type Option, quote } from "./line.ts";
import { rulingOf } from "./options.ts";
import { playing } from "./playing.ts";
import { preparing } from "./preparing.ts";
import { revising } from "./revising.ts";
import { fit, fitted, isKnown, scanFor } from "./slots.ts";
import { GROUP_NAMES, longest } from "./spans.ts";
import { TELLING } from "./telling.ts";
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
  valued("share", "CASTER", "Keep it secret, but show it to this seat, or to this caster's", true),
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
    group("Bestiary", bestiary(rules), [...PLACING, ...REVISION]),
    group("Play", playing(rules), [...PLACING, ...REVISION]),
    group("Fight", FIGHTING, [...PLACING, ...REVISION]),
    group("Tell", TELLING, []),
    group("Correct", revising(rules), REVISION),
  ];
}

/** A command bar asks for them several times at every key. */
const knownVerbs = new WeakMap<Description, readonly Verb[]>();

export function verbsOf(rules: Description): readonly Verb[] {
  const all = knownVerbs.get(rules) ?? grammar(rules).flatMap(({ verbs }) => verbs);
  knownVerbs.set(rules, all);
  return all;
}

type Known = Pick<View, "rules" | "state">;

const verbNamed = (verbs: readonly Verb[], name = ""): Verb | undefined =>
  verbs.find((verb) => nameOf(verb) === name.toLowerCase());

/** Which of `cast` and `check` the words after this caster's name could be meant for, the likelier first. */
export function rollsMeant({ rules, state }: Known, caster: Caster | undefined, words: readonly string[]): string[] {
  if (!caster || !rules.check) return ["cast"];
  // A name that is spelt out counts for more than one that is begun, and a longer one for more than a shorter.
  const fit = (things: readonly Named[]): number => {
    const whole = longest(words, (value) => matching(things, value).whole);
    return whole
      ? whole.length + 0.5
      : (longest(words, (value) => matching(things, value).found.length > 0)?.length ?? 0);
  };
  const effect = fit(
    allById(
      state.effects,
      caster.learned.map((known) => known.effect),
    ),
  );
  // Magic and Mind are everyone's, so they give way to any Effect.
  const skill = fit(byName(effect ? (caster.skills ?? []) : skillsOf(rules, caster)));
  const isInBook = effect === 0 && fit(state.effects) > skill;
  return skill === 0 || effect > skill || isInBook ? ["cast"] : skill > effect ? ["check"] : ["cast", "check"];
}

/** `mira -7` is damage, `mira +5` healing by magic, `mira bolt 62` a cast, and `tom sword 37` a check. */
function shortForms(view: Known, words: readonly string[]): (readonly string[])[] {
  const { state } = view;
  const caster = longest(
    words.slice(0, -1),
    (value) => matching([...state.casters, ...GROUP_NAMES], value).found.length > 0,
  );
  if (!caster) return [];
  const rest = words.slice(caster.length);
  const [, sign, amount = ""] = /^([+-])([\dd].*|)$/i.exec(plainSigns(rest[0] ?? "")) ?? [];
  if (!sign)
    return rollsMeant(view, matching(state.casters, caster.value).found[0], rest).map((verb) => [verb, ...words]);
  const amounts = [caster.value, ...(amount ? [amount] : []), ...rest.slice(1)];
  if (sign === "+")
    return [["heal", ...amounts, ...(rest.some((word) => word.startsWith("--kind")) ? [] : ["--kind", "magic"])]];
  // In `mira -7 orc -3` each hit has its sign. One that follows dice belongs to them.
  const isHit = (word: string, i: number): boolean =>
    /^-\d/.test(plainSigns(word)) && !/[dwk][\d%]/i.test(amounts[i - 1] ?? "");
  return [["damage", ...amounts.map((word, i) => (isHit(word, i) ? word.slice(1) : word))]];
}

/** `rest 8` takes hours. */
function withHours(words: readonly string[]): readonly string[] {
  const [name = "", ...rest] = words;
  const hours = words.includes("--hours") ? undefined : longest(rest, (value) => E.isRight(readHours(value)));
  return name.toLowerCase() === "rest" && hours ? [name, "--hours", hours.value, ...rest.slice(hours.length)] : words;
}

/** The line in its long form, for completion. It does not ask whether the rest of the line makes sense. */
export const expand = (view: Known, words: readonly string[]): readonly string[] =>
  verbNamed(verbsOf(view.rules), words[0]) ? withHours(words) : (shortForms(view, words)[0] ?? words);

const castsBy = ({ rules, state }: Known, verb: Verb): ((words: readonly string[]) => boolean) | undefined =>
  verb.rolls ? (words) => E.isRight(optionsInCast(rules, state, words)) : undefined;

function isAutomatic({ casters, effects }: State, line: Line): boolean {
  const [caster] = matching(casters, line.arg(0)).found;
  return matching(effects, line.arg(1)).found.find(({ id }) => caster && knows(caster, id))?.automatic === true;
}

/** Turns the words after a cast's Effect into the options that they stand for. */
const withCastWords = ({ rules, state }: Known, verb: Verb, line: Line): Result<Line> =>
  E.flatMap(
    optionsInCast(rules, state, line.args.slice(2), verb.rolls === "cast" && isAutomatic(state, line)),
    (more) => {
      const [twice] = more.find(([flag]) => flag !== "on" && flag !== "mod" && line.one(flag) !== undefined) ?? [];
      return twice ? invalid(`--${twice} is given twice.`) : E.right(line.with(line.args.slice(0, 2), more));
    },
  );

function lineOf(view: Known, verb: Verb, scanned: Line): Result<Line> {
  const takesRest = castsBy(view, verb);
  return E.flatMap(fitted(verb, { line: scanned, names: view.state, takesRest }), (line) => {
    const name = line.arg(1);
    // Unquoted, the end of `invent mira Ice Fan 37` may be a roll and not the name's.
    if (nameOf(verb) === "invent" && !scanned.args.includes(name) && / (on |[\d+-])/.test(name))
      return invalid(
        `If the name is all of "${name}", put it in quotes. A roll goes after --roll, and a target after --on.`,
      );
    return takesRest ? withCastWords(view, verb, line) : E.right(line);
  });
}

const orderOf = (view: Known, verb: Verb, scanned: Line): Result<Order> =>
  pipe(
    lineOf(view, verb, scanned),
    E.bindTo("line"),
    E.bind("own", ({ line }) => verb.order(line)),
    E.flatMap(({ line, own: { command, dice } }) =>
      merged(
        {
          command,
          dice: dice?.length ? dice : undefined,
          secret: line.on("secret"),
          share: unlessNone(line.all("share")),
          reason: line.one("reason"),
          confirm: line.one("confirm") ?? line.on("yes"),
          dryRun: line.on("dry-run"),
        },
        {
          before: ifGiven(line.one("before"), rulingOf),
          keep: line.all("keep").length ? each(line.all("keep"), rulingOf) : E.right(undefined),
        },
      ),
    ),
  );

/** Whether the line is a whole order, and every name in it is at the table. */
function makesSense(view: Known, verbs: readonly Verb[], [name, ...words]: readonly string[]): boolean {
  const verb = verbNamed(verbs, name);
  const line = verb && scanFor(verb, words, view.state);
  if (!line || E.isLeft(line) || E.isLeft(orderOf(view, verb, line.right))) return false;
  const reading = fit({ usage: verb.usage, line: line.right, names: view.state, takesRest: castsBy(view, verb) });
  return reading !== undefined && isKnown(reading);
}

/** A line may start with a command or with a caster, and a caster may be called Mark. */
function longForm(view: Known, verbs: readonly Verb[], words: readonly string[]): Result<readonly string[]> {
  const [first, second] = shortForms(view, words);
  if (!verbNamed(verbs, words[0])) {
    const [asCast, asCheck] = [first, second].map((all) => all?.map(quote).join(" "));
    return second
      ? invalid(`That could be an Effect or a skill. Write ${asCast}, or ${asCheck}.`)
      : E.right(first ?? words);
  }
  const long = withHours(words);
  const isCaster = words[1] !== "--" && longest(words, (value) => matching(view.state.casters, value).whole);
  const short = isCaster ? first : undefined;
  if (!short || !makesSense(view, verbs, short)) return E.right(long);
  if (!makesSense(view, verbs, long)) return E.right(short);
  const [asCaster, asCommand] = [short, [words[0] ?? "", "--", ...words.slice(1)]].map((all) =>
    all.map(quote).join(" "),
  );
  return invalid(`"${words[0]}" is both a command and a caster. Write ${asCaster}, or ${asCommand}.`);
}

/** The line with the caster who is up put in, where it makes sense only so: `bolt 62 on orc`, or `end prone`. */
export function withWhoeverIsUp({ rules: own, state }: Known, words: readonly string[]): readonly string[] {
  const up = byId(state.casters, state.fight?.turn);
  if (!up) return words;
  const view = { rules: withHouseRules(own, state), state };
  const verbs = verbsOf(view.rules);
  const [first = "", ...rest] = words;
  const verb = verbNamed(verbs, first);
  const isSound = (line: readonly string[]): boolean =>
    E.exists((long: readonly string[]) => makesSense(view, verbs, long))(longForm(view, verbs, line));
  if (isSound(words) || (verb && verb.usage.split(" ")[1]?.startsWith("CASTER") !== true)) return words;
  // An unknown word is more likely a slip in a caster's name than the name of a new Effect or condition.
  if (
    verb &&
    (["invent", "rename", "copy", "describe"].includes(nameOf(verb)) || matching(state.casters, rest[0] ?? "").whole)
  )
    return words;
  const filled = verb ? [first, up.name, ...rest] : [up.name, ...words];
  return isSound(filled) && !["remove", "hide", "mask"].includes(first) ? filled : words;
}

/** `others` are the front end's own commands, for a "did you mean". */
export function parseOrder(
  { rules: own, state }: Known,
  typed: readonly string[],
  others: readonly string[] = [],
): Result<Order> {
  const rules = withHouseRules(own, state);
  const view = { rules, state };
  const verbs = verbsOf(rules);
  return E.flatMap(longForm(view, verbs, typed), ([name = "", ...words]) => {
    const verb = verbNamed(verbs, name);
    if (verb) return E.flatMap(scanFor(verb, words, state), (line) => orderOf(view, verb, line));
    if (matching(state.casters, name).found.length === 1)
      return invalid(`Say what ${name} casts, or an amount of damage such as -7.`);
    if (name === "help") return invalid(`The commands are ${verbs.map(nameOf).join(", ")}.`);
    const hint = didYouMean(name, [...verbs.map(nameOf), ...others, ...state.casters.map((caster) => caster.name)]);
    return invalid(`"${name}" is not a command or a caster at this ${rules.id} table.${hint}`);
  });
}
