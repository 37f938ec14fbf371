// Who owes a die, and whether the app rolls it for them.

import { type Description, GM_DICE, inputOf } from "../description.ts";
import { settingIn } from "../settings.ts";
import { byId, type State } from "../state.ts";
import type { Slot } from "./inputs.ts";

/** Whether the ruling waits for this die, if it is not entered. Otherwise the app rolls it. */
export function isRolledByHand(rules: Description, state: State, slot: Slot): boolean {
  const own = inputOf(rules, slot.kind)?.owner === "caster";
  if (own && byId(state.casters, slot.caster)?.dice === "manual") return true;
  return ownerOf(rules, state, slot) === "gm" && settingIn(rules, state, GM_DICE.key) === "manual";
}

/** Foes' dice are the GM's, like the dice rolled against a caster. */
export function ownerOf(rules: Description, state: State, { kind, caster }: Slot): "player" | "gm" {
  return inputOf(rules, kind)?.owner === "caster" && !byId(state.casters, caster)?.foe ? "player" : "gm";
}
