// A roll that decides something. It may be entered, rolled by the app, awaited, waived or overruled.

import type { Die, Slot } from "../dice/inputs.ts";
import type { Rolled, RuleContext } from "../ruleset.ts";
import type { Fields } from "../state.ts";
import { numberIn } from "../state.ts";
import { type Modifier, totalWith } from "./modifiers.ts";

export interface Check<Outcome extends string> extends Slot {
  readonly die: Die;
  /** The kind of a second roll of the same die, which the first is set against. */
  readonly opposedBy?: string;
  /** The numbers that it is judged by, for its prompt and its odds. */
  readonly terms?: Fields;
  /** The term that has the modifiers in it. Players are given it without those that they cannot name. */
  readonly modified?: { readonly term: string; readonly by: readonly Modifier[] };
  /** All of them. The first is what a waived roll gives. */
  readonly outcomes: readonly [Outcome, ...Outcome[]];
  readonly judge: (own: Rolled, opposing: Rolled | undefined) => Outcome;
}

export interface Checked<Outcome> {
  readonly outcome: Outcome;
  /** A roll is missing where the GM waived it, or overruled before it was made. */
  readonly own?: Rolled;
  readonly opposing?: Rolled;
  readonly overruled?: true;
  /** It is the casting roll of an Effect that needs none. */
  readonly automatic?: true;
}

function shownTermsOf({ terms = {}, modified }: Pick<Check<string>, "terms" | "modified">): Fields | undefined {
  const unnamed = modified?.by.filter((modifier) => modifier.unnamed);
  if (!modified || !unnamed?.length) return undefined;
  return { ...terms, [modified.term]: numberIn(terms, modified.term) - totalWith(0, unnamed) };
}

/** Gives nothing while the ruling waits for a person's dice. */
export function check<Outcome extends string>(
  play: RuleContext,
  { kind, caster, hit, die, opposedBy, terms, modified, outcomes, judge }: Check<Outcome>,
): Checked<Outcome> | undefined {
  const given = play.overruled({ kind, caster, hit });
  const ruled = outcomes.find((outcome) => outcome === given);
  const overruled = ruled === undefined ? undefined : true;
  if (kind === "cast" && play.casting?.automatic) return { outcome: ruled ?? outcomes[0], overruled, automatic: true };
  const shownTerms = shownTermsOf({ terms, modified });
  const ask = (wanted: string): Rolled | "pending" | "waived" =>
    play.roll({ kind: wanted, caster, hit, terms, shownTerms, optional: overruled }, die.roll);
  const first = ask(kind);
  const second = opposedBy === undefined || first === "waived" ? undefined : ask(opposedBy);
  if (first === "pending" || second === "pending") return undefined;
  const own = first === "waived" ? undefined : first;
  const opposing = second === "waived" ? undefined : second;
  const outcome = ruled ?? (own && second !== "waived" ? judge(own, opposing) : outcomes[0]);
  return { outcome, own, opposing, overruled };
}
