// The part of `evolve` that keeps the order of turns.
import type { EventOf } from "./events.ts";
import { placeIn, type State } from "./state.ts";

type FightEvent = EventOf<
  "InitiativeGiven" | "OrderJoined" | "OrderLeft" | "FightUnderway" | "TurnBegan" | "FightEnded"
>;

export function evolveFight(state: State, event: FightEvent, isSecret: boolean): State {
  const { fight } = state;
  if (!fight) return state;
  switch (event.type) {
    case "TurnBegan":
      return { ...state, fight: { ...fight, turn: event.caster, vacant: undefined } };
    case "FightUnderway":
      // The players would see that the turn no longer moves.
      return isSecret ? state : { ...state, fight: { ...fight, underway: true } };
    case "OrderJoined": {
      const { caster, initiative, before } = event;
      const old = placeIn(fight, caster);
      const others = old < 0 ? fight.order : fight.order.toSpliced(old, 1);
      const at = before === undefined ? -1 : others.findIndex((place) => place.caster === before);
      return {
        ...state,
        fight: { ...fight, order: others.toSpliced(at < 0 ? others.length : at, 0, { caster, initiative }) },
      };
    }
    case "InitiativeGiven":
      return { ...state, fight: { ...fight, given: { ...fight.given, [event.caster]: event.initiative } } };
    case "OrderLeft": {
      const at = placeIn(fight, event.leaver);
      const [previous, next] = [fight.order[at - 1]?.caster, fight.order[at + 1]?.caster];
      const left = { ...fight, order: fight.order.filter(({ caster }) => caster !== event.leaver) };
      return {
        ...state,
        fight: fight.turn === event.leaver ? { ...left, turn: previous, vacant: true } : left,
        active: state.active.map((active) =>
          active.turn === event.leaver && next ? { ...active, turn: next } : active,
        ),
      };
    }
    case "FightEnded":
      return { ...state, fight: undefined, active: state.active.map((active) => ({ ...active, turn: undefined })) };
  }
}
