import type { StepOf, TypedCommand } from "./commands.ts";
import type { EffectId } from "./data/brands.ts";
import type { Refusal } from "./data/fault.ts";
import type { Description } from "./description.ts";
import type { Draw } from "./dice/derive.ts";
import type { Answer, Die, Slot } from "./dice/inputs.ts";
import type { Event, Healing, RuleEvent, SharedEvent } from "./events.ts";
import type { Reasons } from "./reasons.ts";
import type { Modifier } from "./shared/modifiers.ts";
import type { Caster, Effect, Fields, State, Value } from "./state.ts";
import type { Duration } from "./values/duration.ts";

export interface Question extends Slot {
  /** The numbers and keys that fill the gaps in its input's `prompt`, and from which its odds are worked out. */
  readonly terms?: Fields;
  readonly shownTerms?: Fields;
  /** Go without it, rather than wait for a person. */
  readonly optional?: boolean;
}

export interface Rolled {
  readonly faces: readonly number[];
  readonly worth?: number;
  readonly physical?: true;
}

/**
 * One ruling being judged. Rules read `state`, ask for inputs, and `emit` what follows: the shared events, and the
 * ruleset's `Own`. If a rule then returns a refusal, the ruling's events are thrown away.
 */
export interface RuleContext<Own extends RuleEvent = never> {
  readonly rules: Ruleset;
  /** The table after the events emitted so far. */
  readonly state: State;
  readonly events: readonly Event[];
  /** The Effect that this ruling casts, once it is declared. */
  readonly casting: Effect | undefined;
  emit<E extends SharedEvent | Own>(event: E): void;
  /** The caster as it now is. */
  now(caster: Caster): Caster;
  setting(key: string): Value | undefined;
  /** An id for something that this ruling makes. */
  fresh(purpose: string): string;
  /** The entered die, or else the app's. `pending` leaves the ruling waiting for it. */
  roll(question: Question, roll: (draw: Draw) => readonly number[]): Rolled | "pending" | "waived";
  /** Dice that the app always rolls, since whoever typed them asked it to. */
  draw(purpose: string): Draw;
  /** A seed for dice that later rulings will roll. */
  seedFor(purpose: string): string;
  /** Judges with the dice of such a seed. Unless `byHand`, the app rolls whatever was not entered. */
  rollingFrom(seed: string, byHand: boolean, judge: () => void): void;
  /** Words from a person, and any extra MP that they name, down to 0. Until they come the ruling waits, and this gives nothing. */
  describe(question: Question): Answer | undefined;
  /** The outcome that the GM put in place of this roll's. */
  overruled(slot: Slot): string | undefined;
}

export interface Cast {
  readonly caster: Caster;
  readonly effect: Effect;
  readonly targets: readonly Caster[];
  /** It was declared with no target, so its caster gets what helps. */
  readonly isUnaimed: boolean;
  /** The Effect's cost with any extra MP. */
  readonly fullCost: number;
  /** What is to be paid: the full cost, or 0 when the GM waives it. */
  readonly cost: number;
  /** What is added to its damage or healing, and to each resister's skill. */
  readonly more: number;
  readonly resistMod: number;
  /** The Effect's time, unless this cast was given another. */
  readonly lasts: Duration | undefined;
  readonly command: StepOf<"cast">;
}

/** A roll against a skill. Its `kind` is `check`, or `resist` for a target that tries to resist an Effect. */
export interface Attempt {
  readonly slot: Slot;
  readonly caster: Caster;
  /** Nothing, for a bare number. */
  readonly skill: string | undefined;
  readonly value: number;
  /** As they were given for this roll, and those that apply by themselves. */
  readonly mods: readonly string[];
  readonly modifiers: readonly Modifier[];
  /** The values of the description's `check` fields. */
  readonly fields: Fields;
  readonly resisting?: Effect;
}

export interface Chance {
  readonly outcome: string;
  readonly chance: number;
  /** HP that this outcome would cost on top. */
  readonly hp?: number;
}

/** One event in words. */
export interface Phrase {
  readonly text: string;
  /** It names its caster, so the sentence need not. */
  readonly named?: boolean;
  /** What to say when a revision takes the event away. */
  readonly undone?: string;
  /** Which of its dice were physical. */
  readonly physical?: readonly string[];
  /** Of a verdict: the roll as it is read out, and the number that it was set against. */
  readonly die?: string;
  readonly against?: number;
  /** A word or two for its caster's chip on the ruling's card, such as "loses Silence". An `alarm` stands out there. */
  readonly brief?: string;
  readonly alarm?: boolean;
}

/** A command, with its dice entered by their flags. `of` says whose one is. */
export interface DemoStep {
  readonly command: TypedCommand;
  readonly dice?: readonly { readonly die: string; readonly value: string; readonly of?: string }[];
}

/** A magic system. Only `cast` has to do anything: the other hooks add to what all systems share. */
export interface Ruleset {
  readonly description: Description;
  /** Its own events. One of them is `EffectCast`, with `effect` and `outcome`. */
  readonly events: { readonly is: (value: unknown) => value is RuleEvent };
  /** The types among them that players may be told, of an open caster. */
  readonly told: readonly string[];
  readonly tell: (event: RuleEvent, effectName: (id: EffectId) => string) => Phrase;
  /** The words for its own refusals, healing limits and immunities, and for the causes by which it ends Effects. */
  readonly reasons?: Reasons;
  /** By the kind of input. */
  readonly dice: Readonly<Record<string, Die>>;
  readonly chances: (kind: string, terms: Fields) => readonly Chance[];
  /** It refuses, if at all, before it rolls. A refusal stores nothing, so a later one would be a free reroll. */
  readonly cast: (play: RuleContext<RuleEvent>, cast: Cast) => Refusal;
  readonly act?: (play: RuleContext<RuleEvent>, action: string, caster: Caster, mods: readonly string[]) => Refusal;
  /** Rolls, emits a `Checked`, and says whether it succeeded. It says nothing while it waits for a person's dice. */
  readonly attempt?: (play: RuleContext<RuleEvent>, attempt: Attempt) => boolean | undefined;
  /** Maximum MP where none is given. */
  readonly mana?: (sheet: Fields) => number;
  readonly checkSheet?: (sheet: Fields) => Refusal;
  readonly checkLearning?: (caster: Caster, effect: Effect) => Refusal;
  readonly checkDismissal?: (effect: Effect) => Refusal;
  /** The HP up to which this healing can bring the caster, where that is not their maximum, and the key of the reason. */
  readonly healingLimit?: (caster: Caster, kind: Healing) => { readonly hp: number; readonly why: string } | undefined;
  readonly afterHealing?: (play: RuleContext<RuleEvent>, caster: Caster, gained: number, kind: Healing) => void;
  /** `amount` is what wards let through. */
  readonly afterDamage?: (play: RuleContext<RuleEvent>, caster: Caster, amount: number, hit: string) => void;
  readonly afterIncapacity?: (play: RuleContext<RuleEvent>, caster: Caster) => void;
  readonly afterAdjustment?: (play: RuleContext<RuleEvent>, caster: Caster) => void;
  readonly afterFullRest?: (play: RuleContext<RuleEvent>, caster: Caster) => void;
  readonly afterEffectEnds?: (play: RuleContext<RuleEvent>, caster: Caster, effect: EffectId) => void;
  /** For `verify`: whether one of its stored events can have befallen the caster as it then stood. */
  readonly fits?: (event: RuleEvent, caster: Caster) => boolean;
  /** Effects that a new table can take. */
  readonly starter: readonly StepOf<"effect">[];
  /** What makes a demo of a table that has the starter book. */
  readonly demo: readonly TypedCommand[];
  /** What takes that demo on into the middle of a fight. */
  readonly demoFight?: readonly DemoStep[];
}
