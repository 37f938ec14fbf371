// The bestiary and the order of turns, in words.

import type { EventOf } from "@castlog/core";
import {
  byId,
  type CasterId,
  type Creature,
  type Description,
  EMPTY,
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
import { nameIn, sheetNumbers } from "./standing.ts";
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
  rules: Description,
  creature: Creature,
  name: (id: string) => string | undefined,
): string {
  const { maxHp, maxMp, skills = [], initiative, learned, visibility } = creature;
  return [
    `HP ${maxHp}`,
    ...(maxMp ? [`MP ${maxMp}`] : []),
    ...sheetNumbers(rules, EMPTY, creature).map((pair) => pair.join(" ")),
    ...skills.map(printSkill),
    ...(initiative ? [`initiative ${signed(initiative)}`] : []),
    ...(learned.length ? [`knows ${series(learned.flatMap(({ effect }) => name(effect) ?? []))}`] : []),
    ...(visibility === "hidden" ? [visibility] : []),
  ].join(", ");
}

const TOO_LATE = " (too late for this round)";

/** Whether an initiative that was owed puts its caster ahead of the turn, which has gone on and does not come back. */
function isLate(caster: CasterId, { before, after: { fight }, events }: Moment): boolean {
  const wasOwed = before.fight?.order.some((place) => place.caster === caster && place.initiative === undefined);
  const turnMoves = (): boolean => events.some((event) => isEvent(event, "TurnBegan"));
  return (
    !!wasOwed &&
    !!fight &&
    fight.turn === before.fight?.turn &&
    placeIn(fight, caster) < placeIn(fight, fight.turn) &&
    !turnMoves()
  );
}

export function fightPhrase(event: FightEvent, moment: Moment): Wording {
  const { rules, before, after, name } = moment;
  switch (event.type) {
    case "CreatureDefined": {
      const { defined } = event;
      const old = byId(before.creatures, defined.id);
      if (!old) return listed("New in the bestiary:", `${defined.name} (${printCreature(rules, defined, name)})`);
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
          `${name(event.caster)} ${event.initiative ?? "to come"}${isLate(event.caster, moment) ? TOO_LATE : ""}`,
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
export function orderSeen(moment: Moment): string[] {
  const { before, after, name } = moment;
  const [was, is] = [before, after].map(({ fight }) => fight?.order.map(({ caster }) => caster));
  if (
    !is?.length ||
    same(
      was?.filter((id) => is.includes(id)),
      is,
    )
  )
    return [];
  const hasRolled = (id: CasterId): boolean =>
    after.fight?.order.some(({ caster, initiative }) => caster === id && initiative !== undefined) === true;
  const told = (id: CasterId): string => name(id) + (isLate(id, moment) && hasRolled(id) ? TOO_LATE : "");
  return [`The order is ${series(is.map(told), "and", 20)}`];
}

/** "Round 2: Mira is up" */
export const printTurns = (state: State): string | undefined =>
  state.fight &&
  `Round ${state.fight.round}${state.fight.turn === undefined ? "" : `: ${nameIn(state, state.fight.turn)} is up`}`;
