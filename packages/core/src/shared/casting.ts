// How a cast begins under every ruleset. The ruleset then has it paid for and rolled, and applies it.

import * as E from "fp-ts/lib/Either.js";
import type { StepOf } from "../commands.ts";
import type { Fault, Refusal } from "../data/fault.ts";
import { inputOf } from "../description.ts";
import { parseDice } from "../dice/notation.ts";
import { CAST_NUMBERS } from "../parts.ts";
import { because } from "../reasons.ts";
import type { Cast, RuleContext } from "../ruleset.ts";
import { allById, byId, type Caster, type Effect, type Fields, knows, numberIn, textIn } from "../state.ts";
import { chargesOf } from "./charges.ts";
import { checkRoom } from "./lasting.ts";
import { isLasting } from "./manifest.ts";
import { checkRoomForCaster } from "./roster.ts";
import { printTotal, totalsOf } from "./totals.ts";

export function cast(play: RuleContext, caster: Caster, effect: Effect, command: StepOf<"cast">): Refusal {
  const { fields = {} } = command;
  const [extra, more] = [CAST_NUMBERS.number(fields, "extra"), CAST_NUMBERS.number(fields, "more")];
  const fullCost = effect.cost + extra;
  const declared: Cast = {
    caster,
    effect,
    // A target that a revision took off the table is passed over; the cast still happened.
    targets: allById(play.state.casters, command.on ?? []),
    isUnaimed: !command.on?.length,
    fullCost,
    cost: command.free ? 0 : fullCost,
    more,
    resistMod: CAST_NUMBERS.number(fields, "resistMod"),
    lasts: numberIn(fields, "lasts") || (textIn(fields, "lasts") ?? effect.lasts),
    command,
  };
  const refusal =
    checkAble(declared) ??
    (effect.summon === undefined ? undefined : checkRoomForCaster(play)) ??
    checkExtra(effect, extra) ??
    (isLasting(declared) && !command.stacks ? checkRoom(play) : undefined);
  if (refusal) return refusal;
  play.emit({
    type: "CastDeclared",
    caster: caster.id,
    effect: effect.id,
    targets: declared.targets.length ? declared.targets.map(({ id }) => id) : undefined,
    forced: command.force || undefined,
    free: command.free || undefined,
    automatic: effect.automatic,
    extra: extra || undefined,
    more: more || undefined,
  });
  if (!command.free && chargesOf(caster, effect.id))
    play.emit({ type: "ChargeSpent", caster: caster.id, effect: effect.id });
  return play.rules.cast(play, declared);
}

function checkAble({ caster, effect, command }: Cast): Refusal {
  if (caster.mark) return because("marked", { caster: caster.name, mark: caster.mark });
  if (caster.fallen) return because("fallen", { caster: caster.name });
  if (!knows(caster, effect.id)) return because("not-learned", { caster: caster.name, effect: effect.name });
  const isEmpty = !command.free && chargesOf(caster, effect.id)?.left === 0;
  return isEmpty ? because("no-charges", { caster: caster.name, effect: effect.name }) : undefined;
}

function checkExtra(effect: Effect, extra: number): Refusal {
  if (extra === 0) return undefined;
  const [first] = totalsOf(effect, extra);
  if (!first?.extra) return because("no-extra", { effect: effect.name });
  return E.isLeft(parseDice(printTotal(first))) ? because("too-much-extra", { effect: effect.name, extra }) : undefined;
}

export const notEnoughMana = ({ caster, effect, cost }: Cast): Fault =>
  because("not-enough-mana", { effect: effect.name, cost, caster: caster.name, mp: caster.mp });

/** Asks for the words of a benefit or a side effect, and gives the cast with whatever numbers came with them. */
export function described(play: RuleContext, cast: Cast, kind: string, terms?: Fields): Cast {
  const {
    more = 0,
    resistMod = 0,
    lasts = cast.lasts,
    on,
  } = play.describe({ kind, caster: cast.caster.id, terms }) ?? {};
  const isDiverted = on !== undefined && inputOf(play.rules.description, kind)?.diverts === true;
  const kept = isDiverted ? [] : cast.targets;
  const added = allById(play.state.casters, on ?? []).filter(({ id }) => !byId(kept, id));
  return {
    ...cast,
    targets: [...kept, ...added],
    isUnaimed: cast.isUnaimed && !isDiverted && !byId(added, cast.caster.id),
    more: cast.more + more,
    resistMod: cast.resistMod + resistMod,
    lasts,
  };
}
