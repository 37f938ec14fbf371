// The Effects column of a sheet of casters: "Bolt, Mist (perfect), Wand (3 charges) (recharge)".

import type { Caster, Description, State } from "@castlog/core";
import { comparable, didYouMean, type Fields, learningFields, plural, type Value } from "@castlog/core";
import { nameIn } from "@castlog/protocol";

export interface Lesson {
  readonly name: string;
  /** Those of the learning fields that are set. */
  readonly marks: Fields;
}

/** Names by their plain form. */
export type Book = ReadonlyMap<string, string>;

export const lessonsOf = (state: State, { learned }: Caster): Lesson[] =>
  learned.map(({ effect, sheet }) => ({
    name: nameIn(state, effect) ?? "",
    marks: Object.fromEntries(Object.entries(sheet ?? {}).filter(([, value]) => value !== false && value !== null)),
  }));

export const printLesson = ({ name, marks }: Lesson): string =>
  [name, ...Object.entries(marks).map(([key, value]) => `(${printMark(key, value)})`)].join(" ");

export const printMark = (key: string, value: Value): string =>
  typeof value === "number" ? plural(value, key.replace(/s$/, "")) : value ? key : `no longer ${key}`;

function markIn(rules: Description, typed: string): Fields | undefined {
  const [, before, after] = /^(?:(\d+) ?(?:charges?|uses?|x|×)|(?:charges:?|x|×) ?(\d+))$/.exec(typed) ?? [];
  if (before ?? after) return { charges: Number(before ?? after) };
  const field = learningFields(rules).find(({ key, kind }) => kind === "switch" && [key, `${key}s`].includes(typed));
  return field && { [field.key]: true };
}

/** Where a name in the book has a comma or the like in it, only a line break is sure to part two. */
export const printLessons = (state: State, lessons: readonly Lesson[]): string =>
  lessons.map(printLesson).join(state.effects.some(({ name }) => /[,;|]/.test(name)) ? "\n" : ", ");

function lessonIn(rules: Description, book: Book, typed: string): Lesson | undefined {
  const name = book.get(comparable(typed));
  if (name) return { name, marks: {} };
  const [, stem = "", mark = ""] = /^(.*)\((.*)\)$/.exec(typed) ?? [];
  const marks = mark.split(/[,;]/).map((one) => markIn(rules, comparable(one)));
  const lesson = marks.includes(undefined) ? undefined : lessonIn(rules, book, stem.trim());
  return lesson && { ...lesson, marks: Object.assign({}, lesson.marks, ...marks) };
}

/** A name has no more separators in it than this. */
const MOST_PIECES = 10;

export function readLessons(rules: Description, book: Book, cell: string): { lessons: Lesson[]; problems: string[] } {
  const lessons = new Map<string, Lesson>();
  const problems: string[] = [];
  for (const line of cell.split("\n")) {
    const pieces = line.split(/(?<=[,;|])/);
    const spellings = (from: number, count: number): string[] => {
      const joined = pieces
        .slice(from, from + count)
        .join("")
        .trim();
      return [joined, joined.replace(/[,;|]$/, "").trim()];
    };
    const lessonAt = (from: number, count: number): Lesson | undefined =>
      spellings(from, count)
        .map((typed) => lessonIn(rules, book, typed))
        .find(Boolean);
    for (let i = 0; i < pieces.length;) {
      let count = Math.min(MOST_PIECES, pieces.length - i);
      while (count > 1 && !lessonAt(i, count)) count--;
      const [lesson, typed = ""] = [lessonAt(i, count), spellings(i, count).at(-1)];
      if (lesson) lessons.set(lesson.name, lesson);
      else if (!/^(|[-–—]|n\/a|none)$/.test(comparable(typed))) {
        const hint = problems.length < 3 && didYouMean(typed, [...book.values()]);
        problems.push(
          `There is no Effect called "${typed}".${hint || " Import the Effects first, or along with the casters."}`,
        );
      }
      i += count;
    }
  }
  return { lessons: [...lessons.values()], problems };
}
