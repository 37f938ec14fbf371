// Resolves the steps of the bestiary and of a fight.

import type { Named, Result, StepOf, TypedName, TypedStepOf } from "@castlog/core";
import {
  byId,
  type CreatureId,
  creatureFields,
  type Description,
  type EffectId,
  each,
  find,
  GROUPS,
  ifGiven,
  invalid,
  isSameName,
  LIMITS,
  matching,
  merged,
  NAME,
  named,
  readChange,
  readFields,
  readName,
  readNumber,
  refuse,
  requireFields,
  type State,
  type Step,
  unlessNone,
} from "@castlog/core";
import { printTurns } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { casterNamed, castersNamed, creatureNamed, effectNamed, encounterNamed, withCaster } from "./names.ts";

type FightStep = TypedStepOf<
  | "creature"
  | "edit-creature"
  | "remove-creature"
  | "encounter"
  | "remove-encounter"
  | "bring"
  | "fight"
  | "next"
  | "init"
>;

const effectsNamed = (state: State, typed: readonly TypedName[] | undefined): Result<readonly EffectId[] | undefined> =>
  ifGiven(typed, (names) =>
    E.map((ids: readonly EffectId[]) => [...new Set(ids)])(each(names, (name) => effectNamed(state, name))),
  );

/** A creature that is named twice has both counts. */
function lineupOf(state: State, typed: StepOf<"encounter">["members"]): Result<StepOf<"encounter">["members"]> {
  if (typed.length === 0) return invalid("An encounter needs at least one creature.");
  return E.flatMap(
    each(typed, (member) => merged(member, { creature: creatureNamed(state, member.creature) })),
    (members) => {
      const counts = new Map<CreatureId, number>();
      for (const { creature, count = 1 } of members) counts.set(creature, (counts.get(creature) ?? 0) + count);
      return each([...counts], ([creature, count]) =>
        merged({ creature }, { count: readNumber(count, "A count", 1, LIMITS.copies) }),
      );
    },
  );
}

/** A creature's name serves all its copies, though the first of them has the same name. */
function rollerNamed({ casters, creatures = [] }: State, typed: string): Result<string> {
  const whole = matching(creatures, typed).whole
    ? creatures
    : [...creatures, ...casters.filter(({ name }) => !named(creatures, name))];
  return E.map(({ id }: Named) => id)(find(byId(casters, typed) ? casters : whole, typed, "caster"));
}

function initiativesOf(state: State, typed: StepOf<"fight">["inits"] = []): Result<StepOf<"fight">["inits"]> {
  const ofGroup = ({ of, value }: (typeof typed)[number]): Result<readonly { of: string; value: number }[]> => {
    const isGroup = GROUPS.some((word) => isSameName(word, of));
    const ids = isGroup ? castersNamed(state, [of]) : E.map((id: string) => [id])(rollerNamed(state, of));
    // A caster of a creature's name that is no copy of it is meant too.
    const namesakes = state.casters.filter(({ name, creature }) => creature === undefined && isSameName(name, of));
    return E.map((some: readonly string[]) =>
      [...some, ...namesakes.map(({ id }) => id)].map((id) => ({ of: id, value })),
    )(ids);
  };
  return pipe(
    each(typed, ofGroup),
    E.map((groups) => unlessNone([...new Map(groups.flat().map((one) => [one.of, one])).values()])),
  );
}

/** As sent, it may say whose turn it is meant to end. Then a second tap, or one that was kept offline, ends no other. */
function turnEnded(state: State, { caster, round }: TypedStepOf<"next">): Result<StepOf<"next">> {
  const { fight } = state;
  if (!fight) return refuse("no-fight", "There is no fight.", { type: "start-fight" });
  if (fight.turn === undefined) return refuse("incapacitated", "Nobody is in the fight.");
  return E.flatMap(
    ifGiven(caster, (typed) => casterNamed(state, typed)),
    (meant = fight.turn) =>
      meant === fight.turn && (round ?? fight.round) === fight.round
        ? E.right({ type: "next", caster: meant, round: fight.round })
        : refuse("stale-order", `That turn is over. ${printTurns(state)}.`),
  );
}

export function resolveFightStep(rules: Description, state: State, step: FightStep): Result<Step> {
  const fields = creatureFields(rules);
  switch (step.type) {
    case "creature":
      return merged(step, {
        name: readName(step.name),
        fields: E.flatMap(readFields(fields, step.fields, "a creature"), (values) =>
          step.from ? E.right(values) : requireFields(fields, values, step.name),
        ),
        knows: effectsNamed(state, step.knows),
        from: ifGiven(step.from, (typed) => casterNamed(state, typed)),
      });
    case "edit-creature":
      if (!step.knows && !step.visibility && Object.keys(step.fields ?? {}).length === 0)
        return invalid("Say what to change.");
      return merged(step, {
        creature: creatureNamed(state, step.creature),
        fields: ifGiven(step.fields, (given) => readFields([NAME, ...fields], given, "a creature", readChange)),
        knows: effectsNamed(state, step.knows),
      });
    case "remove-creature":
      return merged(step, { creature: creatureNamed(state, step.creature) });
    case "encounter":
      return merged(step, { name: readName(step.name), members: lineupOf(state, step.members) });
    case "remove-encounter":
      return merged(step, { encounter: encounterNamed(state, step.encounter) });
    case "bring": {
      const { creatures = [], encounters = [] } = state;
      const known =
        matching(encounters, step.creature).whole && !matching(creatures, step.creature).whole ? encounters : creatures;
      return merged(step, { creature: E.map(({ id }: Named) => id)(find<Named>(known, step.creature, "creature")) });
    }
    case "fight":
      return merged(step, {
        encounter: ifGiven(step.encounter, (typed) => encounterNamed(state, typed)),
        inits: initiativesOf(state, step.inits),
      });
    case "next":
      return turnEnded(state, step);
    case "init":
      return withCaster(state, step);
  }
}
