import { attempting, type Command, must, type Table, type Task } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { type Readings, readFile, readText } from "./cells.ts";
import { planImport } from "./importing.ts";

export type Source =
  { readonly name: string; readonly bytes: Uint8Array } | { readonly name: string; readonly text: string };

export interface SheetPreview {
  /** Send it to carry the import out. Nothing, when the table already is as the sheets say. */
  readonly command?: Command;
  readonly lines: readonly string[];
}

/** Reads files or pasted cells, and has the table try them. Nothing is written. */
export const previewSheets = (table: Table, sources: readonly Source[]): Task<SheetPreview> =>
  attempting(async () => {
    const files: Readings[][] = [];
    for (const source of sources)
      files.push("text" in source ? [readText(source.name, source.text)] : await readFile(source.name, source.bytes));
    const { rules, state } = must(await table.view({})());
    const { command, lines, rows } = planImport(rules, state, files);
    const tried = command && (await table.send({ command, dryRun: true })());
    if (tried && E.isLeft(tried))
      rows[tried.left.step ?? -1]?.reject(tried.left.message.replace(/: add --[\w-]+\.$/, "."));
    if (tried) must(tried);
    return { command, lines };
  });
