// All that can happen at a table. A ruleset adds its own in its `events.ts`: both have `EffectCast`, and d100 has
// `ConcentrationBroken`, among others.

import * as t from "io-ts";
import { ActiveId, CasterId, CreatureId, EffectId, PendingId } from "./data/brands.ts";
import { Count, Integer, Limited, list, nullable, oneOf, shape, tagged, variant } from "./data/codec.ts";
import { Answer, twists } from "./dice/inputs.ts";
import {
  Active,
  activeProps,
  Caster,
  Creature,
  DiceMode,
  Effect,
  Encounter,
  Fields,
  Fight,
  fightSecrets,
  Mark,
  MaskedCaster,
  Pending,
  promptOptions,
  promptProps,
  Round,
  Session,
  Skill,
  Value,
  Visibility,
} from "./state.ts";

const caster = CasterId;
const effect = EffectId;
const yes = t.literal(true);
/** The condition whose tick or upkeep it is. */
const condition = ActiveId;

export const Healing = oneOf("magic", "natural", "medicine");
export type Healing = t.TypeOf<typeof Healing>;

/** What dice can be rolled for. */
export const Rollable = oneOf("damage", "healing", "ward", "mana", "duration");
export type Rollable = t.TypeOf<typeof Rollable>;

const Adjusted = shape(
  {},
  {
    name: t.string,
    hp: Count,
    maxHp: Count,
    mp: Count,
    maxMp: Count,
    foe: t.boolean,
    dice: DiceMode,
    notes: t.string,
    skills: list(Skill),
    initiative: Integer,
    ownMp: yes,
  },
);

/** View-only: how things now look to the players, where their other events do not tell it. Never in the GM's log. */
export const Seen = variant(
  "Seen",
  {},
  {
    gone: list(t.string),
    casters: list(Caster),
    masked: list(MaskedCaster),
    effects: list(Effect),
    order: list(caster),
    active: list(Active),
    pending: list(Pending),
    sessions: list(Session),
    settings: Fields,
    secretSettings: list(t.string),
    clock: Count,
    fight: nullable(Fight),
    creatures: list(Creature),
    encounters: list(Encounter),
  },
);
export type Seen = t.TypeOf<typeof Seen>;

/**
 * The events that every ruleset shares. They hold ids, keys and numbers, and no words but those that a person typed.
 * A healing's `limit` and the `why` of `Unaffected` are keys of reasons.
 */
export const SharedEvent = tagged(
  /** A `secret` one is the GM's. Players are told of it as `masked`, with no value. */
  variant("SettingChanged", { key: t.string, value: Value }, { secret: yes, masked: yes }),
  variant("CasterAdded", { added: Caster }),
  variant("CasterAdjusted", { caster, set: Adjusted, sheet: Fields }),
  variant("CasterRemoved", { caster }),
  variant("VisibilityChanged", { caster, visibility: Visibility }),
  variant("EffectDefined", { defined: Effect }),
  variant("EffectRemoved", { effect }),
  variant("EffectLearned", { caster, effect }, { sheet: Fields, spent: Count, forced: yes }),
  variant("EffectForgotten", { caster, effect }),
  variant(
    "CastDeclared",
    { caster, effect },
    { targets: list(caster), forced: yes, free: yes, automatic: yes, extra: Count, more: Integer },
  ),
  /** A check against a bare number has no `skill`. */
  variant("CheckDeclared", { caster }, { skill: t.string, targets: list(caster) }),
  variant("ManaSpent", { caster, amount: Count }, { condition }),
  variant("ManaGained", { caster, amount: Count, gained: Count }),
  variant("ChargeSpent", { caster, effect }),
  variant("Recharged", { caster, effect }),
  variant(
    "AmountRolled",
    { caster, of: Rollable, dice: t.string, total: Count },
    { faces: list(Count), physical: yes, condition },
  ),
  /** Dice that are no caster's. */
  variant("DiceRolled", { dice: t.string, total: Count, faces: list(Count) }),
  variant("EffectResisted", { caster }),
  variant("EffectBegan", { id: ActiveId, targets: list(caster) }, { ...activeProps, lasts: Count }),
  variant("RoundReached", { id: ActiveId, round: Round }),
  variant("WardUsed", { id: ActiveId, caster, amount: Count }),
  /** It goes on for its other targets. */
  variant("BearerFreed", { id: ActiveId, bearer: caster }, { caster, effect, cause: t.string }),
  variant("EffectEnded", { id: ActiveId, cause: t.string }, { caster, effect }),
  /** Of the `amount` dealt, wards `absorbed` some, and HP took as much of the rest as there were. */
  variant(
    "DamageTaken",
    { caster, amount: Count, lost: Count },
    { absorbed: Count, source: t.string, kind: t.string, condition },
  ),
  variant("Healed", { caster, amount: Count, gained: Count, kind: Healing }, { limit: t.string, condition }),
  variant("Fell", { caster }),
  variant("Recovered", { caster }),
  variant("Marked", { caster, mark: nullable(Mark) }),
  variant("Rested", { caster, seconds: Count, full: t.boolean, regained: Count }),
  /** `rounds` is how many, where it was given in rounds or falls in a fight. */
  variant("TimePassed", { seconds: Count }, { rounds: Count }),
  /** The table's round has become longer or shorter. */
  variant("Retimed", { id: ActiveId, until: nullable(Count) }, { round: Round }),
  variant("CreatureDefined", { defined: Creature }),
  variant("EncounterDefined", { defined: Encounter }),
  /** Of a creature or an encounter. */
  variant("BestiaryRemoved", { id: CreatureId }),
  variant("FightStarted", {}, { encounter: CreatureId, ...fightSecrets }),
  /** The caster takes the place `before` another, or else the last, and leaves any that it had. */
  variant("OrderJoined", { caster }, { before: caster, initiative: Integer, faces: list(Count), physical: yes }),
  /** To a hidden caster, for when it joins the order. */
  variant("InitiativeGiven", { caster, initiative: Integer }),
  variant("OrderLeft", { leaver: caster }),
  variant("FightUnderway", {}),
  variant("TurnEnded", { caster }),
  /** Also of a turn that is passed over, since what is due in it still happens. */
  variant("TurnBegan", { caster, round: Count }),
  variant("FightEnded", { rounds: Count }),
  variant("RollAwaited", promptProps, promptOptions),
  variant("RollClosed", { id: PendingId, caster, kind: t.string }),
  variant("RollWaived", { caster, kind: t.string }),
  variant("DieUnused", { caster, kind: t.string, answer: Answer }),
  variant("Described", { caster, kind: t.string, text: t.string }, twists),
  variant("Unaffected", { caster, why: t.string }),
  variant("SessionStarted", { name: t.string }),
  variant("Noted", { text: t.string }),
  variant("Said", { text: t.string }, { by: t.string }),
  Seen,
);
export type SharedEvent = t.TypeOf<typeof SharedEvent>;

/** What a ruleset's own event does to its caster. A ruleset has no `evolve`, so no rule can hide in one. */
export const Change = shape({}, { hp: Integer, mp: Integer, add: t.record(t.string, Integer), set: Fields });
export type Change = t.TypeOf<typeof Change>;

export const RuleEvent = shape(
  { type: t.string, caster },
  {
    change: Change,
    effect,
    outcome: t.string,
    /** Of a `Checked`: it is a resistance, or it is all that players are told of a masked caster's. */
    resists: yes,
    masked: yes,
  },
);
export type RuleEvent = t.TypeOf<typeof RuleEvent>;

export type Event = SharedEvent | RuleEvent;

export const isShared = (event: { readonly type: string }): event is SharedEvent => SharedEvent.members.has(event.type);

export type EventOf<T extends SharedEvent["type"]> = Extract<SharedEvent, { type: T }>;

export function isEvent<T extends SharedEvent["type"]>(event: Event, type: T): event is EventOf<T> {
  return event.type === type;
}

export const casterOf = (event: Event): CasterId | undefined => ("caster" in event ? event.caster : undefined);

/** The cast that these events begin, if they do. */
export const declaredIn = (events: readonly Event[]): Extract<SharedEvent, { type: "CastDeclared" }> | undefined =>
  events.find((event) => isEvent(event, "CastDeclared"));

export const isDeclaration = (event: Event): event is EventOf<"CastDeclared" | "CheckDeclared"> =>
  event.type === "CastDeclared" || event.type === "CheckDeclared";

/** Whether it is the ruleset's own verdict on a skill or a resistance. */
export const isChecked = (event: Event): event is RuleEvent => event.type === "Checked";

/** Whether it is the verdict on the roll that its ruling is about: a cast, or a skill check. */
export const isVerdict = (event: Event): event is RuleEvent =>
  isEffectCast(event) || (isChecked(event) && !event.resists);

/** Whether it is the ruleset's own verdict on a cast. */
export const isEffectCast = (event: Event): event is RuleEvent => event.type === "EffectCast";

/** Any event, as far as it can be checked without its ruleset. */
export const Event = new Limited(
  "an event",
  (value): value is Event => SharedEvent.is(value) || (RuleEvent.is(value) && !isShared(value)),
  { type: "object", required: ["type"], properties: { type: { type: "string" } } },
);
