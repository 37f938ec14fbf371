// Who stands where in the order of turns.

import type { StepOf } from "../commands.ts";
import type { CasterId } from "../data/brands.ts";
import type { Refusal } from "../data/fault.ts";
import { unlessNone } from "../data/lists.ts";
import { drawFrom } from "../dice/derive.ts";
import { notationOf, rollDice, totalOf } from "../dice/notation.ts";
import type { EventOf } from "../events.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { INITIATIVE } from "../settings.ts";
import { closePending } from "../shared/context.ts";
import { byId, type Caster, type Fight, type Place, placeIn, type State } from "../state.ts";

/** One who owes the roll stands last. In a tie the party goes first, and then whoever came to the table first. */
function ranking({ casters }: State): (a: Place, b: Place) => number {
  const ties = new Map(casters.map(({ id, foe }, i) => [id, i + (foe ? casters.length : 0)]));
  const last = Number.MIN_SAFE_INTEGER;
  return (a, b) =>
    (b.initiative ?? last) - (a.initiative ?? last) || (ties.get(a.caster) ?? 0) - (ties.get(b.caster) ?? 0);
}

type Roll = Omit<EventOf<"OrderJoined">, "type" | "before">;

/** Copies of one creature share a roll. */
const rollerOf = ({ id, creature }: Caster): string => creature ?? id;

/** The die is keyed by the fight and the roller, so it is the same whenever that one joins. */
function rollFor(play: RuleContext, { seed = "" }: Fight, caster: Caster, mayWait: boolean): Roll {
  const dice = String(play.setting(INITIATIVE.key));
  const notation = notationOf(dice);
  const question = { kind: "initiative", caster: caster.id, hit: "1", terms: { dice }, optional: !mayWait };
  const ofApp = rollDice(notation, drawFrom(seed, `initiative/${rollerOf(caster)}`));
  const rolled = ofApp.length ? play.roll(question, () => ofApp) : "waived";
  if (rolled === "pending") return { caster: caster.id };
  const { faces, physical } = rolled === "waived" ? { faces: ofApp, physical: undefined } : rolled;
  const total = physical ? (faces[0] ?? 0) : totalOf(notation, faces);
  return {
    caster: caster.id,
    initiative: total + (caster.initiative ?? 0),
    faces: physical ? undefined : unlessNone(faces),
    physical,
  };
}

/** Puts them in their places. What a caster has summoned acts next after it. */
function place(play: RuleContext, rolls: readonly Roll[]): void {
  const rank = ranking(play.state);
  const summoners = new Map(play.state.casters.flatMap(({ id, summoner }) => (summoner ? [[id, summoner]] : [])));
  for (const roll of rolls.toSorted(rank)) {
    const { order = [] } = play.state.fight ?? {};
    const before = order.find(
      (other) => other.caster !== roll.caster && !summoners.has(other.caster) && rank(roll, other) < 0,
    );
    play.emit({ type: "OrderJoined", ...roll, before: before?.caster });
    placeSummons(play, roll.caster, summoners);
  }
}

/** The newest ends up nearest to its summoner. */
function placeSummons(play: RuleContext, of: CasterId, summoners: ReadonlyMap<CasterId, CasterId>): void {
  for (const [caster, summoner] of summoners) if (summoner === of) placeAfter(play, caster, of, summoners);
}

function placeAfter(
  play: RuleContext,
  caster: CasterId,
  summoner: CasterId,
  summoners: ReadonlyMap<CasterId, CasterId>,
): void {
  const others = play.state.fight?.order.filter((other) => other.caster !== caster) ?? [];
  const at = others.findIndex((other) => other.caster === summoner);
  play.emit({ type: "OrderJoined", caster, initiative: others[at]?.initiative, before: others[at + 1]?.caster });
  placeSummons(play, caster, summoners);
}

/** Makes the order that of the casters who are at the table and not hidden. `given` is for those who join now. */
export function updateOrder(play: RuleContext, given?: number): void {
  const { fight, casters } = play.state;
  if (!fight) return;
  const present = new Map(casters.flatMap((caster) => (caster.visibility === "hidden" ? [] : [[caster.id, caster]])));
  const shared = new Map<string, number | undefined>();
  for (const { caster: id, initiative } of fight.order) {
    const caster = present.get(id);
    if (!caster) play.emit({ type: "OrderLeft", leaver: id });
    else if (!caster.summoner && !shared.has(rollerOf(caster))) shared.set(rollerOf(caster), initiative);
    present.delete(id);
  }
  const joining = [...present.values()];
  const rolls = joining.flatMap((caster): Roll[] => {
    if (caster.summoner) return [];
    const roller = rollerOf(caster);
    const set = given ?? fight.given?.[caster.id] ?? fight.given?.[roller];
    if (set !== undefined || shared.has(roller)) return [{ caster: caster.id, initiative: set ?? shared.get(roller) }];
    const roll = rollFor(play, fight, caster, true);
    shared.set(roller, roll.initiative);
    return [roll];
  });
  if (rolls.length) place(play, rolls);
  for (const { id, summoner } of joining)
    if (summoner && !play.state.fight?.order.some(({ caster }) => caster === id))
      placeAfter(play, id, summoner, new Map());
}

/** With no `init`, it is the roll that the caster owed, which also serves the copies that waited for it. */
export function moveInOrder(play: RuleContext, caster: Caster, { init }: StepOf<"init">): Refusal {
  const { fight, casters } = play.state;
  if (!fight) return because("no-fight", {});
  if (placeIn(fight, caster.id) < 0) return because("no-turn", { caster: caster.name });
  const owed = fight.order.flatMap((one) => (one.initiative === undefined ? (byId(casters, one.caster) ?? []) : []));
  const waited = byId(owed, caster.id)
    ? owed.filter((one) => one.id !== caster.id && !one.summoner && rollerOf(one) === rollerOf(caster))
    : [];
  const roll = init === undefined ? rollFor(play, fight, caster, false) : { caster: caster.id, initiative: init };
  for (const { id } of [caster, ...waited]) closePending(play, { ...caster, id }, (kind) => kind === "initiative");
  return void place(play, [roll, ...waited.map(({ id }) => ({ caster: id, initiative: roll.initiative }))]);
}
