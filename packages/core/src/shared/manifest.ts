// What an Effect does once it manifests.

import type { CasterId } from "../data/brands.ts";
import type { Rollable } from "../events.ts";
import { summon } from "../fight/bringing.ts";
import { acts, CAST_NUMBERS } from "../parts.ts";
import type { Cast, RuleContext } from "../ruleset.ts";
import type { Caster, Effect, Parts } from "../state.ts";
import { damage, heal, TARGET } from "./health.ts";
import { begin, castsOf, endEffects, freeBearers, REPLACED } from "./lasting.ts";
import { endSummons } from "./presence.ts";
import { resists } from "./skills.ts";
import { rollTotal, totalsOf } from "./totals.ts";

export interface Reach {
  /** The key of the reason why the Effect does nothing to this target, if so. */
  readonly immunity?: (target: Caster) => string | undefined;
  readonly damageKind?: string;
}

/** The targets that an Effect took hold of, and the ward that each of its bearers is to get. */
export interface Hold {
  readonly affected: readonly Caster[];
  readonly wards: Readonly<Record<string, number>>;
  /** Every target made its resistance roll, or was ruled to have. */
  readonly isResisted: boolean;
}

/** What one caster gets of each of the Effect's dice. One that is awaited is missing. */
type Share = Partial<Record<Rollable, number>>;

/** Whether it stays on after the cast, whatever the ruleset. */
export const isLasting = ({ effect, lasts }: Cast): boolean =>
  lasts !== undefined || (effect.upkeep ?? effect.summon) !== undefined || acts(effect);

const helpsCaster = ({ automatic }: Effect, of: Rollable): boolean =>
  of === "ward" || of === "mana" || (of === "healing" && automatic === true);

/** Rolls the Effect's dice, and gives a function that says what each target gets. */
function rollShares(play: RuleContext, cast: Cast, reached: readonly Caster[]): (target: Caster) => Share {
  const { caster, effect, targets, command, more } = cast;
  const totals = totalsOf(effect, CAST_NUMBERS.number(command.fields ?? {}, "extra"));
  const own = (target: Caster): number | undefined => command.amounts?.find((a) => a.caster === target.id)?.amount;
  const isUnneeded = targets.length > 0 && reached.every((target) => own(target) !== undefined);
  const share: Share = {};
  for (const [i, total] of totals.entries()) {
    const isOwed = targets.length > 0 || (cast.isUnaimed && helpsCaster(effect, total.of));
    share[total.of] = i === 0 && isUnneeded ? undefined : rollTotal(play, caster, total, { isOwed });
  }
  // A target's own amount is damage, where the Effect has no dice at all.
  const first = totals[0]?.of ?? "damage";
  return (target) => {
    const amount = own(target) ?? share[first];
    return { ...share, [first]: amount === undefined ? undefined : Math.max(0, amount + more) };
  };
}

/** Applies all that a manifest Effect does at once. `beginEffect` then starts what lasts of it. */
export function applyEffect(play: RuleContext, cast: Cast, { immunity, damageKind }: Reach = {}): Hold {
  const { caster, effect, targets, command } = cast;
  const isRuledOut = (target: Caster): boolean => command.resisted?.includes(target.id) === true;
  const reached = targets.filter((target) => !immunity?.(target) && (effect.half || !isRuledOut(target)));
  const shareOf = rollShares(play, cast, reached);
  const affected: Caster[] = [];
  const wards: Record<string, number> = {};
  const help = (target: Caster, { healing, mana, ward }: Share): void => {
    if (healing !== undefined) heal(play, target, healing, "magic");
    if (mana !== undefined) restoreMana(play, target, mana);
    if (ward !== undefined) wards[target.id] = ward;
  };
  let [drained, resisters] = [0, 0];
  for (const target of targets) {
    const why = immunity?.(target);
    if (why) play.emit({ type: "Unaffected", caster: target.id, why });
    const resisted = why ? undefined : isRuledOut(target) || resists(play, cast, target);
    if (resisted === undefined) continue;
    if (resisted) play.emit({ type: "EffectResisted", caster: target.id });
    const share = shareOf(target);
    if (share.damage !== undefined && (!resisted || effect.half)) {
      const amount = resisted ? Math.floor(share.damage / 2) : share.damage;
      drained += damage(play, target, { hit: TARGET, amount, kind: damageKind });
    }
    resisters += Number(resisted);
    if (resisted) continue;
    affected.push(target);
    help(target, share);
  }
  if (cast.isUnaimed) {
    const { healing, ...others } = shareOf(caster);
    help(caster, helpsCaster(effect, "healing") ? { healing, ...others } : others);
  }
  if (effect.drain && drained > 0) heal(play, caster, drained, "magic");
  return { affected, wards, isResisted: effect.resist !== undefined && resisters > 0 && resisters === targets.length };
}

function restoreMana(play: RuleContext, target: Caster, amount: number): void {
  const { id: caster, mp, maxMp, mark } = play.now(target);
  play.emit({ type: "ManaGained", caster, amount, gained: mark === "dead" ? 0 : Math.min(amount, maxMp - mp) });
}

/** With no target, the caster bears what helps. An Effect that only harms is then borne by nobody. */
function borneByCaster({ caster, effect, isUnaimed: isForCaster }: Cast): { targets: CasterId[]; parts: Parts } {
  const { bonus = 0, bonusTo, ward, healEach, upkeep } = effect;
  const parts = isForCaster ? { ...(bonus > 0 && { bonus, bonusTo }), ward, healEach, upkeep } : { upkeep };
  return { targets: acts(parts) || !acts(effect) ? [caster.id] : [], parts };
}

/** Puts the Effect on its bearers, in place of the same caster's earlier casts of it. */
export function beginEffect(play: RuleContext, cast: Cast, { affected, wards }: Hold): void {
  const { caster, effect, lasts, command } = cast;
  // A benefit may add targets to a cast that had none. Its caster then goes on bearing it, if it does no harm.
  const keepsCaster = cast.isUnaimed && effect.damageEach === undefined && (effect.bonus ?? 0) >= 0;
  const bearers = [...(keepsCaster ? [caster] : []), ...affected].map(({ id }) => id);
  const { targets, parts } = cast.targets.length
    ? { targets: bearers, parts: bearers.length ? effect : {} }
    : borneByCaster(cast);
  if (!command.stacks)
    for (const earlier of castsOf(play.state, caster, effect.id)) {
      const isBorneByNobody = earlier.targets.length === 0 && targets.length === 0;
      if (isBorneByNobody) endEffects(play, REPLACED, ({ id }) => id === earlier.id);
      else freeBearers(play, earlier, targets, REPLACED);
    }
  // What the replaced cast summoned leaves first, so that the new creature can have its name.
  if (effect.summon !== undefined) endSummons(play);
  const summoned = targets.length || !cast.targets.length ? summon(play, caster, effect) : undefined;
  begin(play, { caster: caster.id, effect: effect.id, targets, wards, summoned }, { ...parts, lasts });
}

/** Whether there is anyone for it to last on: a target that it affected, or its caster where it was aimed at nobody. */
export const takesHold = ({ targets, isUnaimed }: Cast, { affected }: Hold): boolean =>
  affected.length > 0 || targets.length === 0 || isUnaimed;

/** All that an Effect does, for a ruleset that has nothing to put between the two halves. */
export function manifest(play: RuleContext, cast: Cast, reach?: Reach): readonly Caster[] {
  const hold = applyEffect(play, cast, reach);
  // In format 1, only the built-in rulesets made an Effect last.
  if (takesHold(cast, hold) && isLasting(cast) && !cast.command.stacks) beginEffect(play, cast, hold);
  return hold.affected;
}
