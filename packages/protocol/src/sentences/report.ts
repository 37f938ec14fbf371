// A ruling in words, part by part. Its sentence, and whatever a front end lays out, are made from this.
import { type Card, CasterId, Integer, list, shape } from "@castlog/core";
import * as t from "io-ts";

export const Report = shape(
  {
    /** What was done: "Mira casts Bolt on Orc". */
    headline: t.string,
    /** What followed, in order. One part tells all that befell one caster in a row. */
    outcomes: list(shape({ text: t.string }, { caster: CasterId })),
  },
  {
    /** The casting roll with its arithmetic and its verdict, and the modifiers within that. */
    roll: shape({ text: t.string, modifiers: list(shape({ label: t.string, value: Integer })) }),
    /** The dice that were physical, by their flags. */
    physical: list(t.string),
  },
);
export type Report = t.TypeOf<typeof Report>;

export const withFullStop = (sentence: string): string =>
  ".!?".includes(sentence.at(-1) ?? "") ? sentence : `${sentence}.`;

/** All but the note on physical dice. */
export function bodyOf({ headline, roll, outcomes }: Report): string {
  let body = withFullStop(roll ? `${headline}: ${roll.text}` : headline);
  for (const { text } of outcomes) body += ` ${withFullStop(text)}`;
  return body;
}

export const sentenceOf = (report: Report): string =>
  report.physical ? `${bodyOf(report)} [physical: ${report.physical.join(", ")}]` : bodyOf(report);

/** For a ruling that does not apply, or one from an export that has no cards. */
export const plainCard = ({ headline }: Report): Card => ({ weight: "quiet", title: headline, chips: [] });
