// A cast or a skill check that is being made ready.
import { byId, type Caster, knows, named, type Parts, type State } from "@castlog/core";

/** With no `skill`, the form asks for one. */
export type Rolling =
  | { readonly type: "cast"; readonly caster: string; readonly effect: string }
  | { readonly type: "check"; readonly caster: string; readonly skill?: string };

/** Whom it is most likely meant for, or nothing if it takes no targets. */
export function aimOf(state: State, rolling: Rolling): "foes" | "party" | undefined {
  if (rolling.type === "check")
    return named(byId(state.casters, rolling.caster)?.skills ?? [], rolling.skill ?? "")?.damage ? "foes" : undefined;
  const { damage, damageEach, resist, bonus = 0 } = byId(state.effects, rolling.effect) ?? {};
  return (damage ?? damageEach ?? resist) !== undefined || bonus < 0 ? "foes" : "party";
}

/** Whether, with no target, its dice would reach nobody. */
export const needsTarget = ({ damage, damageEach, heal, automatic }: Parts): boolean =>
  (damage ?? damageEach ?? (automatic ? undefined : heal)) !== undefined;

/** A caster's Effects and then their skills, in the order of the keys 1 to 9. */
export const rollingsOf = ({ id: caster, learned, skills = [] }: Caster): Rolling[] => [
  ...learned.map(({ effect }): Rolling => ({ type: "cast", caster, effect })),
  ...skills.map(({ name }): Rolling => ({ type: "check", caster, skill: name })),
];

export function isPossible(state: State, rolling: Rolling): boolean {
  const caster = byId(state.casters, rolling.caster);
  return caster !== undefined && (rolling.type === "check" || knows(caster, rolling.effect));
}
