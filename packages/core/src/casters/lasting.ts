import { fault } from "../data/fault.ts";
import type { Cast, Objection, Play } from "./ruleset.ts";
import { type Active, byId, type Caster, type Effect } from "./state.ts";

/** With no `lasts`, the Effect stays until something ends it. */
export function beginEffect(play: Play, { caster, effect }: Cast, affected: readonly Caster[], lasts?: number): void {
  const targets = affected.map(({ id }) => id);
  play.emit({ type: "EffectBegan", id: play.fresh("active"), caster: caster.id, effect: effect.id, targets, lasts });
}

export function endEffects(play: Play, cause: string, matches: (active: Active) => boolean): void {
  for (const { id, caster, effect } of play.state.active.filter(matches)) {
    if (!byId(play.state.active, id)) continue;
    play.emit({ type: "EffectEnded", id, caster, effect, cause });
    const holder = byId(play.state.casters, caster);
    if (holder) play.rules.afterEffectEnds?.(play, holder, effect);
  }
}

/** Ends a caster's latest cast of an Effect. `lift` is the GM ending one that cannot be dismissed. */
export function dismiss(play: Play, caster: Caster, effect: Effect, lift = false): Objection {
  const latest = play.state.active.findLast((active) => active.caster === caster.id && active.effect === effect.id);
  if (!latest) return fault("not-active", `${caster.name} has no active ${effect.name}.`);
  const objection = lift ? undefined : play.rules.vetDismissal?.(effect);
  if (!objection) endEffects(play, "dismissed", (active) => active === latest);
  return objection;
}

/** What cannot be dismissed does not end by the way either, when its caster leaves or forgets it. */
export function vetEnding(play: Play, caster: Caster, effects: readonly Effect[]): Objection {
  for (const { caster: by, effect: id, targets } of play.state.active) {
    const effect = by === caster.id && targets.some((target) => target !== by) ? byId(effects, id) : undefined;
    const objection = effect && play.rules.vetDismissal?.(effect);
    if (objection)
      return fault(objection.code, `${objection.message} Lift it first, or leave ${caster.name} as they are.`);
  }
  return undefined;
}

export function passTime(play: Play, seconds: number): void {
  play.emit({ type: "TimePassed", seconds });
  endEffects(play, "run out", ({ until }) => until !== null && until <= play.state.clock);
}
