// Finding commits and rulings in a log, and walking its timeline.

import { type Fault, type RulingNumber, refuse, type ShownNumber, type State } from "@castlog/core";
import type { RulingHistory, RulingInContext, Stream, Viewpoint } from "@castlog/protocol";
import { after, type Commit, chapterOf, newRuling, placeOf, type Seq, type Shown } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { TableLog } from "./table-log.ts";
import { stateAfterAll } from "./table-log.ts";

/** A revision may lack its changes, until it is made `whole`. */
export function commitAt(log: TableLog, seq: Seq): TaskEither<Fault, Commit | undefined> {
  const chapter = log.chapterWith("seq", seq);
  return pipe(
    log.commitsOf(chapter),
    TE.map((commits) => commits[seq - log.bookmark(chapter).seq - 1]),
  );
}

/** The commit at which the players' cursor took this value. */
export const commitShownAt = (log: TableLog, cursor: Shown): TaskEither<Fault, Commit | undefined> =>
  pipe(
    log.commitsOf(log.chapterWith("shown", cursor)),
    TE.map((commits) => commits.find(({ shown }) => shown === cursor)),
  );

/** How far into the log an audience's cursor reaches. */
export function seqAt(log: TableLog, viewpoint: Viewpoint, cursor: number): TaskEither<Fault, Seq | undefined> {
  if (viewpoint.gm) return TE.right(cursor <= log.head.seq ? cursor : undefined);
  return pipe(
    commitShownAt(log, cursor),
    TE.map((commit) => commit?.seq),
  );
}

/** The commits from the latest to the first. */
export async function* backwards(log: TableLog): Stream<Commit> {
  for (let chapter = log.last; chapter >= 0; chapter--) {
    const commits = await log.commitsOf(chapter)();
    if (E.isLeft(commits)) return yield commits;
    for (const commit of commits.right.toReversed()) yield E.right(commit);
  }
}

export function historyNumbered(log: TableLog, number: RulingNumber): TaskEither<Fault, RulingHistory | undefined> {
  if (number < 1 || number > log.head.rulings) return TE.right(undefined);
  return pipe(
    log.commitsOf(chapterOf(number)),
    TE.map((commits) => commits.findLast((commit) => newRuling(commit)?.number === number)),
    TE.map((commit) => commit && newRuling(commit)),
    TE.flatMap((made) => (made ? log.timeline(chapterOf(placeOf(made))) : TE.right([]))),
    TE.map((timeline) => timeline.findLast(({ ruling }) => ruling.number === number)),
  );
}

/** Most rulings are shown as they are made. One that was not got its number from a revision. */
const numberShownAs =
  (log: TableLog, commits: readonly Commit[], shownAs: ShownNumber): TaskEither<Fault, RulingNumber> =>
  async () => {
    const made = commits.map(newRuling).find((ruling) => ruling?.audience.shownAs === shownAs);
    if (made || shownAs < 1 || shownAs > log.head.shownRulings) return E.right(made?.number ?? 0);
    for (const commit of commits) {
      const whole = await log.whole(commit)();
      if (E.isLeft(whole)) return whole;
      const changes = whole.right.type === "Revised" ? whole.right.changes : [];
      const change = changes.find(({ audience }) => audience?.shownAs === shownAs);
      if (change) return E.right(change.ruling);
    }
    return E.right(0);
  };

/** A ruling by the number that this audience knows it by. */
export function findRuling(log: TableLog, viewpoint: Viewpoint, number: number): TaskEither<Fault, RulingHistory> {
  const latest = viewpoint.gm ? log.head.rulings : log.head.shownRulings;
  const gmNumber: TaskEither<Fault, RulingNumber> = viewpoint.gm
    ? TE.right(number)
    : pipe(
        log.commitsOf(log.chapterWith("shownRulings", number)),
        TE.flatMap((commits) => numberShownAs(log, commits, number)),
      );
  return pipe(
    gmNumber,
    TE.flatMap((own) => historyNumbered(log, own)),
    TE.flatMapEither((found) =>
      found ? E.right(found) : refuse("unknown-ruling", `There is no ruling #${number}. The latest is #${latest}.`),
    ),
  );
}

export type HistoryInContext = RulingHistory & RulingInContext;

export interface ChapterTimeline {
  readonly start: State;
  readonly timeline: readonly RulingHistory[];
}

export const chapterTimeline = (log: TableLog, chapter: number, asOf?: Seq): TaskEither<Fault, ChapterTimeline> =>
  pipe(
    log.startOf(chapter, asOf),
    TE.bindTo("start"),
    TE.bind("timeline", () => log.timeline(chapter, asOf)),
  );

/** A chapter's rulings, each with the table before and after it. */
export function inContext({ start, timeline }: ChapterTimeline): HistoryInContext[] {
  let state = start;
  return timeline.map(({ ruling, made, revisions }) => {
    const before = state;
    state = after(before, ruling);
    return { ruling, made, revisions, before, after: state };
  });
}

export const findInContext = (
  log: TableLog,
  viewpoint: Viewpoint,
  number: number,
): TaskEither<Fault, HistoryInContext> =>
  pipe(
    findRuling(log, viewpoint, number),
    TE.bindTo("found"),
    TE.bind("chapter", ({ found }) => chapterTimeline(log, chapterOf(placeOf(found.ruling)))),
    TE.map(({ found, chapter: { start, timeline } }) => {
      const earlier = timeline.slice(
        0,
        timeline.findIndex(({ ruling }) => ruling.number === found.ruling.number),
      );
      const before = stateAfterAll(start, earlier);
      return { before, after: after(before, found.ruling), ...found };
    }),
  );
