// What a seat sends to change the table, and the receipt that it gets.

import type { AsTyped, TypedStepOf } from "@castlog/core";
import {
  Amount,
  Batch,
  Count,
  castOptions,
  Event,
  Healing,
  Hits,
  Hours,
  Initiatives,
  Integer,
  LIMITS,
  Lineup,
  list,
  MarkOrFine,
  Name,
  Names,
  OneLine,
  oneOf,
  Preview,
  shape,
  steps,
  Tagged,
  Tone,
  text,
  Value,
  Visibility,
  variant,
  Woken,
  whole,
} from "@castlog/core";
import * as t from "io-ts";
import { Status } from "../commits/ruling.ts";

/** Whatever is given replaces that part of the ruling's command. `fields` are merged. */
const Amend = variant(
  "amend",
  { ruling: Count },
  {
    ...castOptions,
    caster: Name,
    casters: Names,
    effect: Name,
    effects: Names,
    skill: Name,
    condition: Name,
    creature: Name,
    encounter: Name,
    knows: Names,
    members: Lineup,
    count: Count,
    init: Integer,
    /** These are merged with those that a fight was given. */
    inits: Initiatives,
    all: t.boolean,
    name: Name,
    amount: Amount,
    /** In place of `amount`, as it was typed. */
    dice: OneLine,
    amounts: Hits,
    hits: Hits,
    /** Those whose share of the ruling's damage is halved, rounded down. */
    halve: Names,
    source: OneLine,
    kind: Healing,
    hours: Hours,
    woken: Woken,
    time: Name,
    mark: MarkOrFine,
    value: Value,
    text: OneLine,
    visibility: Visibility,
  },
);
export type Amend = AsTyped<t.TypeOf<typeof Amend>>;

/** The numbers that can come with the words of a benefit or a side effect. */
const numbers = {
  mp: Amount,
  more: whole(-LIMITS.number, LIMITS.number),
  lasts: t.union([Name, whole(1, Number.MAX_SAFE_INTEGER)]),
  resistMod: whole(-LIMITS.number, LIMITS.number),
  on: Names,
};
export const Numbers = shape({}, numbers);
export type Numbers = t.TypeOf<typeof Numbers>;

/**
 * Answers the `prompt` with this id, or the `caster`'s oldest roll that the value fits, or with `words` its oldest open
 * description. With `ruling`, only one that this ruling waits for. `force` takes a total that the dice cannot give.
 */
const Reply = variant(
  "answer",
  { value: OneLine },
  { prompt: Name, caster: Name, ruling: Count, words: t.boolean, ...numbers, force: t.boolean },
);
export type Reply = t.TypeOf<typeof Reply>;

const ORDER_COMMANDS = [
  ...steps,
  Batch,
  variant("starter", {}),
  /** With `asOf`, a cursor, a bare one is refused if the seat has done anything new since then. */
  variant("undo", {}, { ruling: Count, asOf: Count }),
  variant("redo", {}, { ruling: Count, asOf: Count }),
  Amend,
  Reply,
  variant("grant", { request: Count }),
  variant("decline", { request: Count }),
  /** `to` names seats, casters that seats play, or the GM. */
  variant("whisper", { text: OneLine, to: Names }),
  variant("share", { ruling: Count, to: Names }),
  /** Marks the seat's inbox as read, as far as this message or else to its end. */
  variant("read", {}, { upTo: Count }),
] as const;
export type OrderCommand = AsTyped<t.TypeOf<(typeof ORDER_COMMANDS)[number]>>;
export const OrderCommand: Tagged<OrderCommand> = new Tagged(ORDER_COMMANDS);

export type MailCommand = Extract<OrderCommand, { type: "whisper" | "share" | "read" }>;

export const isMail = (command: OrderCommand): command is MailCommand =>
  ["whisper", "share", "read"].includes(command.type);

/** Only an order for a new ruling can be secret or inserted. */
export const makesRuling = (command: OrderCommand): boolean =>
  !isMail(command) && !["undo", "redo", "amend", "answer", "grant", "decline"].includes(command.type);

/** A physical die, by its flag. `value` may also be `auto`, `waive` or `none`. The die `outcome` overrules. */
export const Entered = shape({ die: Name, value: OneLine }, { of: Name, ...numbers });
export type Entered = t.TypeOf<typeof Entered>;

export const Order = shape(
  { command: OrderCommand },
  {
    /** The same id gives the first receipt again, at any later time. */
    id: text(128),
    dice: list(Entered, LIMITS.casters),
    before: Count,
    secret: t.boolean,
    /** The ruling is secret, but for these seats or the seats of these casters. */
    share: Names,
    reason: OneLine,
    /** Casts whose cost is waived so that they do not lapse. */
    keep: list(Count, 1000),
    /** A preview's token, or true for whatever follows. */
    confirm: t.union([t.boolean, Name]),
    dryRun: t.boolean,
  },
);
export type Order = t.TypeOf<typeof Order>;

export const RulingChanges = list(shape({ ruling: Count, status: Status, events: list(Event) }));

export const Receipt = shape(
  { status: oneOf("done", "preview", "requested"), lines: list(t.string) },
  {
    ruling: Count,
    events: list(Event),
    changes: RulingChanges,
    /** How many more rulings changed than `changes` lists. */
    unlisted: Count,
    warnings: list(t.string),
    preview: Preview,
    request: Count,
    tone: Tone,
    /** That of the `update` frame which tells the same commit. */
    cursor: Count,
  },
);
export type Receipt = t.TypeOf<typeof Receipt>;

/** Whether the `odds` call takes it. */
export const hasOdds = (command: OrderCommand): command is TypedStepOf<"cast" | "check" | "damage" | "heal" | "act"> =>
  ["cast", "check", "damage", "heal", "act"].includes(command.type);
