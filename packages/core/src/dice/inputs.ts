import * as t from "io-ts";
import { CasterId } from "../data/brands.ts";
import { Count, Integer, list, shape } from "../data/codec.ts";
import type { Result } from "../data/fault.ts";
import type { Draw } from "./derive.ts";

/** The numbers by which a benefit or a side effect changes its cast. */
export const twists = {
  more: Integer,
  lasts: t.union([Count, t.string]),
  resistMod: Integer,
  on: list(CasterId),
};

/** What a person gave a ruling: physical faces, words, or the GM's leave to let the app roll or to do without. */
export const Answer = shape(
  {},
  {
    faces: list(Count),
    worth: Integer,
    text: t.string,
    mp: Count,
    ...twists,
    auto: t.literal(true),
    waived: t.literal(true),
  },
);
export type Answer = t.TypeOf<typeof Answer>;

export const Inputs = t.record(t.string, Answer);
export type Inputs = Readonly<Record<string, Answer>>;

/** The inputs with these answers put in. A null takes one away. */
export function withAnswers(
  inputs: Inputs = {},
  answers: Readonly<Record<string, Answer | null>> = {},
): Inputs | undefined {
  let merged: Record<string, Answer> | undefined;
  for (const key of new Set([...Object.keys(inputs), ...Object.keys(answers)])) {
    const answer = key in answers ? answers[key] : inputs[key];
    if (!answer) continue;
    merged ??= {};
    merged[key] = answer;
  }
  return merged;
}

/** Names one input of a ruling. A ruling may hit a caster twice, so a die that a hit calls for also names the hit. */
export interface Slot {
  readonly kind: string;
  readonly caster: CasterId;
  readonly hit?: string;
}

/**
 * Keys are a stored format, and never depend on the order in which a ruling rolls. A hit's die stays with the caster
 * who was hit. A cast's own dice stay with the cast, so that correcting who cast it rerolls nothing.
 */
export const keyOf = ({ kind, caster, hit }: Slot): string => (hit ? `${kind}/${caster}/${hit}` : kind);

/** `casting` is whoever casts, or makes the check, in that ruling. */
export function slotOf(key: string, casting: CasterId = ""): Slot {
  const [kind = "", caster = casting, hit] = key.split("/");
  return { kind, caster, hit };
}

export const OVERRULE = "overrule:";

export interface Die {
  readonly roll: (draw: Draw) => readonly number[];
  /** Reads physical faces as a person types them. */
  readonly read: (typed: string) => Result<Answer>;
}
