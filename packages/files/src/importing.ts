// Finds the rows in some sheets, and what each would do to the table.

import type { Description, Named, Result, State } from "@castlog/core";
import { comparable, each, invalid, merged, nearest } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { creatureUpdate, encounterUpdate } from "./bestiary.ts";
import type { SheetFile } from "./cells.ts";
import type { Kind, Sheet } from "./header.ts";
import { columnsOf, findHeader } from "./header.ts";
import type { Book } from "./lessons.ts";
import { type Row, rowsOf, skillColumnsIn } from "./rows.ts";
import type { Target } from "./updates.ts";
import { casterUpdate, effectUpdate, summonUpdate, type Update } from "./updates.ts";

export interface SheetImport {
  /** Each comes after those that it may name. */
  readonly updates: readonly Update[];
  readonly problems: readonly string[];
  /** What was left out of the files, and what may be a slip. */
  readonly notes: readonly string[];
  /** The headings of the columns that could be read as skills. */
  readonly skillColumns: readonly string[];
}

export interface ImportOptions {
  /** Casters also forget, show and stand as the sheet says. */
  readonly match?: boolean;
  /** Columns of numbers that mean nothing else are read as skills. */
  readonly skills?: boolean;
}

function sheetsIn(rules: Description, file: SheetFile): Result<{ found: Sheet[]; notes: string[] }> {
  const { name, sheets, notes, visiting } = file;
  if (visiting && visiting.rules !== rules.id)
    return invalid(`${name} has a caster of the ${visiting.rules} rules, and this table plays ${rules.id}.`);
  const searched = each(sheets, (readings) => findHeader(rules, readings));
  if (E.isLeft(searched)) return searched;
  const headed = searched.right;
  const needed = "Effects need the columns Name and Cost, casters Name and HP, and creatures Creature and HP.";
  if (!headed.some(Boolean)) return invalid([`${name} has no header row.`, needed, ...notes].join(" "));
  const unheaded = sheets.flatMap(([grid], i) =>
    headed[i] || !grid?.rows.some((row) => row.some(Boolean))
      ? []
      : `${grid.name} has no header row, so it is left out.`,
  );
  return E.right({ found: headed.flatMap((sheet) => sheet ?? []), notes: [...notes, ...unheaded] });
}

/** Each new name is compared with every old one, so that is done only up to this many pairs. */
const MOST_COMPARED = 500_000;

/** A new name that is nearly one which the table has, and which the sheet does not have. Goblin 2 is no slip for Goblin 3. */
function nearNames(rows: readonly Row[], present: ReadonlyMap<string, { readonly name: string }>): string[] {
  const inSheet = new Set(rows.map(({ name }) => comparable(name)));
  const others = [...present].flatMap(([key, { name }]) => (inSheet.has(key) ? [] : name));
  const stem = (name: string): string => comparable(name).replace(/[\d\s]+$/, "");
  return rows
    .filter(({ name }) => !present.has(comparable(name)))
    .slice(0, MOST_COMPARED / (others.length + 1))
    .flatMap(({ name }) => {
      const near = nearest(name, others);
      return near && stem(near) !== stem(name) ? `${name} is new, but the table has ${near}. Are they the same?` : [];
    });
}

export function planImport(
  rules: Description,
  state: State,
  files: readonly SheetFile[],
  { match = false, skills = false }: ImportOptions,
): Result<SheetImport> {
  const searched = each(files, (file) => sheetsIn(rules, file));
  if (E.isLeft(searched)) return searched;
  const opened = searched.right;
  const notes = opened.flatMap((file) => file.notes);
  const problems: string[] = [];
  const skillColumns: string[] = [];

  function read<A extends { readonly name: string }>(
    kind: Kind,
    present: readonly A[],
  ): Result<[Row, A | undefined][]> {
    const byName = new Map(present.map((thing) => [comparable(thing.name), thing]));
    const rows = new Map<string, Row>();
    for (const sheet of opened.flatMap(({ found }) => found).filter((one) => one.kind === kind)) {
      const numbers = rules.check ? skillColumnsIn(sheet) : [];
      skillColumns.push(...numbers.map((i) => sheet.rows[sheet.header]?.[i]?.trim() ?? ""));
      const found = rowsOf(columnsOf(rules, kind), skills ? { ...sheet, skills: numbers } : sheet, (name) =>
        byName.has(comparable(name)),
      );
      if (E.isLeft(found)) return found;
      notes.push(...found.right.notes);
      problems.push(...found.right.problems);
      for (const row of found.right.rows)
        if (rows.has(comparable(row.name))) problems.push(row.problem(`${row.name} is also in another sheet.`, "name"));
        else rows.set(comparable(row.name), row);
    }
    notes.push(...nearNames([...rows.values()], byName));
    return E.right([...rows].map(([key, row]) => [row, byName.get(key)]));
  }

  const all = merged(
    {},
    {
      effects: read("effects", state.effects),
      creatures: read("creatures", state.creatures ?? []),
      encounters: read("encounters", state.encounters ?? []),
      casters: read("casters", state.casters),
    },
  );
  if (E.isLeft(all)) return all;
  const { effects, creatures, encounters, casters } = all.right;
  const bookOf = (rows: readonly [Row, unknown][], present: readonly Named[] = []): Book =>
    new Map([...rows.map(([row]) => row), ...present].map(({ name }) => [comparable(name), name]));
  const target = {
    rules,
    state,
    book: bookOf(effects, state.effects),
    bestiary: bookOf(creatures, state.creatures),
    match,
  };
  const updating = <A>(rows: readonly [Row, A][], update: (target: Target, row: Row, old: A) => Update): Update[] =>
    rows.flatMap(([row, old]) => (row.isWhole ? update(target, row, old) : []));
  // A caster who comes from another table does not rewrite this one's book or bestiary.
  const keepsOwn = !match && files.every(({ visiting }) => visiting);
  const adding = <A>(rows: readonly [Row, A][], update: (target: Target, row: Row, old: A) => Update): Update[] =>
    updating(rows, (at, row, old) => {
      const made = update(at, row, old);
      const left = [`the table's own ${row.name}, which differs from the file's.`];
      return keepsOwn && old && made.steps.length ? { ...made, steps: [], left } : made;
    });
  const updates = [
    ...adding(effects, effectUpdate),
    ...adding(creatures, creatureUpdate),
    ...adding(effects, summonUpdate).filter(({ steps, problems }) => steps.length + problems.length > 0),
    ...updating(encounters, encounterUpdate),
    ...updating(casters, casterUpdate),
  ];
  return E.right({
    updates,
    problems: [...problems, ...updates.flatMap((update) => update.problems)],
    notes,
    skillColumns,
  });
}
