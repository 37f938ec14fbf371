// What follows by itself at the end of any step: summoned creatures leave, and the order follows who is at the table.
// So no rule that adds, hides or removes a caster has to think of the fight.

import type { Refusal } from "../data/fault.ts";
import { casterOf, type Event, isEvent } from "../events.ts";
import type { RuleContext } from "../ruleset.ts";
import { endSummons } from "../shared/presence.ts";
import { type Fight, placeIn } from "../state.ts";
import { updateOrder } from "./order.ts";
import { fillTurn } from "./turns.ts";

const UNSETTLING = new Set([
  "EffectEnded",
  "CasterAdded",
  "CasterRemoved",
  "VisibilityChanged",
  "FightStarted",
  "OrderJoined",
]);
const PLAY = new Set(["TurnEnded", "TimePassed", "CastDeclared", "CheckDeclared", "DamageTaken", "EffectBegan"]);

/** What only a hidden caster does is no play of the fight's. */
function isPlay(fight: Fight, event: Event): boolean {
  if (!PLAY.has(event.type) || ("condition" in event && event.condition)) return false;
  const about = casterOf(event) ?? (isEvent(event, "EffectBegan") ? event.targets[0] : undefined);
  return about === undefined || placeIn(fight, about) >= 0;
}

/** `first` is the step's first event. */
export function settleTable(play: RuleContext, first: number): Refusal {
  const { fight } = play.state;
  if (fight && !fight.underway && play.events.slice(first).some((event) => isPlay(fight, event)))
    play.emit({ type: "FightUnderway" });
  for (let from = first; play.events.slice(from).some(({ type }) => UNSETTLING.has(type));) {
    from = play.events.length;
    endSummons(play);
    updateOrder(play);
    const refusal = fillTurn(play);
    if (refusal) return refusal;
  }
  return undefined;
}
