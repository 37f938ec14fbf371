// Turns a command as it was typed, with names and text, into the command that is stored. Resolving a stored command
// changes nothing, which is what lets an amendment mix the old command with new words.

import type { Result, Ruleset, StepOf, TypedName, TypedStep } from "@castlog/core";
import {
  byId,
  type CasterId,
  CONDITION,
  type Command,
  casterFields,
  castFields,
  choose,
  type Description,
  type EffectId,
  EventCollector,
  each,
  effectFields,
  type Field,
  type Fields,
  ifGiven,
  invalid,
  judge,
  learningFields,
  merged,
  NAME,
  parseDice,
  parseDuration,
  printDice,
  readChange,
  readFields,
  readName,
  requireFields,
  revealed,
  type State,
  type Step,
  settingFields,
  stepsOf,
  type TypedCommand,
  unless,
  unlessNone,
  withHouseRules,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { readWords } from "./mail.ts";
import {
  casterNamed,
  castersNamed,
  conditionNamed,
  creatureNamed,
  effectNamed,
  withCaster,
  withCasters,
  withOthers,
} from "./names.ts";
import { readMods, resolveCast, resolveCheck } from "./resolve-cast.ts";
import { resolveFightStep } from "./resolve-fight.ts";

/** `state` is the table as the sender may see it, so a hidden name fails just like an unknown one. */
export function resolve(rules: Ruleset, state: State, command: TypedCommand, seed: string): Result<Command> {
  if (command.type !== "batch") return resolveStep(rules, state, command);
  if (command.steps.length === 0) return invalid("There is nothing to do.");
  if (command.steps.slice(0, -1).some(({ type }) => ["cast", "check", "damage", "act"].includes(type)))
    return invalid("Only the last step of a batch may roll dice.");
  // A later step may name what an earlier one made.
  const play = new EventCollector(rules, state, { seed, withheld: true });
  const resolveNext = (typed: TypedStep, index: number): Result<Step> =>
    pipe(
      resolveStep(rules, play.state, typed),
      // A cast may be amended into one that lapses, so whether it stands is not settled here.
      E.flatMap((step) => unless(step.type === "cast" ? undefined : judge(play, step), step)),
      E.mapLeft((refusal) => ({ ...refusal, step: index })),
    );
  return E.map((steps: readonly Step[]): Command => ({ type: "batch", steps }))(each(command.steps, resolveNext));
}

export const lastStep = (command: Command): Step | undefined => stepsOf<Step>(command).at(-1);

function resolveStep(rules: Ruleset, state: State, step: TypedStep): Result<Step> {
  const description = withHouseRules(rules.description, state);
  const read = (fields: readonly Field[], given: Fields, what: string, readOne?: typeof readChange): Result<Fields> =>
    E.flatMap(readFields(fields, given, `${what} under the ${description.id} rules`, readOne), (values) =>
      typeof values.summon === "string"
        ? merged(values, { summon: creatureNamed(state, values.summon) })
        : E.right(values),
    );
  const changes = (fields: readonly Field[], given: Fields, what: string): Result<Fields> =>
    Object.keys(given).length ? read([NAME, ...fields], given, what, readChange) : invalid("Say what to change.");
  const whole = (fields: readonly Field[], given: Fields, what: string, name: string): Result<Fields> =>
    E.flatMap(read(fields, given, what), (values) => requireFields(fields, values, name));
  const several = <Id>(ids: Result<readonly Id[]>): Result<Id[]> =>
    E.flatMap(ids, (all) =>
      all.length ? E.right([...new Set(all)]) : invalid(`${step.type} needs at least one name.`),
    );
  const effectsNamed = (typed: readonly TypedName[]): Result<EffectId[]> =>
    several(each(typed, (name) => effectNamed(state, name)));
  switch (step.type) {
    case "set":
      return resolveSetting(description, step);
    case "add":
      return merged(step, {
        name: readName(step.name),
        fields: whole(casterFields(description), step.fields, "a caster", step.name),
      });
    case "effect":
      return merged(step, {
        name: readName(step.name),
        fields: whole(effectFields(description), step.fields, "an Effect", step.name),
      });
    case "adjust":
      return merged(step, {
        caster: casterNamed(state, step.caster),
        fields: changes(casterFields(description), step.fields, "a caster"),
      });
    case "edit-effect":
      return merged(step, {
        effect: effectNamed(state, step.effect),
        fields: changes(effectFields(description), step.fields, "an Effect"),
      });
    case "copy":
      return merged(step, { caster: casterNamed(state, step.caster), name: ifGiven(step.name, readName) });
    case "copy-effect":
      return merged(step, { effect: effectNamed(state, step.effect), name: ifGiven(step.name, readName) });
    case "remove-effect":
      return merged(step, { effect: effectNamed(state, step.effect) });
    case "heal":
      return E.flatMap(sized(step), (healing) => withOthers(state, healing));
    case "dice":
      return E.flatMap(sized(step), ({ dice }) =>
        dice ? E.right({ type: "dice", dice }) : invalid(`"${step.dice}" has no die to roll. Write it like 2d6+3.`),
      );
    case "remove":
      return withCaster(state, step);
    case "mark":
      return withOthers(state, step);
    case "show":
      return pipe(
        withOthers(state, step),
        // Of one caster, what a bare reveal means is fixed now.
        E.map((show) => {
          const only = show.others ? undefined : byId(state.casters, show.caster);
          return { ...show, visibility: show.visibility ?? (only && revealed(only)) };
        }),
      );
    case "learn":
      return merged(step, {
        fields: ifGiven(step.fields, (given) => read(learningFields(description), given, "learning")),
        caster: casterNamed(state, step.caster),
        effects: effectsNamed(step.effects),
      });
    case "forget":
      return merged(step, { caster: casterNamed(state, step.caster), effects: effectsNamed(step.effects) });
    case "dismiss":
      return merged(step, {
        caster: casterNamed(state, step.caster),
        effect: effectNamed(state, step.effect),
        on: pipe(castersNamed(state, step.on), E.map(unlessNone)),
      });
    case "check":
      return E.flatMap(whole(description.check ?? [], step.fields ?? {}, "a check", "A check"), (fields) =>
        resolveCheck(description, state, step, fields),
      );
    case "condition":
      return merged(step, {
        casters: several(castersNamed(state, step.casters)),
        name: readName(step.name),
        fields: ifGiven(step.fields, (given) => read(CONDITION.fields, given, "a condition")),
      });
    case "end":
      return E.flatMap(withCaster(state, step), (end) =>
        merged(end, { condition: conditionNamed(state, end.caster, end.condition) }),
      );
    case "cast":
      return pipe(
        ifGiven(step.fields, (given) => read(castFields(description), given, "a cast")),
        E.flatMap((fields) => resolveCast(rules, state, step, fields)),
      );
    case "damage":
      if (step.hits.length === 0) return invalid("Say who takes how much damage.");
      return merged(step, {
        hits: pipe(
          withCasters(state, step.hits),
          E.flatMap((hits) => each(hits, sized)),
          E.map(numbered),
        ),
      });
    case "act": {
      const actions = description.actions.map(({ name }) => name);
      return merged(step, {
        action: choose(actions, step.action, `an action of the ${description.id} rules`),
        casters: several(castersNamed(state, step.casters)),
        mods: readMods(description.modifiers, step.mods),
      });
    }
    case "rest":
      return merged(step, {
        woken: pipe(withCasters(state, step.woken), E.map(unlessNone)),
        casters: pipe(
          castersNamed(state, step.casters),
          E.map((ids) => unlessNone([...new Set(ids)])),
        ),
      });
    case "pass":
      return merged(step, { time: parseDuration(typeof step.time === "number" ? `${step.time}s` : step.time) });
    case "session":
      return merged(step, { name: ifGiven(step.name, readName) });
    case "say":
      return merged(step, { text: readWords(step.text) });
    case "note":
    case "clear":
    case "end-fight":
      return E.right(step);
    default:
      return resolveFightStep(description, state, step);
  }
}

function resolveSetting(rules: Description, step: StepOf<"set">): Result<Step> {
  const settings = settingFields(rules);
  const keys = settings.map(({ key }) => key);
  return E.flatMap(choose(keys, step.key, "a setting"), (key) => {
    const field = settings.find((known) => known.key === key);
    return merged({ ...step, key }, { value: field ? readChange(field, step.value) : E.right(null) });
  });
}

/** It has a number or dice, never both. Dice with no die in them are a number. */
function sized<A extends { readonly amount?: number; readonly dice?: string }>(part: A): Result<A> {
  if ((part.amount === undefined) === (part.dice === undefined)) return invalid("Give either an amount or dice.");
  if (part.dice === undefined) return E.right(part);
  return pipe(
    parseDice(part.dice),
    E.map((dice) =>
      dice.terms.length ? { ...part, dice: printDice(dice) } : { ...part, amount: dice.bonus, dice: undefined },
    ),
  );
}

/** Gives each hit the ids that it keeps through amendments, since its dice are filed under them. */
function numbered(hits: StepOf<"damage">["hits"]): StepOf<"damage">["hits"] {
  const taken = new Set<string>();
  const claim = (caster: CasterId, hit: string): boolean =>
    /^\d+$/.test(hit) && taken.size < taken.add(`${caster}/${hit}`).size;
  const kept = hits.map(({ caster, hit }) => (hit !== undefined && claim(caster, hit) ? hit : undefined));
  let draws = Math.max(0, ...hits.map(({ draw = 0 }) => draw));
  return hits.map(({ caster, amount, dice, draw }, i) => {
    let free = 1;
    if (kept[i] === undefined) while (!claim(caster, String(free))) free++;
    return { caster, amount, dice, hit: kept[i] ?? String(free), draw: draw ?? (dice ? ++draws : undefined) };
  });
}
