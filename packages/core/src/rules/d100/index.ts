import type { Ruleset } from "../../ruleset.ts";
import { cast } from "./casting.ts";
import { breakConcentration, checkAfterDamage, distract, drop, heldBy } from "./concentration.ts";
import { demoFight } from "./demo-fight.ts";
import { description } from "./description.ts";
import { d100 as die } from "./dice.ts";
import { D100Event } from "./events.ts";
import { fitWounds, healingLimit, healWounds } from "./heroic.ts";
import { chances } from "./odds.ts";
import { reasons, refusalFor } from "./reasons.ts";
import { afterFullRest } from "./rest.ts";
import { CASTER } from "./sheets.ts";
import { attempt } from "./skills.ts";
import { demo, starter } from "./starter.ts";
import { tell } from "./telling.ts";

export const d100: Ruleset = {
  description,
  events: D100Event,
  told: [
    "EffectCast",
    "Checked",
    "HeroicPricePaid",
    "HeroicWoundsClosed",
    "HeroicPenaltyCleared",
    "BacklashSuffered",
    "Distracted",
    "ConcentrationBegan",
    "ConcentrationChecked",
    "ConcentrationBroken",
  ],
  tell,
  reasons,
  dice: { cast: die, concentration: die, check: die, resist: die },
  chances,
  cast,
  attempt,
  act: (play, action, caster, mods) => (action === "drop" ? drop(play, caster) : void distract(play, caster, mods)),
  mana: (sheet) => CASTER.number(sheet, "magic"),
  checkSheet: ({ magic, mind }) =>
    magic !== undefined && mind === undefined ? refusalFor("no-mind", {}, { type: "give", option: "mind" }) : undefined,
  healingLimit,
  afterHealing: healWounds,
  afterDamage: checkAfterDamage,
  afterIncapacity: (play, caster) => breakConcentration(play, caster, "incapacitated"),
  afterAdjustment: fitWounds,
  afterFullRest,
  afterEffectEnds(play, caster, effect) {
    if (heldBy(caster) === effect) breakConcentration(play, caster, "ended");
  },
  fits(event, caster) {
    if (!D100Event.is(event)) return false;
    if (event.type === "EffectCast") return event.magic === CASTER.number(caster.sheet, "magic");
    const needsHolding = event.type === "ConcentrationChecked" || event.type === "ConcentrationBroken";
    return !needsHolding || heldBy(caster) === event.effect;
  },
  starter,
  demo,
  demoFight,
};
