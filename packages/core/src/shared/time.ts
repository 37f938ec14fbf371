// Game time passing. Each full round of a condition has its tick, and then its upkeep unless its time is up.

import type { Refusal } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { roundOf } from "../settings.ts";
import { type Active, nameOfActive, placeIn, type Round, type State } from "../state.ts";
import type { Duration } from "../values/duration.ts";
import { lengthOf, printDuration } from "../values/duration.ts";
import { endEffects } from "./lasting.ts";
import { canChange, payUpkeep, tick } from "./ticks.ts";

/** The game time up to which a condition has lived. In a fight, one whose turn is yet to come is a round behind. */
type Reached = (active: Active) => number;

/** `place` is how far the round has come in the order. */
function reachedAt({ clock, fight, settings }: State, place: number): Reached {
  return ({ turn }) => {
    const own = fight && turn !== undefined ? placeIn(fight, turn) : undefined;
    return own === undefined || (own >= 0 && own <= place) ? clock : clock - roundOf({ settings });
  };
}

export function passTime(play: RuleContext, duration: Duration): Refusal {
  const [round, { fight }] = [roundOf(play.state), play.state];
  const { seconds = 0, inRounds, rolled } = lengthOf(duration, round, play.draw("duration")) ?? {};
  const isWhole = seconds % round === 0;
  if (fight && !isWhole) return because("part-of-round", { round: printDuration(round) });
  if (rolled) play.emit({ type: "DiceRolled", ...rolled });
  play.emit({ type: "TimePassed", seconds, rounds: (fight || inRounds) && isWhole ? seconds / round : undefined });
  return catchUp(play, { wait: seconds });
}

/** Plays all that is due by now, and ends what has run out. By default the round has come as far as whoever is up. */
export function catchUp(
  play: RuleContext,
  { wait = 0, place }: { readonly wait?: number; readonly place?: number } = {},
): Refusal {
  const { state } = play;
  if (state.active.length === 0) return undefined;
  const reached = reachedAt(state, place ?? (state.fight ? placeIn(state.fight, state.fight.turn) : -1));
  return playRounds(play, reached, state.clock - wait, wait) ?? void endExpired(play, reached);
}

export function endExpired(play: RuleContext, reached: Reached = () => play.state.clock): void {
  endEffects(play, "run out", (active) => active.until !== null && active.until <= reached(active));
}

/** The first of a condition's rounds that ends after this time. */
function roundAfter(round: Round, time: number, length: number): Round {
  const passed = Math.floor((time - round.endsAt) / length) + 1;
  return passed > 0 ? { number: round.number + passed, endsAt: round.endsAt + passed * length } : round;
}

/**
 * Plays the rounds that end in a wait, in the order in which they end. It does not move the clock: time that moved in
 * pieces would tell the players of a hidden condition.
 */
export function playRounds(play: RuleContext, reached: Reached, from: number, wait: number): Refusal {
  const [first, length] = [play.events.length, roundOf(play.state)];
  for (let time = -1; ;) {
    const coming = play.state.active.flatMap((active) => {
      const round = active.round && roundAfter(active.round, time, length);
      return round && round.endsAt <= Math.min(reached(active), active.until ?? round.endsAt) ? { active, round } : [];
    });
    const [next] = coming
      .filter(({ active }) => canChange(play, active))
      .sort((a, b) => a.round.endsAt - b.round.endsAt);
    if (!next) break;
    time = next.round.endsAt;
    const condition = nameOfActive(play.state, next.active);
    if (time > from + LIMITS.rounds * length) return because("still-ticking", { condition, most: LIMITS.rounds });
    if (play.events.length - first > LIMITS.ticks) return because("too-many-ticks", { condition, most: LIMITS.ticks });
    const due = coming.filter(({ round }) => round.endsAt === time);
    for (const { active, round } of due)
      for (const bearer of active.targets)
        if (!round.ticked?.includes(bearer)) tick(play, active.id, bearer, { round, time, byHand: wait <= length });
    for (const { active } of due) if (active.until === null || active.until > time) payUpkeep(play, active);
  }
  for (const active of play.state.active) {
    const [{ id, round, until }, to] = [active, active.round ? reached(active) : 0];
    if (round && round.endsAt <= to && (until === null || until > to))
      play.emit({ type: "RoundReached", id, round: roundAfter(round, to, length) });
  }
  return undefined;
}
