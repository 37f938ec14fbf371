import * as t from "io-ts";
import { CasterId, EffectId } from "../../data/brands.ts";
import { Count, Integer, oneOf, tagged, variant } from "../../data/codec.ts";
import { Change } from "../../events.ts";
import { Modifiers } from "../../shared/modifiers.ts";

const caster = CasterId;
const effect = EffectId;
const judged = { roll: Count, modifiers: Modifiers, physical: t.literal(true), overruled: t.literal(true) };

export const Outcome = oneOf("critical", "success", "failure", "backlash");
export type Outcome = t.TypeOf<typeof Outcome>;

export const SkillOutcome = oneOf("critical", "success", "failure", "fumble");
export type SkillOutcome = t.TypeOf<typeof SkillOutcome>;

export const Cause = oneOf("replaced", "dropped", "incapacitated", "check", "rest", "ended");
export type Cause = t.TypeOf<typeof Cause>;

export const D100Event = tagged(
  variant(
    "EffectCast",
    { caster, effect, outcome: Outcome, magic: Count, target: Integer },
    { ...judged, automatic: t.literal(true) },
  ),
  variant(
    "Checked",
    { caster, outcome: SkillOutcome, value: Integer, target: Integer },
    { ...judged, skill: t.string, resists: t.literal(true) },
  ),
  variant("HeroicPricePaid", { caster, amount: Count, penalty: Count, change: Change }),
  variant("HeroicWoundsClosed", { caster, amount: Count, change: Change }),
  variant("HeroicPenaltyCleared", { caster, change: Change }),
  variant("BacklashSuffered", { caster, amount: Count, change: Change }),
  variant("Distracted", { caster, concentrating: t.boolean }),
  variant("ConcentrationBegan", { caster, effect, change: Change }),
  variant("ConcentrationChecked", { caster, effect, mind: Count, target: Integer, held: t.boolean }, judged),
  variant("ConcentrationBroken", { caster, effect, cause: Cause, change: Change }),
);
export type D100Event = t.TypeOf<typeof D100Event>;
