// How the table looks to the players. Everything here is an allow-list: what is not named is not shown.

import type { Caster, MaskedCaster, Pending, Seen, State } from "@castlog/core";
import { byId, byIdNear, type Fight, inIdOrder, isIncapacitated, same } from "@castlog/core";
import type { Sight } from "./players-conditions.ts";
import { shownActive } from "./players-conditions.ts";

function remembered<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

function inTheOpen(caster: Caster): Caster {
  if (caster.notes === undefined && caster.creature === undefined) return caster;
  const { id, name, hp, maxHp, mp, maxMp, foe, visibility, dice, fallen, mark, learned, sheet, skills, ownMp } = caster;
  const { initiative, summoner } = caster;
  return {
    id,
    name,
    hp,
    maxHp,
    mp,
    maxMp,
    foe,
    visibility,
    dice,
    fallen,
    mark,
    learned,
    sheet,
    skills,
    ownMp,
    initiative,
    summoner,
  };
}

/** A hidden caster is never in the order. */
function shownFight({ round, turn, order }: Fight, open: readonly Caster[]): Fight {
  const ids = new Set(open.map(({ id }) => id));
  return { round, turn, order: order.map((place) => (ids.has(place.caster) ? place : { caster: place.caster })) };
}

const shownSettings = ({ settings, secretSettings }: State): State["settings"] =>
  secretSettings
    ? Object.fromEntries(Object.entries(settings).filter(([key]) => !secretSettings.includes(key)))
    : settings;

export function shownPending({
  id,
  caster,
  kind,
  key,
  owner,
  terms,
  shownTerms,
  effect,
  shownAs = 0,
}: Pending): Pending {
  return { id, caster, kind, key, owner, terms: shownTerms ?? terms, effect, ruling: shownAs };
}

export function maskOf(caster: Caster): MaskedCaster {
  const { id, name, hp, maxHp } = caster;
  const standing = hp === maxHp ? "unhurt" : hp * 2 > maxHp ? "hurt" : "badly hurt";
  return { id, name, health: isIncapacitated(caster) ? "down" : standing };
}

export const playersState = remembered((state: State): State => {
  const casters = state.casters.filter(({ visibility }) => visibility === "open").map(inTheOpen);
  const masked = state.casters.filter(({ visibility }) => visibility === "masked").map(maskOf);
  const known = new Set<string>();
  for (const { learned } of casters) for (const { effect } of learned) known.add(effect);
  const isOpen = ({ caster, secret }: Pending): boolean => !secret && byId(casters, caster) !== undefined;
  const sight: Sight = (id) => byId(state.casters, id)?.visibility ?? "hidden";
  return {
    casters,
    masked,
    // The rest of the book is the GM's: it may hold what a hidden foe casts.
    effects: inIdOrder(state.effects.filter(({ id }) => known.has(id))),
    active: state.active.flatMap((active) => shownActive(state, active, sight) ?? []),
    pending: state.pending.filter(isOpen).map(shownPending),
    sessions: state.sessions.map(({ name, shownAs = 0 }) => ({ name, ruling: shownAs })),
    settings: shownSettings(state),
    clock: state.clock,
    fight: state.fight && shownFight(state.fight, casters),
  };
});

type Identified = { readonly id: string };

const idsOf = (items: readonly Identified[]): string[] => items.map(({ id }) => id);

function changed<A extends Identified>(old: readonly A[], now: readonly A[]): A[] | undefined {
  const differing = now.filter((item, i) => !same(byIdNear(old, i, item.id), item));
  return differing.length ? differing : undefined;
}

/** Whether new arrivals at the end, and nothing else, explain the order of the list. */
function keepsOrder(old: readonly Identified[], now: readonly Identified[]): boolean {
  const present = new Set(idsOf(now));
  return old.filter(({ id }) => present.has(id)).every(({ id }, i) => now[i]?.id === id);
}

/** The same as `difference`, where nothing but these masks can differ. */
export function maskDifference(old: readonly MaskedCaster[], now: readonly MaskedCaster[]): Seen | undefined {
  const masked = changed(old, now);
  return masked && { type: "Seen", masked };
}

/** The view-only event that turns one players' state into another, if they differ. */
export function difference(old: State, now: State): Seen | undefined {
  if (same(old, now)) return undefined;
  const present = new Set(idsOf([...now.casters, ...now.masked, ...now.effects]));
  const gone = idsOf([...old.casters, ...old.masked, ...old.effects]).filter((id) => !present.has(id));
  const ordered = keepsOrder(old.casters, now.casters) && keepsOrder(old.masked, now.masked);
  const ifNew = <K extends keyof State>(key: K): State[K] | undefined =>
    same(old[key], now[key]) ? undefined : now[key];
  return {
    type: "Seen",
    gone: gone.length ? gone : undefined,
    casters: changed(old.casters, now.casters),
    masked: changed(old.masked, now.masked),
    effects: changed(old.effects, now.effects),
    order: ordered ? undefined : idsOf([...now.casters, ...now.masked]),
    active: ifNew("active"),
    pending: ifNew("pending"),
    sessions: ifNew("sessions"),
    settings: ifNew("settings"),
    secretSettings: same(old.secretSettings, now.secretSettings) ? undefined : (now.secretSettings ?? []),
    clock: ifNew("clock"),
    fight: same(old.fight, now.fight) ? undefined : (now.fight ?? null),
    creatures: same(old.creatures, now.creatures) ? undefined : (now.creatures ?? []),
    encounters: same(old.encounters, now.encounters) ? undefined : (now.encounters ?? []),
  };
}
