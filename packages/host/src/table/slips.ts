// Warns of what a ruling was allowed to do, but most likely did not mean.
import {
  byId,
  didYouMean,
  type Event,
  isEvent,
  isSameName,
  LIMITS,
  ROLLS,
  type State,
  same,
  unlessNone,
} from "@castlog/core";
import { printRunning } from "@castlog/protocol";

const hitsNobody = (events: readonly Event[]): boolean =>
  events.some((event) => isEvent(event, "AmountRolled") && (event.of === "damage" || event.of === "healing")) &&
  events.some((event) => isEvent(event, "CastDeclared") && !event.targets) &&
  !events.some((event) => isEvent(event, "Healed") || (isEvent(event, "Described") && event.on));

/** The skills that an event speaks of. */
function skillsNamedBy(event: Event): readonly string[] {
  if (isEvent(event, "CasterAdjusted")) return event.set.skills?.map(({ name }) => name) ?? [];
  if (isEvent(event, "EffectBegan")) return event.caster === undefined ? (event.bonusTo ?? []) : [];
  if (!isEvent(event, "EffectDefined")) return [];
  const { resist, bonusTo = [] } = event.defined;
  return resist === undefined ? bonusTo : [resist, ...bonusTo];
}

/** A skill that nobody has may be meant for later. One that is nearly a known one is more likely a typo. */
function misspeltSkills(events: readonly Event[], { casters, creatures = [] }: State): string[] {
  const spoken = events.flatMap(skillsNamedBy).slice(0, LIMITS.skills);
  if (spoken.length === 0) return [];
  const known = [...new Set([...casters, ...creatures].flatMap(({ skills = [] }) => skills.map(({ name }) => name)))];
  return [...new Set(spoken)].flatMap((skill) => {
    const isKnown = [...known, ...ROLLS].some((name) => isSameName(name, skill));
    const hint = isKnown ? "" : didYouMean(skill, known);
    return hint ? `${skill} is a new skill at this table.${hint}` : [];
  });
}

/** A cast keeps the parts with which it began, so rewriting its Effect does not reach it. */
function stillRunning(events: readonly Event[], before: State): string[] {
  return events.flatMap((event) => {
    const old = isEvent(event, "EffectDefined") ? byId(before.effects, event.defined.id) : undefined;
    const { name, cost, description } = old ?? {};
    const isChanged = isEvent(event, "EffectDefined") && !same(old, { ...event.defined, name, cost, description });
    return (old && isChanged && printRunning(before, old)) || [];
  });
}

const fightsTheFallen = (events: readonly Event[], { casters }: State): boolean =>
  events.some((event) => isEvent(event, "FightStarted")) && casters.some(({ foe, fallen }) => foe && fallen);

/** `events` are those that the sender is told. Only the GM's can speak of skills. */
export const slipsIn = (events: readonly Event[], before: State): readonly string[] | undefined =>
  unlessNone([
    ...(hitsNobody(events) ? ["The cast has no target, so its dice changed nobody's HP."] : []),
    ...(fightsTheFallen(events, before)
      ? ["Foes who fell earlier are still at the table, until you clear the fallen."]
      : []),
    ...misspeltSkills(events, before),
    ...stillRunning(events, before).slice(0, 5),
  ]);
