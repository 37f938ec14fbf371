// What a condition does in one of its rounds.

import type { ActiveId, CasterId } from "../data/brands.ts";
import type { RuleContext } from "../ruleset.ts";
import { type Active, allById, byId, type Caster, conditionsOf, type Round, wardOf } from "../state.ts";
import { rollNamed } from "./amounts.ts";
import { damage, heal, roomToHeal } from "./health.ts";
import { endEffects } from "./lasting.ts";

const hurts = (play: RuleContext, { damageEach }: Active, bearer: Caster): boolean =>
  damageEach !== undefined && damageEach !== "0" && (bearer.hp > 0 || wardOf(play.state, bearer.id) > 0);

const mends = (play: RuleContext, { healEach }: Active, bearer: Caster): boolean =>
  healEach !== undefined && healEach !== "0" && roomToHeal(play, bearer, "magic").room > 0;

export const canChange = (play: RuleContext, active: Active): boolean =>
  (active.upkeep !== undefined && active.caster !== undefined) ||
  allById(play.state.casters, active.targets).some((one) => hurts(play, active, one) || mends(play, active, one));

interface Ticking {
  readonly round: Round;
  /** In a wait, the game time at which it falls. What ran out before then must not count. */
  readonly time?: number;
  /** Whether a check that it calls for waits for physical dice. In a long wait the app rolls them all. */
  readonly byHand: boolean;
}

export function tick(play: RuleContext, id: ActiveId, bearer: CasterId, { round, time = 0, byHand }: Ticking): void {
  const isOver = ({ until, caster, targets }: Active): boolean =>
    until !== null && until < time && (caster === bearer || targets.includes(bearer));
  for (const of of ["damage", "healing"] as const) {
    const [active, caster] = [byId(play.state.active, id), byId(play.state.casters, bearer)];
    if (!active?.targets.includes(bearer) || !caster || !(of === "damage" ? hurts : mends)(play, active, caster))
      continue;
    endEffects(play, "run out", isOver);
    play.rollingFrom(active.seed ?? "", byHand, () => {
      const rolled = rollNamed(
        play,
        (of === "damage" ? active.damageEach : active.healEach) ?? "",
        `${of}/${bearer}/${round.number}`,
      );
      if (rolled.faces.length) play.emit({ type: "AmountRolled", caster: bearer, of, ...rolled, condition: id });
      if (of === "damage") damage(play, caster, { hit: `${id}-${round.number}`, amount: rolled.total, condition: id });
      else heal(play, caster, rolled.total, "magic", id);
    });
  }
}

/** At the start of a bearer's turn, each of its conditions ticks, unless it has done so in the round that it is in. */
export function tickInTurn(play: RuleContext, bearer: CasterId): void {
  for (const { id, round, until, seed } of conditionsOf(play.state, bearer)) {
    if (!round || !seed || round.ticked?.includes(bearer) || (until !== null && until < round.endsAt)) continue;
    play.emit({ type: "RoundReached", id, round: { ...round, ticked: [...(round.ticked ?? []), bearer] } });
    tick(play, id, bearer, { round, byHand: true });
  }
}

/** Upkeep never turns heroic: what cannot be paid for ends. The dead pay nothing. */
export function payUpkeep(play: RuleContext, { id, caster, upkeep }: Active): void {
  const payer = byId(play.state.casters, caster);
  if (!upkeep || !payer || !byId(play.state.active, id)) return;
  if (payer.mp >= upkeep && payer.mark !== "dead")
    play.emit({ type: "ManaSpent", caster: payer.id, amount: upkeep, condition: id });
  else endEffects(play, "unpaid", (active) => active.id === id);
}
