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
  /** The table's name and cursor as of the file, and when that was written. */
  readonly name: string;
  readonly cursor: number;
  readonly time: number;
  readonly bytes: number;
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

const otherTabs = new BroadcastChannel("castlog-files");
otherTabs.onmessage = loadSaved;

/** A file is safe whether or not the note of it is kept, so a failure here is only logged. */
async function note(change: (db: Awaited<ReturnType<typeof database>>) => Promise<unknown>): Promise<void> {
  await database().then(change).catch(console.error);
  otherTabs.postMessage("");
}

export const keepsFiles = (): boolean => typeof showSaveFilePicker === "function";

/** `lost` is a file that has been deleted, or written over by something else. */
export async function fileStatusOf({ file, bytes }: Partial<Saved> = {}): Promise<"kept" | "lost" | "unknown"> {
  if (!file || (await file.queryPermission(WRITING)) !== "granted") return "unknown";
  const { size } = await file.getFile().catch(() => ({ size: undefined }));
  return size === bytes ? "kept" : "lost";
}

const notSaved = (error: unknown): Fault =>
  fault("store-failed", `The table could not be saved to its file: ${messageOf(error)}`);

/** The GM's full log, and how far it reaches. */
export interface Copy extends Pick<Saved, "table" | "name" | "cursor"> {
  readonly log: Blob;
}

export async function copyOf(table: Table): Promise<Result<Copy>> {
  const view = await table.view({})();
  if (E.isLeft(view)) return view;
  const {
    table: { id, name },
    cursor,
  } = view.right;
  const pieces = await piecesFrom(exportTable(table, { format: "jsonl", shell }));
  return E.map((parts: Blob[]) => ({ table: id, name, cursor, log: new Blob(parts) }))(pieces);
}

/** Writes it over that file, or with none, downloads it. The old file stays until the new one is whole. */
export async function saveCopy({ log, ...reach }: Copy, file?: Handle): Promise<void> {
  if (file) await log.stream().pipeTo(await file.createWritable());
  else download(`${reach.name}.jsonl`, [log]);
  const now = { ...reach, time: Date.now(), bytes: log.size, file };
  saved.value = { ...saved.value, [now.table]: now };
  await note((db) => db.put("saved", now));
}

/** One after another, so that an older export never lands on a newer one. */
let writing: Promise<unknown> = Promise.resolve();

export function save(table: Table, file: Handle | undefined): Promise<Result<void>> {
  const write = guarded(
    TE.flatMap(
      () => copyOf(table),
      (copy) => TE.fromTask(() => saveCopy(copy, file)),
    ),
    notSaved,
  );
  const written = writing.then(write);
  writing = written;
  return written;
}

/** Another table whose file this was no longer has one, and must never write there again. */
async function claim(file: Handle, id: string): Promise<Handle> {
  for (const other of Object.values(saved.value))
    if (other.table !== id && (await other.file?.isSameEntry(file)))
      await note((db) => db.delete("saved", other.table));
  await loadSaved();
  return file;
}

/** For a press of the button: asks for a file, or for leave to go on with the old one. Cancelling is no failure. */
export async function saveByHand(table: Table, { id, name }: Listing, another = false): Promise<Fault | undefined> {
  async function choose(): Promise<Handle | undefined> {
    const old = another ? undefined : saved.value[id];
    const mayGoOn = (await old?.file?.requestPermission(WRITING)) === "granted" && (await fileStatusOf(old)) === "kept";
    if (mayGoOn) return old?.file;
    if (typeof showSaveFilePicker !== "function") return undefined;
    return claim(await showSaveFilePicker({ suggestedName: safeFileName(`${name}.jsonl`) }), id);
  }
  const chosen = await TE.tryCatch(choose, (error) =>
    error instanceof Error && error.name === "AbortError" ? undefined : notSaved(error),
  )();
  const outcome = E.isLeft(chosen) ? chosen : await save(table, chosen.right);
  return E.isLeft(outcome) ? outcome.left : undefined;
}
