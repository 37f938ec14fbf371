// The parts that an Effect can have under any ruleset: their fields, and which of them need which.

import type { Refusal } from "./data/fault.ts";
import { LIMITS } from "./data/limits.ts";
import { because } from "./reasons.ts";
import { type Fields, isSet, Parts } from "./state.ts";
import type { Field } from "./values/fields.ts";
import { sheetOf } from "./values/sheets.ts";
import { series } from "./values/words.ts";

const signedNumber = { kind: "number", min: -LIMITS.number, initial: null } as const;
const rare = true;

/** The parts of a condition, whether an Effect or the GM puts it on. */
export const CONDITION = sheetOf([
  { key: "lasts", label: "Lasts", kind: "duration", help: "such as 3r, 10m, 1d4 hours, rest or permanent" },
  { key: "bonus", label: "Bonus", ...signedNumber, rare, help: "added to the bearer's rolls; it may be negative" },
  {
    key: "bonusTo",
    label: "Bonus to",
    kind: "rolls",
    rare,
    help: "only these: cast, concentration, resist, or skills",
  },
  { key: "ward", label: "Ward", kind: "dice", rare, help: "takes damage before HP do" },
  { key: "damageEach", label: "Damage each round", kind: "dice", rare },
  { key: "healEach", label: "Healing each round", kind: "dice", rare },
]);

/** What an Effect does at once. */
const AT_ONCE = sheetOf([
  { key: "damage", label: "Damage", kind: "dice", help: "such as 2d6+3" },
  { key: "heal", label: "Healing", kind: "dice", help: "such as 1d8" },
]);

const OTHERS = sheetOf([
  { key: "mana", label: "Mana restored", kind: "dice", rare },
  { key: "resist", label: "Resisted by", kind: "skill", rare, help: "a skill that each target rolls" },
  { key: "half", label: "Half if resisted", kind: "switch", rare, help: "half the damage, in place of none" },
  { key: "upkeep", label: "Upkeep", kind: "number", initial: null, rare, help: "MP each round after the first" },
  { key: "perMp", label: "Per extra MP", kind: "dice", rare, help: "added to its damage, healing or ward" },
  { key: "drain", label: "Drain", kind: "switch", rare, help: "the caster gains the HP that targets lose" },
  { key: "summon", label: "Summons", kind: "creature", rare, help: "a creature of the bestiary" },
  { key: "automatic", label: "Automatic", kind: "switch", rare, help: "a potion, wand or power that needs no roll" },
]);

export const PART_FIELDS: readonly Field[] = [...AT_ONCE.fields, ...CONDITION.fields, ...OTHERS.fields];

/** What each part is while an Effect does not have it. */
export const NO_PARTS: Fields = Object.fromEntries(
  PART_FIELDS.map(({ key, kind }) => [key, kind === "switch" ? false : kind === "rolls" ? [] : null]),
);

/** What any cast can be given. Only `extra` is open to players. */
export const CAST_NUMBERS = sheetOf([
  {
    key: "extra",
    label: "Extra MP",
    kind: "number",
    initial: null,
    help: "for an Effect that does more for more mana",
  },
  { key: "more", label: "More", ...signedNumber, help: "added to its damage or healing" },
  { key: "lasts", label: "Lasts", kind: "duration", help: "in place of the Effect's own time" },
  { key: "resistMod", label: "Resistance modifier", ...signedNumber, help: "added to each resister's skill" },
]);

export const CHARGES = sheetOf([
  { key: "charges", label: "Charges", kind: "number", max: LIMITS.charges, initial: null, help: "how many uses" },
  { key: "recharge", label: "Recharge", kind: "switch", help: "a full rest refills the charges" },
]);

/** Those of the parts that are set. */
export function partsIn(fields: Fields): Parts {
  const parts = Object.fromEntries(PART_FIELDS.flatMap(({ key }) => (isSet(fields[key]) ? [[key, fields[key]]] : [])));
  return Parts.is(parts) ? parts : {};
}

/** Whether it does anything to its bearer for as long as it lasts. */
export const acts = ({ bonus, ward, damageEach, healEach }: Parts): boolean =>
  (bonus ?? ward ?? damageEach ?? healEach) !== undefined;

/** Each part that means nothing by itself, with the parts of which it needs one, and an example of the first. */
const NEEDS: readonly (readonly [part: keyof Parts, needs: readonly (keyof Parts)[], example: string])[] = [
  ["bonusTo", ["bonus"], "10"],
  ["half", ["resist"], "Dodge"],
  ["half", ["damage"], "2d6"],
  ["drain", ["damage"], "2d6"],
  ["perMp", ["damage", "heal", "ward"], "2d6"],
];

export function checkParts(name: string, parts: Parts): Refusal {
  const labelled = (key: string): string => `"${PART_FIELDS.find((field) => field.key === key)?.label}"`;
  for (const [part, needs, example] of NEEDS)
    if (parts[part] !== undefined && needs.every((need) => parts[need] === undefined)) {
      const facts = { name, part: labelled(part), needs: series(needs.map(labelled), "or") };
      return because("part-alone", facts, { type: "give", option: needs[0] ?? "", example });
    }
  return undefined;
}
