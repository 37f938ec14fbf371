// An order in a few words, for as long as there is no ruling to tell.

import {
  byId,
  capital,
  type Description,
  inputOf,
  matching,
  type Named,
  plural,
  printDuration,
  type State,
  series,
  settingFields,
} from "@castlog/core";
import type { Order, OrderCommand } from "../api/orders.ts";
import { nameIn } from "./standing.ts";

/** An order names things as its sender did: by id, or by the start of a name. */
function fullName({ casters, masked, effects }: State, typed: string): string {
  const [only, other] = matching<Named>([...casters, ...masked, ...effects], typed).found;
  return only && !other ? only.name : typed;
}

function printCommand(rules: Description, state: State, command: OrderCommand): string {
  const name = (typed: string): string => fullName(state, typed);
  const verb = capital(command.type.replace("-", " "));
  switch (command.type) {
    case "cast": {
      const on = command.on?.length ? ` on ${series(command.on.map(name))}` : "";
      const mods = command.mods?.length ? `, ${command.mods.join(", ")}` : "";
      return `${name(command.caster)} casts ${name(command.effect)}${on}${mods}`;
    }
    case "check":
      return `${name(command.caster)} rolls ${command.skill}${command.on?.length ? ` on ${series(command.on.map(name))}` : ""}`;
    case "next":
      return "Next turn";
    case "end-fight":
      return "End the fight";
    case "condition":
      return `${command.name} on ${series(command.casters.map(name))}`;
    case "end":
      return `End ${name(command.condition)} on ${name(command.caster)}`;
    case "damage":
      return series(command.hits.map(({ caster, amount, dice }) => `${name(caster)} takes ${dice ?? amount} damage`));
    case "heal":
      return `${name(command.caster)} heals ${command.dice ?? command.amount}`;
    case "dice":
      return `Roll ${command.dice}`;
    case "answer": {
      const { caster = command.caster, kind = "" } = byId(state.pending, command.prompt) ?? {};
      const whose = caster === undefined ? "A" : `${name(caster)}'s`;
      return `${whose} ${inputOf(rules, kind)?.label ?? "roll"}: ${command.value}`;
    }
    case "act":
      return `${capital(command.action)}: ${series(command.casters.map(name))}`;
    case "rest":
      return `A rest of ${plural(command.hours, "hour")}`;
    case "pass":
      return `Pass ${printDuration(command.time)}`;
    case "say":
    case "whisper":
      return `${verb}: ${command.text}`;
    case "read":
      return "Mark the inbox as read";
    case "note":
      return `Note: ${command.text}`;
    case "set":
      return `Set ${settingFields(rules).find(({ key }) => key === command.key)?.label ?? command.key}`;
    case "undo":
    case "redo":
    case "amend":
    case "share":
      return command.ruling === undefined ? verb : `${verb} #${command.ruling}`;
    case "batch":
      return series(
        command.steps.map((step) => printCommand(rules, state, step)),
        "and",
        4,
      );
    default: {
      const about = [
        "caster" in command && name(command.caster),
        "creature" in command && (nameIn(state, command.creature) ?? command.creature),
        "effect" in command && name(command.effect),
        "effects" in command && series(command.effects.map(name)),
        "name" in command && command.name,
      ].filter(Boolean);
      return about.length ? `${verb}: ${about.join(", ")}` : verb;
    }
  }
}

export function printOrder(rules: Description, state: State, { command, dice = [], before, secret }: Order): string {
  const details = [
    ...dice.map(({ die, value, of }) => `${of === undefined ? "" : `${fullName(state, of)}'s `}${die} ${value}`),
    ...(before === undefined ? [] : [`before #${before}`]),
    ...(secret ? ["in secret"] : []),
  ];
  return `${printCommand(rules, state, command)}${details.length ? ` (${details.join(", ")})` : ""}`;
}
