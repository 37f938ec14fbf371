import * as E from "fp-ts/lib/Either.js";
import type { StepOf } from "./commands.ts";
import { type Command, type Step, stepsOf } from "./commands.ts";
import type { CasterId } from "./data/brands.ts";
import type { Refusal, Result } from "./data/fault.ts";
import type { Event } from "./events.ts";
import { keepBestiary } from "./fight/bestiary.ts";
import { bring, clear } from "./fight/bringing.ts";
import { moveInOrder } from "./fight/order.ts";
import { settleTable } from "./fight/settling.ts";
import { endFight, nextTurn, startFight } from "./fight/turns.ts";
import { because } from "./reasons.ts";
import type { RuleContext, Ruleset } from "./ruleset.ts";
import { amountOf, justRoll } from "./shared/amounts.ts";
import { define, editEffect, forget, learn, removeEffect } from "./shared/book.ts";
import { cast } from "./shared/casting.ts";
import { endCondition, giveCondition } from "./shared/conditions.ts";
import { type Dice, EventCollector } from "./shared/context.ts";
import { nextName } from "./shared/copy-names.ts";
import { damage, heal, mark } from "./shared/health.ts";
import { changeSetting, withOwnModifiers } from "./shared/house-rules.ts";
import { dismiss } from "./shared/lasting.ts";
import { remove, show } from "./shared/presence.ts";
import { rest } from "./shared/rest.ts";
import { add, adjust, copy } from "./shared/roster.ts";
import { checkSkill } from "./shared/skills.ts";
import { passTime } from "./shared/time.ts";
import { allById, byId, type Caster, type State } from "./state.ts";
import { fieldsOfEffect } from "./values/as-fields.ts";

/** All the rules: what a resolved command does to this table with these dice, or why it cannot be done. */
export function decide(rules: Ruleset, state: State, command: Command, dice: Dice): Result<readonly Event[]> {
  const play = new EventCollector(rules, state, dice);
  const refusal = judge(play, command);
  if (refusal) return E.left(refusal);
  play.noteUnusedDice();
  return E.right(play.events);
}

export function judge(play: EventCollector, command: Command): Refusal {
  for (const step of stepsOf(command)) {
    const first = play.events.length;
    const refusal = judgeStep(play, step) ?? settleTable(play, first);
    if (refusal) return refusal;
    play.step++;
  }
  return undefined;
}

// A stored command holds ids, so these arise only when a revision has taken the caster or the Effect away.
const NO_CASTER = because("no-caster", {});
const NO_EFFECT = because("no-effect", {});

function judgeStep(play: RuleContext, step: Step): Refusal {
  const { casters, effects } = play.state;
  switch (step.type) {
    case "set":
      return changeSetting(play, step);
    case "creature":
    case "edit-creature":
    case "remove-creature":
    case "encounter":
    case "remove-encounter":
      return keepBestiary(play, step);
    case "bring":
      return bring(play, step);
    case "clear":
      return void clear(play, step);
    case "fight":
      return startFight(play, step);
    case "end-fight":
      return endFight(play);
    case "next":
      return nextTurn(play, step);
    case "show":
      return forEach(play, everyone(step), (caster) => show(play, caster, step));
    case "heal":
      return forEach(
        play,
        everyone(step),
        (caster, { draw }) => void heal(play, caster, amountOf(play, caster, "healing", { draw, ...step }), step.kind),
      );
    case "mark":
      return forEach(
        play,
        everyone(step),
        (caster) => void mark(play, caster, step.mark === "fine" ? null : step.mark),
      );
    case "dice":
      return void justRoll(play, step.dice);
    case "say":
      return void play.emit({ type: "Said", text: step.text, by: step.by });
    case "note":
      return void play.emit({ type: "Noted", text: step.text });
    case "session":
      return void play.emit({ type: "SessionStarted", name: step.name ?? `Session ${play.state.sessions.length + 1}` });
    case "pass":
      return passTime(play, step.time);
    case "condition":
      return step.casters.some((id) => byId(casters, id)) ? giveCondition(play, step) : NO_CASTER;
    case "add":
      return add(play, step);
    case "effect":
      return define(play, play.fresh("effect"), { ...step.fields, name: step.name });
    case "rest":
      if (step.casters?.every((id) => !byId(casters, id))) return NO_CASTER;
      return rest(play, step);
    case "damage":
      return forEach(
        play,
        step.hits,
        (caster, part) =>
          void damage(play, caster, {
            hit: part.hit ?? "1",
            amount: amountOf(play, caster, "damage", part),
            source: step.source,
          }),
      );
    case "act":
      return withMods(play, step, ({ action, mods = [] }) =>
        forEach(
          play,
          step.casters.map((caster) => ({ caster })),
          (caster) => play.rules.act?.(play, action, caster, mods),
        ),
      );
    case "edit-effect":
    case "copy-effect":
    case "remove-effect": {
      const effect = byId(effects, step.effect);
      if (!effect) return NO_EFFECT;
      if (step.type === "remove-effect") return void removeEffect(play, effect);
      if (step.type === "edit-effect") return editEffect(play, effect, step.fields);
      const name = step.name ?? nextName(effects, effect.name);
      return define(play, play.fresh("effect"), { ...fieldsOfEffect(effect), name });
    }
    default: {
      const caster = byId(casters, step.caster);
      return caster ? judgeFor(play, caster, step) : NO_CASTER;
    }
  }
}

function judgeFor(
  play: RuleContext,
  caster: Caster,
  step: StepOf<"adjust" | "copy" | "remove" | "check" | "end" | "init" | "learn" | "forget" | "cast" | "dismiss">,
): Refusal {
  switch (step.type) {
    case "adjust":
      return adjust(play, caster, step);
    case "copy":
      return copy(play, caster, step);
    case "remove":
      return remove(play, caster, step);
    case "check":
      return withMods(play, step, (check) => checkSkill(play, caster, check));
    case "init":
      return moveInOrder(play, caster, step);
    case "end":
      return endCondition(play, caster, step);
    case "learn":
    case "forget": {
      const effects = allById(play.state.effects, step.effects);
      if (effects.length === 0) return NO_EFFECT;
      return step.type === "learn" ? learn(play, caster, effects, step) : forget(play, caster, effects);
    }
    case "cast":
    case "dismiss": {
      const effect = byId(play.state.effects, step.effect);
      if (!effect) return NO_EFFECT;
      return step.type === "cast"
        ? withMods(play, step, (command) => cast(play, caster, effect, command))
        : dismiss(play, caster, effect, step);
    }
  }
}

/** Judges the step with the numbers of the table's own modifiers filled in. */
function withMods<S extends StepOf<"cast" | "check" | "act">>(
  play: RuleContext,
  step: S,
  rule: (step: S) => Refusal,
): Refusal {
  if (!step.mods) return rule(step);
  const mods = withOwnModifiers(play, step.mods);
  return E.isLeft(mods) ? mods.left : rule({ ...step, mods: mods.right });
}

/** Each rolls any dice for itself. */
const everyone = ({ caster, others = [] }: StepOf<"show" | "heal" | "mark">): { caster: CasterId; draw: number }[] =>
  [caster, ...others].map((id, i) => ({ caster: id, draw: i + 1 }));

/** A ruling on several casters stands for those who are still at the table. */
function forEach<A extends { readonly caster: CasterId }>(
  play: RuleContext,
  parts: readonly A[],
  rule: (caster: Caster, part: A) => Refusal,
): Refusal {
  let found = false;
  for (const part of parts) {
    const caster = byId(play.state.casters, part.caster);
    const refusal = caster && rule(caster, part);
    if (refusal) return refusal;
    found ||= caster !== undefined;
  }
  return found ? undefined : NO_CASTER;
}
