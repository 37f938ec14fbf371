import type { Refusal } from "../../data/fault.ts";
import type { Cast, RuleContext } from "../../ruleset.ts";
import { described } from "../../shared/casting.ts";
import { check } from "../../shared/check.ts";
import { damage, fallOrRecover, SELF } from "../../shared/health.ts";
import { applyEffect, beginEffect, isLasting, takesHold } from "../../shared/manifest.ts";
import { bonusesTo, totalWith } from "../../shared/modifiers.ts";
import { isIncapacitated } from "../../state.ts";
import { breakConcentration, concentrate } from "./concentration.ts";
import { d100 } from "./dice.ts";
import type { D100Event, Outcome } from "./events.ts";
import { checkPrice, pay } from "./heroic.ts";
import { fromLadder, withPenalty } from "./ladder.ts";
import { outcomeOf } from "./outcomes.ts";
import { CASTER, EFFECT, SETTINGS } from "./sheets.ts";

export function cast(play: RuleContext<D100Event>, declared: Cast): Refusal {
  const { caster, effect } = declared;
  const refusal = checkPrice(declared);
  if (refusal) return refusal;
  const needsConcentration = EFFECT.isOn(effect.sheet, "concentration");
  if (needsConcentration) breakConcentration(play, caster, "replaced");
  pay(play, declared);

  const outcome = roll(play, declared);
  if (outcome === "backlash") backlash(play, declared);
  const cast = outcome === "critical" ? described(play, declared, "benefit") : declared;
  const hold = outcome === "critical" || outcome === "success" ? applyEffect(play, cast) : undefined;
  fallOrRecover(play, caster);

  if (!hold || (hold.isResisted && !cast.isUnaimed) || (needsConcentration && isIncapacitated(play.now(caster))))
    return undefined;
  if (needsConcentration) concentrate(play, caster, effect);
  const isAimed = cast.targets.length > 0 && !cast.isUnaimed;
  const stays = isLasting(cast) || (needsConcentration && isAimed);
  // A concentration runs out in its time even if every target resisted.
  const isHeld = takesHold(cast, hold) || (needsConcentration && cast.lasts !== undefined);
  if (stays && isHeld) beginEffect(play, cast, hold);
  return undefined;
}

function roll(play: RuleContext<D100Event>, { caster, effect, fullCost, command }: Cast): Outcome | undefined {
  const { settings } = play.state;
  const magic = CASTER.number(caster.sheet, "magic");
  const penalised = SETTINGS.isOn(settings, "penalty-on-own-cast") ? play.now(caster) : caster;
  const modifiers = withPenalty([...fromLadder(command.mods), ...bonusesTo(play.state, caster, "cast")], penalised);
  const target = totalWith(magic, modifiers);
  const wide = SETTINGS.isOn(settings, "wide-criticals");
  const checked = check(play, {
    kind: "cast",
    caster: caster.id,
    die: d100,
    terms: { target, wide, backlash: fullCost },
    modified: { term: "target", by: modifiers },
    outcomes: ["success", "critical", "failure", "backlash"],
    judge: ({ faces: [face = 0] }) => outcomeOf(face, target, wide),
  });
  if (!checked) return undefined;
  const { outcome, own, overruled, automatic } = checked;
  play.emit({
    type: "EffectCast",
    caster: caster.id,
    effect: effect.id,
    outcome,
    roll: own?.faces[0],
    magic,
    modifiers: modifiers.length && !automatic ? modifiers : undefined,
    target: automatic ? magic : target,
    automatic,
    physical: own?.physical,
    overruled,
  });
  return outcome;
}

/** The Effect's full cost in HP, however the cast was paid for. */
function backlash(play: RuleContext<D100Event>, { caster, fullCost: amount }: Cast): void {
  if (SETTINGS.isOn(play.state.settings, "backlash-is-damage"))
    damage(play, caster, { hit: SELF, amount, kind: "backlash" });
  else {
    const change = { hp: 0 - Math.min(amount, play.now(caster).hp) };
    play.emit({ type: "BacklashSuffered", caster: caster.id, amount, change });
  }
}
