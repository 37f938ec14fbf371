// Reads a sheet's rows as the values of fields. A bad cell is named by its row and column.
import {
  type Field,
  type Fields,
  invalid,
  LIMITS,
  must,
  NAME,
  plain,
  printable,
  type Result,
  readField,
  type Value,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { unescaped } from "./cells.ts";
import { columnLetter, KNOWN, type Sheet } from "./header.ts";

export interface Row {
  readonly name: string;
  readonly values: Fields;
  /** Stops the import, naming this row, and the column of this field if the sheet has one. */
  readonly reject: (why: string, key?: string) => never;
}

const YES = /^(y|yes|true|on|x|1|✓|✔|☑|ja|oui|si|wahr|vrai)$/;
const NO = /^(n|no|false|off|0|☐|nein|non|falsch|faux)$/;
/** What people put in a cell to say that it is empty. */
const NOTHING = /^(|-|–|—|n\/a|none)$/;

/** A number as a spreadsheet may show it: 60%, 5 MP, 5.0 or 1.00E+02. */
function numberIn(word: string): string | number {
  return /^\d(\.\d+)?e\+?\d+$/.test(word) ? Number(word) : word.replace(/ ?(%|mp|hp)$/, "").replace(/[.,]00?$/, "");
}

/** Nothing, where an empty cell leaves the field as it is. */
function readCell(field: Field, cell: string): Result<Value | undefined> {
  const text = printable(
    unescaped(cell.trim()).replace(/\s*\n\s*/g, field === KNOWN || field.kind === "list" ? ", " : " "),
  ).trim();
  const word = plain(text);
  const empty = NOTHING.test(word) && !field.choices?.includes(word);
  switch (field.kind) {
    case "switch":
      return YES.test(word)
        ? E.right(true)
        : empty || NO.test(word)
          ? E.right(false)
          : invalid(`"${text}" is neither yes nor no.`);
    case "number":
      return empty ? E.right(undefined) : readField(field, numberIn(word));
    case "choice":
      return empty ? E.right(undefined) : readField(field, text);
    case "duration":
      return readField(field, empty || /^instant(aneous)?$/.test(word) ? null : text);
    case "list":
      return readField(field, empty ? null : text.replaceAll(";", ","));
    case "text":
      return field === KNOWN || text.length <= LIMITS.text
        ? E.right(field === KNOWN && empty ? "" : text)
        : invalid(`It has more than ${LIMITS.text} characters.`);
    default:
      return readField(field, empty && field !== NAME ? null : text);
  }
}

export function rowsOf({ name: sheet, rows, header, total, columns }: Sheet): Row[] {
  const headings = rows[header] ?? [];
  const seen = new Map<string, number>();
  const filled = [...rows.entries()].filter(
    ([i, cells]) => i > header && i !== total && cells.some((cell) => cell.trim()) && cells.join() !== headings.join(),
  );
  if (filled.length > LIMITS.steps)
    must(invalid(`${sheet} has more than the ${LIMITS.steps} rows that one import may have.`));
  return filled.map(([i, cells]) => {
    const reject = (why: string, key?: string): never => {
      const column = columns.findIndex((field) => key !== undefined && field?.key === key);
      return must(
        invalid(
          `${sheet}, row ${i + 1}${column < 0 ? "" : `, column ${columnLetter(column)} (${headings[column]?.trim()})`}: ${why} Nothing was imported.`,
        ),
      );
    };
    if (cells.slice(headings.length).some((cell) => cell.trim()))
      reject("It has more cells than the header. Put a cell that holds the separator in double quotes.");
    const read = columns.flatMap((field, column): [string, Value][] => {
      const value = field ? readCell(field, cells[column] ?? "") : E.right(undefined);
      if (E.isLeft(value)) return reject(value.left.message, field?.key);
      return field && value.right !== undefined ? [[field.key, value.right]] : [];
    });
    const { name, ...values } = Object.fromEntries(read);
    const key = plain(String(name));
    if (seen.has(key)) reject(`${name} is also in row ${seen.get(key)}.`, NAME.key);
    seen.set(key, i + 1);
    return { name: String(name), values, reject };
  });
}
