import type { Fault, State } from "@castlog/core";
import {
  Answer,
  Code,
  Command,
  Count,
  Event,
  Facts,
  fold,
  Inputs,
  list,
  nullable,
  oneOf,
  RulingNumber,
  ShownNumber,
  Step,
  same,
  shape,
  stepsOf,
  Visibility,
  withAnswers,
} from "@castlog/core";
import * as t from "io-ts";
import { Excerpt } from "./excerpt.ts";

/** Struck is the GM's choice. Lapsed is a consequence, and every revision tries a lapsed ruling again. */
export const Status = oneOf("applied", "struck", "lapsed");
export type Status = t.TypeOf<typeof Status>;

/** Who may see a ruling. A revision can add to this record, but never takes from it. */
export const Audience = shape(
  {},
  {
    secret: t.literal(true),
    /** The casters in it that were not open at the time. */
    veiled: t.record(t.string, Visibility),
    shownAs: ShownNumber,
    /** What the players last knew it as. */
    gist: Excerpt,
  },
);
export type Audience = t.TypeOf<typeof Audience>;

/** Why a ruling lapsed. Only a ruleset that gave no `reason` has its `message` stored. */
export const Lapse = shape({ code: Code }, { reason: t.string, facts: Facts, message: t.string });
export type Lapse = t.TypeOf<typeof Lapse>;

export const lapseOf = ({ code, reason, facts, message }: Fault): Lapse =>
  reason === undefined ? { code, message } : { code, reason, facts };

const verdict = { status: Status, events: list(Event) };
const whyNot = {
  refusal: Lapse,
  /** What it did when it last applied. It is left out where the audience's gist is the same. */
  gist: Excerpt,
};

export const Ruling = shape(
  { number: RulingNumber, seed: t.string, command: Command, audience: Audience, ...verdict },
  {
    inputs: Inputs,
    /** It was inserted directly before this ruling. */
    before: RulingNumber,
    /** Of an inserted ruling: the first ruling after it that was not inserted. */
    place: RulingNumber,
    ...whyNot,
  },
);
export type Ruling = t.TypeOf<typeof Ruling>;

/** Of a long list of events, how many at its start and at its end stay as they were. */
const Kept = shape({ first: Count, last: Count });

/** A ruling's new verdict. With `kept`, its `events` are only those in between. */
export const Reruling = shape(
  { ruling: RulingNumber, ...verdict },
  { place: RulingNumber, audience: Audience, kept: Kept, ...whyNot },
);
export type Reruling = t.TypeOf<typeof Reruling>;

/** New values for what people decided about a ruling. A null input is taken away. */
export const Patch = shape(
  {},
  {
    struck: t.boolean,
    command: Command,
    /** In the place of `command`: some steps of a batch, by their index. */
    steps: t.record(t.string, Step),
    inputs: t.record(t.string, nullable(Answer)),
  },
);
export type Patch = t.TypeOf<typeof Patch>;

export const Edit = shape(
  { ruling: RulingNumber, patch: Patch, was: Patch },
  {
    place: RulingNumber,
    shown: t.literal(true),
    /** Of an amendment: the table before the ruling at that time, by which the change is told. It has no events. */
    context: Excerpt,
  },
);
export type Edit = t.TypeOf<typeof Edit>;

export const placeOf = ({ number, place }: Ruling): RulingNumber => place ?? number;

/** With more casters than this, folding a ruling again costs more than remembering where it led. */
const MANY_CASTERS = 50;

const folded = new WeakMap<Ruling, { readonly before: State; readonly after: State }>();

/** The table after a ruling. An undo gets there from the start of its chapter, mostly by the same steps as the last one did. */
export function after(before: State, ruling: Ruling): State {
  const isLarge = before.casters.length > MANY_CASTERS;
  const known = isLarge ? folded.get(ruling) : undefined;
  if (known?.before === before) return known.after;
  const { events, number, audience } = ruling;
  const state = fold(before, events, { ruling: number, shownAs: audience.shownAs, secret: audience.secret });
  if (isLarge) folded.set(ruling, { before, after: state });
  return state;
}

const stepsWhere = (command: Command, isWanted: (step: Step, index: number) => boolean): Patch["steps"] =>
  Object.fromEntries(stepsOf<Step>(command).flatMap((step, i) => (isWanted(step, i) ? [[i, step]] : [])));

/** What the ruling now has where the patch would write. */
function valuesAt(ruling: Ruling, { struck, command, steps, inputs }: Patch): Patch {
  return {
    struck: struck === undefined ? undefined : ruling.status === "struck",
    command: command && ruling.command,
    steps: steps && stepsWhere(ruling.command, (_, i) => i in steps),
    inputs: inputs && Object.fromEntries(Object.keys(inputs).map((key) => [key, ruling.inputs?.[key] ?? null])),
  };
}

export const matches = (ruling: Ruling, patch: Patch): boolean => same(valuesAt(ruling, patch), patch);

/** Of a batch, a patch needs only the steps that differ. */
function narrowed({ command: old }: Ruling, patch: Patch): Patch {
  const { command } = patch;
  if (old.type !== "batch" || command?.type !== "batch" || old.steps.length !== command.steps.length) return patch;
  return { ...patch, command: undefined, steps: stepsWhere(command, (step, i) => !same(step, old.steps[i])) };
}

export function editOf(ruling: Ruling, whole: Patch): Edit {
  const patch = narrowed(ruling, whole);
  return { ruling: ruling.number, place: ruling.place, patch, was: valuesAt(ruling, patch) };
}

export function patched(ruling: Ruling, { command = ruling.command, steps, inputs }: Patch): Ruling {
  return {
    ...ruling,
    command:
      steps && command.type === "batch"
        ? { type: "batch", steps: command.steps.map((step, i) => steps[i] ?? step) }
        : command,
    inputs: withAnswers(ruling.inputs, inputs),
  };
}

/** Fewer events than this are not worth leaving out of a new verdict. */
const WORTH_KEEPING = 32;

/** The new events as a verdict stores them. */
export function eventsAgainst(old: readonly Event[], events: readonly Event[]): Pick<Reruling, "events" | "kept"> {
  const most = Math.min(old.length, events.length);
  if (most < WORTH_KEEPING) return { events };
  let [first, last] = [0, 0];
  while (first < most && same(old[first], events[first])) first++;
  while (first + last < most && same(old.at(-1 - last), events.at(-1 - last))) last++;
  return first + last < WORTH_KEEPING
    ? { events }
    : { events: events.slice(first, events.length - last), kept: { first, last } };
}

export function reruled(ruling: Ruling, change: Reruling): Ruling {
  const { status, kept, refusal, gist, audience = ruling.audience } = change;
  const old = ruling.events;
  const events = kept
    ? [...old.slice(0, kept.first), ...change.events, ...old.slice(old.length - kept.last)]
    : change.events;
  return { ...ruling, status, events, refusal, gist, audience };
}

export const sameVerdict = (a: Ruling, b: Ruling): boolean =>
  a === b || (a.status === b.status && same(a.events, b.events) && same(a.refusal, b.refusal));
