// A story is a stretch of the timeline as one audience sees it. Replaying one takes `evolve` and no rules.

import type { Description, Result } from "@castlog/core";
import { type Fault, find, fold, ifGiven, isEvent, refuse, type Session, type State } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { LogPage, Table } from "../api/calls.ts";
import type { Entry } from "../views/entry.ts";
import { marksRound } from "../views/fights.ts";
import type { Stream } from "./lines.ts";

export interface Story {
  readonly title: string;
  readonly rules: Description;
  readonly start: State;
  /** In timeline order, the struck and lapsed ones too. It can be read once. */
  readonly pages: Stream<readonly Entry[]>;
}

export const STORY_PAGE = 1000;

/** By its name, its number from 1, or `last`. */
function sessionIn({ sessions }: State, typed: string): Result<Session> {
  const latest = sessions.at(-1);
  if (!latest)
    return refuse("unknown-session", "No session has been started at this table. Start one with: session NAME");
  const all = sessions.map((session, i) => ({ ...session, id: String(i + 1) }));
  return typed === "last" ? E.right(latest) : find(all.reverse(), typed, "session");
}

/** From the first page on. A session ends where the next one starts. */
async function* pagesFrom(
  first: LogPage,
  read: (after: number) => TaskEither<Fault, LogPage>,
  isSession: boolean,
): Story["pages"] {
  let page: Result<LogPage> = E.right(first);
  while (E.isRight(page)) {
    const { entries, next }: LogPage = page.right;
    const end = isSession
      ? entries.findIndex(({ events }) => events.some((event) => isEvent(event, "SessionStarted")))
      : -1;
    yield E.right(end < 0 ? entries : entries.slice(0, end));
    if (end >= 0 || next === undefined) return;
    page = await read(next)();
  }
  yield page;
}

/** The whole campaign, or one session, as it stands now. Play that goes on meanwhile does not disturb it. */
export const storyOf = (table: Table, session?: string): TaskEither<Fault, Story> =>
  pipe(
    table.view({}),
    TE.bindTo("view"),
    TE.bind("chosen", ({ view }) => TE.fromEither(ifGiven(session, (typed) => sessionIn(view.state, typed)))),
    TE.flatMap(({ view: { table: listing, rules, state, cursor: asOf }, chosen }) => {
      const read = (after: number, start?: boolean): TaskEither<Fault, LogPage> =>
        table.log({ after, asOf, start, all: true, limit: STORY_PAGE });
      return pipe(
        read(chosen?.ruling ?? 0, true),
        TE.map((first) => ({
          title: chosen ? `${listing.name}: ${chosen.name}` : listing.name,
          rules,
          start: first.start ?? state,
          pages: pagesFrom(first, read, chosen !== undefined),
        })),
      );
    }),
  );

/** States are kept this many rulings apart, so a seek folds no more than that. */
const STRIDE = 32;

/** Rulings in memory, to seek in. */
export class Replay {
  readonly entries: Entry[] = [];
  /** The counts of rulings at which a fight starts, ends, or goes into a new round. */
  readonly rounds: number[] = [];
  private readonly kept: State[] = [];
  private end: State;

  constructor(start: State) {
    this.end = start;
  }

  add(entries: readonly Entry[]): this {
    for (const entry of entries) {
      if (entry.status !== "applied") continue;
      if (this.entries.length % STRIDE === 0) this.kept.push(this.end);
      this.entries.push(entry);
      const before = this.end;
      this.end = fold(before, entry.events, entry);
      if (marksRound(before, this.end)) this.rounds.push(this.entries.length);
    }
    return this;
  }

  /** The table after this many rulings. */
  at(count: number): State {
    const stride = Math.floor(count / STRIDE);
    const kept = this.kept[stride];
    if (!kept) return this.end;
    return this.entries.slice(stride * STRIDE, count).reduce((state, entry) => fold(state, entry.events, entry), kept);
  }
}
