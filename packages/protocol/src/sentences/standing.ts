// A caster's present standing in words, for any front end.

import {
  type Active,
  byId,
  type Caster,
  type CasterId,
  type Description,
  type Effect,
  type EffectId,
  type Field,
  isSet,
  nameOfActive,
  numberIn,
  printField,
  type State,
  series,
  type Value,
} from "@castlog/core";
import type { Naming } from "./parts.ts";
import { printSpan, workingsOf } from "./parts.ts";

/** Of a caster, an Effect, a creature, an encounter or a condition. */
export function nameIn(state: State, id: string | undefined): string | undefined {
  const found =
    byId(state.casters, id) ??
    byId(state.masked, id) ??
    byId(state.effects, id) ??
    byId(state.creatures, id) ??
    byId(state.encounters, id);
  const active = found ? undefined : byId(state.active, id);
  return found?.name ?? ((active && nameOfActive(state, active)) || undefined);
}

export const namesIn =
  (state: State): Naming =>
  (id) =>
    nameIn(state, id);

/** A field's value as people read it: an Effect or a creature by its name. */
export const printValue = (state: State, field: Field, value: Value | undefined): string =>
  (field.kind === "effect" || field.kind === "creature") && typeof value === "string"
    ? (nameIn(state, value) ?? (field.kind === "effect" ? "an Effect" : "a creature"))
    : printField(field, value);

/** What one field of a caster's sheet shows beside their name, such as "Holds Silence". */
export function badgeOf(state: State, field: Field, { sheet }: Caster): string | undefined {
  const value = sheet[field.key];
  return isSet(value) ? field.badge?.replace("{}", () => printValue(state, field, value)) : undefined;
}

export function badges(rules: Description, state: State, caster: Caster): string[] {
  const own = rules.caster.flatMap((field) => badgeOf(state, field, caster) ?? []);
  const down = caster.mark ?? (caster.fallen ? "incapacitated" : undefined);
  return down ? [down, ...own] : own;
}

/** How many of a caster's missing HP are marked apart, as heroic wounds are. */
export const markedWoundsOf = (rules: Description, { sheet }: Caster): number =>
  numberIn(sheet, rules.caster.find(({ scar }) => scar)?.key ?? "");

export const activeOn = (state: State, id: CasterId): Active[] =>
  state.active.filter(({ caster, targets }) => caster === id || targets.includes(id));

/** "Venom on Orc, 50s left", or from the bearer's side, "Venom from Tobin, 3 damage a round, 50s left". */
export function printActive(state: State, active: Active, viewer: string): string {
  const { caster, targets, upkeep, secret } = active;
  const others = targets.length
    ? series(targets.flatMap((id) => (id === viewer ? [] : (nameIn(state, id) ?? []))))
    : "nobody";
  const source = nameIn(state, caster);
  const whom = caster === viewer ? others && ` on ${others}` : source ? ` from ${source}` : "";
  return [
    nameOfActive(state, active) + whom,
    ...(targets.includes(viewer) ? workingsOf(active, viewer) : []),
    ...(upkeep && caster === viewer ? [`${upkeep} MP a round`] : []),
    ...timeLeft(state, active),
    ...(secret ? ["secret"] : []),
  ].join(", ");
}

function timeLeft(state: State, { until, untilRest, inRounds }: Active): string[] {
  if (until === null) return untilRest ? ["until a full rest"] : [];
  // In a fight it ends in the turn in which it began, so its time can be up before that comes.
  return [until <= state.clock ? "ends this round" : `${printSpan(state, until - state.clock, inRounds)} left`];
}

/** Whether this caster holds the Effect, or a cast of it by them is still at work. */
export const isRunning = (state: State, caster: CasterId, effect: EffectId): boolean =>
  Object.values(byId(state.casters, caster)?.sheet ?? {}).includes(effect) ||
  state.active.some((active) => active.caster === caster && active.effect === effect);

/** What a change to an Effect means for the casts of it that are running, if any are. */
export function printRunning(state: State, effect: Effect): string | undefined {
  const names = state.casters.filter(({ id }) => isRunning(state, id, effect.id)).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `${effect.name} is running for ${series(names)}. That goes on as it began, held or not, and a change counts from the next cast.`;
}

/** Whether a condition is good for its bearer or bad. Of one that is only a name, the app cannot know. */
export function kindOfCondition({ bonus = 0, damageEach, healEach, wards }: Active): "plain" | "help" | "harm" {
  if (bonus < 0 || damageEach) return "harm";
  return bonus > 0 || healEach || wards ? "help" : "plain";
}

/** The numbers of a caster's sheet that are worth showing, each with its label. Those that change in play are badges. */
export const sheetNumbers = (rules: Description, state: State, { sheet }: Caster): [label: string, value: string][] =>
  rules.caster
    .filter(({ key, running, initial }) => !running && isSet(sheet[key]) && sheet[key] !== initial)
    .map((field) => [field.label, printValue(state, field, sheet[field.key])]);
