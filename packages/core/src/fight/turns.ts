// A fight's start, its turns and its end.

import type { StepOf } from "../commands.ts";
import type { CasterId } from "../data/brands.ts";
import type { Refusal } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { roundOf } from "../settings.ts";
import { tickInTurn } from "../shared/ticks.ts";
import { catchUp } from "../shared/time.ts";
import { byId, type Caster, type Fight, isIncapacitated, isPassedOver, placeIn, type State } from "../state.ts";
import { bringIn } from "./bringing.ts";

const isStanding = (caster: Caster): boolean => caster.visibility !== "hidden" && !isIncapacitated(caster);

function takesTurn({ casters }: State, id: CasterId): boolean {
  const caster = byId(casters, id);
  return caster !== undefined && !isPassedOver({ isFoe: caster.foe, isDown: isIncapacitated(caster) });
}

const checkStanding = ({ casters }: State): Refusal =>
  casters.some(isStanding) ? undefined : because("nobody-stands", {});

export function startFight(play: RuleContext, { encounter, inits }: StepOf<"fight">): Refusal {
  const { fight, encounters } = play.state;
  if (fight) return because("in-fight", { round: fight.round });
  const found = byId(encounters, encounter);
  if (encounter !== undefined && !found) return because("no-encounter", {});
  const given = inits && Object.fromEntries(inits.map(({ of, value }) => [of, value]));
  play.emit({ type: "FightStarted", encounter, seed: play.seedFor("initiative"), given });
  return bringIn(play, found?.members ?? []) ?? checkStanding(play.state);
}

export function endFight(play: RuleContext): Refusal {
  const { fight, pending } = play.state;
  if (!fight) return because("no-fight", {});
  play.emit({ type: "FightEnded", rounds: fight.round });
  for (const { id, caster, kind } of pending)
    if (kind === "initiative") play.emit({ type: "RollClosed", id, caster, kind });
  return catchUp(play);
}

function beginTurn(play: RuleContext, caster: CasterId): Refusal {
  play.emit({ type: "TurnBegan", caster, round: play.state.fight?.round ?? 1 });
  tickInTurn(play, caster);
  return catchUp(play);
}

/** Begins the turn after this one, whoever's that is. At the top of the order, a round has passed. */
function stepOn(play: RuleContext, fight: Fight): Refusal {
  const [first, next] = [fight.order[0], fight.order[placeIn(fight, fight.turn) + 1]];
  if (next) return beginTurn(play, next.caster);
  play.emit({ type: "TimePassed", seconds: roundOf(play.state), rounds: 1 });
  return catchUp(play, { place: -1 }) ?? (first && beginTurn(play, first.caster));
}

/** Goes on to the next who takes a turn. If all fall on the way, it stops after one lap. */
function passTurn(play: RuleContext): Refusal {
  for (let left = play.state.fight?.order.length ?? 0; left > 0 && play.state.fight; left--) {
    const refusal = stepOn(play, play.state.fight);
    if (refusal || takesTurn(play.state, play.state.fight.turn ?? "")) return refusal;
  }
  return undefined;
}

/**
 * It names the turn that it ends. Judged again, it plays any turns before that one too, and does nothing if that one has
 * passed. So a revision that adds or removes a turn shifts no later one.
 */
export function nextTurn(play: RuleContext, { caster = "", round = 0 }: StepOf<"next">): Refusal {
  const start = play.state.fight;
  if (!start) return because("no-fight", {});
  const place = placeIn(start, caster);
  const compareToEndedTurn = (fight: Fight): number => fight.round - round || placeIn(fight, fight.turn) - place;
  if (place < 0 || compareToEndedTurn(start) > 0 || round - start.round > LIMITS.rounds) return undefined;
  play.emit({ type: "TurnEnded", caster });
  let refusal = checkStanding(play.state);
  for (let now = start; !refusal && compareToEndedTurn(now) < 0; now = play.state.fight ?? now)
    refusal = stepOn(play, now);
  return refusal ?? passTurn(play);
}

/** Gives the turn to someone, where a change in the order has left it with nobody, or where play has yet to go on. */
export function fillTurn(play: RuleContext): Refusal {
  const { fight } = play.state;
  if (!fight) return undefined;
  if (fight.underway) return fight.vacant ? passTurn(play) : undefined;
  const top = fight.order.find(({ caster }) => takesTurn(play.state, caster)) ?? fight.order[0];
  return top && (top.caster !== fight.turn || fight.vacant) ? beginTurn(play, top.caster) : undefined;
}
