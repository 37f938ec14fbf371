// A player's order to change their own casters. It waits for the GM, unless the table trusts its players.

import type { Result, Ruleset } from "@castlog/core";
import {
  byId,
  type CasterId,
  type Command,
  type Effect,
  EventCollector,
  judge,
  matching,
  type State,
  type Step,
  stepsOf,
  type TypedCommand,
  trustsPlayers,
} from "@castlog/core";
import { namesFor, type OrderCommand, playersState, type Wish } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";

export const CHANGES: readonly OrderCommand["type"][] = [
  "adjust",
  "learn",
  "forget",
  "damage",
  "heal",
  "condition",
  "end",
  "mark",
  "batch",
];

/** The casters that a step changes. */
export function subjectsOf(step: Step): readonly CasterId[] {
  if (step.type === "damage") return step.hits.map(({ caster }) => caster);
  if (step.type === "condition") return step.casters;
  return ["caster" in step ? step.caster : undefined, ...(("others" in step && step.others) || [])].filter(
    (id) => id !== undefined,
  );
}

/**
 * The players' view, in which each Effect that is to be learned exists. One that they cannot see has its typed name for
 * an id, whether the GM's book has it or not, so that asking tells nothing. It is looked up when the GM grants it.
 */
export function withWanted(state: State, command: TypedCommand): State {
  const typed = command.type === "learn" ? command.effects : [];
  const unknown: string[] = typed.filter((name) => matching(state.effects, name).found.length === 0);
  const wanted = unknown.map((name): Effect => ({ id: name, name, cost: 0, sheet: {} }));
  return wanted.length ? { ...state, effects: [...state.effects, ...wanted] } : state;
}

const isInView = (state: State, command: Command): boolean =>
  command.type !== "learn" || command.effects.every((id) => byId(playersState(state).effects, id));

/** Trust does not open the GM's book. */
export const needsNoAsking = (state: State, command: Command): boolean =>
  trustsPlayers(state) && isInView(state, command);

/** It is refused at once where the players can see for themselves that it cannot be. No die is rolled. */
export function changeWish(rules: Ruleset, table: State, command: Command, seed: string): Result<Wish> {
  const state = playersState(table);
  const play = new EventCollector(rules, state, { seed, withheld: true });
  const steps = isInView(table, command) ? stepsOf<Step>(command).filter(({ type }) => type !== "cast") : [];
  const refusal = steps.map((step) => judge(play, step)).find(Boolean);
  return refusal ? E.left(refusal) : E.right({ type: "change", command, names: namesFor(command, state, play.state) });
}
