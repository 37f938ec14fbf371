// What the players are told of a ruling: the events that an allow-list lets through, and then one `Seen` for whatever
// else has changed in how the table looks. Folding that always gives `playersState` of the GM's state.

import type { CasterId, Event, MaskedCaster, Ruleset, State, Visibility } from "@castlog/core";
import {
  byId,
  casterOf,
  declaredIn,
  fold,
  isChecked,
  isEvent,
  isShared,
  modifiersIn,
  type RuleEvent,
} from "@castlog/core";
import type { Audience, Ruling } from "../commits/ruling.ts";
import { castersIn } from "./involved.ts";
import type { Sight } from "./players-conditions.ts";
import { isConditionEvent, ShownConditions } from "./players-conditions.ts";
import { difference, maskDifference, maskOf, playersState } from "./players-state.ts";

const DARKNESS: Readonly<Record<Visibility, number>> = { open: 0, masked: 1, hidden: 2 };

export const isDarker = (a: Visibility, b: Visibility): boolean => DARKNESS[a] > DARKNESS[b];

/** The darker of how the caster stands at this place in the timeline, and how it stood when the ruling was made. */
export function sightIn({ veiled }: Audience, before: State, after: State): Sight {
  return (id) => {
    const placed = (byId(before.casters, id) ?? byId(after.casters, id))?.visibility ?? "hidden";
    const recorded = veiled?.[id];
    return recorded && isDarker(recorded, placed) ? recorded : placed;
  };
}

/** What one ruling's events are cut down by. */
interface Screen {
  readonly rules: Ruleset;
  readonly sight: Sight;
  readonly before: State;
  readonly events: readonly Event[];
  readonly conditions: ShownConditions;
}

const inSight = (sight: Sight, ids: readonly CasterId[] | undefined): readonly CasterId[] | undefined => {
  const seen = ids?.filter((id) => sight(id) !== "hidden");
  return seen?.length ? seen : undefined;
};

function withoutUnnamed(event: RuleEvent): RuleEvent {
  const modifiers = modifiersIn(event);
  if (!modifiers.some(({ unnamed }) => unnamed)) return event;
  const cut = {
    ...event,
    modifiers: modifiers.map((one) => (one.unnamed ? { key: "modifier", value: one.value } : one)),
  };
  return cut;
}

/** They see a masked caster's turns. Of its check they see the outcome, and of its resistance too, if they saw the cast. */
function ofMasked(event: Event, { sight, events }: Screen): Event | undefined {
  if (isEvent(event, "TurnBegan") || isEvent(event, "TurnEnded")) return event;
  const sawCast = (): boolean => sight(declaredIn(events)?.caster ?? "") === "open";
  if (isEvent(event, "EffectResisted")) return sawCast() ? event : undefined;
  if (!isChecked(event) || (event.resists && !sawCast())) return undefined;
  return { type: event.type, caster: event.caster, outcome: event.outcome, resists: event.resists, masked: true };
}

function cutDown(event: Event, screen: Screen): Event | undefined {
  const { rules, sight, before, conditions } = screen;
  if (isConditionEvent(event)) return conditions.tell(event);
  const caster = casterOf(event);
  const visibility = caster === undefined ? "open" : sight(caster);
  if (visibility !== "open") return visibility === "masked" ? ofMasked(event, screen) : undefined;
  if (!isShared(event)) return rules.told.includes(event.type) ? withoutUnnamed(event) : undefined;
  const isOfUnknown = "condition" in event && event.condition !== undefined && !conditions.find(event.condition);
  switch (event.type) {
    case "CastDeclared":
    case "CheckDeclared": {
      const targets = inSight(sight, event.targets);
      return targets?.length === event.targets?.length ? event : { ...event, targets };
    }
    case "Described":
      return event.on ? { ...event, on: inSight(sight, event.on) } : event;
    case "RollAwaited":
      return event.shownTerms ? { ...event, terms: event.shownTerms, shownTerms: undefined } : event;
    case "RollClosed":
      return byId(before.pending, event.id)?.secret ? undefined : event;
    // The source is the GM's free text, and may name what is hidden.
    case "DamageTaken":
      return event.source === undefined && !isOfUnknown ? event : { ...event, source: undefined, condition: undefined };
    case "Healed":
    case "ManaSpent":
      return isOfUnknown ? { ...event, condition: undefined } : event;
    case "AmountRolled":
      return isOfUnknown ? undefined : event;
    case "FightStarted":
      return { type: event.type };
    case "SettingChanged":
      return event.secret ? { type: event.type, key: event.key, value: null, masked: true } : event;
    case "FightEnded":
    case "TurnBegan":
    case "TurnEnded":
    case "Said":
    case "SessionStarted":
    case "TimePassed":
    case "DiceRolled":
    case "ManaGained":
    case "ChargeSpent":
    case "Recharged":
    case "EffectResisted":
    case "Fell":
    case "Recovered":
    case "Marked":
    case "Rested":
    case "RollWaived":
    case "DieUnused":
    case "Unaffected":
      return event;
    default:
      return undefined;
  }
}

/** Whether an event that is not told can change nothing that the players see, but for how a masked caster looks. */
function isOffstage(event: Event, before: State): boolean {
  if (isConditionEvent(event) || isEvent(event, "OrderJoined") || isEvent(event, "TurnBegan")) return false;
  if (isEvent(event, "FightUnderway")) return true;
  const visibility = byId(before.casters, casterOf(event))?.visibility ?? "open";
  return visibility !== "open" && !isEvent(event, "CasterRemoved") && !isEvent(event, "VisibilityChanged");
}

/** The masked casters that are not the same in the other state, as the players see them. */
function masksThatDiffer({ casters }: State, other: State): MaskedCaster[] {
  return casters.filter((caster, i) => caster.visibility === "masked" && caster !== other.casters[i]).map(maskOf);
}

export function project(rules: Ruleset, { events, audience }: Ruling, before: State, after: State): readonly Event[] {
  const sight = sightIn(audience, before, after);
  const screen = { rules, sight, before, events, conditions: new ShownConditions(before, after, sight) };
  const told: Event[] = [];
  let isPlain = true;
  for (const event of events) {
    const cut = audience.secret ? undefined : cutDown(event, screen);
    if (cut) told.push(cut);
    // `cutDown` has told all that shows of a condition, unless the whole ruling is secret.
    else isPlain &&= (isConditionEvent(event) && !audience.secret) || isOffstage(event, before);
  }
  for (const id in audience.veiled) isPlain &&= audience.veiled[id] === byId(before.casters, id)?.visibility;
  // Comparing whole tables makes a long revision three times as slow. Comparing less can only ever show less.
  if (isPlain && told.length === events.length) return told;
  const seen = isPlain
    ? maskDifference(masksThatDiffer(before, after), masksThatDiffer(after, before))
    : difference(fold(playersState(before), told, { ruling: audience.shownAs ?? 0 }), playersState(after));
  return seen ? [...told, seen] : told;
}

/** Adds the casters that the ruling now involves, and that are not open, to its record of who may see it, but for `known`. */
export function veilsOf(
  { audience, events }: Ruling,
  before: State,
  after: State,
  known: readonly CasterId[],
): Audience["veiled"] {
  let { veiled } = audience;
  for (const id of castersIn(events)) {
    const visibility = (byId(after.casters, id) ?? byId(before.casters, id))?.visibility ?? "open";
    if (visibility !== "open" && !veiled?.[id] && !known.includes(id)) veiled = { ...veiled, [id]: visibility };
  }
  return veiled;
}
