// Lists of things that have ids. None of these changes the list that it is given.

import { byId } from "../state.ts";

/** Ids are random, so this order tells nothing about when the GM wrote an Effect. */
export const inIdOrder = <A extends { readonly id: string }>(items: readonly A[]): A[] =>
  items.toSorted((a, b) => (a.id < b.id ? -1 : 1));

export const unlessNone = <A>(items: readonly A[]): readonly A[] | undefined => (items.length ? items : undefined);

export const without = <A extends { readonly id: string }>(items: readonly A[], ids: readonly string[]): A[] =>
  items.filter(({ id }) => !ids.includes(id));

export function put<A extends { readonly id: string }>(items: readonly A[], one: A): A[] {
  const known = byId(items, one.id);
  return known ? items.with(items.indexOf(known), one) : items.concat(one);
}

export function upsert<A extends { readonly id: string }>(items: readonly A[], fresh: readonly A[]): A[] {
  return [...items.map((item) => byId(fresh, item.id) ?? item), ...fresh.filter(({ id }) => !byId(items, id))];
}
