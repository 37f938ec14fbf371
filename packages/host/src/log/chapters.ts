// The chapters of one table that are in memory, and how the others are loaded.

import type { Result, State } from "@castlog/core";
import type { Bookmark, Commit, Head, Position, Revised, RulingHistory, Seq } from "@castlog/protocol";
import { extend, FIRST_BOOKMARK, timelineOf } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { Caches } from "./caches.ts";
import type { ChapterCache } from "./chapter-cache.ts";
import { type Corrections, changesByChapter, NO_CORRECTIONS, upTo, withCorrection } from "./corrections.ts";
import type { LogReader } from "./reader.ts";

export interface Chapter {
  /** Its own stretch of the log. A revision that is among the corrections is here without its changes. */
  readonly commits: Commit[];
  corrections: Corrections;
  timeline?: RulingHistory[];
  start?: { readonly changed: Seq; readonly state: State };
}

/** Of one table in memory, so that reading through a long one does not push all others out of the cache. */
const MOST_CHAPTERS = 16;

export const bookmarkOf = ({ bookmarks }: Head, chapter: number): Bookmark => bookmarks[chapter] ?? FIRST_BOOKMARK;

/** The last commit of a chapter's stretch. */
export const endOf = (head: Head, chapter: number): Seq => (head.bookmarks[chapter + 1] ?? head).seq;

const withoutChanges = (commit: Revised): Revised => ({ ...commit, changes: [] });

function timelineAsOf(
  index: number,
  commits: readonly Commit[],
  { revisions }: Corrections,
  asOf: Seq,
): RulingHistory[] {
  const corrections = new Map(revisions.map(({ commit }) => [commit.seq, commit]));
  const all = [
    ...commits.map((commit) => corrections.get(commit.seq) ?? commit),
    ...revisions.flatMap(({ own, commit }) => (own ? [] : commit)),
  ];
  return timelineOf(
    index,
    all.filter(({ seq }) => seq <= asOf),
  );
}

export class Chapters {
  private readonly held = new Map<number, Chapter>();

  constructor(
    private readonly reader: LogReader,
    private readonly caches: Caches,
    private readonly chapterCache: ChapterCache,
  ) {
    this.begin(0);
  }

  begin(index: number): void {
    this.hold(index, { commits: [], corrections: NO_CORRECTIONS });
  }

  ifHeld(index: number): Chapter | undefined {
    return this.held.get(index);
  }

  async get(head: Head, index: number): Promise<Result<Chapter>> {
    const held = this.held.get(index);
    const chapter = held ? E.right(held) : await this.load(head, index);
    if (E.isRight(chapter)) this.hold(index, chapter.right);
    return chapter;
  }

  async timeline(head: Head, index: number, asOf: Seq): Promise<Result<readonly RulingHistory[]>> {
    const found = await this.get(head, index);
    if (E.isLeft(found)) return found;
    const chapter = found.right;
    const { commits, corrections } = chapter;
    if (asOf >= Math.max(commits.at(-1)?.seq ?? 0, corrections.revisions.at(-1)?.commit.seq ?? 0)) {
      chapter.timeline ??= timelineAsOf(index, commits, corrections, asOf);
      return E.right(chapter.timeline);
    }
    const then = asOf < corrections.since ? await this.readCorrections(head, index, asOf) : E.right(corrections);
    return E.map((older: Corrections) => timelineAsOf(index, commits, older, asOf))(then);
  }

  /** Adds a commit to the last chapter, unless it is a revision among that chapter's corrections. */
  add({ bookmarks, position }: Head, commit: Commit): void {
    const index = bookmarks.length - 1;
    const chapter = this.held.get(index);
    if (!chapter || bookmarks[index]?.corrected.at(-1) === position) return;
    chapter.commits.push(commit);
    if (chapter.timeline) extend(chapter.timeline, index, commit);
    this.chapterCache.touch(chapter);
  }

  /** Shares a revision out among the chapters that it corrects, whether or not they are in memory. */
  async correct(before: Head, head: Head, revision: Revised): Promise<Result<unknown>> {
    const { position, bookmarks } = head;
    const changes = changesByChapter(revision);
    for (const [index, bookmark] of bookmarks.entries()) {
      if (bookmark.corrected.at(-1) !== position) continue;
      const commit = { ...revision, changes: changes.get(index) ?? [] };
      const correction = { position, commit, own: index === bookmarks.length - 1 };
      const chapter = this.held.get(index);
      if (correction.own) chapter?.commits.push(withoutChanges(revision));
      if (chapter?.timeline) extend(chapter.timeline, index, commit);
      const old = chapter ? E.right(chapter.corrections) : await this.correctionsOf(before, index);
      if (E.isLeft(old)) return old;
      const corrections = withCorrection(index, old.right, correction);
      if (chapter) chapter.corrections = corrections;
      this.caches.saveCorrections(index, corrections);
      await this.reader.makeWay();
    }
    return E.right(undefined);
  }

  /** Lets go of the chapters before this one. */
  release(before = Number.POSITIVE_INFINITY): void {
    for (const [index, chapter] of this.held) if (index < before) this.chapterCache.drop(chapter);
  }

  private async load(head: Head, index: number): Promise<Result<Chapter>> {
    const corrections = await this.correctionsOf(head, index);
    if (E.isLeft(corrections)) return corrections;
    const commits: Commit[] = [];
    let from: { readonly position: Position; readonly seq: Seq } = bookmarkOf(head, index);
    for (const skipped of [...corrections.right.revisions.filter(({ own }) => own), undefined]) {
      const read = await this.reader.stretch(from, skipped ? skipped.commit.seq - 1 : endOf(head, index))();
      if (E.isLeft(read)) return read;
      for (const commit of read.right) commits.push(commit);
      if (!skipped) break;
      commits.push(withoutChanges(skipped.commit));
      from = { position: skipped.position, seq: skipped.commit.seq };
    }
    return E.right({ commits, corrections: corrections.right });
  }

  private async correctionsOf(head: Head, index: number): Promise<Result<Corrections>> {
    const bookmark = bookmarkOf(head, index);
    if (bookmark.corrected.length === 0) return E.right(NO_CORRECTIONS);
    const saved = await this.caches.loadCorrections(index)();
    if (E.isLeft(saved)) return saved;
    const usable = saved.right && upTo(bookmark, saved.right);
    if (usable) return E.right(usable);
    const read = await this.readCorrections(head, index, head.seq);
    if (E.isRight(read)) this.caches.saveCorrections(index, read.right);
    return read;
  }

  /** The slow way, from the revisions themselves. */
  private async readCorrections(head: Head, index: number, asOf: Seq): Promise<Result<Corrections>> {
    let corrections = NO_CORRECTIONS;
    for (const position of bookmarkOf(head, index).corrected) {
      const read = await this.reader.revisionAt(position)();
      if (E.isLeft(read)) return read;
      if (read.right.seq > asOf) break;
      const commit = { ...read.right, changes: changesByChapter(read.right).get(index) ?? [] };
      corrections = withCorrection(index, corrections, { position, commit, own: commit.seq <= endOf(head, index) });
      await this.reader.makeWay();
    }
    return E.right(corrections);
  }

  private hold(index: number, chapter: Chapter): void {
    this.held.delete(index);
    this.held.set(index, chapter);
    this.chapterCache.keep(chapter, () => this.held.get(index) === chapter && this.held.delete(index));
    if (this.held.size > MOST_CHAPTERS) this.chapterCache.drop(this.held.values().next().value);
  }
}
