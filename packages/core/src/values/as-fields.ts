// Casters and Effects as forms and sheets see them.

import { NO_PARTS } from "../parts.ts";
import type { Caster, Effect, Fields } from "../state.ts";
import { printSkill } from "./skills.ts";

/** A caster as the values of its fields. */
export function fieldsOf(caster: Caster): Fields {
  const { name, hp, maxHp, mp, maxMp, dice, foe, notes = "", skills = [], initiative, sheet } = caster;
  const own = { name, hp, maxHp, mp, maxMp, dice, foe, notes, skills: skills.map(printSkill) };
  return { ...sheet, ...own, ...(initiative !== undefined && { initiative }) };
}

/** An Effect as the values of its fields. */
export function fieldsOfEffect({ id: _, sheet, description = "", ...parts }: Effect): Fields {
  const given = Object.entries(parts).filter(([, value]) => value !== undefined);
  return { ...sheet, ...NO_PARTS, ...Object.fromEntries(given), description };
}
