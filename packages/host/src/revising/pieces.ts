import type { Commit, MakeWay, Revised } from "@castlog/protocol";

const CHANGES_AT_ONCE = 200;

/** A revision's changes as JSON, some at a time, making way for other work in between. */
export async function* inPieces<A>(items: readonly A[], makeWay: MakeWay): AsyncIterable<string> {
  for (let from = 0; from < items.length; from += CHANGES_AT_ONCE) {
    if (from) await makeWay();
    yield JSON.stringify(items.slice(from, from + CHANGES_AT_ONCE)).slice(1, -1);
  }
}

export const isInPieces = (commit: Commit): commit is Revised =>
  commit.type === "Revised" && commit.changes.length > CHANGES_AT_ONCE;

export async function largeText({ changes, ...rest }: Revised, makeWay: MakeWay): Promise<string> {
  const pieces: string[] = [];
  for await (const piece of inPieces(changes, makeWay)) pieces.push(piece);
  return `${JSON.stringify(rest).slice(0, -1)},"changes":[${pieces.join()}]}`;
}
