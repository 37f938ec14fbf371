// Skills as people write them: `Sword 60 1d8+2, Dodge 40`.

import * as E from "fp-ts/lib/Either.js";
import type { Result } from "../data/fault.ts";
import { each, ifGiven, invalid, merged } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { parseDice, printDice, signed } from "../dice/notation.ts";
import type { Skill, Value } from "../state.ts";
import { isSameName, named, readName } from "./names.ts";
import { hasSign, plainSigns, readNumber } from "./numbers.ts";

/** What is said of one skill. A `value` with a sign is added, and null takes the skill or its dice away. */
interface SkillChange {
  readonly name: string;
  readonly value: string | null;
  readonly damage?: string | null;
}

/** The words that name other rolls in `--bonus-to`. */
export const ROLLS = ["cast", "concentration", "resist"] as const;

export const printSkill = ({ name, value, damage }: Skill): string => `${name} ${value}${damage ? ` ${damage}` : ""}`;

const printChange = ({ name, value, damage }: SkillChange): string =>
  `${name} ${value ?? "none"}${damage === undefined ? "" : ` ${damage ?? "none"}`}`;

export function readSkillName(typed: string): Result<string> {
  if (/[,;=]/.test(typed) || /(^|\s)[+-]?\d/.test(typed.trim()))
    return invalid(`"${typed}" is not one skill's name. That has no comma, and no word that starts with a digit.`);
  return readName(typed);
}

const SKILL = /^(.+?)(?: ?[:=] ?| )\(?([+-]?\d+|none) ?%?\)?(?:[ /]+\(?(.+?)\)?)?$/i;

function changeIn(typed: string): Result<SkillChange> {
  const [, name, value = "", damage] = SKILL.exec(plainSigns(typed.slice(0, 300))) ?? [];
  const isNone = (word: string): boolean => word.toLowerCase() === "none";
  if (name === undefined)
    return invalid(`"${typed}" is not a skill. Give its name, its number and any damage dice, like Sword 60 1d8+2.`);
  if (ROLLS.some((roll) => isSameName(roll, name)))
    return invalid(`${name} is the name of a roll, so it cannot be a skill's.`);
  const print = (number: number): string => (hasSign(value) ? signed(number) : String(number));
  return merged(
    {},
    {
      name: readSkillName(name),
      value: isNone(value) ? E.right(null) : E.map(print)(readNumber(value, name, -LIMITS.number)),
      damage: ifGiven(damage, (dice) => (isNone(dice) ? E.right(null) : E.map(printDice)(parseDice(dice)))),
    },
  );
}

/** A list of skills, each in its proper form. */
export function readSkills(typed: string): Result<readonly string[]> {
  // In `Sword 60, 1d8` the dice belong to the skill before them.
  const parts = typed
    .replace(/[^\S\n]+/g, " ")
    .replace(/, ?(?=\(?\d*[dwk][\d%])/gi, " ")
    .split(/[,;\n]/)
    .map((part) => part.trim())
    .filter(Boolean);
  if (parts.length > LIMITS.skills) return invalid(`A caster has at most ${LIMITS.skills} skills.`);
  return E.flatMap(each(parts, changeIn), (changes) => {
    const twice = changes.find((change) => named(changes, change.name) !== change);
    return twice ? invalid(`${twice.name} is given twice.`) : E.right(changes.map(printChange));
  });
}

const changesIn = (list: Value | undefined): SkillChange[] =>
  (Array.isArray(list) ? list : [])
    .map(changeIn)
    .filter(E.isRight)
    .map(({ right }) => right);

/** The skills with these changes made. One whose dice are not mentioned keeps them. */
export function withSkills(old: readonly Skill[], list: Value | undefined): readonly Skill[] {
  let skills = old;
  for (const { name, value, damage } of changesIn(list)) {
    const was = named(skills, name);
    const total = Number(value) + (hasSign(value) ? (was?.value ?? 0) : 0);
    const skill = {
      name: was?.name ?? name,
      value: Math.max(-LIMITS.number, Math.min(LIMITS.number, total)),
      damage: damage === undefined ? was?.damage : (damage ?? undefined),
    };
    if (value === null) skills = skills.filter((other) => other !== was);
    else skills = was ? skills.with(skills.indexOf(was), skill) : [...skills, skill];
  }
  return skills;
}

/** The changes that turn one whole list of skills into another. Those that take a skill away are given apart. */
export function skillChanges(from: Value | undefined, to: Value | undefined): { set: string[]; removed: string[] } {
  const [old, wanted] = [withSkills([], from), withSkills([], to)];
  const set = wanted.flatMap(({ name, value, damage }) => {
    const was = named(old, name);
    if (was?.value === value && was.damage === damage) return [];
    // A number below 0 would be taken off the old one, so it is given as the difference.
    const number = value < 0 ? signed(value - (was?.value ?? 0)) : String(value);
    return printChange({ name, value: number, damage: damage ?? (was?.damage ? null : undefined) });
  });
  const removed = old.flatMap(({ name }) => (named(wanted, name) ? [] : printChange({ name, value: null })));
  return { set, removed };
}

/** The names that a list of changes speaks of. */
export const skillsNamedIn = (list: Value | undefined): string[] => changesIn(list).map(({ name }) => name);
