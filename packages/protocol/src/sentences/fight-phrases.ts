// The bestiary and the order of turns, in words.

import type { EventOf } from "@castlog/core";
import {
  byId,
  type Creature,
  type Encounter,
  isEvent,
  placeIn,
  printSkill,
  type State,
  same,
  series,
  signed,
} from "@castlog/core";
import { casterChanges } from "./differences.ts";
import { nameIn } from "./standing.ts";
import type { Moment, Wording } from "./wording.ts";
import { listed, said } from "./wording.ts";

type FightEvent = EventOf<
  | "CreatureDefined"
  | "EncounterDefined"
  | "BestiaryRemoved"
  | "FightStarted"
  | "InitiativeGiven"
  | "OrderJoined"
  | "TurnBegan"
  | "FightEnded"
>;

/** "Goblin ×3 and Shaman" */
export const printMembers = (members: Encounter["members"], name: (id: string) => string | undefined): string =>
  series(
    members.map(({ creature, count }) => `${name(creature)}${count > 1 ? ` ×${count}` : ""}`),
    "and",
    100,
  );

/** "HP 9, Spear 45 1d6, knows Hex" */
export function printCreature(
  { maxHp, maxMp, skills = [], initiative, learned, visibility }: Creature,
  name: (id: string) => string | undefined,
): string {
  return [
    `HP ${maxHp}`,
    ...(maxMp ? [`MP ${maxMp}`] : []),
    ...skills.map(printSkill),
    ...(initiative ? [`initiative ${signed(initiative)}`] : []),
    ...(learned.length ? [`knows ${series(learned.flatMap(({ effect }) => name(effect) ?? []))}`] : []),
    ...(visibility === "hidden" ? [visibility] : []),
  ].join(", ");
}

/** Whether an initiative that was owed puts its caster ahead of the turn, which has gone on and does not come back. */
function isLate({ caster }: EventOf<"OrderJoined">, { before, after: { fight }, events }: Moment): boolean {
  const wasOwed = before.fight?.order.some((place) => place.caster === caster && place.initiative === undefined);
  const turnMoves = (): boolean => events.some((event) => isEvent(event, "TurnBegan"));
  return !!wasOwed && !!fight && placeIn(fight, caster) < placeIn(fight, fight.turn) && !turnMoves();
}

export function fightPhrase(event: FightEvent, moment: Moment): Wording {
  const { rules, before, after, name } = moment;
  switch (event.type) {
    case "CreatureDefined": {
      const { defined } = event;
      const old = byId(before.creatures, defined.id);
      if (!old) return listed("New in the bestiary:", `${defined.name} (${printCreature(defined, name)})`);
      return said(
        `${old.name} is rewritten: ${casterChanges(rules, old, before, defined, after).join(", ") || "no change"}`,
      );
    }
    case "EncounterDefined": {
      const { id, name: title, members } = event.defined;
      return said(
        `${byId(before.encounters, id) ? `The encounter ${title} is now` : `A new encounter, ${title}:`} ${printMembers(members, name)}`,
      );
    }
    case "BestiaryRemoved":
      return said(`${name(event.id)} leaves the bestiary`);
    case "FightStarted":
      return said(`A fight begins${event.encounter ? `: ${name(event.encounter)}` : ""}`, "no fight begins");
    case "InitiativeGiven":
      return listed("Initiative:", `${name(event.caster)} ${event.initiative}`);
    case "OrderJoined":
      return {
        ...listed(
          "Initiative:",
          `${name(event.caster)} ${event.initiative ?? "to come"}${isLate(event, moment) ? " (too late for this round)" : ""}`,
        ),
        physical: event.physical && ["init"],
      };
    case "TurnBegan":
      return said(`Round ${event.round}: ${name(event.caster)} is up`, "");
    case "FightEnded":
      return said(`The fight ends, in round ${event.rounds}`, "the fight does not end here");
  }
}

/** What a `Seen` changes in the order, other than that someone has left it. */
export function orderSeen({ before, after, name }: Moment): string[] {
  const [was, is] = [before, after].map(({ fight }) => fight?.order.map(({ caster }) => caster));
  if (
    !is?.length ||
    same(
      was?.filter((id) => is.includes(id)),
      is,
    )
  )
    return [];
  return [`The order is ${series(is.map(name), "and", 20)}`];
}

/** "Round 2: Mira is up" */
export const printTurns = (state: State): string | undefined =>
  state.fight &&
  `Round ${state.fight.round}${state.fight.turn === undefined ? "" : `: ${nameIn(state, state.fight.turn)} is up`}`;
