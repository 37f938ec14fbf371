// The GM putting a condition on casters, and freeing a caster of one.

import type { StepOf } from "../commands.ts";
import type { Refusal } from "../data/fault.ts";
import { checkParts, partsIn } from "../parts.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { allById, byId, type Caster, conditionsOf, nameOfActive, type Parts } from "../state.ts";
import { isSameName } from "../values/names.ts";
import { amountOf } from "./amounts.ts";
import { begin, checkRoom, freeBearers, REPLACED } from "./lasting.ts";

export function giveCondition(play: RuleContext, { casters, name, fields = {} }: StepOf<"condition">): Refusal {
  const parts = partsIn(fields);
  const refusal = checkParts(name, parts) ?? checkRoom(play);
  return refusal ?? void putCondition(play, allById(play.state.casters, casters), name, parts);
}

/** One that is no Effect's. It replaces another such of the same name. */
export function putCondition(play: RuleContext, bearers: readonly Caster[], name: string, parts: Parts): void {
  const targets = bearers.map(({ id }) => id);
  for (const earlier of play.state.active)
    if (earlier.name !== undefined && isSameName(earlier.name, name)) freeBearers(play, earlier, targets, REPLACED);
  const [first] = bearers;
  const ward = first && parts.ward !== undefined ? amountOf(play, first, "ward", { dice: parts.ward }) : undefined;
  const wards = ward === undefined ? undefined : Object.fromEntries(targets.map((id) => [id, ward]));
  begin(play, { name, targets, wards }, parts);
}

/** Everything of that name on the bearer ends, whoever put it there. */
export function endCondition(play: RuleContext, bearer: Caster, { condition, lift }: StepOf<"end">): Refusal {
  const { state } = play;
  const name = byId(state.effects, condition)?.name ?? condition;
  const borne = conditionsOf(state, bearer.id).filter((active) => isSameName(nameOfActive(state, active), name));
  if (borne.length === 0) return because("not-borne", { caster: bearer.name });
  for (const active of lift ? [] : borne) {
    const effect = byId(state.effects, active.effect);
    const refusal = effect && play.rules.checkDismissal?.(effect);
    if (refusal) return refusal;
  }
  for (const active of borne) freeBearers(play, active, [bearer.id], "ended");
  return undefined;
}
