// Finding commits and rulings in a ledger, and walking its timeline.
import { must, refuse } from "../data/fault.ts";
import type { Placed } from "../timeline/chapter.ts";
import { type Commit, newRuling } from "../timeline/commit.ts";
import { chapterOf } from "../timeline/head.ts";
import { after, placeOf } from "../timeline/ruling.ts";
import type { Past } from "../timeline/undo.ts";
import type { Lens, Staged } from "../views/lens.ts";
import type { Ledger } from "./ledger.ts";

export async function commitAt(ledger: Ledger, seq: number): Promise<Commit | undefined> {
  const chapter = ledger.chapterWith("seq", seq);
  return (await ledger.commitsOf(chapter))[seq - ledger.bookmark(chapter).seq - 1];
}

/** The commit at which the players' cursor took this value. */
export async function commitShownAt(ledger: Ledger, cursor: number): Promise<Commit | undefined> {
  return (await ledger.commitsOf(ledger.chapterWith("shown", cursor))).find(({ shown }) => shown === cursor);
}

/** How far into the log an audience's cursor reaches. */
export async function seqAt(ledger: Ledger, lens: Lens, cursor: number): Promise<number | undefined> {
  if (lens.gm) return cursor <= ledger.head.seq ? cursor : undefined;
  return (await commitShownAt(ledger, cursor))?.seq;
}

async function placedAs(ledger: Ledger, number: number): Promise<Placed | undefined> {
  if (number < 1 || number > ledger.head.rulings) return undefined;
  const commit = (await ledger.commitsOf(chapterOf(number))).findLast((one) => newRuling(one)?.number === number);
  const made = commit && newRuling(commit);
  return made && (await ledger.timeline(chapterOf(placeOf(made)))).findLast(({ ruling }) => ruling.number === number);
}

async function numberShownAs(ledger: Ledger, shownAs: number): Promise<number> {
  for (const commit of await ledger.commitsOf(ledger.chapterWith("shownRulings", shownAs))) {
    const made = newRuling(commit);
    if (made?.audience.shownAs === shownAs) return made.number;
    const change = commit.type === "Revised" && commit.changes.find(({ audience }) => audience?.shownAs === shownAs);
    if (change) return change.ruling;
  }
  return 0;
}

/** A ruling by the number that this audience knows it by. */
export async function findRuling(ledger: Ledger, lens: Lens, number: number): Promise<Placed> {
  const found = await placedAs(ledger, lens.gm ? number : await numberShownAs(ledger, number));
  const latest = lens.gm ? ledger.head.rulings : ledger.head.shownRulings;
  return found ?? must(refuse("unknown-ruling", `There is no ruling #${number}. The latest is #${latest}.`));
}

export type Scene = Placed & Staged;

/** A chapter's rulings, each with the table before and after it. */
export async function scenesOf(ledger: Ledger, chapter: number, asOf?: number): Promise<Scene[]> {
  const timeline = await ledger.timeline(chapter, asOf);
  let state = await ledger.startOf(chapter, asOf);
  return timeline.map(({ ruling, made, revisions }) => {
    const before = state;
    state = after(before, ruling);
    return { ruling, made, revisions, before, after: state };
  });
}

export async function findScene(ledger: Ledger, lens: Lens, number: number): Promise<Scene> {
  const found = await findRuling(ledger, lens, number);
  const chapter = chapterOf(placeOf(found.ruling));
  let before = await ledger.startOf(chapter);
  for (const { ruling } of await ledger.timeline(chapter)) {
    if (ruling.number === found.ruling.number) break;
    before = after(before, ruling);
  }
  return { before, after: after(before, found.ruling), ...found };
}

export const pastOf = (ledger: Ledger): Past => ({
  async *backwards() {
    for (let chapter = ledger.last; chapter >= 0; chapter--) yield* (await ledger.commitsOf(chapter)).toReversed();
  },
  ruling: async (number) => (await placedAs(ledger, number))?.ruling,
});
