// One cell as the value of a field. It goes through the same readers as a typed value, once what is particular to
// spreadsheets has been taken off.

import type { Field, Fields, Result, Value } from "@castlog/core";
import {
  comparable,
  hasSign,
  invalid,
  NAME,
  PERMANENT,
  plainSigns,
  printable,
  readField,
  readLasting,
  readSkillName,
  readSkills,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { unescaped } from "./cells.ts";
import { CURRENT, KNOWN, MASKED } from "./header.ts";

const YES = /^(y|yes|true|on|x|c|1|✓|✔|☑|ja|oui|si|wahr|vrai)$/;
const NO = /^(n|no|false|off|0|☐|nein|non|falsch|faux)$/;
/** What people put in a cell to say that it is empty. */
export const NOTHING = /^(|-|–|—|n\/a|none)$/;
const FAILED_FORMULA =
  /^(#(N\/A|NV|NAME\?|(DIV\/0|REF|VALUE|NUM|NULL|SPILL|CALC|WERT|BEZUG|UNCALCULATED)!)|Err:\d{3})$/;

/** A number as a spreadsheet may show it: 60%, 5 MP, 5.0 or 1.00E+02. */
function numberIn(word: string): string | number {
  return /^\d(\.\d+)?e\+?\d+$/.test(word)
    ? Number(word)
    : word.replace(/ ?(%|mp|hp|mana)$/, "").replace(/[.,]00?$/, "");
}

function tidied({ kind }: Field, cell: string): string {
  const lines = unescaped(cell.trim())
    .split("\n")
    .map((line) => printable(line).trimEnd());
  if (kind === "prose") return lines.join("\n").trim();
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join(["list", "skills", "rolls"].includes(kind) ? ", " : " ");
}

/** Nothing, where an empty cell leaves the field as it is. */
function readValue(field: Field, text: string): Result<Value | undefined> {
  const word = comparable(text);
  const empty = NOTHING.test(word) && !field.choices?.includes(word);
  switch (field.kind) {
    case "switch":
      if (empty) return E.right(field === MASKED ? undefined : false);
      return YES.test(word) || NO.test(word) ? E.right(YES.test(word)) : invalid(`"${text}" is neither yes nor no.`);
    case "number":
      if (hasSign(word) && !empty && (field.required || field.key === "mp"))
        return invalid(`${text} could be the number itself, or a change to it. Give the number, with no sign.`);
      return empty ? E.right(undefined) : readField(field, numberIn(word));
    case "choice":
      return empty ? E.right(undefined) : readField(field, text);
    case "skills":
    case "rolls":
    case "list":
      return readField(field, empty ? null : text.replaceAll(";", ","));
    case "text":
    case "prose":
      return field === KNOWN ? E.right(text) : readField(field, text);
    default:
      return readField(field, empty && field !== NAME ? null : text);
  }
}

/** A cell such as `55%` or `55 1d8+2`, under a skill's name. */
export function readSkillCell(heading: string, cell: string): Result<readonly string[]> {
  const text = unescaped(cell.trim()).replace(/^(\d+)[.,]00?$/, "$1");
  if (NOTHING.test(comparable(text))) return E.right([]);
  if (!/^[+-]?\d/.test(plainSigns(text)) || /[,;]/.test(text)) return invalid(`"${text}" is not a skill's number.`);
  return E.flatMap(readSkillName(heading.replace(/ ?\(?%\)?$/, "")), (name) => readSkills(`${name} ${text}`));
}

const only = (field: Field, text: string): Result<Fields> =>
  E.map((value: Value | undefined): Fields => (value === undefined ? {} : { [field.key]: value }))(
    readValue(field, text),
  );

/** Mostly the field's own value. But `15/20` also gives the current HP, and a duration may say that it needs concentration. */
export function readCell(fields: readonly Field[], field: Field, heading: string, cell: string): Result<Fields> {
  // Under "Duration (rounds)", a bare number has that unit.
  const unit =
    field.kind === "duration" && /^[^:]*\d\s*$/.test(cell) ? /\((?:in )?(\w+)\)/i.exec(heading)?.[1] : undefined;
  const text = tidied(field, unit && E.isRight(readLasting(`1 ${unit}`)) ? `${cell} ${unit}` : cell);
  if (FAILED_FORMULA.test(text)) return invalid(`Its formula shows ${text} in place of a value.`);
  const current = CURRENT[field.key];
  const [, now, most] = (current && /^(\d+) ?\/ ?(\d+)$/.exec(text)) || [];
  if (current && now && most) return both(only(current, now), only(field, most));
  const [, held, length] =
    (field.kind === "duration" && /^(conc(?:entration|\.)?)(?!\w)[\s,;:(]*(.*?)\)?$/i.exec(text)) || [];
  if (held === undefined) return only(field, text);
  // Under rules with no concentration, it simply lasts until it is ended.
  return fields.some(({ key }) => key === "concentration")
    ? both(E.right({ concentration: true }), only(field, length ?? ""))
    : only(field, length || PERMANENT);
}

const both = (first: Result<Fields>, second: Result<Fields>): Result<Fields> =>
  E.isLeft(first) ? first : E.map((more: Fields) => ({ ...first.right, ...more }))(second);
