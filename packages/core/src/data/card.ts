// A ruling as a screen lays it out: who did what, the die, a word for the outcome, and a chip for each caster touched.

import * as t from "io-ts";
import { CasterId } from "./brands.ts";
import { list, oneOf, shape } from "./codec.ts";

export const Tone = oneOf("great", "good", "bad", "dire");
export type Tone = t.TypeOf<typeof Tone>;

/** What befell one caster, such as "−8 → 16, loses Silence". An `alarm` is a fall, or something else that must be noticed. */
export const Chip = shape(
  { caster: CasterId, name: t.string, text: t.string, kind: oneOf("plain", "help", "harm", "alarm", "awaited") },
  {
    /** The ruling itself dealt this caster damage, so an amendment can halve that. */
    halvable: t.literal(true),
  },
);
export type Chip = t.TypeOf<typeof Chip>;

export const Card = shape(
  {
    /** `words` were said or noted, and `quiet` is bookkeeping. */
    weight: oneOf("play", "words", "quiet"),
    title: t.string,
    chips: list(Chip),
  },
  {
    actor: shape({ id: CasterId, name: t.string }),
    /** The roll as it is read out, the number that it was set against, and a word or two for its outcome. */
    die: t.string,
    against: t.string,
    verdict: t.string,
    tone: Tone,
    /** A session or a round that starts with this ruling, or the end of a fight. */
    divider: t.string,
  },
);
export type Card = t.TypeOf<typeof Card>;
