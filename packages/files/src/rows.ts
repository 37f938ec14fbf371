// Reads a sheet's rows as the values of fields. Each bad cell is named by its row and column.

import type { Field, Fields, Result, Value } from "@castlog/core";
import { comparable, invalid, LIMITS, NAME, same, series } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { columnLetter, type Sheet } from "./header.ts";
import { NOTHING, readCell, readSkillCell } from "./values.ts";

export interface Row {
  readonly name: string;
  readonly values: Fields;
  /** Whether all its cells could be read. */
  readonly isWhole: boolean;
  /** Whether its sheet has a column that lists all of a caster's skills. */
  readonly listsSkills: boolean;
  /** Says what is wrong with this row, at the column of this field if the sheet has one. */
  readonly problem: (why: string, key?: string) => string;
}

export interface Rows {
  readonly rows: readonly Row[];
  readonly problems: readonly string[];
  /** What was left out. */
  readonly notes: readonly string[];
}

const filledIn = (cells: readonly string[]): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

const quoted = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

function readRow(fields: readonly Field[], sheet: Sheet, index: number, problems: string[]): Row {
  const { rows, header, columns } = sheet;
  const [headings = [], cells = []] = [rows[header], rows[index]];
  const problem = (why: string, key?: string): string => {
    const column = columns.findIndex((field) => key !== undefined && field?.key === key);
    return `${sheet.name}, row ${index + 1}${column < 0 ? "" : `, column ${columnLetter(column)} (${headings[column]?.trim()})`}: ${why}`;
  };
  const earlier = problems.length;
  const values: Record<string, Value> = {};
  const spills = sheet.isText && filledIn(cells.slice(headings.length)).length > 0;
  if (spills)
    problems.push(problem("It has more cells than the header. Put a cell that holds the separator in double quotes."));
  for (const [column, field] of columns.entries()) {
    const cell = cells[column] ?? "";
    const read =
      field && (!spills || field === NAME)
        ? readCell(fields, field, headings[column] ?? "", cell)
        : E.right<never, Fields>({});
    if (E.isLeft(read)) problems.push(problem(read.left.message, field?.key));
    else
      for (const [key, value] of Object.entries(read.right)) {
        // Two cells may speak of one field. An empty one gives way.
        const stated = columns.some((other, i) => i < column && other && cells[i]?.trim() && other.key === key);
        if (key in values && !same(values[key], value) && cell.trim() && (stated || field?.key === key))
          problems.push(problem("Another cell of this row says otherwise.", field?.key));
        if (cell.trim() || !(key in values)) values[key] = value;
      }
  }
  const listsSkills = "skills" in values;
  const apart = (sheet.skills ?? [])
    .map((i) => readSkillCell(headings[i] ?? "", cells[i] ?? ""))
    .flatMap((read) => (E.isRight(read) ? read.right : []));
  if (apart.length) values.skills = [...(Array.isArray(values.skills) ? values.skills : []), ...apart];
  const { name = "", ...others } = values;
  return { name: String(name), values: others, isWhole: problems.length === earlier, listsSkills, problem };
}

/** `isKnown` says whether the table has a thing of this name. */
export function rowsOf(fields: readonly Field[], sheet: Sheet, isKnown: (name: string) => boolean): Result<Rows> {
  const { name, rows, header, total, columns } = sheet;
  const headings = rows[header] ?? [];
  const filled = [...rows.entries()].filter(
    ([i, cells]) => i > header && i !== total && filledIn(cells).length > 0 && cells.join() !== headings.join(),
  );
  if (filled.length > LIMITS.steps)
    return invalid(`${name} has more than the ${LIMITS.steps} rows that one import may have.`);
  // A row with nothing but a name is a heading, such as "Second circle", unless the table already has that name.
  const isHeading = (cells: readonly string[]): boolean => {
    const [name = "", used] = [cells[columns.indexOf(NAME)]?.trim(), filledIn(cells.filter((_, i) => columns[i]))];
    return (filledIn(cells).length === 1 || (name !== "" && used.length === 1)) && !isKnown(name);
  };
  const problems: string[] = [];
  const seen = new Map<string, { row: Row; index: number }>();
  const read = filled.flatMap(([index, cells]) => {
    if (isHeading(cells)) return [];
    const row = readRow(fields, sheet, index, problems);
    const first = seen.get(comparable(row.name));
    if (first && row.name) problems.push(row.problem(`${row.name} is also in row ${first.index + 1}.`, NAME.key));
    if (!first) seen.set(comparable(row.name), { row, index });
    return first || !row.name ? [] : row;
  });
  const width = Math.max(...filled.map(([, cells]) => cells.length), headings.length);
  const unused = [
    ...Array.from({ length: width }, (_, i) => {
      const heading = headings[i]?.trim();
      if (columns[i] || sheet.skills?.includes(i)) return [];
      if (heading) return [quoted(heading)];
      return filled.some(([, cells]) => cells[i]?.trim() && !isHeading(cells)) ? [`column ${columnLetter(i)}`] : [];
    }).flat(),
    ...(total === undefined ? [] : [`the totals in row ${total + 1}`]),
  ];
  const titles = filled.flatMap(([i, cells]) =>
    isHeading(cells) ? `${quoted(filledIn(cells).join())} in row ${i + 1}` : [],
  );
  const notes = [
    ...(sheet.hidden?.length
      ? [`${name}: ${series(sheet.hidden, "and", 20)} cannot be seen in the sheet, but is read.`]
      : []),
    ...(unused.length ? [`${name}: castlog has no use for ${series(unused, "and", 100)}, so that is left out.`] : []),
    ...(titles.length
      ? [`${name}: a row with only a name is taken for a heading, and left out: ${series(titles, "and", 100)}.`]
      : []),
  ];
  return E.right({ rows: read, problems, notes });
}

/** The columns of a sheet of casters that mean nothing else, and hold only numbers, perhaps with an attack's dice. */
export function skillColumnsIn({ kind, rows, header, total, columns }: Sheet): number[] {
  const headings = kind === "casters" || kind === "creatures" ? (rows[header] ?? []) : [];
  return [...headings.keys()].filter((i) => {
    const filled = rows.flatMap((cells, row) => {
      const cell = cells[i]?.trim() ?? "";
      return row > header && row !== total && !NOTHING.test(cell) && cell !== headings[i]?.trim() ? cell : [];
    });
    const isSkill = (cell: string): boolean => E.isRight(readSkillCell(headings[i] ?? "", cell));
    return !columns[i] && filled.length > 0 && filled.every(isSkill);
  });
}
