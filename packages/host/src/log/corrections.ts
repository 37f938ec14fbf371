// A chapter's corrections are the revisions that reached back into it, each cut down to what it changed there.
//
// One revision can change tens of thousands of rulings, and a GM may make it again and again. So a verdict is dropped
// once a later one has replaced it, and a chapter costs the same to read however often it has been revised.

import { list, type RulingNumber, shape, sum } from "@castlog/core";
import {
  type Bookmark,
  chapterOf,
  MANY_CHANGES,
  Position,
  placeOf,
  type Reruling,
  Revised,
  Seq,
} from "@castlog/protocol";
import * as t from "io-ts";

/** One that is the chapter's `own` lies within its stretch of the log. */
const Correction = shape({ position: Position, commit: Revised, own: t.boolean });
export type Correction = t.TypeOf<typeof Correction>;

/** They give the chapter as it stood at the commit `since`, and at any later one. */
export const Corrections = shape({ since: Seq, revisions: list(Correction) });
export type Corrections = t.TypeOf<typeof Corrections>;

export const NO_CORRECTIONS: Corrections = { since: 0, revisions: [] };

export function changesByChapter({ changes }: Revised): ReadonlyMap<number, readonly Reruling[]> {
  const chapters = new Map<number, Reruling[]>();
  for (const change of changes) {
    const chapter = chapterOf(change.place ?? change.ruling);
    if (!chapters.get(chapter)?.push(change)) chapters.set(chapter, [change]);
  }
  return chapters;
}

/** A ruling's history shows it just before and just after each edit, so those verdicts stay. */
function withoutReplaced(revisions: readonly Correction[]): Correction[] {
  const replaced = new Set<RulingNumber>();
  const readdressed = new Set<RulingNumber>();
  const stays = ({ ruling, audience, kept }: Reruling): boolean => {
    const isNeeded = !replaced.has(ruling) || (audience !== undefined && !readdressed.has(ruling));
    if (isNeeded && kept) replaced.delete(ruling);
    else if (isNeeded) replaced.add(ruling);
    if (audience) readdressed.add(ruling);
    return isNeeded;
  };
  const fromTheLatest = revisions.toReversed().map((correction) => {
    const { edits, changes } = correction.commit;
    const keepEdited = (): void => {
      for (const { ruling } of edits) for (const set of [replaced, readdressed]) set.delete(ruling);
    };
    keepEdited();
    const commit = { ...correction.commit, changes: changes.filter(stays) };
    keepEdited();
    return { ...correction, commit };
  });
  return fromTheLatest.reverse();
}

function bearsOn(chapter: number, { own, commit: { edits, changes, inserted } }: Correction): boolean {
  const places = [...edits.map(({ place, ruling }) => place ?? ruling), ...(inserted ? [placeOf(inserted)] : [])];
  return own || changes.length > 0 || places.some((place) => chapterOf(place) === chapter);
}

/** The newest one replaces nothing yet, so that the chapter can still be had as it was just before that revision. */
export function withCorrection(chapter: number, { since, revisions }: Corrections, newest: Correction): Corrections {
  if (sum(revisions.map(({ commit }) => commit.changes.length)) <= MANY_CHANGES / 4)
    return { since, revisions: [...revisions, newest] };
  return {
    since: revisions.at(-1)?.commit.seq ?? since,
    revisions: [...withoutReplaced(revisions).filter((one) => bearsOn(chapter, one)), newest],
  };
}

/** The corrections as far as the bookmark knows of them. Nothing, if these are behind it or of another history. */
export function upTo(
  { corrected, correctedTime }: Bookmark,
  { since, revisions }: Corrections,
): Corrections | undefined {
  const index = revisions.findIndex(
    ({ position, commit }) => position === corrected.at(-1) && commit.time === correctedTime && commit.seq >= since,
  );
  return index < 0 ? undefined : { since, revisions: revisions.slice(0, index + 1) };
}
