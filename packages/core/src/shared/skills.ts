// Rolls against a skill: a check, an attack, and a target's resistance. The ruleset's `attempt` rolls them.

import type { StepOf } from "../commands.ts";
import type { Refusal } from "../data/fault.ts";
import { type Description, skillsOf } from "../description.ts";
import { because } from "../reasons.ts";
import type { Cast, RuleContext } from "../ruleset.ts";
import { allById, type Caster, isIncapacitated, type Skill } from "../state.ts";
import { named } from "../values/names.ts";
import { damage, TARGET } from "./health.ts";
import { bonusesTo } from "./modifiers.ts";
import { rollTotal } from "./totals.ts";

/** The skill that a check names. A bare number stands for one, and has no name. */
export function skillFor(rules: Description, caster: Caster, skill: string): Partial<Skill> | undefined {
  return /^\d+$/.test(skill) ? { value: Number(skill) } : named(skillsOf(rules, caster), skill);
}

export function checkSkill(play: RuleContext, caster: Caster, step: StepOf<"check">): Refusal {
  const { rules, state } = play;
  const { mods = [], fields = {}, amounts } = step;
  if (!rules.attempt) return because("no-checks", {});
  if (isIncapacitated(caster))
    return because("cannot-check", { caster: caster.name, standing: caster.mark ?? "at 0 HP" });
  const { name: skill, value, damage: dice } = skillFor(rules.description, caster, step.skill) ?? {};
  if (value === undefined) return because("no-skill", { caster: caster.name, skill: step.skill });
  const targets = allById(state.casters, step.on ?? []);
  const ids = targets.length ? targets.map(({ id }) => id) : undefined;
  play.emit({ type: "CheckDeclared", caster: caster.id, skill, targets: ids });
  const modifiers = bonusesTo(state, caster, ...(skill ? [skill] : []));
  const slot = { kind: "check", caster: caster.id };
  if (!rules.attempt(play, { slot, caster, skill, value, mods, modifiers, fields })) return undefined;

  const own = (target: Caster): number | undefined => amounts?.find((one) => one.caster === target.id)?.amount;
  // A skill with no dice deals what is entered for it.
  const total = { kind: "amount", of: "damage", dice: dice ?? "0" } as const;
  const isNeeded = targets.some((target) => own(target) === undefined);
  const rolled = isNeeded
    ? rollTotal(play, caster, total, { isOwed: true, terms: { skill: skill ?? null } })
    : undefined;
  for (const target of targets) {
    const amount = own(target) ?? rolled;
    if (amount !== undefined) damage(play, target, { hit: TARGET, amount });
  }
  return undefined;
}

/** Whether a target resists. One who lacks the skill, or is incapacitated, does not. Nothing, while its die is awaited. */
export function resists(play: RuleContext, { effect, resistMod }: Cast, target: Caster): boolean | undefined {
  if (effect.resist === undefined) return false;
  const caster = play.now(target);
  const skill = named(skillsOf(play.rules.description, caster), effect.resist);
  if (!skill || !play.rules.attempt || isIncapacitated(caster)) return false;
  const ofCast = resistMod ? [{ key: "the-cast", value: resistMod }] : [];
  return play.rules.attempt(play, {
    slot: { kind: "resist", caster: caster.id, hit: TARGET },
    caster,
    skill: skill.name,
    value: skill.value,
    mods: [],
    modifiers: [...ofCast, ...bonusesTo(play.state, caster, "resist", skill.name)],
    fields: {},
    resisting: effect,
  });
}
