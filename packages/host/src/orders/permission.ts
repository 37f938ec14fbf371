// What a player may do. The GM may do anything, and a spectator nothing.

import type { Refusal, Ruleset, Slot, TypedStepOf } from "@castlog/core";
import {
  type Answer,
  byId,
  CAST_NUMBERS,
  type CasterId,
  type Command,
  type Fault,
  type Field,
  fault,
  inputOf,
  OVERRULE,
  ownerOf,
  type State,
  type Step,
  stepsOf,
} from "@castlog/core";
import { isPlayedBy, nameIn, type Order, type OrderCommand, type Seat } from "@castlog/protocol";
import { CHANGES, subjectsOf } from "./own-caster.ts";

export const forbidden = (message: string): Fault => fault("forbidden", message);

const PLAYERS_MAY: readonly OrderCommand["type"][] = [
  "cast",
  "check",
  "next",
  "dismiss",
  "act",
  "answer",
  "dice",
  "rest",
  "undo",
  "redo",
  "say",
  "whisper",
  "read",
  ...CHANGES,
];

/** A player's batch changes their casters, or invents an Effect for them and may cast it. */
const PLAYERS_STEPS: readonly OrderCommand["type"][] = [...CHANGES, "effect", "cast"];
const MOST_STEPS = 20;

function rulesOn(step: TypedStepOf<"cast" | "check">): boolean {
  if (step.force || step.amounts?.length) return true;
  if (step.type === "check") return false;
  const isGiven = ({ key }: Field): boolean => key !== "extra" && step.fields?.[key] !== undefined;
  return Boolean(step.free || step.stacks || step.resisted?.length) || CAST_NUMBERS.fields.some(isGiven);
}

/** Checked before any name is looked up, so a refusal tells nothing about the table. */
export function checkOrder(seat: Seat, { command, before, secret, share, keep, dryRun }: Order): Refusal {
  if (seat.role === "gm") return undefined;
  if (seat.role === "spectator") return forbidden("This link only watches the table.");
  if (!PLAYERS_MAY.includes(command.type)) return forbidden(`Only the GM can do that (${command.type}).`);
  if (before !== undefined || secret || share || keep?.length)
    return forbidden("Only the GM can insert a ruling, keep one secret or waive a cost.");
  if (dryRun) return forbidden("A preview would show the dice. Ask for the odds instead.");
  if (command.type !== "batch") return checkOptions(command);
  const barred = command.steps.find(({ type }) => !PLAYERS_STEPS.includes(type));
  if (barred || command.steps.length > MOST_STEPS)
    return forbidden(`Only the GM can do that (${barred?.type ?? "import"}).`);
  return command.steps.map(checkOptions).find(Boolean);
}

function checkOptions(command: OrderCommand): Refusal {
  if ((command.type === "cast" || command.type === "check") && rulesOn(command))
    return forbidden("Only the GM can force a cast, waive its cost, change its numbers, or rule on its targets.");
  if ("force" in command && command.force) return forbidden("Only the GM can force that.");
  if (command.type === "adjust" && "notes" in command.fields) return forbidden("The notes on a caster are the GM's.");
  return "lift" in command && command.lift ? forbidden("Only the GM can lift an Effect.") : undefined;
}

export function checkOwn(seat: Seat, state: State, caster: CasterId): Refusal {
  const isOwn = seat.role === "gm" || (isPlayedBy(state, seat.casters, caster) && byId(state.casters, caster));
  return isOwn ? undefined : forbidden(`${nameIn(state, caster)} is not yours to play.`);
}

export function checkCommand(rules: Ruleset, seat: Seat, state: State, command: Command): Refusal {
  if (seat.role === "gm") return undefined;
  if (["cast", "check", "dismiss", ...CHANGES].includes(command.type))
    return stepsOf<Step>(command)
      .flatMap(subjectsOf)
      .map((caster) => checkOwn(seat, state, caster))
      .find(Boolean);
  if (command.type === "next")
    return (
      checkOwn(seat, state, command.caster ?? "") &&
      forbidden(`It is ${nameIn(state, command.caster)}'s turn, which is not yours to end.`)
    );
  if (command.type !== "act") return undefined;
  const action = rules.description.actions.find(({ name }) => name === command.action);
  if (!action?.player) return forbidden(`Only the GM can do that (${command.action}).`);
  return command.casters.map((caster) => checkOwn(seat, state, caster)).find(Boolean);
}

export function checkAnswer(rules: Ruleset, seat: Seat, state: State, slot: Slot, answer: Answer | null): Refusal {
  if (seat.role === "gm") return undefined;
  const isRuling = !answer || answer.waived || answer.worth !== undefined;
  if (isRuling || slot.kind.startsWith(OVERRULE))
    return forbidden("Only the GM can overrule or waive a roll, or say what its dice are worth.");
  const notOwn = checkOwn(seat, state, slot.caster);
  if (notOwn) return notOwn;
  if (ownerOf(rules.description, state, slot) === "gm")
    return forbidden(`The ${inputOf(rules.description, slot.kind)?.label} is the GM's.`);
  const caster = byId(state.casters, slot.caster);
  return answer.faces && caster?.dice !== "manual"
    ? forbidden(`The app rolls for ${caster?.name}. The GM can change that to physical dice.`)
    : undefined;
}
