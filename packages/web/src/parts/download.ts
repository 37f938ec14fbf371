import type { Result } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";

export const safeFileName = (name: string): string => name.replace(/[\\/:*?"<>|]+/g, " ");

export function download(name: string, pieces: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(pieces));
  Object.assign(document.createElement("a"), { href, download: safeFileName(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** All of an export, kept where the browser can put it out of memory. */
export async function piecesFrom(stream: AsyncIterable<Result<string>>): Promise<Result<Blob[]>> {
  const pieces: Blob[] = [];
  for await (const piece of stream) {
    if (E.isLeft(piece)) return piece;
    pieces.push(new Blob([piece.right]));
  }
  return E.right(pieces);
}
