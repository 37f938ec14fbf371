// One table's log, read through the store port a chapter at a time.
//
// 1. `head` and `state` reflect exactly the commits absorbed so far, and only stored commits are absorbed.
// 2. No chapter must be in memory. Each is loaded when it is needed, and the chapter cache decides when it goes.
// 3. Anything can be asked "as of" an earlier commit. That is how a retry gets its first receipt, and a client that
//    was away gets the very frames that it missed.
// 4. A log belongs to one history. If the store no longer holds its last commit, as after a restore, it appends
//    nothing and `catchUp` fails with `other-history`.
// 5. Nothing here runs a rule.

import type { Result, Ruleset } from "@castlog/core";
import { EMPTY, type Fault, type State } from "@castlog/core";
import type { Bookmark, MakeWay, RulingHistory } from "@castlog/protocol";
import {
  advance,
  after,
  CHAPTER,
  type Commit,
  type Head,
  NO_HEAD,
  opensChapter,
  type Position,
  type Seq,
  type TableId,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { Caches } from "./caches.ts";
import type { ChapterCache } from "./chapter-cache.ts";
import type { Chapter } from "./chapters.ts";
import { bookmarkOf, Chapters, endOf } from "./chapters.ts";
import type { StoredCommit } from "./reader.ts";
import { LogReader, PARSED_AT_ONCE } from "./reader.ts";
import type { CONFLICT, Store, Stored } from "./store.ts";

/** It is told each commit that is absorbed, with the table before it. */
type Listener = (commit: Commit, before: State) => TaskEither<Fault, unknown>;

const PAGE = 4 * CHAPTER;
/** Opening a table reads the commit of the saved head, so the head is saved again soon after a commit this large. */
const LARGE_CHARACTERS = 100_000;
/** While a long log is first read, its head is saved this many commits apart. */
const SAVE_EVERY = 64 * CHAPTER;

export const stateAfterAll = (start: State, timeline: readonly RulingHistory[]): State =>
  timeline.reduce((state, { ruling }) => after(state, ruling), start);

export class TableLog {
  head: Head = NO_HEAD;
  state: State = EMPTY;
  readonly caches: Caches;
  private readonly reader: LogReader;
  /** The head's commit, as the store holds it. */
  private lastText: string | undefined;
  /** The last large commit. */
  private largeAt: Seq = -1;
  private readonly chapters: Chapters;

  constructor(
    readonly store: Store,
    readonly table: TableId,
    readonly rules: Ruleset,
    chapterCache: ChapterCache,
    readonly makeWay: MakeWay = () => undefined,
  ) {
    this.caches = new Caches(store, table);
    this.reader = new LogReader(store, table, rules, makeWay);
    this.chapters = new Chapters(this.reader, this.caches, chapterCache);
  }

  /** Starts from the stored head, if there is one and the log agrees with it. */
  resume(): TaskEither<Fault, void> {
    return pipe(
      this.caches.loadHead(),
      TE.bindTo("head"),
      TE.bind("last", ({ head }) => (head ? this.reader.at(head.position) : TE.right(undefined))),
      TE.flatMap(({ head, last }) => {
        if (!head || last?.commit.seq !== head.seq || last.commit.time !== head.time) return TE.right(undefined);
        this.moveTo(head, last.text);
        this.caches.reach = head.seq;
        this.chapters.release();
        return this.refold();
      }),
    );
  }

  /** Absorbs what others have appended, and says whether there was any. */
  catchUp(listener?: Listener): TaskEither<Fault, boolean> {
    return async () => {
      const { seq } = this.head;
      for (let first = true; ; first = false) {
        const page = await this.reader.after(this.head.position, PAGE, first ? this.lastText : undefined)();
        if (E.isLeft(page)) return page;
        const absorbed = await this.absorbPage(page.right.commits, listener);
        if (E.isLeft(absorbed)) return absorbed;
        if (!page.right.mayGoOn) break;
        if (page.right.commits.length < PAGE) continue;
        this.checkpoint(SAVE_EVERY);
        // Drop the chapters that a long scan has passed, so that they are freed early instead of filling the cache.
        this.chapters.release(this.last - 1);
        await this.caches.settled();
      }
      this.checkpoint(CHAPTER);
      return E.right(this.head.seq > seq);
    };
  }

  /** Reads the whole log only to learn where its chapters lie, and their corrections. `state` is left empty. */
  readThrough(): TaskEither<Fault, void> {
    return async () => {
      for (this.chapters.release(); ;) {
        const page = await this.reader.after(this.head.position, PAGE)();
        if (E.isLeft(page)) return page;
        for (const { position, text } of page.right.commits) {
          const commit = this.reader.parseNext({ position, text }, this.head);
          if (E.isLeft(commit)) return commit;
          const { head } = this;
          this.head = advance(head, commit.right, position, text.length);
          const corrected =
            commit.right.type === "Revised" && (await this.chapters.correct(head, this.head, commit.right));
          if (corrected && E.isLeft(corrected)) return corrected;
        }
        if (!page.right.mayGoOn) return E.right(undefined);
      }
    };
  }

  append(text: string): TaskEither<Fault, Position | typeof CONFLICT> {
    return this.store.append(this.table, this.head.position, text, this.lastText);
  }

  /** Takes in a commit that this process has just stored, the state that it leads to, and any new starts of chapters. */
  accept(
    commit: Commit,
    stored: Stored,
    state: State,
    starts?: ReadonlyMap<number, State>,
  ): TaskEither<Fault, unknown> {
    return async () => {
      const absorbing = this.absorb(commit, stored, this.state);
      this.state = state;
      const absorbed = absorbing && (await absorbing);
      if (absorbed && E.isLeft(absorbed)) return absorbed;
      // Snapshots that the commit spoiled are written again now, so that no later opening has to.
      for (const [index, start] of starts ?? []) {
        this.keepStart(index, start);
        await this.makeWay();
      }
      const spoiled =
        commit.type === "Revised" ? this.head.bookmarks.findLastIndex(({ changed }) => changed === commit.seq) : 0;
      const start = spoiled > 0 ? await this.startOf(spoiled)() : E.right(undefined);
      if (E.isRight(start)) this.checkpoint(CHAPTER);
      return start;
    };
  }

  /** The index of the last chapter. */
  get last(): number {
    return this.head.bookmarks.length - 1;
  }

  bookmark(chapter: number): Bookmark {
    return bookmarkOf(this.head, chapter);
  }

  /** The last chapter to begin before this counter reached the value. */
  chapterWith<Counter extends "seq" | "shown" | "shownRulings">(counter: Counter, value: Bookmark[Counter]): number {
    const index = this.head.bookmarks.findLastIndex((bookmark) => bookmark[counter] < value);
    return Math.max(0, index);
  }

  /** The chapter's own stretch of the log. A revision in it may lack its changes, until it is made `whole`. */
  commitsOf(index: number): TaskEither<Fault, readonly Commit[]> {
    return async () => E.map(({ commits }: Chapter) => commits)(await this.chapters.get(this.head, index));
  }

  whole(commit: Commit): TaskEither<Fault, Commit> {
    return TE.flatMap(
      () => this.chapters.get(this.head, this.chapterWith("seq", commit.seq)),
      ({ corrections }): TaskEither<Fault, Commit> => {
        const cut = corrections.revisions.find((one) => one.commit.seq === commit.seq);
        return cut ? this.reader.revisionAt(cut.position) : TE.right(commit);
      },
    );
  }

  /** The rest of a chapter's stretch after this commit, read from the store again, with the text of each commit. */
  storedAfter(seq: Seq): TaskEither<Fault, readonly StoredCommit[]> {
    const index = this.chapterWith("seq", seq + 1);
    return async () => {
      const chapter = this.bookmark(index).corrected.length ? await this.chapters.get(this.head, index) : undefined;
      if (chapter && E.isLeft(chapter)) return chapter;
      const passed = chapter?.right.corrections.revisions.findLast(({ own, commit }) => own && commit.seq <= seq);
      const from = passed ? { position: passed.position, seq: passed.commit.seq } : this.bookmark(index);
      for await (const page of this.reader.pages(from, endOf(this.head, index))) {
        const rest = E.map((all: readonly StoredCommit[]) => all.filter(({ commit }) => commit.seq > seq))(page);
        if (E.isLeft(rest) || rest.right.length) return rest;
      }
      return E.right([]);
    };
  }

  timeline(index: number, asOf = this.head.seq): TaskEither<Fault, readonly RulingHistory[]> {
    return () => this.chapters.timeline(this.head, index, asOf);
  }

  /** The state in which a chapter starts: from its snapshot, or folded from an earlier one. */
  startOf(index: number, asOf = this.head.seq): TaskEither<Fault, State> {
    return async () => {
      for (let [from, step] = [index, 1]; ; [from, step] = [Math.max(0, from - step), step * 2]) {
        const known = await this.knownStart(from, asOf);
        if (E.isLeft(known)) return known;
        if (known.right) return this.foldChapters(known.right, from, index, asOf);
      }
    };
  }

  stateAsOf(seq: Seq): TaskEither<Fault, State> {
    const index = this.chapterWith("seq", seq);
    return pipe(
      this.startOf(index, seq),
      TE.bindTo("start"),
      TE.bind("timeline", () => this.timeline(index, seq)),
      TE.map(({ start, timeline }) => stateAfterAll(start, timeline)),
    );
  }

  private refold(): TaskEither<Fault, void> {
    return TE.flatMapIO(this.stateAsOf(this.head.seq), (state) => () => {
      this.state = state;
    });
  }

  /** A revision leaves `state` stale. Unless someone is listening, it is folded anew only once a chapter. */
  private async absorbPage(page: readonly Stored[], listener?: Listener): Promise<Result<unknown>> {
    let isStale = false;
    for (const [i, stored] of page.entries()) {
      if (i % PARSED_AT_ONCE === PARSED_AT_ONCE - 1) await this.makeWay();
      const parsed = this.reader.parseNext(stored, this.head);
      if (E.isLeft(parsed)) return parsed;
      const commit = parsed.right;
      if (isStale && (listener || opensChapter(this.head, commit))) {
        const refolded = await this.refold()();
        if (E.isLeft(refolded)) return refolded;
        isStale = false;
      }
      const before = this.state;
      const absorbing = this.absorb(commit, stored, before);
      const absorbed = absorbing && (await absorbing);
      if (absorbed && E.isLeft(absorbed)) return absorbed;
      isStale ||= commit.type === "Revised";
      if (commit.type === "Ruled" && !isStale) this.state = after(before, commit.ruling);
      const told = listener && (await listener(commit, before)());
      if (told && E.isLeft(told)) return told;
    }
    return isStale ? this.refold()() : E.right(undefined);
  }

  /**
   * Moves the head and the chapters on, but not `state`. If the commit opens a chapter, that starts with `before`.
   * Only a revision gives something to wait for.
   */
  private absorb(commit: Commit, { position, text }: Stored, before: State): Promise<Result<unknown>> | undefined {
    const { head, last } = this;
    this.moveTo(advance(head, commit, position, text.length), text);
    this.caches.note(commit);
    if (this.last > last) {
      this.chapters.begin(this.last);
      if (commit.type === "Ruled") this.keepStart(this.last, before);
    }
    this.chapters.add(this.head, commit);
    return commit.type === "Revised" ? this.chapters.correct(head, this.head, commit) : undefined;
  }

  private moveTo(head: Head, text: string): void {
    this.head = head;
    this.lastText = text;
    if (text.length > LARGE_CHARACTERS) this.largeAt = head.seq;
  }

  private checkpoint(apart: number): void {
    const { reach } = this.caches;
    // A head from before a revision that changed the last chapter's start would look for snapshots that are gone.
    const outdated = (this.bookmark(this.last).changed > reach && this.last > 0) || this.largeAt >= reach;
    if (this.head.seq - reach >= (apart === CHAPTER && outdated ? 1 : apart)) this.caches.saveHead(this.head);
  }

  private async knownStart(index: number, asOf: Seq): Promise<Result<State | undefined>> {
    const bookmark = this.bookmark(index);
    if (index === 0) return E.right(EMPTY);
    if (bookmark.changed > asOf) return E.right(undefined);
    const chapter = this.chapters.ifHeld(index);
    if (chapter?.start?.changed === bookmark.changed) return E.right(chapter.start.state);
    const loaded = await this.caches.loadStart(index, bookmark)();
    if (chapter && E.isRight(loaded) && loaded.right)
      chapter.start = { changed: bookmark.changed, state: loaded.right };
    return loaded;
  }

  private async foldChapters(start: State, from: number, to: number, asOf: Seq): Promise<Result<State>> {
    let state = start;
    for (let index = from; index < to; index++) {
      const timeline = await this.timeline(index, asOf)();
      if (E.isLeft(timeline)) return timeline;
      state = stateAfterAll(state, timeline.right);
      if (this.bookmark(index + 1).changed <= asOf) this.keepStart(index + 1, state);
      await this.makeWay();
    }
    return E.right(state);
  }

  private keepStart(index: number, state: State): void {
    const bookmark = this.bookmark(index);
    const chapter = this.chapters.ifHeld(index);
    if (chapter?.start?.changed === bookmark.changed) return;
    if (chapter) chapter.start = { changed: bookmark.changed, state };
    this.caches.saveStart(index, bookmark, state);
  }
}
