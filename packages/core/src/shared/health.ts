import type { ActiveId } from "../data/brands.ts";
import type { Healing } from "../events.ts";
import type { RuleContext } from "../ruleset.ts";
import type { Active, Caster } from "../state.ts";
import { freeBearers } from "./lasting.ts";

export interface Hit {
  /** Tells this hit's dice from those of another hit on the same caster in the same ruling. */
  readonly hit: string;
  readonly amount: number;
  readonly source?: string;
  readonly kind?: string;
  /** The condition whose tick it is. */
  readonly condition?: ActiveId;
}

/** The ids of the hits that a cast can make: on its own caster when it goes wrong, which no ward stops, and on a target. */
export const SELF = "self";
export const TARGET = "target";

/** Gives the HP that were lost. */
export function damage(play: RuleContext, target: Caster, { hit, amount, source, kind, condition }: Hit): number {
  const warded = hit === SELF ? [] : play.state.active.filter(({ wards }) => wards?.[target.id] !== undefined);
  const usedUp: Active[] = [];
  let through = amount;
  for (const active of warded) {
    if (through === 0) break;
    const left = active.wards?.[target.id] ?? 0;
    play.emit({ type: "WardUsed", id: active.id, caster: target.id, amount: Math.min(left, through) });
    if (left <= through) usedUp.push(active);
    through -= Math.min(left, through);
  }
  const lost = Math.min(through, play.now(target).hp);
  const absorbed = amount - through || undefined;
  play.emit({ type: "DamageTaken", caster: target.id, amount, lost, absorbed, source, kind, condition });
  for (const active of usedUp) freeBearers(play, active, [target.id], "used up");
  fallOrRecover(play, target);
  if (through > 0) play.rules.afterDamage?.(play, play.now(target), through, hit);
  return lost;
}

/** How many HP this kind of healing can give, and the key of the reason if that is not all that are missing. */
export function roomToHeal({ rules }: RuleContext, caster: Caster, kind: Healing): { room: number; why?: string } {
  const ceiling = caster.mark === "dead" ? { hp: 0, why: "dead-heal" } : rules.healingLimit?.(caster, kind);
  return { room: Math.max(0, (ceiling?.hp ?? caster.maxHp) - caster.hp), why: ceiling?.why };
}

export function heal(play: RuleContext, target: Caster, amount: number, kind: Healing, condition?: ActiveId): void {
  const caster = play.now(target);
  const { room, why } = roomToHeal(play, caster, kind);
  const gained = Math.min(amount, room);
  play.emit({
    type: "Healed",
    caster: caster.id,
    amount,
    gained,
    kind,
    limit: gained < amount ? why : undefined,
    condition,
  });
  play.rules.afterHealing?.(play, play.now(caster), gained, kind);
  fallOrRecover(play, caster);
}

/** Makes a caster fall at 0 HP and get up above it, however the HP changed. */
export function fallOrRecover(play: RuleContext, target: Caster): void {
  const { id: caster, hp, fallen } = play.now(target);
  if (hp > 0 && fallen) play.emit({ type: "Recovered", caster });
  if (hp > 0 || fallen) return;
  play.emit({ type: "Fell", caster });
  play.rules.afterIncapacity?.(play, play.now(target));
}

export function mark(play: RuleContext, caster: Caster, to: Caster["mark"]): void {
  play.emit({ type: "Marked", caster: caster.id, mark: to });
  if (to) play.rules.afterIncapacity?.(play, play.now(caster));
}
