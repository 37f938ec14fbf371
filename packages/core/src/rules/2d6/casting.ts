import type { Refusal } from "../../data/fault.ts";
import type { Cast, RuleContext } from "../../ruleset.ts";
import { described, notEnoughMana } from "../../shared/casting.ts";
import { applyEffect } from "../../shared/manifest.ts";
import { bonusesTo } from "../../shared/modifiers.ts";
import { DIFFICULTY_PER_LEVEL, isWon, rollContest, sideEffectOf } from "./contest.ts";
import type { ContestEvent, Outcome, SideEffect } from "./events.ts";
import { fatalFailure } from "./fatal.ts";
import { modifiersOf } from "./modifiers.ts";
import { applyLasting, checkCast, dangerOf, reachOf } from "./schools.ts";
import { CASTER, EFFECT, LEARNING, SETTINGS } from "./sheets.ts";

interface Contested {
  readonly outcome: Outcome;
  readonly sideEffect: SideEffect;
  readonly ones: number;
}

export function cast(play: RuleContext<ContestEvent>, declared: Cast): Refusal {
  const { caster, effect, cost, command } = declared;
  const refusal =
    (command.force || effect.automatic ? undefined : checkCast(declared)) ??
    (cost > caster.mp ? notEnoughMana(declared) : undefined);
  if (refusal) return refusal;
  play.emit({ type: "ManaSpent", caster: caster.id, amount: cost });
  const tag = dangerOf(effect);
  if (tag) play.emit({ type: "DangerFlagged", caster: caster.id, tag });

  const contested = contest(play, declared);
  if (!contested) return undefined;
  const { outcome, sideEffect, ones } = contested;
  let cast = sideEffect === "none" ? declared : described(play, declared, "side-effect", { strength: sideEffect });
  // An overruled roll may show fewer ones than the two that a fatal failure takes.
  if (outcome === "fatal") fatalFailure(play, cast, Math.max(2, ones));
  if (outcome === "total-success") cast = described(play, cast, "benefit");
  if (isWon(outcome)) applyLasting(play, cast, applyEffect(play, cast, reachOf(cast)));
  return undefined;
}

function contest(play: RuleContext<ContestEvent>, declared: Cast): Contested | undefined {
  const { caster, effect } = declared;
  const magic = CASTER.number(caster.sheet, "magic");
  const level = EFFECT.number(effect.sheet, "level");
  const language = SETTINGS.isOn(play.state.settings, "language");
  const perfect = caster.learned.some(
    (known) => known.effect === effect.id && LEARNING.isOn(known.sheet ?? {}, "perfect"),
  );
  const rolled = rollContest(play, {
    slot: { kind: "cast", caster: caster.id },
    opposedBy: "against",
    value: magic,
    modifiers: [...modifiersOf(declared, language), ...bonusesTo(play.state, caster, "cast")],
    difficulty: level * DIFFICULTY_PER_LEVEL,
    terms: { perfect },
  });
  if (!rolled) return undefined;
  const { ones, ...result } = rolled;
  const sideEffect = sideEffectOf(perfect, ones, result.outcome);
  play.emit({ type: "EffectCast", caster: caster.id, effect: effect.id, ...result, sideEffect, magic, level });
  return { outcome: result.outcome, sideEffect, ones };
}
