// A command holds intent and consent, never a derived number. A `TypedCommand` may name casters and Effects, and give
// fields as text. A `Command`, which is what is stored, holds ids and proper values. The host resolves one to the other.

import * as t from "io-ts";
import type { Branded, CasterId, CreatureId, EffectId } from "./data/brands.ts";
import { Count, decimal, list, oneOf, shape, Tagged, tagged, text, variant, whole } from "./data/codec.ts";
import type { Remedy } from "./data/fault.ts";
import { LIMITS } from "./data/limits.ts";
import { Healing } from "./events.ts";
import { Fields, Mark, Value, Visibility } from "./state.ts";

export const Name = text(LIMITS.name);
export const Names = list(Name, LIMITS.casters);
const caster: t.Type<CasterId> = Name;
const effect: t.Type<EffectId> = Name;
const casters = list(caster, LIMITS.casters);
const effects = list(effect, LIMITS.casters);
const creature: t.Type<CreatureId> = Name;
/** More casters of whom the same is ruled, as a group such as `party` gives. */
const others = casters;
const Initiative = whole(-LIMITS.number, LIMITS.number);
/** `of` is a caster, or a creature and so all its copies. */
export const Initiatives = list(shape({ of: Name, value: Initiative }), LIMITS.casters);
export const Lineup = list(shape({ creature }, { count: whole(1, LIMITS.copies) }), LIMITS.casters);
export const OneLine = text(LIMITS.text);
export const Amount = whole(0, LIMITS.number);
export const Hours = decimal(0, LIMITS.number);
const Mods = list(Name, LIMITS.modifiers);
const Amounts = list(shape({ caster, amount: Amount }), LIMITS.casters);
/** An `amount`, or `dice` for the app to roll. As sent, `dice` may be any amount as it was typed. */
const size = { amount: Amount, dice: OneLine };
/** `hit` is what a hit's check is filed under, and `draw` what its own dice are, so that no amendment rerolls either. */
export const Hits = list(shape({ caster }, { ...size, hit: Name, draw: Count }), LIMITS.casters);
const yes = t.literal(true);
/** What format 1 meant, so that its rulings are judged again as they were made. */
const format1 = {
  /** A maximum MP that was given still follows the sheet while the two are equal. */
  add: { mpFollows: yes },
  /** A second cast stands beside the first. */
  cast: { stacks: yes },
  /** A copy passes over the number that a hidden caster has. */
  copy: { skipsHidden: yes },
  /** Only the newest cast ends. */
  dismiss: { newest: yes },
  /** An Effect goes on after its last bearer has left. */
  remove: { keepsActive: yes },
};
export const Woken = list(shape({ caster, hours: Hours }), LIMITS.casters);
export const MarkOrFine = oneOf(...Mark.choices, "fine");

export const castOptions = {
  mods: Mods,
  on: casters,
  /** Targets that take an amount of their own, in place of what the Effect's dice give. */
  amounts: Amounts,
  resisted: casters,
  force: t.boolean,
  /** The GM waives the cost. */
  free: t.boolean,
  fields: Fields,
};

export const steps = [
  variant("set", { key: Name, value: Value }),
  variant("add", { name: Name, fields: Fields }, { visibility: Visibility, ...format1.add }),
  /** A number with a sign is added. With `keepLosses`, HP and MP stay as far below a new maximum as they were below the old. */
  variant("adjust", { caster, fields: Fields }, { keepLosses: t.boolean, ...format1.add }),
  variant("copy", { caster }, { name: Name, count: whole(1, LIMITS.copies), ...format1.copy }),
  variant("remove", { caster }, format1.remove),
  /** With no `visibility`, it reveals: a hidden foe becomes masked, and anyone else open. */
  variant("show", { caster }, { visibility: Visibility, others }),
  variant("effect", { name: Name, fields: Fields }),
  variant("edit-effect", { effect, fields: Fields }),
  variant("copy-effect", { effect }, { name: Name }),
  variant("remove-effect", { effect }),
  variant("learn", { caster, effects }, { fields: Fields, force: t.boolean }),
  variant("forget", { caster, effects }),
  variant("cast", { caster, effect }, { ...castOptions, ...format1.cast }),
  /** `skill` may be a bare number. With targets, it is an attack. */
  variant(
    "check",
    { caster, skill: Name },
    { mods: Mods, on: casters, amounts: Amounts, force: t.boolean, fields: Fields },
  ),
  variant("condition", { casters, name: Name }, { fields: Fields }),
  /** Frees one bearer. `condition` is an Effect's id, or the name of a condition that the GM gave. */
  variant("end", { caster, condition: Name }, { lift: t.boolean }),
  /** With `on`, it ends on those bearers alone. */
  variant("dismiss", { caster, effect }, { on: casters, lift: t.boolean, ...format1.dismiss }),
  variant("damage", { hits: Hits }, { source: OneLine }),
  variant("heal", { caster, kind: Healing }, { ...size, others }),
  variant("dice", { dice: OneLine }),
  /** One of the ruleset's own actions, such as dropping concentration. */
  variant("act", { action: Name, casters }, { mods: Mods }),
  /** With no `casters`, the party rests. */
  variant("rest", { hours: Hours }, { casters, woken: Woken }),
  variant("pass", { time: t.union([Name, whole(1, Number.MAX_SAFE_INTEGER)]) }),
  variant("mark", { caster, mark: MarkOrFine }, { others }),
  /** With `from`, it starts as that caster is. */
  variant("creature", { name: Name, fields: Fields }, { knows: effects, from: caster, visibility: Visibility }),
  /** `knows` is all that it then knows. */
  variant("edit-creature", { creature }, { fields: Fields, knows: effects, visibility: Visibility }),
  variant("remove-creature", { creature }),
  /** One of the same name is written over. */
  variant("encounter", { name: Name, members: Lineup }),
  variant("remove-encounter", { encounter: creature }),
  /** `creature` may also be an encounter. */
  variant("bring", { creature }, { count: whole(1, LIMITS.copies), init: Initiative }),
  variant("clear", {}, { all: t.boolean }),
  variant("fight", {}, { encounter: creature, inits: Initiatives }),
  variant("end-fight", {}),
  /** Whose turn it ends, and in which round. As sent, they may be left out. */
  variant("next", {}, { caster, round: Count }),
  /** With no `init`, the caster rolls for it. */
  variant("init", { caster }, { init: Initiative }),
  variant("session", {}, { name: Name }),
  variant("note", { text: OneLine }),
  /** `by` is the player's seat, and is filled in by the host. */
  variant("say", { text: OneLine }, { by: Name }),
] as const;

export const Step = tagged(...steps);
export type Step = t.TypeOf<typeof Step>;

/** Several steps as one ruling. Only the last may roll dice. */
export const Batch = variant("batch", { steps: list(Step, LIMITS.steps) });

export const Command = tagged(...steps, Batch);
export type Command = t.TypeOf<typeof Command>;

export type StepOf<T extends Step["type"]> = Extract<Step, { type: T }>;

/** An id, a name, or the start of a name. It cannot stand where an id is wanted. */
export type TypedName = Branded<string, "caster" | "effect" | "typed">;

/** The same shape, with a name allowed wherever it has an id. */
export type AsTyped<T> = T extends string
  ? "__brand" extends keyof T
    ? TypedName
    : T
  : T extends number | boolean | null | undefined
    ? T
    : { readonly [K in keyof T]: AsTyped<T[K]> };

export type TypedStep = AsTyped<Step>;
export type TypedStepOf<T extends Step["type"]> = Extract<TypedStep, { type: T }>;
export type TypedCommand = AsTyped<Command>;
export const TypedCommand: Tagged<TypedCommand> = new Tagged([...steps, Batch]);

type BatchOf<S> = { readonly type: "batch"; readonly steps: readonly S[] };

const isBatch = <S extends TypedStep>(command: S | BatchOf<S>): command is BatchOf<S> => command.type === "batch";

export const stepsOf = <S extends TypedStep>(command: S | BatchOf<S>): readonly S[] =>
  isBatch(command) ? command.steps : [command];

/** The command, with each of its steps changed. */
export const mapSteps = <S extends TypedStep>(command: S | BatchOf<S>, change: (step: S) => S): S | BatchOf<S> =>
  isBatch(command) ? { type: "batch", steps: command.steps.map(change) } : change(command);

/** The command, with consent to what its cast would take. */
export const consenting = <S extends TypedStep>(command: S | BatchOf<S>, { field, value }: Remedy): S | BatchOf<S> =>
  mapSteps(command, (step) => (step.type === "cast" ? { ...step, fields: { ...step.fields, [field]: value } } : step));
