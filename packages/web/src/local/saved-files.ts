// A browser may drop its storage, so each table is also saved to a file. This knows how far each file reaches.

import type { Result } from "@castlog/core";
import { type Fault, fault, messageOf } from "@castlog/core";
import { exportTable } from "@castlog/files";
import type { Table } from "@castlog/protocol";
import { guarded, type Listing } from "@castlog/protocol";
import { signal } from "@preact/signals";
import * as E from "fp-ts/lib/Either.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { openDB } from "idb";
import { download, piecesFrom, safeFileName } from "../parts/download.ts";
import { shell } from "../replay/export.tsx";

/** Chrome and Edge on a desktop have these. TypeScript does not know them yet. */
interface Handle extends FileSystemFileHandle {
  queryPermission(wanted: typeof WRITING): Promise<PermissionState>;
  requestPermission(wanted: typeof WRITING): Promise<PermissionState>;
}
declare const showSaveFilePicker: ((options: { suggestedName: string }) => Promise<Handle>) | undefined;

const WRITING = { mode: "readwrite" } as const;

export interface Saved {
  readonly table: string;
  /** The table's cursor as of the file, and when that was written. */
  readonly cursor: number;
  readonly time: number;
  /** Where the browser lets the page write the same file again. */
  readonly file?: Handle;
}

export const saved = signal<Readonly<Record<string, Saved>>>({});

const database = (): ReturnType<typeof openDB<{ saved: { key: string; value: Saved } }>> =>
  openDB("castlog-files", 1, { upgrade: (fresh) => void fresh.createObjectStore("saved", { keyPath: "table" }) });

/** If this cannot be read, every table counts as never saved, which is the safe mistake. */
export async function loadSaved(): Promise<void> {
  const all = await database()
    .then((db) => db.getAll("saved"))
    .catch((): Saved[] => []);
  saved.value = Object.fromEntries(all.map((one) => [one.table, one]));
}

export const keepsFiles = (): boolean => typeof showSaveFilePicker === "function";

export const mayWrite = async (file: Handle | undefined): Promise<boolean> =>
  (await file?.queryPermission(WRITING)) === "granted";

const NOT_SAVED = (error: unknown): Fault =>
  fault("store-failed", `The table could not be saved to its file: ${messageOf(error)}`);

/** One after another, so that an older export never lands on a newer one. */
let writing: Promise<unknown> = Promise.resolve();

/** Writes the GM's full log over that file, or with none, downloads it. The old file stays until the new one is whole. */
export function save(table: Table, file: Handle | undefined): Promise<Result<void>> {
  const write = guarded(async () => {
    const view = await table.view({})();
    if (E.isLeft(view)) return view;
    const pieces = await piecesFrom(exportTable(table, { format: "jsonl", shell }));
    if (E.isLeft(pieces)) return pieces;
    const { table: listing, cursor } = view.right;
    if (file) await new Blob(pieces.right).stream().pipeTo(await file.createWritable());
    else download(`${listing.name}.jsonl`, pieces.right);
    const now = { table: listing.id, cursor, time: Date.now(), file };
    saved.value = { ...saved.value, [listing.id]: now };
    // The file is safe whether or not the note of it is kept.
    await database()
      .then((db) => db.put("saved", now))
      .catch(console.error);
    return E.right(undefined);
  }, NOT_SAVED);
  const written = writing.then(write);
  writing = written;
  return written;
}

/** For a press of the button: asks for a file, or for leave to go on with the old one. Cancelling is no failure. */
export async function saveByHand(table: Table, { id, name }: Listing, another = false): Promise<Fault | undefined> {
  const chosen = await TE.tryCatch(
    async () => {
      const old = another ? undefined : saved.value[id]?.file;
      if (old && (await old.requestPermission(WRITING)) === "granted") return old;
      return typeof showSaveFilePicker === "function"
        ? showSaveFilePicker({ suggestedName: safeFileName(`${name}.jsonl`) })
        : undefined;
    },
    (error) => (error instanceof Error && error.name === "AbortError" ? undefined : NOT_SAVED(error)),
  )();
  const outcome = E.isLeft(chosen) ? chosen : await save(table, chosen.right);
  return E.isLeft(outcome) ? outcome.left : undefined;
}
