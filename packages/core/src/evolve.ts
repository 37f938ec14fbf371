// `evolve` holds no threshold, clamp or consequence, so an old log means the same for ever.

import type { ActiveId, CasterId, ShownNumber } from "./data/brands.ts";
import { inIdOrder, put, unlessNone, upsert, without } from "./data/lists.ts";
import type { EventOf } from "./events.ts";
import { type Change, type Event, isShared, type Seen, type SharedEvent } from "./events.ts";
import { evolveFight } from "./evolve-fight.ts";
import { type Active, byId, type Caster, numberIn, type Pending, type State, type Value } from "./state.ts";

/** The ruling that an event belongs to, by the numbers of the log being folded. */
export interface Origin {
  readonly ruling: number;
  readonly shownAs?: ShownNumber;
  readonly secret?: true;
}

/** For a fold whose state is only looked at, and not kept. */
export const UNNUMBERED: Origin = { ruling: 0 };

export function evolve(state: State, event: Event, origin: Origin): State {
  if (isShared(event)) return evolveShared(state, event, origin);
  const { change } = event;
  return change ? update(state, event.caster, (caster) => changed(caster, change)) : state;
}

export function fold(state: State, events: readonly Event[], origin: Origin): State {
  let next = state;
  for (const event of events) next = evolve(next, event, origin);
  return next;
}

function evolveShared(state: State, event: SharedEvent, { ruling, shownAs, secret }: Origin): State {
  switch (event.type) {
    case "ManaSpent":
      return update(state, event.caster, (c) => withPools(c, c.hp, c.mp - event.amount));
    case "DamageTaken":
      return update(state, event.caster, (c) => withPools(c, c.hp - event.lost, c.mp));
    case "Healed":
      return update(state, event.caster, (c) => withPools(c, c.hp + event.gained, c.mp));
    case "Rested":
      return update(state, event.caster, (c) => withPools(c, c.hp, c.mp + event.regained));
    case "ManaGained":
      return update(state, event.caster, (c) => withPools(c, c.hp, c.mp + event.gained));
    case "CastDeclared":
    case "CheckDeclared":
    case "TurnEnded":
    case "AmountRolled":
    case "DiceRolled":
    case "DieUnused":
    case "EffectResisted":
    case "RollWaived":
    case "Described":
    case "Unaffected":
    case "Noted":
    case "Said":
      return state;
    case "Fell":
    case "Recovered":
      return update(state, event.caster, (c) => ({ ...c, fallen: event.type === "Fell" }));
    case "Marked":
      return update(state, event.caster, (c) => ({ ...c, mark: event.mark }));
    case "SettingChanged":
      return event.masked ? state : withSetting(state, event);
    case "CasterAdded":
      return { ...state, casters: [...state.casters, event.added] };
    case "CasterAdjusted":
      return update(state, event.caster, (c) => ({ ...c, ...event.set, sheet: { ...c.sheet, ...event.sheet } }));
    case "CasterRemoved":
      return {
        ...state,
        casters: without(state.casters, [event.caster]),
        active: state.active.map((active) => withoutCaster(state, withoutBearer(active, event.caster), event.caster)),
      };
    case "VisibilityChanged": {
      // The caster moves to the end: its place in the players' list must not tell how long it has been there.
      const caster = byId(state.casters, event.caster);
      if (!caster) return state;
      return {
        ...state,
        casters: [...without(state.casters, [caster.id]), { ...caster, visibility: event.visibility }],
      };
    }
    case "EffectDefined":
      return { ...state, effects: put(state.effects, event.defined) };
    case "EffectRemoved":
      return { ...state, effects: without(state.effects, [event.effect]) };
    case "EffectLearned":
    case "EffectForgotten":
      return update(state, event.caster, (c) => {
        const others = c.learned.filter(({ effect }) => effect !== event.effect);
        if (event.type === "EffectForgotten") return { ...c, learned: others };
        return { ...c, learned: [...others, { effect: event.effect, sheet: event.sheet, spent: event.spent }] };
      });
    case "ChargeSpent":
    case "Recharged":
      return update(state, event.caster, (c) => ({
        ...c,
        learned: c.learned.map((known) => {
          if (known.effect !== event.effect) return known;
          return { ...known, spent: event.type === "ChargeSpent" ? (known.spent ?? 0) + 1 : undefined };
        }),
      }));
    case "EffectBegan": {
      const { type: _, lasts, secret: isSecret = secret, ...began } = event;
      const until = lasts === undefined ? null : state.clock + lasts;
      return { ...state, active: [...state.active, { until, secret: isSecret, ...began }] };
    }
    case "RoundReached":
      return updateActive(state, event.id, (active) => ({ ...active, round: event.round }));
    case "WardUsed":
      return updateActive(state, event.id, ({ wards, ...active }) => ({
        ...active,
        wards: { ...wards, [event.caster]: (wards?.[event.caster] ?? 0) - event.amount },
      }));
    case "BearerFreed":
      return updateActive(state, event.id, (active) => withoutBearer(active, event.bearer));
    case "EffectEnded":
      return { ...state, active: without(state.active, [event.id]) };
    case "Retimed":
      return updateActive(state, event.id, (active) => ({ ...active, until: event.until, round: event.round }));
    case "TimePassed": {
      const [later, { fight }] = [withCasters(state, state.casters, state.clock + event.seconds), state];
      return fight ? { ...later, fight: { ...fight, round: fight.round + (event.rounds ?? 0) } } : later;
    }
    case "CreatureDefined":
      return { ...state, creatures: put(state.creatures ?? [], event.defined) };
    case "EncounterDefined":
      return { ...state, encounters: put(state.encounters ?? [], event.defined) };
    case "BestiaryRemoved": {
      const { creatures = [], encounters = [] } = state;
      return {
        ...state,
        creatures: unlessNone(without(creatures, [event.id])),
        encounters: unlessNone(without(encounters, [event.id])),
      };
    }
    case "FightStarted":
      return { ...state, fight: { round: 1, order: [], seed: event.seed, given: event.given } };
    case "InitiativeGiven":
    case "OrderJoined":
    case "OrderLeft":
    case "FightUnderway":
    case "TurnBegan":
    case "FightEnded":
      return evolveFight(state, event, secret === true);
    case "RollAwaited": {
      const { id, caster, kind, key, owner, terms, shownTerms, effect } = event;
      // What a caster comes to owe while masked or hidden is part of the past that a reveal does not show.
      const isVeiled = (byId(state.casters, caster)?.visibility ?? "open") !== "open";
      const prompt: Complete<Pending> = {
        id,
        caster,
        kind,
        key,
        owner,
        terms,
        shownTerms,
        effect,
        ruling,
        shownAs,
        secret: secret ?? (isVeiled || undefined),
      };
      return { ...state, pending: [...state.pending, prompt] };
    }
    case "RollClosed":
      return { ...state, pending: without(state.pending, [event.id]) };
    case "SessionStarted":
      return { ...state, sessions: [...state.sessions, { name: event.name, ruling, shownAs }] };
    case "Seen":
      return seen(state, event);
  }
}

function update(state: State, id: CasterId, change: (caster: Caster) => Caster): State {
  const index = state.casters.findIndex((caster) => caster.id === id);
  const caster = state.casters[index];
  return caster ? withCasters(state, state.casters.with(index, change(caster))) : state;
}

function updateActive(state: State, id: ActiveId, change: (active: Active) => Active): State {
  return { ...state, active: state.active.map((active) => (active.id === id ? change(active) : active)) };
}

function withoutBearer(active: Active, bearer: CasterId): Active {
  const targets = active.targets.filter((id) => id !== bearer);
  return { ...active, targets, wards: wardsOn(active, targets) };
}

/** What outlasts its caster is then nobody's, and as unknown to the players as it was. */
function withoutCaster({ casters }: State, active: Active, gone: CasterId): Active {
  if (active.caster !== gone) return active;
  return { ...active, caster: undefined, secret: byId(casters, gone)?.visibility === "hidden" || active.secret };
}

/** The wards of just these bearers, if they have any. */
export function wardsOn({ wards }: Pick<Active, "wards">, bearers: readonly CasterId[]): Active["wards"] {
  const kept = wards && Object.entries(wards).filter(([id]) => bearers.includes(id));
  return kept?.length ? Object.fromEntries(kept) : undefined;
}

/** With every key named, the optional ones too. A copy that leaves out a new field then does not compile. */
type Complete<A> = { readonly [K in keyof Required<A>]: A[K] };

// These two run for nearly every event. With a spread in their place, a long revision takes half as long again.
function withCasters(state: State, casters: State["casters"], clock = state.clock): Complete<State> {
  const { masked, effects, active, pending, sessions, settings, fight, creatures, encounters } = state;
  const { secretSettings } = state;
  return {
    casters,
    masked,
    effects,
    active,
    pending,
    sessions,
    settings,
    clock,
    fight,
    creatures,
    encounters,
    secretSettings,
  };
}

function withPools(caster: Caster, hp: number, mp: number, sheet = caster.sheet): Complete<Caster> {
  const { id, name, maxHp, maxMp, foe, visibility, dice, fallen, mark, learned, notes, skills, ownMp } = caster;
  const { initiative, creature, summoner } = caster;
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
    notes,
    skills,
    ownMp,
    initiative,
    creature,
    summoner,
  };
}

function changed(caster: Caster, { hp = 0, mp = 0, add, set }: Change): Caster {
  const sheet: Record<string, Value> = Object.assign({}, caster.sheet, set);
  for (const key in add) sheet[key] = numberIn(sheet, key) + (add[key] ?? 0);
  return withPools(caster, caster.hp + hp, caster.mp + mp, sheet);
}

function seen(state: State, event: Seen): Complete<State> {
  const { gone = [], casters = [], masked = [], effects = [], order } = event;
  const places = order && new Map(order.map((id, place) => [id, place]));
  const arranged = <A extends { readonly id: string }>(items: readonly A[]): readonly A[] =>
    places ? items.toSorted((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1)) : items;
  const left = (arrived: readonly { readonly id: string }[]): string[] => [...gone, ...arrived.map(({ id }) => id)];
  return {
    casters: arranged(upsert(without(state.casters, left(masked)), casters)),
    masked: arranged(upsert(without(state.masked, left(casters)), masked)),
    effects: effects.length + gone.length ? inIdOrder(upsert(without(state.effects, gone), effects)) : state.effects,
    active: event.active ?? state.active,
    pending: event.pending ?? state.pending,
    sessions: event.sessions ?? state.sessions,
    settings: event.settings ?? state.settings,
    secretSettings: unlessNone(event.secretSettings ?? state.secretSettings ?? []),
    clock: event.clock ?? state.clock,
    fight: event.fight === undefined ? state.fight : (event.fight ?? undefined),
    creatures: unlessNone(event.creatures ?? state.creatures ?? []),
    encounters: unlessNone(event.encounters ?? state.encounters ?? []),
  };
}

function withSetting(state: State, { key, value, secret }: EventOf<"SettingChanged">): State {
  const { settings, secretSettings = [] } = state;
  const changed = { ...state, settings: { ...settings, [key]: value } };
  return secret && !secretSettings.includes(key)
    ? { ...changed, secretSettings: [...secretSettings, key].sort() }
    : changed;
}
