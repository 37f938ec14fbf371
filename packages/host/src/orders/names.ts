// From the names that people type to ids.

import type { Named, Result, TypedName } from "@castlog/core";
import {
  allById,
  byId,
  type Caster,
  type CasterId,
  type CreatureId,
  conditionsOf,
  type EffectId,
  each,
  find,
  GROUPS,
  type MaskedCaster,
  matching,
  named,
  nameOfActive,
  refuse,
  type State,
  series,
  unlessNone,
} from "@castlog/core";
import { nameIn } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";

export function casterNamed({ casters, masked }: State, typed: TypedName): Result<CasterId> {
  const known: readonly (Caster | MaskedCaster)[] = masked.length ? [...casters, ...masked] : casters;
  const found = find(known, typed, "caster");
  return E.isLeft(found) ? found : E.right(found.right.id);
}

export function effectNamed({ effects }: State, typed: TypedName): Result<EffectId> {
  const found = find(effects, typed, "Effect");
  return E.isLeft(found) ? found : E.right(found.right.id);
}

/** One caster, or a group of them. To a player, who cannot tell, every masked caster is a foe. */
function castersMeant(state: State, typed: TypedName): Result<readonly CasterId[]> {
  const group = typed.length <= 6 ? GROUPS.find((word) => word === typed.trim().toLowerCase()) : undefined;
  const { found = [], whole } = group ? matching<Named>([...state.casters, ...state.masked], group) : {};
  if (!group || whole) return E.map((id: CasterId) => [id])(casterNamed(state, typed));
  if (found.length)
    return refuse(
      "ambiguous-name",
      `"${typed}" could be the group, or ${series(
        found.map(({ name }) => name),
        "or",
      )}. Write the names out.`,
    );
  const members = [
    ...state.casters.filter(({ foe }) => group === "all" || foe === (group === "foes")),
    ...(group === "party" ? [] : state.masked),
  ];
  return members.length
    ? E.right(members.map(({ id }) => id))
    : refuse("unknown-caster", `"${group}" is nobody just now.`);
}

/** Where several are accepted, `party`, `foes` and `all` stand for their casters. */
export const castersNamed = (state: State, typed: readonly TypedName[] = []): Result<readonly CasterId[]> =>
  E.map((groups: readonly (readonly CasterId[])[]) => groups.flat())(each(typed, (name) => castersMeant(state, name)));

export const creatureNamed = ({ creatures = [] }: State, typed: string): Result<CreatureId> =>
  E.map(({ id }: Named) => id)(find(creatures, typed, "creature"));

export const encounterNamed = ({ encounters = [] }: State, typed: string): Result<CreatureId> =>
  E.map(({ id }: Named) => id)(find(encounters, typed, "encounter"));

type WithId<A> = Omit<A, "caster"> & { readonly caster: CasterId };

export const withCaster = <A extends { readonly caster: TypedName }>(state: State, part: A): Result<WithId<A>> =>
  E.map((caster: CasterId) => ({ ...part, caster }))(casterNamed(state, part.caster));

export const withCasters = <A extends { readonly caster: TypedName }>(
  state: State,
  parts: readonly A[] = [],
): Result<readonly WithId<A>[]> =>
  pipe(
    each(parts, (part) =>
      E.map((ids: readonly CasterId[]) => ids.map((caster) => ({ ...part, caster })))(castersMeant(state, part.caster)),
    ),
    E.map((groups) => groups.flat()),
  );

/** For a step that is about one `caster`, and perhaps `others`. */
export function withOthers<A extends { readonly caster: TypedName; readonly others?: readonly TypedName[] }>(
  state: State,
  step: A,
): Result<Omit<A, "caster" | "others"> & { readonly caster: CasterId; readonly others?: readonly CasterId[] }> {
  return E.map((ids: readonly CasterId[]) => {
    const [caster = "", ...others] = new Set(ids);
    return { ...step, caster, others: unlessNone(others) };
  })(castersNamed(state, [step.caster, ...(step.others ?? [])]));
}

/** "b" means the caster's own Bolt even if the book has other Effects in B. A full name always means itself. */
export function effectCastBy(state: State, caster: CasterId, typed: TypedName): Result<EffectId> {
  const inBook = effectNamed(state, typed);
  if (E.isRight(inBook) || inBook.left.code !== "ambiguous-name") return inBook;
  const learned = byId(state.casters, caster)?.learned.map(({ effect }) => effect) ?? [];
  const own = effectNamed({ ...state, effects: allById(state.effects, learned) }, typed);
  return E.isRight(own) ? own : inBook;
}

/** One that this caster bears, as `end` stores it: its Effect's id, or else its name. */
export function conditionNamed(state: State, bearer: CasterId, typed: string): Result<string> {
  const all = conditionsOf(state, bearer).map((active) => {
    const name = nameOfActive(state, active);
    return { id: active.effect ?? name, name };
  });
  const borne = all.filter((one) => named(all, one.name) === one);
  const found = find(borne, typed, "condition");
  if (E.isRight(found) || found.left.code === "ambiguous-name") return E.map(({ id }: Named) => id)(found);
  const has = borne.length ? `only ${series(borne.map(({ name }) => name))}` : "no condition";
  return refuse(
    "not-active",
    `${nameIn(state, bearer)} does not bear "${nameIn(state, typed) ?? typed}", and has ${has}.`,
  );
}

/** A past table whose casters and Effects go by their present names first, since those are what the GM sees. */
export function underPresentNames(past: State, present: State): State {
  const renamed = <A extends Named>(then: readonly A[], now: readonly A[] | undefined): A[] =>
    then.map((one) => {
      const name = byId(now, one.id)?.name ?? one.name;
      return name === one.name ? one : { ...one, name, formerly: one.name };
    });
  return {
    ...past,
    casters: renamed(past.casters, present.casters),
    effects: renamed(past.effects, present.effects),
    creatures: past.creatures && renamed(past.creatures, present.creatures),
  };
}
