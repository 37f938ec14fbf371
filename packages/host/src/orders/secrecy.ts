// A secret ruling hides a cause, never the table: an open caster's numbers stay true. So a ruling whose very point the
// players would see is refused, and the GM never takes for secret what is not.

import type { Refusal, Ruleset, TypedStep } from "@castlog/core";
import {
  byId,
  type Command,
  EventCollector,
  type Fault,
  fault,
  judge,
  mapSteps,
  type State,
  type Step,
  stepsOf,
  type TypedCommand,
} from "@castlog/core";
import { difference, exposes, playersState, reportOf, sentenceOf } from "@castlog/protocol";

const cannot = (why: string): Fault => fault("not-secret", `That cannot be kept secret. ${why}`);

/** Whoever joins in secret is hidden. */
export const inSecret = (command: TypedCommand): TypedCommand =>
  mapSteps<TypedStep>(command, (step) => (step.type === "add" ? { ...step, visibility: "hidden" } : step));

/** No die is rolled, so that a refusal never depends on one. */
export function checkSecret(rules: Ruleset, before: State, command: Command, seed: string): Refusal {
  const play = new EventCollector(rules, before, { seed, withheld: true });
  if (judge(play, command)) return undefined;
  const seen = difference(playersState(before), playersState(play.state));
  if (seen?.fight !== undefined && command.type === "next") return cannot("Players see whose turn it is.");
  if (seen && exposes(rules.description, before, play.state))
    return cannot(`Players would read: ${sentenceOf(reportOf(rules, playersState(before), [seen]))}`);
  const cast = stepsOf<Step>(command).find((step) => step.type === "cast");
  const [caster, effect] = [byId(play.state.casters, cast?.caster), byId(play.state.effects, cast?.effect)];
  if (effect?.summon !== undefined && caster?.visibility !== "hidden")
    return cannot(`What ${caster?.name} summons is as visible as they are.`);
  const held = rules.description.caster.some(({ kind, key }) => kind === "effect" && effect?.sheet[key]);
  return held && caster?.visibility === "open"
    ? cannot(`Players see what an open caster holds, so they would see ${effect?.name} on ${caster.name}.`)
    : undefined;
}
