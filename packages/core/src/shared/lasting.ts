// Conditions beginning and ending, whether an Effect or the GM puts them on.

import type { StepOf } from "../commands.ts";
import type { CasterId, EffectId } from "../data/brands.ts";
import type { Refusal } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { wardsOn } from "../evolve.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { roundOf } from "../settings.ts";
import { type Active, allById, byId, type Caster, type Effect, type Parts, type State } from "../state.ts";
import { lengthOf, UNTIL_REST } from "../values/duration.ts";

/** The cause with which a condition makes way for a new one of the same name. */
export const REPLACED = "replaced";

export const checkRoom = ({ state }: RuleContext): Refusal =>
  state.active.length < LIMITS.conditions ? undefined : because("too-many-conditions", { most: LIMITS.conditions });

type Source = Pick<Active, "caster" | "effect" | "name" | "targets" | "wards" | "summoned">;

/** With no `lasts`, it stays until something ends it. */
export function begin(
  play: RuleContext,
  { caster, effect, name, targets, wards, summoned }: Source,
  parts: Parts,
): void {
  const { lasts, bonus, bonusTo, damageEach, healEach, upkeep } = parts;
  const { clock, fight } = play.state;
  const round = roundOf(play.state);
  const { seconds, inRounds, rolled } = (lasts && lengthOf(lasts, round, play.draw("duration"))) || {};
  const roller = caster ?? targets[0];
  if (rolled && roller) play.emit({ type: "AmountRolled", caster: roller, of: "duration", ...rolled });
  const ticks = (damageEach ?? healEach) !== undefined;
  play.emit({
    type: "EffectBegan",
    id: play.fresh("active"),
    caster,
    effect,
    name,
    targets,
    lasts: seconds,
    inRounds,
    turn: fight?.turn,
    summoned,
    untilRest: lasts === UNTIL_REST || undefined,
    bonus,
    bonusTo,
    damageEach,
    healEach,
    upkeep,
    wards: wardsOn({ wards }, targets),
    round: ticks || upkeep ? { number: 1, endsAt: clock + round } : undefined,
    seed: ticks ? play.seedFor("ticks") : undefined,
  });
}

export function endEffects(play: RuleContext, cause: string, matches: (active: Active) => boolean): void {
  for (const { id, caster, effect } of play.state.active.filter(matches)) {
    if (!byId(play.state.active, id)) continue;
    play.emit({ type: "EffectEnded", id, caster, effect, cause });
    const holder = byId(play.state.casters, caster);
    // A cast that replaces another carries the Effect on.
    if (holder && effect && cause !== REPLACED) play.rules.afterEffectEnds?.(play, holder, effect);
  }
}

/** Frees those of these casters who bear it. With its last bearer, it ends. */
export function freeBearers(play: RuleContext, { id }: Active, casters: readonly CasterId[], cause: string): void {
  const { caster, effect, targets = [] } = byId(play.state.active, id) ?? {};
  const freed = targets.filter((bearer) => casters.includes(bearer));
  if (freed.length > 0 && freed.length === targets.length) endEffects(play, cause, (active) => active.id === id);
  else for (const bearer of freed) play.emit({ type: "BearerFreed", id, caster, effect, bearer, cause });
}

export const castsOf = ({ active }: State, { id }: Caster, effect: EffectId): Active[] =>
  active.filter((one) => one.caster === id && one.effect === effect);

/** Frees a caster of what lasts until a full rest. What nobody bears ends with the rest of whoever cast it. */
export function sleepOff(play: RuleContext, { id }: Caster): void {
  for (const active of play.state.active) if (active.untilRest) freeBearers(play, active, [id], "run out");
  endEffects(play, "run out", ({ untilRest, caster, targets }) => !!untilRest && caster === id && targets.length === 0);
}

/** Ends a caster's casts of an Effect. `lift` is the GM ending one that cannot be dismissed. */
export function dismiss(play: RuleContext, caster: Caster, effect: Effect, step: StepOf<"dismiss">): Refusal {
  const { on, lift, newest } = step;
  const casts = castsOf(play.state, caster, effect.id).slice(newest ? -1 : 0);
  const facts = { caster: caster.name, effect: effect.name };
  if (casts.length === 0) return because("not-active", facts);
  const unbound = allById(play.state.casters, on ?? []).find(
    ({ id }) => !casts.some((one) => one.targets.includes(id)),
  );
  if (unbound) return because("not-on", { ...facts, bearer: unbound.name });
  const refusal = lift ? undefined : play.rules.checkDismissal?.(effect);
  if (refusal) return refusal;
  if (on) for (const active of casts) freeBearers(play, active, on, "dismissed");
  else endEffects(play, "dismissed", (active) => casts.includes(active));
  return undefined;
}

/** What cannot be dismissed does not end by the way either, when its caster leaves or forgets it. */
export function checkEnding(play: RuleContext, caster: Caster, effects: readonly Effect[]): Refusal {
  for (const { caster: by, effect: id, targets } of play.state.active) {
    const effect = by === caster.id && targets.some((target) => target !== by) ? byId(effects, id) : undefined;
    const refusal = effect && play.rules.checkDismissal?.(effect);
    if (refusal) return { ...because("lift-first", { effect: effect.name, caster: caster.name }), code: refusal.code };
  }
  return undefined;
}
