// Copies of creatures coming to the table, and foes being cleared from it.

import type { StepOf } from "../commands.ts";
import type { CasterId } from "../data/brands.ts";
import type { Refusal } from "../data/fault.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { leave } from "../shared/presence.ts";
import { joinAsCopy } from "../shared/roster.ts";
import { byId, type Caster, type Effect, type Encounter } from "../state.ts";
import { updateOrder } from "./order.ts";

/** A copy's id follows from the ruling, the creature and its number there, so amending a count changes no other. */
export function bringIn(play: RuleContext, members: Encounter["members"]): Refusal {
  for (const { creature: id, count } of members) {
    const creature = byId(play.state.creatures, id);
    for (let i = 0; creature && i < count; i++) {
      const refusal = joinAsCopy(play, { ...creature, id: play.fresh(`${id}/${i}`), creature: id });
      if (refusal) return refusal;
    }
  }
  return undefined;
}

export function bring(play: RuleContext, { creature, count = 1, init }: StepOf<"bring">): Refusal {
  const { casters, creatures, encounters, fight } = play.state;
  const members = byId(creatures, creature) ? [{ creature, count: 1 }] : byId(encounters, creature)?.members;
  if (!members) return because("no-creature", {});
  if (init !== undefined && !fight) return because("no-fight", {});
  const refusal = bringIn(
    play,
    members.map((member) => ({ ...member, count: member.count * count })),
  );
  if (refusal) return refusal;
  for (const { id, visibility } of play.state.casters.slice(casters.length))
    if (init !== undefined && visibility === "hidden")
      play.emit({ type: "InitiativeGiven", caster: id, initiative: init });
  return void updateOrder(play, init);
}

/** It joins its summoner's side, and is seen and played as they are. */
export function summon(play: RuleContext, summoner: Caster, { summon: wanted }: Effect): CasterId | undefined {
  const creature = byId(play.state.creatures, wanted);
  if (!creature) return undefined;
  const [id, { foe, visibility, dice }] = [play.fresh("summoned"), summoner];
  const refusal = joinAsCopy(play, { ...creature, id, foe, visibility, dice, creature: wanted, summoner: summoner.id });
  return refusal ? undefined : id;
}

export function clear(play: RuleContext, { all }: StepOf<"clear">): void {
  for (const caster of play.state.casters)
    if (caster.foe && (all || caster.fallen || caster.mark === "dead")) leave(play, caster);
}
