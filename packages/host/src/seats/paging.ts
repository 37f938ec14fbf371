// Walks the timeline from a ruling, forwards or backwards, until a page is full. Each chapter takes a turn of its own at
// the table, so play goes on during a long search. All of them are read as of one commit.

import type { Result } from "@castlog/core";
import { type Fault, fault } from "@castlog/core";
import type { Bookmark, Params, Viewpoint, VisibleRuling } from "@castlog/protocol";
import { chapterOf, placeOf, type Ruling, type Seat, type Seq } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { HistoryInContext } from "../log/lookup.ts";
import { chapterTimeline, findRuling, inContext, seqAt } from "../log/lookup.ts";
import type { TableLog } from "../log/table-log.ts";
import type { OpenTable } from "../table/open-table.ts";
import { holdsAll, searchable, vocabularies, vocabularyOf } from "./vocabulary.ts";

/** One call ends after this many rulings, and says where to go on. */
const MOST_SCANNED = 10_000;

/** A scan this short, such as a screen's first page, does not make way for other work. */
const SHORT_SCAN = 64;

type Paging = Pick<Params["log"], "before" | "after" | "limit" | "asOf">;

export interface Page<A> {
  /** In timeline order. */
  readonly items: A[];
  readonly next?: number;
}

export interface Search<A> {
  /** Words that the text of every wanted ruling holds. */
  readonly words?: readonly string[];
  /** What a ruling puts on the page, if anything. */
  readonly pick: (found: HistoryInContext, visible: VisibleRuling) => A | undefined;
  /** A quick test that needs no state. A chapter in which no ruling passes it is not folded. */
  readonly mayMatter?: (ruling: Ruling) => boolean;
}

export interface Reader {
  readonly table: OpenTable;
  readonly seat: Seat;
  readonly viewpoint: Viewpoint;
}

/** Where a scan starts. */
interface Start {
  readonly asOf: Seq;
  readonly anchor?: Ruling;
  readonly last: number;
  /** Those of the chapters that may have a vocabulary. */
  readonly bookmarks: readonly (Bookmark | undefined)[];
}

class Scan<A> {
  chapter: number;
  private readonly items: A[] = [];
  private readonly forward: boolean;
  private isPastAnchor: boolean;
  private isFull = false;
  private scanned = 0;
  private previous: number | undefined;

  constructor(
    private readonly viewpoint: Viewpoint,
    private readonly search: Search<A>,
    private readonly paging: Paging,
    private readonly start: Start,
  ) {
    const { anchor, last } = start;
    this.forward = paging.after !== undefined;
    this.isPastAnchor = anchor === undefined;
    this.chapter = anchor ? chapterOf(placeOf(anchor)) : this.forward ? 0 : last;
  }

  get isOver(): boolean {
    return this.isFull || this.chapter < 0 || this.chapter > this.start.last;
  }

  get page(): Page<A> {
    return {
      items: this.forward ? this.items : this.items.toReversed(),
      next: this.isFull ? this.previous : undefined,
    };
  }

  /** Reads the next chapter that may hold something. */
  async step(log: TableLog): Promise<Result<Scan<A>>> {
    while (!this.isOver && this.passesOver()) this.moveOn();
    const read = this.isOver ? E.right(undefined) : await this.readChapter(log);
    this.moveOn();
    return E.as(read, this);
  }

  private hasRoomFor(rulings: number): boolean {
    return this.items.length < (this.paging.limit ?? 50) && this.scanned + rulings <= MOST_SCANNED;
  }

  private moveOn(): void {
    this.chapter += this.forward ? 1 : -1;
  }

  /**
   * Whether this chapter is known to lack one of the words. A page ends where it would have if the chapter had been
   * read, since the edges of chapters would tell players how many rulings they have not seen.
   */
  private passesOver(): boolean {
    const bookmark = this.isPastAnchor ? this.start.bookmarks[this.chapter] : undefined;
    const known = bookmark && vocabularies(this.viewpoint).get(bookmark);
    if (!known || holdsAll(known.words, this.search.words ?? [])) return false;
    if (!this.hasRoomFor(known.count)) return false;
    this.scanned += known.count;
    this.previous = (this.forward ? known.last : known.first) ?? this.previous;
    return true;
  }

  private async readChapter(log: TableLog): Promise<Result<unknown>> {
    const { viewpoint, forward, chapter, items } = this;
    const { pick, mayMatter, words = [] } = this.search;
    const { asOf, anchor, bookmarks } = this.start;
    const timeline = await log.timeline(chapter, asOf)();
    if (E.isLeft(timeline)) return timeline;
    const bookmark = this.isPastAnchor && !mayMatter && words.length ? bookmarks[chapter] : undefined;
    const [texts, numbers]: [string[], number[]] = [[], []];
    let all: Result<HistoryInContext[]> | undefined;
    for (const [i, { ruling }] of forward ? timeline.right.entries() : [...timeline.right.entries()].reverse()) {
      const number = this.isPastAnchor ? viewpoint.number(ruling) : undefined;
      this.isPastAnchor ||= ruling.number === anchor?.number;
      if (number === undefined) continue;
      this.isFull = !this.hasRoomFor(1);
      if (this.isFull) return timeline;
      this.scanned++;
      this.previous = number;
      numbers.push(number);
      if (mayMatter && !mayMatter(ruling)) continue;
      if (this.scanned > SHORT_SCAN && i % 8 === 0) await log.makeWay();
      all ??= E.map(inContext)(await chapterTimeline(log, chapter, asOf)());
      if (E.isLeft(all)) return all;
      const found = all.right[i];
      const visible = found && viewpoint.sight(log.rules, found);
      if (!visible) continue;
      const text = words.length ? searchable(log.rules, visible) : "";
      texts.push(text);
      const item = holdsAll(text, words) ? pick(found, visible) : undefined;
      if (item !== undefined) items.push(item);
    }
    if (bookmark) vocabularies(viewpoint).set(bookmark, vocabularyOf(texts, forward ? numbers : numbers.reverse()));
    return timeline;
  }
}

function startOf(log: TableLog, viewpoint: Viewpoint, paging: Paging): TaskEither<Fault, Start> {
  const from = paging.after ?? paging.before;
  const { head, last } = log;
  // The first chapter's bookmark is the same at every table, and the last chapter still grows.
  const bookmarks = head.bookmarks.map((bookmark, i) => (i > 0 && i < last ? bookmark : undefined));
  return pipe(
    paging.asOf === undefined ? TE.right(head.seq) : seqAt(log, viewpoint, paging.asOf),
    TE.flatMapEither(E.fromNullable(fault("unknown-cursor", "The table has not reached that cursor."))),
    TE.bindTo("asOf"),
    TE.bind("found", () => (from ? findRuling(log, viewpoint, from) : TE.right(undefined))),
    TE.map(({ asOf, found }) => ({
      asOf,
      anchor: found?.ruling,
      last: log.chapterWith("seq", asOf),
      bookmarks: asOf === head.seq ? bookmarks : [],
    })),
  );
}

/** `prepare` is given the log in the first turn. What it makes of that comes back with the page. */
export function pageOf<A, Prepared extends { readonly search: Search<A> }>(
  { table, seat, viewpoint }: Reader,
  paging: Paging,
  prepare: (log: TableLog) => Result<Prepared & { readonly search: Search<A> }>,
): TaskEither<Fault, Page<A> & Prepared> {
  const begun = table.read(seat.id, (log) =>
    pipe(
      TE.fromEither(prepare(log)),
      TE.bindTo("prepared"),
      TE.bind("start", () => startOf(log, viewpoint, paging)),
      TE.bind(
        "scan",
        ({ prepared, start }) =>
          () =>
            new Scan(viewpoint, prepared.search, paging, start).step(log),
      ),
    ),
  );
  return TE.flatMap(begun, ({ prepared, scan }) => async () => {
    while (!scan.isOver) {
      const stepped = await table.goOn(seat.id, (log) => () => scan.step(log))();
      if (E.isLeft(stepped)) return stepped;
    }
    return E.right({ ...prepared, ...scan.page });
  });
}
