// What these rules add to a caster, an Effect, a cast and a table.
import { GM_DICE } from "../../description.ts";
import { sheetOf } from "../../values/sheets.ts";

export const CASTER = sheetOf([
  {
    key: "magic",
    label: "Magic",
    kind: "number",
    mana: true,
    skill: 1,
    help: "a percentage, and the maximum MP unless they are given",
  },
  { key: "mind", label: "Mind", kind: "number", skill: 5, help: "needed with Magic" },
  { key: "concentration", label: "Concentration", kind: "effect", initial: null, running: true, badge: "Holds {}" },
  { key: "heroicPenalty", label: "Heroic penalty", kind: "number", initial: 0, running: true, badge: "Penalty -{}%" },
  {
    key: "heroicWounds",
    label: "Heroic wounds",
    kind: "number",
    initial: 0,
    running: true,
    badge: "Heroic wounds {}",
    scar: true,
  },
]);

export const EFFECT = sheetOf([{ key: "concentration", label: "Concentration", kind: "switch", initial: false }]);

export const CAST = sheetOf([{ key: "heroic", label: "Heroic Casting", kind: "consent", help: "the most HP to pay" }]);

export const SETTINGS = sheetOf([
  { key: "wide-criticals", label: "Wide criticals", kind: "switch", initial: false, help: "01-03 and 98-00" },
  { key: "penalty-on-own-cast", label: "The heroic penalty hits its own cast", kind: "switch", initial: true },
  { key: "backlash-is-damage", label: "Backlash calls for a check", kind: "switch", initial: true },
  { key: "rest-ends-concentration", label: "A full rest ends concentration", kind: "switch", initial: true },
  GM_DICE,
]);
