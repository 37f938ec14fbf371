import * as E from "fp-ts/lib/Either.js";
import { type Command, type Step, stepsOf } from "./commands.ts";
import type { CasterId } from "./data/brands.ts";
import type { Refusal, Result } from "./data/fault.ts";
import type { Event } from "./events.ts";
import { because } from "./reasons.ts";
import type { RuleContext, Ruleset } from "./ruleset.ts";
import { amountOf, justRoll } from "./shared/amounts.ts";
import { define, editEffect, forget, learn, removeEffect } from "./shared/book.ts";
import { cast } from "./shared/casting.ts";
import { endCondition, giveCondition } from "./shared/conditions.ts";
import { type Dice, EventCollector } from "./shared/context.ts";
import { damage, heal, mark } from "./shared/health.ts";
import { dismiss } from "./shared/lasting.ts";
import { rest } from "./shared/rest.ts";
import { add, adjust, copy, nextName, remove, show } from "./shared/roster.ts";
import { checkSkill } from "./shared/skills.ts";
import { passTime } from "./shared/time.ts";
import { allById, byId, type Caster, type State } from "./state.ts";
import { fieldsOfEffect } from "./values/as-fields.ts";
import { withSums } from "./values/fields.ts";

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
    const refusal = judgeStep(play, step);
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
    case "set": {
      const { key } = step;
      const { [key]: value = null } = withSums(
        play.rules.description.settings,
        { [key]: step.value },
        { [key]: play.setting(key) ?? null },
      );
      return void play.emit({ type: "SettingChanged", key, value });
    }
    case "dice":
      return void justRoll(play, step.dice);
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
      return forEach(
        play,
        step.casters.map((caster) => ({ caster })),
        (caster) => play.rules.act?.(play, step.action, caster, step.mods ?? []),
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

function judgeFor(play: RuleContext, caster: Caster, step: Extract<Step, { caster: string }>): Refusal {
  switch (step.type) {
    case "adjust":
      return adjust(play, caster, step);
    case "copy":
      return copy(play, caster, step);
    case "remove":
      return remove(play, caster, step);
    case "check":
      return checkSkill(play, caster, step);
    case "end":
      return endCondition(play, caster, step);
    case "show":
      return show(play, caster, step.visibility);
    case "heal":
      return void heal(play, caster, amountOf(play, caster, "healing", step), step.kind);
    case "mark":
      return void mark(play, caster, step.mark === "fine" ? null : step.mark);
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
      return step.type === "cast" ? cast(play, caster, effect, step) : dismiss(play, caster, effect, step);
    }
  }
}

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
