// The head sums up the log in log order, and says where each chapter of the timeline lies in it.
//
// A chapter is 256 places of the timeline. To read one takes its own stretch of the log and the few later revisions
// that reached back into it. So any moment of a long campaign costs the same to open as any other.

import { Count, list, RulingNumber, ShownNumber, shape } from "@castlog/core";
import * as t from "io-ts";
import { actorOf, type Commit, newRuling, placesChangedBy } from "./commit.ts";
import { Position, SeatId, Seq, Shown } from "./counters.ts";
import { deliver, Mailbox } from "./letters.ts";
import { Wish } from "./wish.ts";

export const CHAPTER = 256;

export const chapterOf = (place: RulingNumber): number => Math.floor((place - 1) / CHAPTER);

const counters = {
  position: Position,
  seq: Seq,
  shown: Shown,
  /** The players' number for the latest ruling that they have seen. */
  shownRulings: ShownNumber,
};

/** The counters just before a chapter's first commit. */
const Bookmark = shape({
  ...counters,
  /** The last commit to change the state in which the chapter starts, and its time. A snapshot must match both. */
  changed: Seq,
  time: Count,
  /** The positions of revisions that reached into it from later chapters. */
  late: list(Position),
});
export type Bookmark = t.TypeOf<typeof Bookmark>;

/** A player's wish that waits for the GM. */
export const OpenRequest = shape({ request: Shown, seat: SeatId, by: t.string, wish: Wish });
export type OpenRequest = t.TypeOf<typeof OpenRequest>;

export const Head = shape({
  ...counters,
  /** When the last commit was made, and the last one that the players were told of. */
  time: Count,
  shownTime: Count,
  /** The last `Archived` commit, or 0. */
  archivedAt: Seq,
  rules: t.string,
  rulings: RulingNumber,
  bookmarks: list(Bookmark),
  /** The seats that have done anything. */
  actors: list(SeatId),
  requests: list(OpenRequest),
  /** By seat, once it has had any mail. */
  mailboxes: t.record(t.string, Mailbox),
});
export type Head = t.TypeOf<typeof Head>;

const ZERO = { position: 0, seq: 0, shown: 0, shownRulings: 0, time: 0 };

export const FIRST_BOOKMARK: Bookmark = { ...ZERO, changed: 0, late: [] };
export const NO_HEAD: Head = {
  ...ZERO,
  shownTime: 0,
  archivedAt: 0,
  rules: "",
  rulings: 0,
  bookmarks: [FIRST_BOOKMARK],
  actors: [],
  requests: [],
  mailboxes: {},
};

export function requestOf(commit: Commit): OpenRequest | undefined {
  if (commit.type !== "Requested") return undefined;
  return { request: commit.shown ?? 0, seat: commit.seat, by: commit.by ?? "", wish: commit.wish };
}

export function advance(head: Head, commit: Commit, position: Position): Head {
  const ruling = newRuling(commit);
  const actor = actorOf(commit);
  const request = requestOf(commit);
  const { settles, closes } = commit;
  const isOpen = ({ request }: OpenRequest): boolean =>
    request !== settles?.request && !closes?.some((closed) => closed.request === request);
  const open = settles || closes ? head.requests.filter(isOpen) : head.requests;
  let shownRulings = Math.max(head.shownRulings, ruling?.audience.shownAs ?? 0);
  if (commit.type === "Revised")
    for (const { audience } of commit.changes) shownRulings = Math.max(shownRulings, audience?.shownAs ?? 0);
  return {
    position,
    seq: commit.seq,
    shown: commit.shown ?? head.shown,
    shownRulings,
    time: commit.time,
    shownTime: commit.shown === undefined ? head.shownTime : commit.time,
    archivedAt: commit.type === "Archived" ? commit.seq : head.archivedAt,
    rules: commit.type === "Created" ? commit.rules : head.rules,
    rulings: ruling?.number ?? head.rulings,
    bookmarks: bookmarksAfter(head, commit, position),
    actors:
      head.actors.includes(actor) && head.actors.includes(commit.seat)
        ? head.actors
        : [...new Set([...head.actors, actor, commit.seat])],
    requests: request ? [...open, request] : open,
    mailboxes: deliver(head.mailboxes, commit),
  };
}

export const opensChapter = ({ bookmarks }: Head, commit: Commit): boolean =>
  chapterOf(newRuling(commit)?.number ?? 1) === bookmarks.length;

function bookmarksAfter(head: Head, commit: Commit, at: Position): readonly Bookmark[] {
  const { position, seq, shown, shownRulings } = head;
  const changed = { changed: commit.seq, time: commit.time };
  const bookmarks = opensChapter(head, commit)
    ? [...head.bookmarks, { position, seq, shown, shownRulings, ...changed, late: [] }]
    : head.bookmarks;
  if (commit.type !== "Revised") return bookmarks;
  const reached = new Set(placesChangedBy(commit).map(chapterOf));
  const [earliest, latest] = [Math.min(...reached), chapterOf(commit.through ?? Number.POSITIVE_INFINITY)];
  return bookmarks.map((bookmark, chapter) => {
    if (chapter < earliest || chapter > latest) return bookmark;
    const late = reached.has(chapter) && chapter < bookmarks.length - 1 ? [...bookmark.late, at] : bookmark.late;
    return { ...bookmark, late, ...(chapter > earliest && changed) };
  });
}
