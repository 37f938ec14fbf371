// What front ends need to know of a fight, and of who plays whom.
import { byId, type CasterId, isIncapacitated, type State } from "@castlog/core";

/** Whether a seat with these casters plays this one: its own, or what one of them has summoned. */
export function isPlayedBy(state: State, casters: readonly CasterId[], id: CasterId): boolean {
  const summoner = byId(state.casters, id)?.summoner;
  return casters.includes(id) || (summoner !== undefined && isPlayedBy(state, casters, summoner));
}

/** In the order of the fight, and then those who are not in it. With no fight, as they were. */
export function inTurnOrder<A extends { readonly id: string }>({ fight }: State, casters: readonly A[]): readonly A[] {
  const places = fight && new Map(fight.order.map(({ caster }, i) => [caster, i]));
  return places
    ? casters.toSorted((a, b) => (places.get(a.id) ?? places.size) - (places.get(b.id) ?? places.size))
    : casters;
}

/** Whether a fight starts in this ruling, ends in it, or goes into a new round. */
export const marksRound = (before: State, after: State): boolean => before.fight?.round !== after.fight?.round;

export function isDown(state: State, id: CasterId): boolean {
  const caster = byId(state.casters, id);
  return caster ? isIncapacitated(caster) : byId(state.masked, id)?.health === "down";
}
