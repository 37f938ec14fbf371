import type { Fix, Refusal } from "../../data/fault.ts";
import { acts } from "../../parts.ts";
import type { Cast, RuleContext } from "../../ruleset.ts";
import { freeBearers } from "../../shared/lasting.ts";
import type { Hold, Reach } from "../../shared/manifest.ts";
import { beginEffect, isLasting, takesHold } from "../../shared/manifest.ts";
import type { Caster, Effect } from "../../state.ts";
import { byId } from "../../state.ts";
import { comparable } from "../../values/names.ts";
import type { ContestEvent } from "./events.ts";
import { refusalFor } from "./reasons.ts";
import { CAST, CASTER, DANGERS, EFFECT } from "./sheets.ts";

const METALS =
  /\b(metal|metallic|steel|iron|bronze|brass|copper|silver|gold|golden|tin|lead|platinum|electrum|titanium|alumini?um|pewter|stainless|nickel|zinc|cobalt|chrome|tungsten|alloy|mithril|mithral|adamant\w*|orichalcum)\b/;

const FORCE: Fix = { type: "force" };

const isEvil = ({ sheet }: Caster): boolean => CASTER.has(sheet, "traits", "evil");
const lacksMind = ({ sheet }: Caster): boolean =>
  CASTER.has(sheet, "traits", "mindless") || CASTER.has(sheet, "traits", "animal");

export function checkLearning(caster: Caster, effect: Effect): Refusal {
  const isClosed = isEvil(caster) || CASTER.has(caster.sheet, "traits", "selfish");
  return isClosed && EFFECT.has(effect.sheet, "school", "white")
    ? refusalFor("white-closed", { effect: effect.name, caster: caster.name }, FORCE)
    : undefined;
}

function checkPsychic({ effect, targets }: Cast): Refusal {
  const target = targets.find((one) => lacksMind(one) || CASTER.has(one.sheet, "traits", "magical"));
  return target && refusalFor("psychic-barred", { effect: effect.name, target: target.name }, FORCE);
}

function checkWhite({ caster, effect, targets }: Cast): Refusal {
  const target = EFFECT.has(effect.sheet, "tags", "protective") ? targets.find(isEvil) : undefined;
  const barred = target && refusalFor("protects-evil", { effect: effect.name, target: target.name }, FORCE);
  return checkLearning(caster, effect) ?? barred;
}

function checkNecromancy({ effect, command }: Cast): Refusal {
  const blade = comparable(CAST.text(command.fields ?? {}, "blade") ?? "").replace(/\b(non-?|not )metal\w*/, "stone");
  return EFFECT.has(effect.sheet, "tags", "sacrifice") && (blade === "" || blade === "none" || METALS.test(blade))
    ? refusalFor("metal-blade", { effect: effect.name }, { type: "give", option: "blade", example: "obsidian" })
    : undefined;
}

export function checkCast(cast: Cast): Refusal {
  const { sheet } = cast.effect;
  if (EFFECT.has(sheet, "school", "psychic")) return checkPsychic(cast);
  if (EFFECT.has(sheet, "school", "white")) return checkWhite(cast);
  return EFFECT.has(sheet, "school", "necromancy") ? checkNecromancy(cast) : undefined;
}

export function reachOf(cast: Cast): Reach {
  const { effect, command } = cast;
  if (EFFECT.has(effect.sheet, "school", "illusion"))
    return { damageKind: "psychic", immunity: (target) => (lacksMind(target) ? "needs-mind" : undefined) };
  // A target that a benefit or a side effect adds comes too late to be refused.
  const isBarred = (target: Caster): boolean =>
    !command.force &&
    !effect.automatic &&
    !command.on?.includes(target.id) &&
    !!checkCast({ ...cast, targets: [target] });
  return { immunity: (target) => (isBarred(target) ? "barred" : undefined) };
}

export const dangerOf = ({ sheet }: Effect): string | undefined =>
  DANGERS.find((tag) => EFFECT.has(sheet, "tags", tag));

const isConjured = (effect: Effect | undefined): boolean => EFFECT.has(effect?.sheet ?? {}, "school", "conjuration");
const isCurse = (effect: Effect): boolean => isConjured(effect) && EFFECT.has(effect.sheet, "tags", "curse");

export const checkDismissal = (effect: Effect): Refusal =>
  isCurse(effect) ? refusalFor("curse", { effect: effect.name }) : undefined;

/** What stays of a manifest Effect, and what it undoes. */
export function applyLasting(play: RuleContext<ContestEvent>, cast: Cast, hold: Hold): void {
  const { effect } = cast;
  if (EFFECT.has(effect.sheet, "tags", "disenchant")) disenchant(play, cast, hold);
  if (!takesHold(cast, hold)) return;
  if (isCurse(effect)) beginEffect(play, { ...cast, lasts: undefined }, hold);
  else if (isLasting(cast)) beginEffect(play, cast, hold);
}

/** Frees the targets of temporary enchantments. One that also holds others goes on for them. */
function disenchant(play: RuleContext<ContestEvent>, { command }: Cast, { affected }: Hold): void {
  const freed = affected.map(({ id }) => id);
  for (const active of play.state.active) {
    const { id, caster, effect, targets, until, secret, untilRest } = active;
    const conjured = byId(play.state.effects, effect);
    if (!conjured || !isConjured(conjured) || (until === null && !untilRest)) continue;
    const still = targets.filter((target) => !freed.includes(target));
    // Format 1 recorded that as the end of the enchantment, and a new beginning on the others.
    const beginsAnew = command.stacks && until !== null && !acts(conjured) && still.length < targets.length;
    freeBearers(play, active, beginsAnew ? targets : freed, "disenchanted");
    if (beginsAnew && still.length)
      play.emit({ type: "EffectBegan", id, caster, effect, targets: still, lasts: until - play.state.clock, secret });
  }
}
