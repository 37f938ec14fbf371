import * as t from "io-ts";
import { ActiveId, CasterId, CreatureId, EffectId, PendingId, ShownNumber } from "./data/brands.ts";
import { Count, decimal, Integer, list, nullable, oneOf, prose, shape, text, whole } from "./data/codec.ts";
import { LIMITS } from "./data/limits.ts";

export const Value = t.union([
  prose(LIMITS.prose),
  decimal(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  t.boolean,
  t.null,
  list(text(LIMITS.text), 2 * LIMITS.skills),
]);
export type Value = t.TypeOf<typeof Value>;

/** Values that a ruleset describes, and that the shared code only carries. */
export const Fields = t.record(t.string, Value);
export type Fields = Readonly<Record<string, Value>>;

export const Visibility = oneOf("open", "masked", "hidden");
export type Visibility = t.TypeOf<typeof Visibility>;

export const Mark = oneOf("unconscious", "incapacitated", "dead");
export const DiceMode = oneOf("auto", "manual");

const yes = t.literal(true);

/** With `damage` dice, it is an attack. */
export const Skill = shape({ name: t.string, value: Integer }, { damage: t.string });
export type Skill = t.TypeOf<typeof Skill>;

export const Caster = shape(
  {
    id: CasterId,
    name: t.string,
    hp: Count,
    maxHp: Count,
    mp: Count,
    maxMp: Count,
    foe: t.boolean,
    visibility: Visibility,
    dice: DiceMode,
    fallen: t.boolean,
    mark: nullable(Mark),
    /** `spent` counts the charges that are gone, where the sheet gives a number of them. */
    learned: list(shape({ effect: EffectId }, { sheet: Fields, spent: Count })),
    sheet: Fields,
  },
  {
    notes: t.string,
    skills: list(Skill),
    initiative: Integer,
    /** What it is a copy of, and who summoned it. */
    creature: CreatureId,
    summoner: CasterId,
    /** Its maximum MP were given, so they do not follow its sheet. */
    ownMp: yes,
  },
);
export type Caster = t.TypeOf<typeof Caster>;

/** A caster as its fresh copies will be. It is not at the table. */
export const Creature = Caster;
export type Creature = Caster;

const Members = list(shape({ creature: CreatureId, count: whole(1, LIMITS.copies) }), LIMITS.casters);

export const Encounter = shape({ id: CreatureId, name: t.string, members: Members });
export type Encounter = t.TypeOf<typeof Encounter>;

/** One who owes the roll has no `initiative` yet. Players are not told a masked caster's. */
export const Place = shape({ caster: CasterId }, { initiative: Integer });
export type Place = t.TypeOf<typeof Place>;

export const fightSecrets = {
  /** Initiative dice derive from it. */
  seed: t.string,
  /** The initiatives that were given at the start, by caster or creature. */
  given: t.record(t.string, Integer),
};

export const Fight = shape(
  { round: Count, order: list(Place) },
  {
    turn: CasterId,
    /** Play has gone on, so the turn stays with whoever has it. */
    underway: yes,
    /** Whoever had the turn has left. Until it passes on, `turn` is the one before them. */
    vacant: yes,
    ...fightSecrets,
  },
);
export type Fight = t.TypeOf<typeof Fight>;

/** All that players know of a masked caster. */
export const MaskedCaster = shape({
  id: CasterId,
  name: t.string,
  health: oneOf("unhurt", "hurt", "badly hurt", "down"),
});
export type MaskedCaster = t.TypeOf<typeof MaskedCaster>;

/** The parts that stay with a condition as they were when it began. */
const lastingParts = {
  bonus: Integer,
  bonusTo: list(t.string),
  damageEach: t.string,
  healEach: t.string,
  upkeep: Count,
};

const parts = {
  damage: t.string,
  heal: t.string,
  lasts: t.union([Count, t.string]),
  ward: t.string,
  mana: t.string,
  resist: t.string,
  half: yes,
  perMp: t.string,
  drain: yes,
  automatic: yes,
  summon: CreatureId,
  ...lastingParts,
};

/** What an Effect does. `parts.ts` describes each. */
export const Parts = shape({}, parts);
export type Parts = t.TypeOf<typeof Parts>;

export const Effect = shape(
  { id: EffectId, name: t.string, cost: Count, sheet: Fields },
  { ...parts, description: t.string },
);
export type Effect = t.TypeOf<typeof Effect>;

/** The round that a ticking condition is in, from 1, and the game time at which that ends. In a fight, some bearers have `ticked` before then. */
export const Round = shape({ number: Count, endsAt: Count }, { ticked: list(CasterId) });
export type Round = t.TypeOf<typeof Round>;

export const activeProps = {
  /** Neither, for the GM's own condition. That has a `name`, as has an Effect that is not in the players' book. */
  caster: CasterId,
  effect: EffectId,
  name: t.string,
  ...lastingParts,
  /** What is left of each bearer's ward. */
  wards: t.record(t.string, Count),
  /** For one that has ticks or an upkeep. The ticks' dice derive from the `seed`, which players never see. */
  round: Round,
  seed: t.string,
  /** In a fight, its rounds run from the start of this caster's turn. Without one, from the top of the round. */
  turn: CasterId,
  inRounds: yes,
  summoned: CasterId,
  secret: yes,
  /** Each bearer is freed by their next full rest. */
  untilRest: yes,
};

/**
 * A cast that still works, or a condition that the GM gave. Each of its `targets` bears it as a condition. `until` is
 * game time; null means until something ends it.
 */
export const Active = shape({ id: ActiveId, targets: list(CasterId), until: nullable(Count) }, activeProps);
export type Active = t.TypeOf<typeof Active>;

export const promptProps = {
  id: PendingId,
  caster: CasterId,
  kind: t.string,
  key: t.string,
  owner: oneOf("player", "gm"),
  /** The numbers that the roll is judged by, from which the ruleset gives its odds. */
  terms: Fields,
};

export const promptOptions = {
  effect: EffectId,
  /** The terms without the modifiers that players cannot name. */
  shownTerms: Fields,
};

/** An input that a ruling waits for. `effect` is what that ruling casts, and `shownAs` the players' number for it. */
export const Pending = shape(
  { ...promptProps, ruling: Count },
  { ...promptOptions, shownAs: ShownNumber, secret: yes },
);
export type Pending = t.TypeOf<typeof Pending>;

/** A game session, and the ruling that began it. */
export const Session = shape({ name: t.string, ruling: Count }, { shownAs: ShownNumber });
export type Session = t.TypeOf<typeof Session>;

// Lists, not records: copying a list on each event stays fast with thousands of entries.
export const State = shape(
  {
    casters: list(Caster),
    /** Empty in the GM's state, where every caster is in `casters`. */
    masked: list(MaskedCaster),
    effects: list(Effect),
    active: list(Active),
    pending: list(Pending),
    sessions: list(Session),
    settings: Fields,
    /** Game time, in seconds. */
    clock: Count,
  },
  {
    fight: Fight,
    /** The bestiary, which is never in the players' state. */
    creatures: list(Creature),
    encounters: list(Encounter),
    /** The keys of the settings that are not in the players' state. */
    secretSettings: list(t.string),
  },
);
export type State = t.TypeOf<typeof State>;

export const EMPTY: State = {
  casters: [],
  masked: [],
  effects: [],
  active: [],
  pending: [],
  sessions: [],
  settings: {},
  clock: 0,
};

export function byId<A extends { readonly id: string }>(
  items: readonly A[] | undefined,
  id: A["id"] | undefined,
): A | undefined {
  if (items) for (const item of items) if (item.id === id) return item;
  return undefined;
}

/** `byId`, where the thing is most likely at this index, as it is in two versions of one list. */
export function byIdNear<A extends { readonly id: string }>(
  items: readonly A[],
  index: number,
  id: A["id"],
): A | undefined {
  return items[index]?.id === id ? items[index] : byId(items, id);
}

/** Those of them that are there. */
export const allById = <A extends { readonly id: string }>(items: readonly A[], ids: readonly A["id"][]): A[] =>
  ids.map((id) => byId(items, id)).filter((item) => item !== undefined);

export const isIncapacitated = (caster: Caster): boolean => caster.fallen || caster.mark !== null;

export const knows = (caster: Caster, effect: EffectId): boolean => caster.learned.some((l) => l.effect === effect);

/** From 0, or -1 for one who is not in the order. */
export const placeIn = ({ order }: Fight, id: CasterId | undefined): number =>
  order.findIndex(({ caster }) => caster === id);

/** What a caster bears, oldest first. */
export const conditionsOf = ({ active }: State, bearer: CasterId): Active[] =>
  active.filter(({ targets }) => targets.includes(bearer));

export const nameOfActive = ({ effects }: State, { name, effect }: Pick<Active, "name" | "effect">): string =>
  name ?? byId(effects, effect)?.name ?? "";

/** All that is left of a caster's wards. */
export const wardOf = ({ active }: State, bearer: CasterId): number =>
  active.reduce((total, { wards }) => total + (wards?.[bearer] ?? 0), 0);

export function numberIn(fields: Fields, key: string): number {
  const value = fields[key];
  return typeof value === "number" ? value : 0;
}

export function textIn(fields: Fields, key: string): string | undefined {
  const value = fields[key];
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Whether a field has anything in it. */
export const isSet = (value: Value | undefined): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

/** A fallen foe is passed over. One of the party keeps their turn, to be helped or to bleed. */
export const isPassedOver = ({ isFoe, isDown }: { readonly isFoe: boolean; readonly isDown: boolean }): boolean =>
  isFoe && isDown;
