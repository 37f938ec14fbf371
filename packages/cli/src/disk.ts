// Users' files, and scratch space for working one out.
import { createReadStream, createWriteStream, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { realWorld } from "@castlog/client";
import { type Host, invalid, memoryStore, messageOf, must, refuse, type Store, type Story } from "@castlog/core";
import { openStory } from "@castlog/files";
import { openStore } from "./place.ts";

export function sizeOf(file: string): number {
  const found = statSync(file, { throwIfNoEntry: false });
  return found?.isFile() ? found.size : must(invalid(found ? `${file} is not a file.` : `There is no file ${file}.`));
}

type Progress = (done: number, total: number) => void;

export async function* linesOf(file: string, progress?: Progress): AsyncGenerator<string> {
  const size = sizeOf(file);
  const input = createReadStream(file);
  input.on("data", () => progress?.(input.bytesRead, size));
  try {
    yield* createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  } finally {
    input.destroy();
  }
}

/** The file appears whole, or not at all. */
export async function writeWhole(file: string, pieces: AsyncIterable<string> | Iterable<string>): Promise<void> {
  const partial = `${file}.${process.pid}.part`;
  try {
    await pipeline(pieces, createWriteStream(partial, { flush: true }));
    renameSync(partial, file);
  } catch (error) {
    if (error instanceof Error && "syscall" in error)
      must(refuse("store-failed", `Cannot write ${file}: ${messageOf(error).split(",", 1)[0]}.`));
    throw error;
  } finally {
    rmSync(partial, { force: true });
  }
}

/** A longer export is worked out on disk, so that memory stays flat. */
const IN_MEMORY_BYTES = 16 * 2 ** 20;

/** Opens an export for as long as `use` takes. `host` holds it, if it is a whole log. */
export async function withStory<A>(
  lines: () => AsyncIterable<string>,
  bytes: number,
  use: (story: Story, host?: Host) => Promise<A>,
): Promise<A> {
  const folder = bytes > IN_MEMORY_BYTES ? mkdtempSync(join(tmpdir(), "castlog-")) : undefined;
  const clean = (): void => void (folder && rmSync(folder, { recursive: true, force: true }));
  const stop = (): never => process.exit(130);
  process.on("exit", clean).on("SIGINT", stop);
  let scratch: Store | undefined;
  const store = async (): Promise<Store> => {
    scratch = folder ? await openStore("data", folder) : memoryStore();
    return scratch;
  };
  try {
    const { host, ...story } = must(await openStory(lines, { store, world: realWorld })());
    return await use(story, host);
  } finally {
    await scratch?.close();
    process.off("SIGINT", stop);
  }
}
