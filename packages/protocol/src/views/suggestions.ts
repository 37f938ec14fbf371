// The one-tap answers to a benefit or a side effect, with numbers that suit the Effect.
import { type Answer, type Effect, type InputKind, parseDice, plural, rangeOf } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";

export type Suggested = { readonly text: string; readonly aims?: true } & Pick<
  Answer,
  "mp" | "more" | "lasts" | "resistMod"
>;

function averageOf(dice: string | undefined): number | undefined {
  const notation = dice === undefined ? undefined : parseDice(dice);
  if (!notation || E.isLeft(notation)) return undefined;
  const { least, most } = rangeOf(notation.right);
  return (least + most) / 2;
}

/** One whose number this Effect has no use for is left out. */
export function suggestionsFor({ suggestions = [] }: InputKind, effect: Effect | undefined): Suggested[] {
  const { damage, heal, lasts, resist } = effect ?? {};
  const average = averageOf(damage ?? heal);
  return suggestions.flatMap(({ text, mp, more, lasts: times, resistMod, aims }): Suggested[] => {
    if (aims) return [{ text, aims }];
    if (more)
      return average
        ? [{ text: damage ? text : text.replace("damage", "healing"), more: Math.ceil(average * more) }]
        : [];
    if (resistMod) return resist ? [{ text, resistMod }] : [];
    if (!times) return [{ text, mp }];
    if (typeof lasts === "number") return [{ text, lasts: Math.ceil(lasts * times) }];
    const [, rounds] = /^(\d+) rounds?$/.exec(lasts ?? "") ?? [];
    if (rounds) return [{ text, lasts: plural(Math.ceil(Number(rounds) * times), "round") }];
    return lasts === undefined ? [] : [{ text }];
  });
}
