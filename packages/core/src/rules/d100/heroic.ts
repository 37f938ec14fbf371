import type { Refusal } from "../../data/fault.ts";
import { fill } from "../../data/template.ts";
import type { Healing } from "../../events.ts";
import type { Cast, RuleContext } from "../../ruleset.ts";
import type { Caster } from "../../state.ts";
import type { D100Event } from "./events.ts";
import { HEROIC_PRICE, refusalFor } from "./reasons.ts";
import { CAST, CASTER } from "./sheets.ts";

const PENALTY_PER_HP = 10;

const woundsOf = (caster: Caster): number => CASTER.number(caster.sheet, "heroicWounds");

/** Remaining MP go first, and HP cover only this. */
const shortfall = ({ caster, cost }: Cast): number => Math.max(0, cost - caster.mp);

/** A cast never turns heroic unasked, and a caster cannot pay more HP than they have. */
export function checkPrice(cast: Cast): Refusal {
  const { caster, effect, cost, command } = cast;
  const hp = shortfall(cast);
  if (hp === 0) return undefined;
  const short = { effect: effect.name, cost, caster: caster.name, mp: caster.mp, hp };
  if (hp > caster.hp) return refusalFor("heroic-too-dear", { ...short, left: caster.hp });
  if (hp <= CAST.number(command.fields ?? {}, "heroic")) return undefined;
  const refusal = refusalFor("heroic-unasked", { ...short, penalty: hp * PENALTY_PER_HP });
  return {
    ...refusal,
    remedy: { field: "heroic", value: hp, unit: "HP", text: fill(HEROIC_PRICE, (gap) => refusal.facts?.[gap]) },
  };
}

/** Paying HP is not damage: it calls for no check, and the caster falls only once the cast has resolved. */
export function pay(play: RuleContext<D100Event>, cast: Cast): void {
  const caster = cast.caster.id;
  const amount = shortfall(cast);
  play.emit({ type: "ManaSpent", caster, amount: cast.cost - amount });
  if (amount === 0) return;
  const penalty = amount * PENALTY_PER_HP;
  const change = CASTER.change({ hp: -amount, add: { heroicPenalty: penalty, heroicWounds: amount } });
  play.emit({ type: "HeroicPricePaid", caster, amount, penalty, change });
}

export function healingLimit(caster: Caster, kind: Healing): { hp: number; why: string } | undefined {
  const wounds = woundsOf(caster);
  return kind === "magic" && wounds > 0 ? { hp: caster.maxHp - wounds, why: "heroic-wounds" } : undefined;
}

function closeWounds(play: RuleContext<D100Event>, caster: Caster, amount: number): void {
  const change = CASTER.change({ add: { heroicWounds: -amount } });
  if (amount > 0) play.emit({ type: "HeroicWoundsClosed", caster: caster.id, amount, change });
}

/** Natural healing and medicine close heroic wounds before ordinary ones. */
export function healWounds(play: RuleContext<D100Event>, caster: Caster, gained: number, kind: Healing): void {
  if (kind !== "magic") closeWounds(play, caster, Math.min(gained, woundsOf(caster)));
}

/** A heroic wound is a missing HP, so there cannot be more of them than HP are missing. */
export function fitWounds(play: RuleContext<D100Event>, caster: Caster): void {
  closeWounds(play, caster, woundsOf(caster) - (caster.maxHp - caster.hp));
}
