// Whether a ruling's events can have come from the table before them, whatever the rules were at the time. They cannot,
// if the writer had a state from another history, or the log was put together from two.

import type { Ruleset } from "@castlog/core";
import {
  byId,
  type Caster,
  casterOf,
  type Event,
  evolve,
  isEvent,
  isShared,
  knows,
  type State,
  UNNUMBERED,
} from "@castlog/core";

const isWithinPools = ({ hp, maxHp, mp, maxMp }: Caster): boolean => hp >= 0 && hp <= maxHp && mp >= 0 && mp <= maxMp;

function fits(rules: Ruleset, event: Event, before: State, after: State): boolean {
  if (isEvent(event, "CasterAdded")) return !byId(before.casters, event.added.id);
  // The turn of a summoned creature that has just left is still passed over.
  const caster = isEvent(event, "TurnBegan") ? undefined : casterOf(event);
  if (caster === undefined) return true;
  const was = byId(before.casters, caster);
  const is = byId(after.casters, caster) ?? was;
  if (!was || !is || !isWithinPools(is)) return false;
  if (!isShared(event)) return rules.fits?.(event, was) ?? true;
  switch (event.type) {
    case "DamageTaken":
      return event.lost + (event.absorbed ?? 0) === event.amount || is.hp === 0;
    case "WardUsed":
      return (byId(before.active, event.id)?.wards?.[caster] ?? -1) >= event.amount;
    case "Healed":
      return event.gained === event.amount || event.limit !== undefined || is.hp === is.maxHp;
    case "Rested":
      return !event.full || is.mp === is.maxMp;
    case "Fell":
      return was.hp === 0 && !was.fallen;
    case "Recovered":
      return was.hp > 0 && was.fallen;
    case "CastDeclared":
      return knows(was, event.effect) && !was.fallen && (event.targets ?? []).every((id) => byId(before.casters, id));
    case "EffectLearned":
      return byId(before.effects, event.effect) !== undefined;
    case "EffectEnded":
      return byId(before.active, event.id) !== undefined;
    case "RollClosed":
      return byId(before.pending, event.id) !== undefined;
    default:
      return true;
  }
}

export function eventsFit(rules: Ruleset, start: State, events: readonly Event[]): boolean {
  let state = start;
  for (const event of events) {
    const before = state;
    state = evolve(before, event, UNNUMBERED);
    if (!fits(rules, event, before, state)) return false;
  }
  return events.every((event) => {
    const hurt = isEvent(event, "DamageTaken") ? byId(state.casters, event.caster) : undefined;
    return !hurt || hurt.hp > 0 || hurt.fallen;
  });
}
