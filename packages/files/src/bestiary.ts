// What one row of creatures or of encounters does to the table.

import type { Result } from "@castlog/core";
import {
  type Creature,
  comparable,
  creatureFieldsOf,
  didYouMean,
  type Encounter,
  invalid,
  LIMITS,
  merged,
  readNumber,
  type State,
  type Step,
  same,
  skillChanges,
} from "@castlog/core";
import { nameIn } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { columnsOf, HIDDEN, KNOWN, MEMBERS } from "./header.ts";
import { lessonsOf, readLessons } from "./lessons.ts";
import type { Row } from "./rows.ts";
import type { Target, Update } from "./updates.ts";
import { differs, isEmpty, isGiven, missingIn, pickFields } from "./updates.ts";

const PLURALS: readonly (readonly [ending: RegExp, singular: string])[] = [
  [/$/, ""],
  [/s$/, ""],
  [/es$/, ""],
  [/ves$/, "f"],
  [/ies$/, "y"],
];

/** `Goblin=3`, `Goblin ×3` or `3 Goblins`, in a cell that lists several. */
function memberIn({ bestiary }: Target, typed: string): Result<{ creature: string; count: number }> {
  const [, before, middle = typed, after] =
    /^(?:(\d+) ?[x×]? )?(.+?)(?: ?[=×] ?| x ?| \()?(?:(?<=[=×x( ])(\d+)\)?)?$/.exec(typed) ?? [];
  const known = (name: string): string | undefined =>
    PLURALS.map(([ending, singular]) => bestiary.get(comparable(name).replace(ending, singular))).find(Boolean);
  const whole = bestiary.get(comparable(typed));
  const creature = whole ?? known(middle.trim());
  if (!creature) {
    const hint =
      didYouMean(middle, [...bestiary.values()]) || " Import the creatures first, or along with the encounters.";
    return invalid(`There is no creature called "${middle.trim()}".${hint}`);
  }
  return merged({ creature }, { count: readNumber(whole ? 1 : (before ?? after ?? 1), "A count", 1, LIMITS.copies) });
}

/** A line each, where a creature's name has a comma in it. */
export function printLineup(state: State, { members }: Encounter): string {
  const lines = members.map(({ creature, count }) => `${nameIn(state, creature)}=${count}`);
  return lines.join(lines.some((line) => /[,;]/.test(line)) ? "\n" : ", ");
}

export function encounterUpdate(target: Target, row: Row, old: Encounter | undefined): Update {
  const lines = String(row.values[MEMBERS.key] ?? "")
    .split("\n")
    .map((line) => line.trim());
  const read = lines.flatMap((line) => {
    const whole = memberIn(target, line);
    return E.isRight(whole)
      ? [whole]
      : line.split(/[,;]/).flatMap((part) => (part.trim() ? memberIn(target, part.trim()) : []));
  });
  const members = read.flatMap((member) => (E.isRight(member) ? member.right : []));
  const problems = read.flatMap((member) => (E.isLeft(member) ? row.problem(member.left.message, MEMBERS.key) : []));
  const isSame = same(
    members,
    old?.members.map(({ creature, count }) => ({ creature: nameIn(target.state, creature), count })),
  );
  return { row, steps: isSame ? [] : [{ type: "encounter", name: row.name, members }], left: [], problems };
}

/** Nothing of a creature is settled in play, so the row is simply what it becomes. */
export function creatureUpdate({ rules, state, book }: Target, row: Row, old: Creature | undefined): Update {
  const { hpNow: _, mpNow: _mp, [HIDDEN.key]: hidden, [KNOWN.key]: cell, ...values } = row.values;
  const read = cell === undefined ? undefined : readLessons(rules, book, String(cell));
  const knows = read?.lessons.map(({ name }) => name);
  const problems = (read?.problems ?? []).map((why) => row.problem(why, KNOWN.key));
  const visibility = hidden === undefined ? undefined : hidden ? "hidden" : "masked";
  if (!old) {
    const fields = pickFields(values, (_, value) => isGiven(value) && value !== false);
    const steps: Step[] = [{ type: "creature", name: row.name, fields, knows, visibility }];
    return { row, steps, left: [], problems: [...missingIn(columnsOf(rules, "creatures"), fields, row), ...problems] };
  }
  const was = creatureFieldsOf(rules, old);
  const { set, removed } = skillChanges(was.skills, values.skills ?? was.skills);
  const skills = [...set, ...(row.listsSkills ? removed : [])];
  const fields = {
    ...pickFields(values, (key, value) => key !== "skills" && differs(was[key], value)),
    ...(skills.length > 0 && { skills }),
  };
  const isSame =
    isEmpty(fields) &&
    (visibility ?? old.visibility) === old.visibility &&
    (!knows ||
      same(
        knows,
        lessonsOf(state, old).map(({ name }) => name),
      ));
  return {
    row,
    steps: isSame ? [] : [{ type: "edit-creature", creature: old.id, fields, knows, visibility }],
    left: [],
    problems,
  };
}
