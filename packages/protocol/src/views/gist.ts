// Cuts excerpts out of a ruling's events.
import {
  byId,
  canonical,
  casterOf,
  EMPTY,
  type Event,
  isDeclaration,
  isEvent,
  type SharedEvent,
  type State,
} from "@castlog/core";
import type { Excerpt } from "../commits/excerpt.ts";
import { nameIn } from "../sentences/standing.ts";

/** Every string within a value, and so every id that it mentions. */
export const stringsIn = (value: unknown): string[] =>
  typeof value === "string"
    ? [value]
    : typeof value === "object" && value
      ? Object.values(value).flatMap(stringsIn)
      : [];

/** By id, the names of all that a value mentions. */
export function namesFor(value: unknown, before: State, after: State): Excerpt["names"] {
  const named = stringsIn(value).flatMap((id) => {
    const name = nameIn(before, id) ?? nameIn(after, id);
    return name === undefined ? [] : [[id, name]];
  });
  return Object.fromEntries(named);
}

/** An excerpt is only for telling, so it must never be what makes a commit too large. */
const MOST_TABLE_CHARACTERS = 64_000;
const MOST_EVENTS = 200;

/** Of the table, only what the events mention, and what their casters hold. Nothing, if that is still too much. */
function touchedBy(events: readonly Event[], state: State): State | undefined {
  const { casters, masked, effects, settings, clock } = state;
  const ids = new Set(stringsIn(events));
  const isMentioned = ({ id }: { readonly id: string }): boolean => ids.has(id);
  const isRelisted = events.some((event) => isEvent(event, "Seen") && event.active);
  const active = isRelisted ? state.active : state.active.filter(isMentioned);
  for (const id of stringsIn(active)) ids.add(id);
  const involved = casters.filter(isMentioned);
  for (const id of stringsIn(involved.map(({ sheet }) => sheet))) ids.add(id);
  // Long texts and lists are kept only where an event may change them.
  const changedBy = (...types: Types): Set<string> => new Set(stringsIn(events.filter((event) => isAny(event, types))));
  const [seen, written] = [changedBy("Seen"), changedBy("Seen", "CasterAdjusted", "EffectDefined", "CreatureDefined")];
  const slice: State = {
    ...EMPTY,
    casters: involved.map((caster) => ({
      ...caster,
      learned: caster.learned.filter(({ effect }) => seen.has(caster.id) || ids.has(effect)),
      skills: written.has(caster.id) ? caster.skills : undefined,
      notes: written.has(caster.id) ? caster.notes : undefined,
    })),
    masked: masked.filter(isMentioned),
    effects: effects
      .filter(isMentioned)
      .map((effect) => (written.has(effect.id) ? effect : { ...effect, description: undefined })),
    active,
    creatures: state.creatures?.filter(isMentioned),
    encounters: state.encounters?.filter(isMentioned),
    settings,
    clock,
  };
  return JSON.stringify(slice).length <= MOST_TABLE_CHARACTERS ? slice : undefined;
}

export function excerptOf({ before, after, events: all }: Happening): Excerpt {
  const events = all.slice(0, MOST_EVENTS);
  return { events, names: namesFor(events, before, after), before: touchedBy(events, before) };
}

/** A ruling's events, between the table before them and the table after them. */
export interface Happening {
  readonly before: State;
  readonly after: State;
  readonly events: readonly Event[];
}

type Types = readonly SharedEvent["type"][];
const isAny = (event: Event, types: Types): boolean => types.some((type) => type === event.type);

/** Events that are the point of their ruling, though others come before them. */
const PURPOSES: Types = ["FightStarted", "CasterRemoved", "EffectRemoved", "EffectForgotten"];
/** Where none of those says it, these do, though the ticks of a rest or a replaced condition come first. */
const NEXT_PURPOSES: Types = ["Rested", "EffectBegan", "VisibilityChanged"];
/** Events that only lead up to another. */
const PRELUDES: Types = ["AmountRolled", "WardUsed", "RoundReached", "RollClosed"];
/** Events of which a run is told as one list. */
const LISTED: Types = ["CasterAdded", "EffectDefined", "EffectLearned", "EffectForgotten", "Rested"];
/** Events that are told by what they change. */
const COMPARED: Types = [
  "CasterAdjusted",
  "EffectDefined",
  "Rested",
  "Seen",
  "EffectEnded",
  "CreatureDefined",
  "EncounterDefined",
];
/** The turn that a `next` comes to. */
export const turnTakenIn = (events: readonly Event[]): Event | undefined =>
  events[0]?.type === "TurnEnded" ? events.findLast((event) => isEvent(event, "TurnBegan")) : undefined;

const MOST_LISTED = 8;

/** The event that says best what a ruling was. */
export const mainOf = (before: State, events: readonly Event[]): Event | undefined =>
  events.find(isDeclaration) ??
  turnTakenIn(events) ??
  events.findLast((event) => isAny(event, PURPOSES) && !byId(before.casters, casterOf(event))?.summoner) ??
  events.find((event) => isAny(event, NEXT_PURPOSES) && !(isEvent(event, "EffectBegan") && event.caster)) ??
  events.find((event) => !isAny(event, PRELUDES));

/** The events that say in a few words what a ruling was: its gist. */
export function gistOf({ before, after, events }: Happening): Excerpt {
  const main = mainOf(before, events);
  if (!main) return { events: [], names: {} };
  const run = isAny(main, LISTED) ? events.filter(({ type }) => type === main.type) : [main];
  const kept = run.slice(0, MOST_LISTED);
  return {
    events: kept,
    names: namesFor(kept, before, after),
    before: isAny(main, COMPARED) ? touchedBy(kept, before) : undefined,
    cut: run.length > kept.length || undefined,
  };
}

/** The part of the table by which the difference between two versions of a ruling is told. */
export function contextOf(was: readonly Event[], now: Happening): Excerpt {
  const [old, fresh] = [new Set(was.map(canonical)), new Set(now.events.map(canonical))];
  const differing = [
    ...was.filter((event) => !fresh.has(canonical(event))),
    ...now.events.filter((event) => !old.has(canonical(event))),
  ];
  return { events: [], names: {}, before: touchedBy([...differing, ...gistOf(now).events], now.before) };
}
