// From the names that people type to ids.

import type { Named, Result, TypedName } from "@castlog/core";
import {
  allById,
  byId,
  type Caster,
  type CasterId,
  conditionsOf,
  type EffectId,
  each,
  find,
  type MaskedCaster,
  named,
  nameOfActive,
  refuse,
  type State,
  series,
} from "@castlog/core";
import { nameIn } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";

export function casterNamed({ casters, masked }: State, typed: TypedName): Result<CasterId> {
  const known: readonly (Caster | MaskedCaster)[] = masked.length ? [...casters, ...masked] : casters;
  const found = find(known, typed, "caster");
  return E.isLeft(found) ? found : E.right(found.right.id);
}

export function effectNamed({ effects }: State, typed: TypedName): Result<EffectId> {
  const found = find(effects, typed, "Effect");
  return E.isLeft(found) ? found : E.right(found.right.id);
}

export const castersNamed = (state: State, typed: readonly TypedName[] = []): Result<readonly CasterId[]> =>
  each(typed, (name) => casterNamed(state, name));

type WithId<A> = Omit<A, "caster"> & { readonly caster: CasterId };

export const withCaster = <A extends { readonly caster: TypedName }>(state: State, part: A): Result<WithId<A>> =>
  E.map((caster: CasterId) => ({ ...part, caster }))(casterNamed(state, part.caster));

export const withCasters = <A extends { readonly caster: TypedName }>(
  state: State,
  parts: readonly A[] = [],
): Result<readonly WithId<A>[]> => each(parts, (part) => withCaster(state, part));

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
  const renamed = <A extends Named>(then: readonly A[], now: readonly A[]): A[] =>
    then.map((one) => {
      const name = byId(now, one.id)?.name ?? one.name;
      return name === one.name ? one : { ...one, name, formerly: one.name };
    });
  return { ...past, casters: renamed(past.casters, present.casters), effects: renamed(past.effects, present.effects) };
}
