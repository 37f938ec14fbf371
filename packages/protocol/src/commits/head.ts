// The head sums up the log in log order, and says where each chapter of the timeline lies in it.
//
// A chapter is 256 places of the timeline. To read one takes its own stretch of the log and its corrections, which are
// what later revisions changed in it. So any moment of a long campaign costs the same to open as any other.

import { Count, list, RulingNumber, ShownNumber, shape } from "@castlog/core";
import * as t from "io-ts";
import { actorOf, type Commit, newRuling, placesChangedBy } from "./commit.ts";
import { Position, SeatId, Seq, Shown } from "./counters.ts";
import { deliver, GM_ADDRESS, Mailbox } from "./letters.ts";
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
  /** The positions of the revisions that are among its corrections, and the time of the last. */
  corrected: list(Position),
  correctedTime: Count,
});
export type Bookmark = t.TypeOf<typeof Bookmark>;

/** A player's wish that waits for the GM. */
export const OpenRequest = shape({ request: Shown, seat: SeatId, by: t.string, wish: Wish });
export type OpenRequest = t.TypeOf<typeof OpenRequest>;

/** How many characters a seat has added to the log on one day, which is counted from 1970. */
const Written = shape({ day: Count, characters: Count });

export const Head = shape({
  ...counters,
  /** When the last commit was made, and the last one that the players were told of. */
  time: Count,
  shownTime: Count,
  /** The last `Archived` commit, or 0. */
  archivedAt: Seq,
  /** If the last commit asks other writers to wait, for how long. Otherwise 0. */
  reservedFor: Count,
  rules: t.string,
  rulings: RulingNumber,
  bookmarks: list(Bookmark),
  /** The seats that have done anything. */
  actors: list(SeatId),
  requests: list(OpenRequest),
  /** By seat, once it has had any mail. */
  mailboxes: t.record(t.string, Mailbox),
  /** By seat, but for the host's own. */
  written: t.record(t.string, Written),
});
export type Head = t.TypeOf<typeof Head>;

const ZERO = { position: 0, seq: 0, shown: 0, shownRulings: 0, time: 0 };

export const FIRST_BOOKMARK: Bookmark = { ...ZERO, changed: 0, corrected: [], correctedTime: 0 };
export const NO_HEAD: Head = {
  ...ZERO,
  shownTime: 0,
  archivedAt: 0,
  reservedFor: 0,
  rules: "",
  rulings: 0,
  bookmarks: [FIRST_BOOKMARK],
  actors: [],
  requests: [],
  mailboxes: {},
  written: {},
};

const dayOf = (time: number): number => Math.floor(time / 86_400_000);

export function writtenOnDay({ written }: Head, seat: SeatId, time: number): number {
  const own = written[seat];
  return own?.day === dayOf(time) ? own.characters : 0;
}

function writtenAfter(head: Head, { seat, time }: Commit, characters: number): Head["written"] {
  if (seat === GM_ADDRESS.seat) return head.written;
  return { ...head.written, [seat]: { day: dayOf(time), characters: writtenOnDay(head, seat, time) + characters } };
}

export function requestOf(commit: Commit): OpenRequest | undefined {
  if (commit.type !== "Requested") return undefined;
  return { request: commit.shown ?? 0, seat: commit.seat, by: commit.by ?? "", wish: commit.wish };
}

/** `characters` is the length of the commit's text. */
export function advance(head: Head, commit: Commit, position: Position, characters: number): Head {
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
    reservedFor: commit.type === "Reserved" ? commit.milliseconds : 0,
    rules: commit.type === "Created" ? commit.rules : head.rules,
    rulings: ruling?.number ?? head.rulings,
    bookmarks: bookmarksAfter(head, commit, position),
    actors:
      head.actors.includes(actor) && head.actors.includes(commit.seat)
        ? head.actors
        : [...new Set([...head.actors, actor, commit.seat])],
    requests: request ? [...open, request] : open,
    mailboxes: deliver(head.mailboxes, commit),
    written: writtenAfter(head, commit, characters),
  };
}

export const opensChapter = ({ bookmarks }: Head, commit: Commit): boolean =>
  chapterOf(newRuling(commit)?.number ?? 1) === bookmarks.length;

/**
 * A revision with more changes than this is among the corrections of its own chapter too, so that reading that chapter
 * does not mean reading all of it. Every later one then is as well, which keeps them in order.
 */
export const MANY_CHANGES = 64;

function bookmarksAfter(head: Head, commit: Commit, at: Position): readonly Bookmark[] {
  const { position, seq, shown, shownRulings } = head;
  const bookmarks = opensChapter(head, commit)
    ? [
        ...head.bookmarks,
        { ...FIRST_BOOKMARK, position, seq, shown, shownRulings, changed: commit.seq, time: commit.time },
      ]
    : head.bookmarks;
  if (commit.type !== "Revised") return bookmarks;
  const reached = new Set(placesChangedBy(commit).map(chapterOf));
  const [earliest, latest] = [Math.min(...reached), chapterOf(commit.through ?? Number.POSITIVE_INFINITY)];
  return bookmarks.map((bookmark, chapter) => {
    const isOwn = chapter === bookmarks.length - 1;
    const corrects = isOwn ? commit.changes.length > MANY_CHANGES || bookmark.corrected.length : reached.has(chapter);
    const marked = corrects
      ? { ...bookmark, corrected: [...bookmark.corrected, at], correctedTime: commit.time }
      : bookmark;
    return chapter > earliest && chapter <= latest ? { ...marked, changed: commit.seq, time: commit.time } : marked;
  });
}
