// Game time passing. Each full round of a condition has its tick, and then its upkeep unless its time is up.

import type { ActiveId, CasterId } from "../data/brands.ts";
import type { Refusal } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { type Active, allById, byId, type Caster, nameOfActive, type Round, wardOf } from "../state.ts";
import type { Duration } from "../values/duration.ts";
import { ROUND, rollDuration } from "../values/duration.ts";
import { rollNamed } from "./amounts.ts";
import { damage, heal, roomToHeal } from "./health.ts";
import { endEffects } from "./lasting.ts";

export function passTime(play: RuleContext, length: Duration): Refusal {
  const rolled = typeof length === "string" ? rollDuration(length, play.draw("duration")) : undefined;
  if (rolled) play.emit({ type: "DiceRolled", dice: String(length), total: rolled.total, faces: rolled.faces });
  const seconds = rolled?.seconds ?? Number(length);
  const from = play.state.clock;
  play.emit({ type: "TimePassed", seconds });
  return playRounds(play, from, from + seconds) ?? void endExpired(play);
}

export function endExpired(play: RuleContext): void {
  endEffects(play, "run out", ({ until }) => until !== null && until <= play.state.clock);
}

/** The first of a condition's rounds that ends after this time. */
function roundAfter({ number, endsAt }: Round, time: number): Round {
  const passed = Math.max(0, Math.floor((time - endsAt) / ROUND) + 1);
  return { number: number + passed, endsAt: endsAt + passed * ROUND };
}

const hurts = (play: RuleContext, { damageEach }: Active, bearer: Caster): boolean =>
  damageEach !== undefined && damageEach !== "0" && (bearer.hp > 0 || wardOf(play.state, bearer.id) > 0);

const mends = (play: RuleContext, { healEach }: Active, bearer: Caster): boolean =>
  healEach !== undefined && healEach !== "0" && roomToHeal(play, bearer, "magic").room > 0;

const canChange = (play: RuleContext, active: Active): boolean =>
  active.upkeep !== undefined ||
  allById(play.state.casters, active.targets).some((one) => hurts(play, active, one) || mends(play, active, one));

/**
 * Plays the rounds that end within this stretch of game time, in the order in which they end. It does not move the
 * clock: time that moved in pieces would tell the players of a hidden condition.
 */
export function playRounds(play: RuleContext, from: number, to: number): Refusal {
  const first = play.events.length;
  for (let time = from; ; ) {
    const coming = play.state.active.flatMap((active) => {
      const round = active.round && roundAfter(active.round, time);
      return round && round.endsAt <= Math.min(to, active.until ?? to) ? { active, round } : [];
    });
    const [next] = coming
      .filter(({ active }) => canChange(play, active))
      .sort((a, b) => a.round.endsAt - b.round.endsAt);
    if (!next) break;
    time = next.round.endsAt;
    const condition = nameOfActive(play.state, next.active);
    if (time > from + LIMITS.rounds * ROUND) return because("still-ticking", { condition, most: LIMITS.rounds });
    if (play.events.length - first > LIMITS.ticks) return because("too-many-ticks", { condition, most: LIMITS.ticks });
    const due = coming.filter(({ round }) => round.endsAt === time);
    for (const { active, round } of due)
      for (const bearer of active.targets) tick(play, active.id, bearer, round, to - from <= ROUND);
    for (const { active } of due) if (active.until === null || active.until > time) payUpkeep(play, active);
  }
  for (const { id, round, until } of play.state.active)
    if (round && round.endsAt <= to && (until === null || until > to))
      play.emit({ type: "RoundReached", id, round: roundAfter(round, to) });
  return undefined;
}

/** With `byHand`, a check that the tick calls for waits for physical dice. In a longer wait the app rolls them all. */
function tick(play: RuleContext, id: ActiveId, bearer: CasterId, { number, endsAt }: Round, byHand: boolean): void {
  const ticking = (): { active: Active; caster: Caster } | undefined => {
    const [active, caster] = [byId(play.state.active, id), byId(play.state.casters, bearer)];
    return active?.targets.includes(bearer) && caster ? { active, caster } : undefined;
  };
  for (const of of ["damage", "healing"] as const) {
    const { active, caster } = ticking() ?? {};
    if (!active || !caster || !(of === "damage" ? hurts : mends)(play, active, caster)) continue;
    // A ward, a bonus or a concentration that ran out earlier in this wait must not count.
    const isOver = ({ until, caster: by, targets }: Active): boolean =>
      until !== null && until < endsAt && (by === bearer || targets.includes(bearer));
    endEffects(play, "run out", isOver);
    play.rollingFrom(active.seed ?? "", byHand, () => {
      const rolled = rollNamed(
        play,
        (of === "damage" ? active.damageEach : active.healEach) ?? "",
        `${of}/${bearer}/${number}`,
      );
      if (rolled.faces.length) play.emit({ type: "AmountRolled", caster: bearer, of, ...rolled, condition: id });
      if (of === "damage") damage(play, caster, { hit: `${id}-${number}`, amount: rolled.total, condition: id });
      else heal(play, caster, rolled.total, "magic", id);
    });
  }
}

/** Upkeep never turns heroic: what cannot be paid for ends. */
function payUpkeep(play: RuleContext, { id, caster, upkeep }: Active): void {
  const payer = byId(play.state.casters, caster);
  if (!upkeep || !payer || !byId(play.state.active, id)) return;
  if (payer.mp >= upkeep) play.emit({ type: "ManaSpent", caster: payer.id, amount: upkeep, condition: id });
  else endEffects(play, "unpaid", (active) => active.id === id);
}
