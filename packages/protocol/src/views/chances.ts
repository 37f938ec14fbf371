// Outcomes and their chances, for any ruleset.

import type { Event } from "@castlog/core";
import { type Description, inputOf, isEffectCast, isVerdict, sum, type Tone } from "@castlog/core";

export const isSuccess = (tone: Tone | undefined): boolean => tone === "great" || tone === "good";

/** The outcome of the cast or the skill check among these events. */
export function outcomeIn(
  rules: Description,
  events: readonly Event[],
): { key: string; label: string; tone: Tone } | undefined {
  const verdict = events.find(isVerdict);
  const input = verdict && inputOf(rules, isEffectCast(verdict) ? "cast" : "check");
  return input?.outcomes?.find(({ key }) => key === verdict?.outcome);
}

export const chanceOfSuccess = (chances: readonly { readonly chance: number; readonly tone?: Tone }[]): number =>
  sum(chances.map(({ chance, tone }) => (isSuccess(tone) ? chance : 0)));

/** Never rounds a chance to an impossibility or to a certainty. */
export function percent(chance: number, decimals = 1): string {
  const [shown, step] = [Number((chance * 100).toFixed(decimals)), 10 ** -decimals];
  if (shown === 0 && chance > 0) return `<${step}%`;
  return shown === 100 && chance < 1 - 1e-12 ? `>${100 - step}%` : `${shown}%`;
}
