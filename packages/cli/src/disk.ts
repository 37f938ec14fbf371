// Users' files, and scratch space for working one out.

import { createReadStream, createWriteStream, existsSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { realWorld } from "@castlog/client";
import type { Ruleset } from "@castlog/core";
import { invalid, messageOf, must, refuse } from "@castlog/core";
import { openStory } from "@castlog/files";
import type { Host, Store } from "@castlog/host";
import { memoryStore } from "@castlog/host";
import type { Story, Stream, TextStream } from "@castlog/protocol";
import { linesIn } from "@castlog/protocol";
import type { Context } from "./command.ts";
import { isYes } from "./order.ts";
import { openStore } from "./place.ts";

export function sizeOf(file: string): number {
  const found = statSync(file, { throwIfNoEntry: false });
  return found?.isFile() ? found.size : must(invalid(found ? `${file} is not a file.` : `There is no file ${file}.`));
}

type Progress = (done: number, total: number) => void;

export async function* linesOf(file: string, progress?: Progress): TextStream {
  const size = sizeOf(file);
  const input = createReadStream(file, "utf8");
  try {
    for await (const line of linesIn(input)) {
      progress?.(input.bytesRead, size);
      yield line;
    }
  } finally {
    input.destroy();
  }
}

export async function checkTarget({ ask }: Context, file: string, yes: boolean | undefined): Promise<void> {
  if (/^castlog\.db(-wal|-shm)?$/i.test(basename(file)))
    must(invalid(`${file} is the name of castlog's own store. Choose another name.`));
  if (!existsSync(file) || yes || (ask && isYes(await ask(`${file} exists. Write over it? [y/N] `)))) return;
  must(refuse("needs-confirmation", `${file} exists. Choose another name, or add --yes to write over it.`));
}

/** Names the file in any error that the system gives. */
export async function writing<A>(file: string, work: () => Promise<A>): Promise<A> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Error && "syscall" in error)
      must(refuse("store-failed", `Cannot write ${file}: ${messageOf(error).split(",", 1)[0]}.`));
    throw error;
  }
}

/** The file appears whole, or not at all. Only its owner may read one that is `secret`. */
export function writeWhole(
  file: string,
  pieces: AsyncIterable<string> | Iterable<string>,
  secret: boolean,
): Promise<void> {
  return writing(file, () =>
    withFolder(dirname(file), async (folder) => {
      const partial = join(folder, "part");
      await pipeline(pieces, createWriteStream(partial, { flush: true, mode: secret ? 0o600 : 0o666 }));
      renameSync(partial, file);
    }),
  );
}

/** Runs `use` with a new folder in `parent`. The folder goes when that is done, or when the program ends, also by Ctrl+C. */
export async function withFolder<A>(parent: string, use: (folder: string) => Promise<A>): Promise<A> {
  const folder = mkdtempSync(join(parent, "castlog-"));
  const stop = (): never => process.exit(130);
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  process.on("exit", remove).on("SIGINT", stop);
  return use(folder).finally(() => {
    process.off("exit", remove).off("SIGINT", stop);
    remove();
  });
}

/** A longer export is worked out on disk, so that memory stays flat. */
const IN_MEMORY_BYTES = 16 * 2 ** 20;

/** Opens an export for as long as `use` takes. `host` holds it, if it is a whole log. */
export async function withStory<A>(
  rulesets: readonly Ruleset[],
  lines: () => TextStream,
  bytes: number,
  use: (story: Story, host?: Host) => Promise<A>,
): Promise<A> {
  async function workIn(folder?: string): Promise<A> {
    let scratch: Store | undefined;
    const store = async (): Promise<Store> => {
      scratch = folder ? await openStore("data", folder) : memoryStore();
      return scratch;
    };
    try {
      const { host, ...story } = must(await openStory(lines, { store, world: realWorld, rulesets })());
      return await use(story, host);
    } finally {
      await scratch?.close();
    }
  }
  return bytes > IN_MEMORY_BYTES ? withFolder(tmpdir(), workIn) : workIn();
}

/** The values of a stream. It throws at a fault, as `must` does. */
export async function* mustAll<A>(stream: Stream<A>): AsyncGenerator<A> {
  for await (const result of stream) yield must(result);
}
