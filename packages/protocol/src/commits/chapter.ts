import type { RulingNumber } from "@castlog/core";
import type { Commit, Revised } from "./commit.ts";
import { chapterOf } from "./head.ts";
import { type Edit, patched, placeOf, type Reruling, type Ruling, reruled } from "./ruling.ts";

/** A revision that was aimed at a ruling, with that ruling just before it and just after. */
export interface RulingRevision {
  readonly commit: Revised;
  readonly was: Ruling;
  readonly became: Ruling;
}

/** A ruling as it now stands, with the commit that made it and the revisions that were aimed at it. */
export interface RulingHistory {
  readonly ruling: Ruling;
  readonly made: Commit;
  readonly revisions: readonly RulingRevision[];
}

const NONE: readonly RulingRevision[] = [];

export const historyOf = (ruling: Ruling, made: Commit): RulingHistory => ({ ruling, made, revisions: NONE });

/** The ruling as a stored revision leaves it, given the new verdict that the revision has for it. */
export function revisedBy({ edits }: Revised, ruling: Ruling, change: Reruling | undefined): Ruling {
  const patch = edits.find((edit) => edit.ruling === ruling.number)?.patch;
  const edited = patch ? patched(ruling, patch) : ruling;
  return change ? reruled(edited, change) : edited;
}

/** Brings a chapter of the timeline up to date with the next commit that bears on it. */
export function extend(timeline: RulingHistory[], chapter: number, commit: Commit): void {
  if (commit.type === "Ruled") timeline.push(historyOf(commit.ruling, commit));
  if (commit.type !== "Revised") return;
  const { inserted, edits, changes } = commit;
  const indexOf = (number: RulingNumber | undefined): number =>
    timeline.findLastIndex(({ ruling }) => ruling.number === number);
  const replace = (
    { ruling: number, place = number }: Edit | Reruling,
    change: (old: RulingHistory) => RulingHistory,
  ): void => {
    const index = chapterOf(place) === chapter ? indexOf(number) : -1;
    const old = timeline[index];
    if (old) timeline[index] = change(old);
  };
  if (inserted && chapterOf(placeOf(inserted)) === chapter)
    timeline.splice(indexOf(inserted.before), 0, historyOf(inserted, commit));
  const edited = new Set<RulingNumber>();
  for (const edit of edits)
    replace(edit, ({ ruling: was, made, revisions }) => {
      const became = revisedBy(
        commit,
        was,
        changes.find(({ ruling }) => ruling === was.number),
      );
      edited.add(was.number);
      return { ruling: became, made, revisions: [...revisions, { commit, was, became }] };
    });
  for (const change of changes)
    if (!edited.has(change.ruling))
      replace(change, ({ ruling, made, revisions }) => ({ ruling: reruled(ruling, change), made, revisions }));
}

export function timelineOf(chapter: number, commits: readonly Commit[]): RulingHistory[] {
  const timeline: RulingHistory[] = [];
  for (const commit of commits) extend(timeline, chapter, commit);
  return timeline;
}
