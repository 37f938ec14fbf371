// The table's Effects, and who has learned them.

import type { StepOf } from "../commands.ts";
import type { EffectId } from "../data/brands.ts";
import type { Refusal } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { effectFields } from "../description.ts";
import { checkParts, partsIn } from "../parts.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { byId, type Caster, type Effect, type Fields, knows, numberIn, textIn } from "../state.ts";
import { fieldsOfEffect } from "../values/as-fields.ts";
import { flagOf, missingFields, pick, withSums } from "../values/fields.ts";
import { checkEnding, endEffects } from "./lasting.ts";
import { checkName } from "./roster.ts";

/** Writes a new Effect into the book, or with a known id, writes over the old one. */
export function define(play: RuleContext, id: EffectId, fields: Fields): Refusal {
  const { effects } = play.state;
  if (effects.length >= LIMITS.effects && !byId(effects, id))
    return because("too-many-effects", { most: LIMITS.effects });
  const defined: Effect = {
    id,
    name: textIn(fields, "name") ?? "",
    cost: numberIn(fields, "cost"),
    sheet: pick(play.rules.description.effect, fields, true),
    ...partsIn(fields),
    description: textIn(fields, "description"),
  };
  const refusal = checkName(effects, defined.name, id) ?? checkWhole(play, defined, fields);
  if (!refusal) play.emit({ type: "EffectDefined", defined });
  return refusal;
}

function checkWhole({ rules: { description, attempt }, state }: RuleContext, effect: Effect, fields: Fields): Refusal {
  const { name, resist, summon } = effect;
  if (summon !== undefined && !byId(state.creatures, summon)) return because("no-creature", {});
  const [missing] = missingFields(description.effect, fields);
  if (missing) return because("no-field", { name, field: missing.label }, { type: "give", option: flagOf(missing) });
  return resist !== undefined && !attempt ? because("no-checks", {}) : checkParts(name, effect);
}

export function editEffect(play: RuleContext, effect: Effect, changes: Fields): Refusal {
  const old = fieldsOfEffect(effect);
  return define(play, effect.id, { ...old, ...withSums(effectFields(play.rules.description), changes, old) });
}

export function removeEffect(play: RuleContext, effect: Effect): void {
  for (const caster of play.state.casters) if (knows(caster, effect.id)) unlearn(play, caster, effect);
  // A curse may have outlasted its caster.
  endEffects(play, "forgotten", (active) => active.effect === effect.id);
  for (const creature of play.state.creatures ?? [])
    if (knows(creature, effect.id))
      play.emit({
        type: "CreatureDefined",
        defined: { ...creature, learned: creature.learned.filter((known) => known.effect !== effect.id) },
      });
  play.emit({ type: "EffectRemoved", effect: effect.id });
}

export function learn(play: RuleContext, caster: Caster, effects: readonly Effect[], step: StepOf<"learn">): Refusal {
  for (const effect of effects) {
    const refusal = effect.automatic ? undefined : play.rules.checkLearning?.(caster, effect);
    if (refusal && !step.force) return refusal;
    const old = caster.learned.find((known) => known.effect === effect.id);
    const sheet = step.fields ? { ...old?.sheet, ...step.fields } : old?.sheet;
    if (step.fields?.recharge && typeof sheet?.charges !== "number") {
      const facts = { name: effect.name, part: '"Recharge"', needs: '"Charges"' };
      return because("part-alone", facts, { type: "give", option: "charges", example: "3" });
    }
    play.emit({
      type: "EffectLearned",
      caster: caster.id,
      effect: effect.id,
      sheet,
      // Charges that are given anew are all there.
      spent: step.fields?.charges === undefined ? old?.spent : undefined,
      forced: refusal ? true : undefined,
    });
  }
  return undefined;
}

export function forget(play: RuleContext, caster: Caster, effects: readonly Effect[]): Refusal {
  const unknown = effects.find((effect) => !knows(caster, effect.id));
  if (unknown) return because("not-learned", { caster: caster.name, effect: unknown.name });
  const refusal = checkEnding(play, caster, effects);
  if (!refusal) for (const effect of effects) unlearn(play, caster, effect);
  return refusal;
}

function unlearn(play: RuleContext, caster: Caster, { id: effect }: Effect): void {
  endEffects(play, "forgotten", (active) => active.caster === caster.id && active.effect === effect);
  play.rules.afterEffectEnds?.(play, play.now(caster), effect);
  play.emit({ type: "EffectForgotten", caster: caster.id, effect });
}
