import type { Commit, Revised } from "./commit.ts";
import { chapterOf } from "./head.ts";
import { patched, placeOf, type Ruling, reruled } from "./ruling.ts";

/** A ruling as it now stands, with the commit that made it and the revisions that were aimed at it. */
export interface Placed {
  readonly ruling: Ruling;
  readonly made: Commit;
  readonly revisions: readonly Revised[];
}

const NONE: readonly Revised[] = [];

export const placed = (ruling: Ruling, made: Commit): Placed => ({ ruling, made, revisions: NONE });

/** One chapter of the timeline, from the commits that bear on it, in log order. */
export function timelineOf(chapter: number, commits: readonly Commit[]): Placed[] {
  const order: number[] = [];
  const rulings = new Map<number, Placed>();
  for (const commit of commits) {
    if (commit.type === "Ruled") {
      order.push(commit.ruling.number);
      rulings.set(commit.ruling.number, placed(commit.ruling, commit));
    }
    if (commit.type !== "Revised") continue;
    const { inserted, edits, changes } = commit;
    if (inserted?.before && chapterOf(placeOf(inserted)) === chapter) {
      order.splice(order.indexOf(inserted.before), 0, inserted.number);
      rulings.set(inserted.number, placed(inserted, commit));
    }
    for (const { ruling, patch } of edits) {
      const old = rulings.get(ruling);
      if (old)
        rulings.set(ruling, { ...old, ruling: patched(old.ruling, patch), revisions: [...old.revisions, commit] });
    }
    for (const change of changes) {
      const old = rulings.get(change.ruling);
      if (old) rulings.set(change.ruling, { ...old, ruling: reruled(old.ruling, change) });
    }
  }
  return order.flatMap((number) => rulings.get(number) ?? []);
}
