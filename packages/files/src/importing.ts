// Turns sheets into one ruling. What the table already has, by name, is updated, so importing twice makes no duplicates.
import {
  type Caster,
  type Command,
  type Description,
  didYouMean,
  type Effect,
  type Field,
  type Fields,
  fieldsOf,
  fieldsOfEffect,
  invalid,
  knows,
  must,
  named,
  plain,
  plural,
  printField,
  type State,
  type Step,
  same,
  series,
} from "@castlog/core";
import type { Readings } from "./cells.ts";
import { columnsOf, findHeader, HIDDEN, KNOWN, type Sheet } from "./header.ts";
import { type Row, rowsOf } from "./rows.ts";

export interface SheetImport {
  /** Nothing, when the table already is as the sheets say. */
  readonly command?: Command;
  /** What it would do. */
  readonly lines: readonly string[];
  /** The row that each step of the command comes from. */
  readonly rows: readonly Row[];
}

interface Change {
  readonly row: Row;
  readonly step: Step;
  readonly line: string;
}

const isSet = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== null && value !== "" && value !== false;

const listing = (fields: readonly Field[], values: Fields, old?: Fields): string =>
  fields
    .flatMap((field) => {
      const value = values[field.key];
      if (value === undefined || (field.kind === "text" && !old)) return [];
      if (field.kind === "text") return `${field.label} changed`;
      return `${field.label} ${old ? `${printField(field, old[field.key])} → ` : ""}${printField(field, value)}`;
    })
    .join(", ");

const keep = (values: Fields, wanted: (key: string, value: unknown) => boolean): Fields =>
  Object.fromEntries(Object.entries(values).filter(([key, value]) => wanted(key, value)));

function fresh(fields: readonly Field[], { values, reject }: Row): Fields {
  const missing = fields.find(({ key, required }) => required && values[key] === undefined);
  return missing
    ? reject(`The ${missing.label} is missing.`, missing.key)
    : keep(values, (key, value) => isSet(value) || (key === "foe" && values.hidden === true));
}

function effectChanges(fields: readonly Field[], row: Row, old: Effect | undefined): Change[] {
  const { name, values } = row;
  if (!old) {
    const given = fresh(fields, row);
    return [
      { row, step: { type: "effect", name, fields: given }, line: `New Effect ${name}: ${listing(fields, given)}` },
    ];
  }
  const was = fieldsOfEffect(old);
  const changed = keep(values, (key, value) => !same(was[key], value));
  if (Object.keys(changed).length === 0) return [];
  return [
    {
      row,
      step: { type: "edit-effect", effect: old.id, fields: changed },
      line: `Update ${old.name}: ${listing(fields, changed, was)}`,
    },
  ];
}

function casterChanges(fields: readonly Field[], row: Row, old: Caster | undefined): Change[] {
  const { name } = row;
  const own = (all: Fields): Fields => keep(all, (key) => key !== HIDDEN.key && key !== KNOWN.key);
  const [hidden, values] = [row.values[HIDDEN.key], own(row.values)];
  if (!old) {
    const given = own(fresh(fields, row));
    const step: Step = { type: "add", name, fields: given, visibility: hidden ? "hidden" : undefined };
    return [{ row, step, line: `New caster ${name}: ${listing(fields, given)}${hidden ? ", hidden" : ""}` }];
  }
  // Who sees a caster is settled in play. An old sheet must not reveal one, or hide it again.
  const was: Fields = { ...fieldsOf(old), hp: old.maxHp, mp: old.maxMp };
  const changed = keep(values, (key, value) => !same(was[key], value));
  if (Object.keys(changed).length === 0) return [];
  const { hp: maxHp, mp: maxMp = values.mp, ...others } = changed;
  // A new maximum leaves wounds and spent mana as they are, but a full pool stays full.
  const pools = {
    ...(maxHp !== undefined && { maxHp, ...(old.hp === old.maxHp && { hp: maxHp }) }),
    ...(maxMp !== undefined && { maxMp, ...(old.mp === old.maxMp && { mp: maxMp }) }),
  };
  return [
    {
      row,
      step: { type: "adjust", caster: old.id, fields: { ...others, ...pools } },
      line: `Update ${old.name}: ${listing(fields, changed, was)}`,
    },
  ];
}

/** "Bolt, Mist (perfect)". A name may itself hold a comma. */
function lessons(rules: Description, state: State, book: ReadonlyMap<string, string>, row: Row): Change[] {
  const old = named(state.casters, row.name);
  const marked = (typed: string): { name?: string; key?: string } => {
    const [, stem = "", mark = ""] = /^(.*)\((.*)\)$/.exec(typed) ?? [];
    const key = rules.learning.find((field) => field.key === plain(mark))?.key;
    return key ? { name: book.get(plain(stem)), key } : { name: book.get(plain(typed)) };
  };
  const pieces = String(row.values[KNOWN.key] ?? "").split(/(?<=[,;|])/);
  const joined = (from: number, count: number): string =>
    pieces
      .slice(from, from + count)
      .join("")
      .replace(/[,;|]$/, "")
      .trim();
  const byMark = new Map<string | undefined, string[]>();
  for (let i = 0; i < pieces.length; ) {
    const count = [4, 3, 2, 1].find((n) => i + n <= pieces.length && marked(joined(i, n)).name) ?? 1;
    const typed = joined(i, count);
    const { name, key } = marked(typed);
    i += count;
    if (typed && !name)
      row.reject(
        `There is no Effect called "${typed}".${didYouMean(typed, [...book.values()]) || " Import the Effects first, or along with the casters."}`,
        KNOWN.key,
      );
    const id = name && named(state.effects, name)?.id;
    const has =
      old && id && (key ? old.learned.some(({ effect, sheet }) => effect === id && sheet?.[key]) : knows(old, id));
    if (name && !has) byMark.set(key, [...(byMark.get(key) ?? []), name]);
  }
  return [...byMark].map(([key, effects]) => ({
    row,
    step: { type: "learn", caster: row.name, effects, fields: key === undefined ? undefined : { [key]: true } },
    line: `${row.name} learns ${series(effects)}${key ? ` (${key})` : ""}`,
  }));
}

function ignored({ name, rows, header, total, columns }: Sheet): string[] {
  const headings = (rows[header] ?? []).flatMap((heading, i) =>
    heading.trim() && !columns[i] ? `"${heading.trim()}"` : [],
  );
  const unused = [...headings, ...(total === undefined ? [] : [`the totals in row ${total + 1}`])];
  return unused.length ? [`${name}: castlog has no use for ${series(unused)}, so that is left out.`] : [];
}

/** Each file is a list of sheets. */
export function planImport(rules: Description, state: State, files: readonly (readonly Readings[])[]): SheetImport {
  const notes: string[] = [];
  const sheets = files.flatMap((file) => {
    const found = file.map((readings) => findHeader(rules, readings));
    if (!found.some(Boolean))
      must(
        invalid(
          `${file[0]?.[0]?.name} has no header row. Effects need the columns Name and Cost, and casters Name and HP.`,
        ),
      );
    notes.push(
      ...found.flatMap((sheet, i) =>
        sheet ? ignored(sheet) : `${file[i]?.[0]?.name} has no header row, so it is left out.`,
      ),
    );
    return found.flatMap((sheet) => sheet ?? []);
  });
  const [effects = [], casters = []] = ["effects", "casters"].map((kind) =>
    sheets.filter((sheet) => sheet.kind === kind).flatMap(rowsOf),
  );
  const book = new Map([...effects, ...state.effects].map(({ name }) => [plain(name), name]));
  const [ofEffects, ofCasters] = [columnsOf(rules, "effects"), columnsOf(rules, "casters")];
  const changes = [
    ...effects.flatMap((row) => effectChanges(ofEffects, row, named(state.effects, row.name))),
    ...casters.flatMap((row) => [
      ...casterChanges(ofCasters, row, named(state.casters, row.name)),
      ...lessons(rules, state, book, row),
    ]),
  ];
  const untouched = effects.length + casters.length - new Set(changes.map(({ row }) => row)).size;
  return {
    command: changes.length ? { type: "batch", steps: changes.map(({ step }) => step) } : undefined,
    lines: [
      ...changes.map(({ line }) => line),
      ...(untouched ? [`${plural(untouched, "row")} already as the table has it.`] : []),
      ...notes,
    ],
    rows: changes.map(({ row }) => row),
  };
}
