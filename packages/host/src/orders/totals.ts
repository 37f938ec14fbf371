// Checks the totals and the numbers that are entered with a cast or an attack, against its dice.

import type { Refusal, StepOf } from "@castlog/core";
import {
  byId,
  CAST_NUMBERS,
  type Effect,
  EventCollector,
  fault,
  judge,
  printTotal,
  type Step,
  skillFor,
  stepsOf,
  totalsOf,
  withAnswers,
} from "@castlog/core";
import { checkTotal } from "./answers.ts";
import type { Filed, Filing } from "./entered.ts";
import { lastStep } from "./resolve.ts";
import { checkTwists } from "./twists.ts";

/** The Effect of a cast, which an earlier step of the same ruling may have written. */
export function effectIn({ rules, state, command, dice }: Filing, { effect }: StepOf<"cast">): Effect | undefined {
  if (command.type !== "batch") return byId(state.effects, effect);
  const play = new EventCollector(rules, state, dice);
  judge(play, { type: "batch", steps: stepsOf<Step>(command).slice(0, -1) });
  return byId(play.state.effects, effect);
}

function checkCast(filing: Filing, cast: StepOf<"cast">, filed: Filed, mayForce: boolean): Refusal {
  const effect = effectIn(filing, cast);
  const totals = effect && !cast.force ? totalsOf(effect, CAST_NUMBERS.number(cast.fields ?? {}, "extra")) : [];
  return [
    ...totals.map((total) => checkTotal(printTotal(total), filed[total.kind], mayForce)),
    ...Object.values(filed).map((answer) => (answer ? checkTwists(effect, answer) : undefined)),
  ].find(Boolean);
}

function checkAttack({ rules, state, dice }: Filing, step: StepOf<"check">, filed: Filed, mayForce: boolean): Refusal {
  const caster = byId(state.casters, step.caster);
  const skill = caster && skillFor(rules.description, caster, step.skill);
  if (!skill || step.force) return undefined;
  if (filed.amount && !step.on)
    return fault("invalid", "That damage has no target.", { type: "give", option: "on", example: "Orc" });
  if (skill.damage) return checkTotal(skill.damage, filed.amount, mayForce);
  const isEntered = withAnswers(dice.inputs, filed)?.amount?.faces;
  const isUnsized = !isEntered && step.on?.some((id) => !step.amounts?.some((own) => own.caster === id));
  if (!isEntered && !isUnsized) return undefined;
  const lack = `${skill.name ?? "A bare number"} has no damage dice`;
  if (!mayForce) return fault("forbidden", `${lack}, so only the GM can attack with it.`);
  return isUnsized
    ? fault("invalid", `${lack}. Give the skill some, or say what it deals.`, {
        type: "give",
        option: "amount",
        example: "7",
      })
    : undefined;
}

/** `filed` holds only what is entered now. What is stored stands, whatever a revision does to its dice. */
export function checkTotals(filing: Filing, filed: Filed, mayForce: boolean): Refusal {
  const step = lastStep(filing.command);
  if (step?.type === "check") return checkAttack(filing, step, filed, mayForce);
  return step?.type === "cast" ? checkCast(filing, step, filed, mayForce) : undefined;
}
