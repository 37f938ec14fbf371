import type { Result } from "@castlog/core";
import {
  byId,
  didYouMean,
  each,
  ifGiven,
  invalid,
  knows,
  matching,
  merged,
  parseCondition,
  type State,
  unlessNone,
  withHouseRules,
} from "@castlog/core";
import type { Order } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { optionsInCast } from "./cast-words.ts";
import { type Line, nameOf, quote } from "./line.ts";
import { rulingOf } from "./options.ts";
import { shortForms, withHours } from "./short-forms.ts";
import { fit, fitted, isKnown, scanFor } from "./slots.ts";
import { longest } from "./spans.ts";
import type { Verb } from "./verb.ts";
import type { Known } from "./verbs.ts";
import { verbNamed, verbsOf } from "./verbs.ts";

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

function isSeveralWords(words: readonly string[]): boolean {
  const options = words.findIndex((word) => word.startsWith("--"));
  const condition = parseCondition(words.slice(0, options < 0 ? undefined : options).join(" "));
  return E.isRight(condition) && condition.right.name.length > (words[0] ?? "").length;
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
  // So is the first word of `condition ysodle Prone`. A condition of several words needs quotes here, or its bearer.
  if (verb && nameOf(verb) === "condition" && isSeveralWords(rest)) return words;
  const filled = verb ? [first, up.name, ...rest] : [up.name, ...words];
  return isSound(filled) && !["remove", "hide", "mask"].includes(first.toLowerCase()) ? filled : words;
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
