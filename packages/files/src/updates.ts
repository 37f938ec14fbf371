// What one row does to the table. A name that the table has is updated, so importing twice makes no duplicates.
import {
  type Caster,
  canonical,
  comparable,
  type Description,
  type Effect,
  type Field,
  type Fields,
  fieldsOf,
  fieldsOfEffect,
  missingFields,
  type State,
  type Step,
  same,
  series,
  skillChanges,
  skillsNamedIn,
  type Value,
  type Visibility,
} from "@castlog/core";
import { nameIn } from "@castlog/protocol";
import { columnsOf, HIDDEN, KNOWN, MASKED } from "./header.ts";
import { type Book, type Lesson, lessonsOf, printLesson, readLessons } from "./lessons.ts";
import type { Row } from "./rows.ts";

export interface Update {
  readonly row: Row;
  readonly steps: readonly Step[];
  /** Where the table will still differ from the row. Only an import that is told to `match` changes these. */
  readonly left: readonly string[];
  readonly problems: readonly string[];
}

export interface Target {
  readonly rules: Description;
  readonly state: State;
  /** The table's Effects, and those of this import. */
  readonly book: Book;
  /** The same for its creatures. */
  readonly bestiary: Book;
  readonly match: boolean;
}

export const pickFields = (values: Fields, wanted: (key: string, value: Value) => boolean): Fields =>
  Object.fromEntries(Object.entries(values).filter(([key, value]) => wanted(key, value)));

export const isEmpty = (values: Fields): boolean => Object.keys(values).length === 0;

export const isGiven = (value: Value): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== null && value !== "";

export const missingIn = (fields: readonly Field[], values: Fields, { problem }: Row): string[] =>
  missingFields(fields, values).map(({ key, label }) => problem(`The ${label} is missing.`, key));

/** A switch that was never set is off. */
export const differs = (was: Value | undefined, value: Value): boolean =>
  !same(was ?? (value === false ? false : null), value);

/** A creature may know an Effect that summons another, so what an Effect summons is set once the creatures are there. */
export function summonUpdate({ state, bestiary }: Target, row: Row, old: Effect | undefined): Update {
  const { summon } = row.values;
  const creature = typeof summon === "string" ? bestiary.get(comparable(summon)) : null;
  const problems =
    creature === undefined
      ? [row.problem(`There is no creature called "${summon}". Import the creatures too.`, "summon")]
      : [];
  const isSame = summon === undefined || creature === (nameIn(state, old?.summon) ?? null);
  const steps: Step[] = isSame
    ? []
    : [{ type: "edit-effect", effect: old?.id ?? row.name, fields: { summon: creature ?? null } }];
  return { row, steps, left: [], problems };
}

export function effectUpdate({ rules }: Target, row: Row, old: Effect | undefined): Update {
  const { name } = row;
  const { summon: _, ...values } = row.values;
  if (!old) {
    const fields = pickFields(values, (_, value) => isGiven(value));
    return {
      row,
      steps: [{ type: "effect", name, fields }],
      left: [],
      problems: missingIn(columnsOf(rules, "effects"), values, row),
    };
  }
  const was = fieldsOfEffect(old);
  const fields = pickFields(values, (key, value) => differs(was[key], value));
  return {
    row,
    steps: isEmpty(fields) ? [] : [{ type: "edit-effect", effect: old.id, fields }],
    left: [],
    problems: [],
  };
}

/** The row as a caster's own fields. Its HP and MP are the maximum, and `now` is how they stand, if it says. */
function partsOf({ values }: Row): { own: Fields; now: Fields } {
  const { hp, mp, hpNow, mpNow, [HIDDEN.key]: _hidden, [MASKED.key]: _masked, [KNOWN.key]: _known, ...others } = values;
  const defined = (all: Record<string, Value | undefined>): Fields =>
    Object.fromEntries(Object.entries(all).flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])));
  return { own: { ...others, ...defined({ maxHp: hp, maxMp: mp }) }, now: defined({ hp: hpNow, mp: mpNow }) };
}

/** Nothing, where the row does not say. `foe` and `present` settle what it says only in part. */
function sightOf({ values: { hidden, masked } }: Row, foe: boolean, present?: Visibility): Visibility | undefined {
  if (hidden === true || (hidden === undefined && present === "hidden")) return "hidden";
  if (masked !== undefined) return masked ? "masked" : "open";
  return present === "hidden" ? (foe ? "masked" : "open") : present;
}

/** The GM wrote the sheet, so a restriction does not stand in its way. The preview says what is forced. */
function teaching(caster: string, lessons: readonly Lesson[]): Step[] {
  const kinds = new Map(lessons.map(({ marks }) => [canonical(marks), marks]));
  return [...kinds.values()].map((fields) => {
    const effects = lessons.flatMap(({ name, marks }) => (same(marks, fields) ? name : []));
    return { type: "learn", caster, effects, fields: isEmpty(fields) ? undefined : fields, force: true };
  });
}

function newCaster({ rules }: Target, row: Row, lessons: readonly Lesson[]): Omit<Update, "row"> {
  const { own, now } = partsOf(row);
  const { maxHp = now.hp ?? null, maxMp = null, ...others } = own;
  const pools = {
    ...(now.hp === undefined ? { hp: maxHp } : { maxHp }),
    ...(now.mp === undefined ? { mp: maxMp } : { maxMp }),
    ...now,
  };
  const fields = pickFields(
    { ...pools, ...others },
    (key, value) => isGiven(value) && (value !== false || key === "foe"),
  );
  const add: Step = { type: "add", name: row.name, fields, visibility: sightOf(row, fields.foe === true) };
  return {
    steps: [add, ...teaching(row.name, lessons)],
    left: [],
    problems: missingIn(columnsOf(rules, "casters"), fields, row),
  };
}

/** Who sees a caster, its wounds and what it has learned are settled in play, so an old sheet does not undo them unasked. */
function knownCaster(
  { state, match }: Target,
  row: Row,
  lessons: readonly Lesson[] | undefined,
  old: Caster,
): Omit<Update, "row"> {
  const { id } = old;
  const was = fieldsOf(old);
  const { own, now } = partsOf(row);
  // A sheet with only some columns of skills says nothing of the others.
  const { set, removed } = skillChanges(was.skills, own.skills ?? was.skills);
  const unlisted = row.listsSkills ? removed : [];
  const skills = [...set, ...(match ? unlisted : [])];
  const differing = {
    ...pickFields(own, (key, value) => key !== "skills" && differs(was[key], value)),
    ...(skills.length > 0 && { skills }),
  };
  // The sheet's maximum MP hold, even where another change would move the present ones.
  const changed = isEmpty(differing) || own.maxMp === undefined ? differing : { ...differing, maxMp: own.maxMp };
  const pools = pickFields(now, (key, value) => was[key] !== value);
  const fields = { ...changed, ...(match && pools) };

  const known = lessonsOf(state, old);
  const had = ({ name }: Lesson): Lesson | undefined => known.find((lesson) => lesson.name === name);
  // Only the marks that differ are sent, since charges that are given again are refilled.
  const gained = (lessons ?? []).flatMap((lesson) => {
    const marks = pickFields(lesson.marks, (key, value) => had(lesson)?.marks[key] !== value);
    return had(lesson) && isEmpty(marks) ? [] : { ...lesson, marks };
  });
  const unmarked = (lessons ?? []).flatMap((lesson) => {
    const dropped = Object.entries(had(lesson)?.marks ?? {}).filter(([key]) => !(key in lesson.marks));
    const marks = Object.fromEntries(dropped.map(([key, value]) => [key, value === true ? false : null]));
    return dropped.length ? { ...lesson, marks } : [];
  });
  const lost = lessons ? known.filter(({ name }) => !lessons.some((lesson) => lesson.name === name)) : [];
  const visibility = sightOf(row, (own.foe ?? old.foe) === true, old.visibility);
  const sight = visibility !== old.visibility ? visibility : undefined;

  const matching: Step[] = [
    ...teaching(id, unmarked),
    ...(lost.length ? [{ type: "forget", caster: id, effects: lost.map(({ name }) => name) } as const] : []),
    ...(sight ? [{ type: "show", caster: id, visibility: sight } as const] : []),
  ];
  const left = [
    ...(sight ? [`is ${old.visibility}, and ${sight} in the sheet`] : []),
    ...Object.entries(pools).map(([key, value]) => `has ${was[key]} ${key.toUpperCase()}, and ${value} in the sheet`),
    ...(unlisted.length ? [`also has ${series(skillsNamedIn(unlisted), "and", 100)}`] : []),
    ...(lost.length ? [`also knows ${series(lost.map(printLesson), "and", 100)}`] : []),
    ...unmarked
      .flatMap((lesson) => had(lesson) ?? [])
      .map((lesson) => `has ${printLesson(lesson)}, which the sheet does not mark so`),
  ];
  const adjust: Step[] = isEmpty(fields) ? [] : [{ type: "adjust", caster: id, fields, keepLosses: true }];
  return {
    steps: [...adjust, ...teaching(id, gained), ...(match ? matching : [])],
    left: match ? [] : left.map((difference) => `${old.name} ${difference}.`),
    problems: [],
  };
}

export function casterUpdate(target: Target, row: Row, old: Caster | undefined): Update {
  const cell = row.values[KNOWN.key];
  const read = cell === undefined ? undefined : readLessons(target.rules, target.book, String(cell));
  const update = old ? knownCaster(target, row, read?.lessons, old) : newCaster(target, row, read?.lessons ?? []);
  return {
    row,
    ...update,
    problems: [...update.problems, ...(read?.problems ?? []).map((why) => row.problem(why, KNOWN.key))],
  };
}
