import type { EffectId } from "../../data/brands.ts";
import type { Refusal } from "../../data/fault.ts";
import type { RuleContext } from "../../ruleset.ts";
import { check } from "../../shared/check.ts";
import { closePending } from "../../shared/context.ts";
import { endEffects } from "../../shared/lasting.ts";
import { bonusesTo, type Modifier, totalWith } from "../../shared/modifiers.ts";
import type { Caster, Effect } from "../../state.ts";
import { d100 } from "./dice.ts";
import type { Cause, D100Event } from "./events.ts";
import { fromLadder, withPenalty } from "./ladder.ts";
import { refusalFor } from "./reasons.ts";
import { CASTER } from "./sheets.ts";

const WORST_DAMAGE_MODIFIER = 50;

export const heldBy = (caster: Caster): EffectId | undefined => CASTER.text(caster.sheet, "concentration");

/** No criticals: just compare. */
export const holds = (roll: number, target: number): boolean => roll <= target;

export function concentrate(play: RuleContext<D100Event>, caster: Caster, { id: effect }: Effect): void {
  play.emit({
    type: "ConcentrationBegan",
    caster: caster.id,
    effect,
    change: CASTER.change({ set: { concentration: effect } }),
  });
}

export function breakConcentration(play: RuleContext<D100Event>, caster: Caster, cause: Cause): void {
  const effect = heldBy(play.now(caster));
  if (!effect) return;
  const change = CASTER.change({ set: { concentration: null } });
  play.emit({ type: "ConcentrationBroken", caster: caster.id, effect, cause, change });
  endEffects(play, "concentration", (active) => active.caster === caster.id && active.effect === effect);
  closePending(play, caster, (kind) => kind === "concentration");
}

function checkConcentration(
  play: RuleContext<D100Event>,
  caster: Caster,
  hit: string,
  given: readonly Modifier[],
): void {
  const effect = heldBy(caster);
  if (!effect) return;
  const mind = CASTER.number(caster.sheet, "mind");
  const modifiers = withPenalty([...given, ...bonusesTo(play.state, caster, "concentration")], caster);
  const target = totalWith(mind * 5, modifiers);
  const checked = check(play, {
    kind: "concentration",
    caster: caster.id,
    hit,
    die: d100,
    terms: { target },
    modified: { term: "target", by: modifiers },
    outcomes: ["held", "lost"],
    judge: ({ faces: [face = 0] }) => (holds(face, target) ? "held" : "lost"),
  });
  if (!checked) return;
  const { outcome, own, overruled } = checked;
  play.emit({
    type: "ConcentrationChecked",
    caster: caster.id,
    effect,
    roll: own?.faces[0],
    mind,
    modifiers: modifiers.length ? modifiers : undefined,
    target,
    held: outcome === "held",
    physical: own?.physical,
    overruled,
  });
  if (outcome === "lost") breakConcentration(play, caster, "check");
}

export function checkAfterDamage(play: RuleContext<D100Event>, caster: Caster, amount: number, hit: string): void {
  const penalty = Math.min(WORST_DAMAGE_MODIFIER, Math.floor(amount / 2));
  checkConcentration(play, caster, hit, penalty ? [{ key: "damage", value: -penalty }] : []);
}

export function distract(play: RuleContext<D100Event>, caster: Caster, mods: readonly string[]): void {
  play.emit({ type: "Distracted", caster: caster.id, concentrating: heldBy(caster) !== undefined });
  checkConcentration(play, caster, "1", fromLadder(mods));
}

export function drop(play: RuleContext<D100Event>, caster: Caster): Refusal {
  if (!heldBy(caster)) return refusalFor("not-concentrating", { caster: caster.name });
  return void breakConcentration(play, caster, "dropped");
}
