// Effects that can be used only so many times.

import type { EffectId } from "../data/brands.ts";
import { CHARGES } from "../parts.ts";
import type { RuleContext } from "../ruleset.ts";
import type { Caster } from "../state.ts";

export interface Charges {
  readonly left: number;
  readonly most: number;
  readonly recharges: boolean;
}

/** Nothing, for an Effect that the caster can use without limit. */
export function chargesOf({ learned }: Caster, effect: EffectId): Charges | undefined {
  const { sheet, spent = 0 } = learned.find((known) => known.effect === effect) ?? {};
  if (typeof sheet?.charges !== "number") return undefined;
  return { left: Math.max(0, sheet.charges - spent), most: sheet.charges, recharges: CHARGES.isOn(sheet, "recharge") };
}

export function recharge(play: RuleContext, caster: Caster): void {
  for (const { effect, spent } of caster.learned)
    if (spent && chargesOf(caster, effect)?.recharges) play.emit({ type: "Recharged", caster: caster.id, effect });
}
