// From CSV or pasted text to rows of cells, and back.

import { invalid, type Result } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import Papa from "papaparse";

export const SHEET_BYTES = 10 * 2 ** 20;

/** Of a sheet, counting empty rows too. Nothing beyond is read, so no file can fill the memory. */
export const MOST_ROWS = 10_000;
export const MOST_COLUMNS = 100;
const LONGEST_LINE = 200_000;
/** The parser keeps an error for every stray one. */
const MOST_QUOTES = 500_000;

export interface Grid {
  /** What to call it in a message. */
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
  /** In text, a cell beyond the header's last is a sign of a separator that should have been quoted. */
  readonly isText?: boolean;
  /** The rows and columns with something in them that a workbook hides. */
  readonly hidden?: readonly string[];
  /** What is wrong with it, if it was split at the right delimiter. */
  readonly trouble?: string;
}

/** A sheet, in each of the ways in which it could be read. Its header row shows which is right. */
export type Readings = readonly Grid[];

export interface SheetFile {
  readonly name: string;
  readonly sheets: readonly Readings[];
  /** What was left out of it. */
  readonly notes: readonly string[];
  /** It is one caster from another table, which played these rules. */
  readonly visiting?: { readonly rules: string };
}

export const TOO_LONG = `it goes on past row ${MOST_ROWS}, and castlog reads no further`;

/** A spreadsheet quotes a copied cell only if it has a line break. One that merely starts with a quote mark is bare. */
const quoteBareCells = (text: string): string =>
  text.replace(/(?<=^|[\t\n])(?:"[^"\t]*(?:""[^"\t]*)*"(?=[\t\n]|$)|("[^\t\n]*))/g, (cell, bare?: string) =>
    bare === undefined ? cell : `"${bare.replaceAll('"', '""')}"`,
  );

/** The start of the text, as far as any sheet within the limits can reach. */
function withinLimits(name: string, text: string): Result<string> {
  if (text.length > SHEET_BYTES) return tooLarge(name);
  const lineEnd = /\r\n?|\n/g;
  let start = 0;
  // A cell may have line breaks of its own, so there can be many more lines than rows.
  for (let line = 1; line <= 20 * MOST_ROWS && start < text.length; line++) {
    const end = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
    if (end - start > LONGEST_LINE) return invalid(`${name}: line ${line} has more than ${LONGEST_LINE} characters.`);
    start = end;
  }
  if (text.split('"', MOST_QUOTES + 1).length > MOST_QUOTES)
    return invalid(`${name} has more than ${MOST_QUOTES} quote marks.`);
  return hasContent(text.slice(start)) ? invalid(`${name}: ${TOO_LONG}.`) : E.right(text.slice(0, start));
}

const hasContent = (text: string): boolean => /[^\s,;|"]/.test(text);

export const readText = (name: string, pasted: string): Result<SheetFile> =>
  E.map((text: string) => ({ name, sheets: [readingsOf(name, text)], notes: [] }))(withinLimits(name, pasted));

function readingsOf(name: string, pasted: string): Readings {
  const text = pasted.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  return [",", ";", "\t", "|"].map((delimiter): Grid => {
    const input = delimiter === "\t" ? quoteBareCells(text) : text;
    const rows: string[][] = [];
    let trouble: string | undefined;
    Papa.parse<string[]>(input, {
      delimiter,
      newline: "\n",
      fastMode: false,
      step({ data, errors, meta }, parser) {
        rows.push(data.slice(0, MOST_COLUMNS));
        if (errors.length)
          trouble ??= `row ${rows.length} has a quote mark that is not closed, or text after a closing one`;
        if (rows.length < MOST_ROWS) return;
        if (hasContent(input.slice(meta.cursor))) trouble ??= TOO_LONG;
        parser.abort();
      },
    });
    return { name, rows, trouble, isText: true };
  });
}

export const tooLarge = (name: string): Result<never> =>
  invalid(`${name} is larger than the ${SHEET_BYTES / 2 ** 20} MB that a spreadsheet may be.`);

// A cell may start wherever a spreadsheet splits the line. In many countries Excel splits at semicolons, and then it
// pays no heed to the quotes around our own cells.
const CELL_START = "(^|[;\\t\\n])";
const FORMULA = "(?=['\"\\s]*[=+\\-@＝＋－＠])";
const [RISKY, ESCAPED] = [new RegExp(CELL_START + FORMULA, "g"), new RegExp(`${CELL_START}'${FORMULA}`, "g")];

/** Whatever could run as a formula gets an apostrophe before it, which `unescaped` takes off again. */
export function printRows(rows: readonly (readonly (string | number)[])[]): string {
  const safe = rows.map((row) => row.map((cell) => (typeof cell === "string" ? cell.replace(RISKY, "$1'") : cell)));
  return rows.length ? `${Papa.unparse(safe)}\r\n` : "";
}

export const unescaped = (cell: string): string => cell.replace(ESCAPED, "$1");

/** Without it, Excel reads UTF-8 as something else. */
export const BOM = "\ufeff";
