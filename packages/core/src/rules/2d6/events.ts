import * as t from "io-ts";
import { CasterId, EffectId } from "../../data/brands.ts";
import { Count, Integer, list, oneOf, shape, tagged, variant } from "../../data/codec.ts";
import { Modifiers } from "../../shared/modifiers.ts";

const caster = CasterId;
const effect = EffectId;
const yes = t.literal(true);

export const Outcome = oneOf("total-success", "success", "failure", "fatal");
export type Outcome = t.TypeOf<typeof Outcome>;

export const SideEffect = oneOf("none", "weak", "strong");
export type SideEffect = t.TypeOf<typeof SideEffect>;

export const Thrown = shape({ faces: list(Count), worth: Integer }, { physical: yes });
export type Thrown = t.TypeOf<typeof Thrown>;

const contested = {
  total: Integer,
  against: Integer,
  dice: Thrown,
  gmDice: Thrown,
  modifiers: Modifiers,
  overruled: yes,
  automatic: yes,
};

export const ContestEvent = tagged(
  variant(
    "EffectCast",
    { caster, effect, outcome: Outcome, sideEffect: SideEffect, magic: Count, level: Count },
    contested,
  ),
  variant(
    "Checked",
    { caster, outcome: Outcome, value: Integer, difficulty: Count },
    { ...contested, skill: t.string, resists: yes },
  ),
  variant("FatalRolled", { caster, roll: Count }, { row: t.string, physical: yes }),
  variant("DangerFlagged", { caster, tag: t.string }),
);
export type ContestEvent = t.TypeOf<typeof ContestEvent>;
