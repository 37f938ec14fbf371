// The part of the log that the page holds, newest first. That is a few hundred rulings at most, however far back one reads.

import type { Fault } from "@castlog/core";
import type { Entry, Table, Update } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";

const PAGE = 60;
export const MOST_ENTRIES = 300;

export interface Stretch {
  readonly entries: readonly Entry[];
  /** Where earlier rulings go on, if there may be any. */
  readonly next?: number;
  /** The latest rulings have been let go of, so new ones are not added either. */
  readonly past?: boolean;
  readonly loading?: boolean;
  /** Why the last load was refused. */
  readonly refusal?: Fault;
}

export interface LogFilter {
  readonly caster: string;
  /** Words, or a ruling to jump to, such as `#14`. */
  readonly search: string;
}

export class Pager {
  private filter: LogFilter = { caster: "", search: "" };
  /** Counts the loads. One that has been overtaken drops its answer. */
  private run = 0;
  stretch: Stretch = { entries: [], loading: true };

  constructor(
    private readonly calls: Pick<Table, "log" | "ruling">,
    private readonly changed: (stretch: Stretch) => void,
  ) {}

  /** What is shown stays until the next load. */
  setFilter(filter: LogFilter): void {
    this.run++;
    this.filter = filter;
    this.show({ ...this.stretch, loading: true });
  }

  /** Whether it holds, or is loading, the latest rulings of all kinds. */
  get isPlain(): boolean {
    return !this.filter.caster && !this.filter.search && !this.stretch.past;
  }

  latest(): Promise<void> {
    return this.jump === undefined ? this.load([], undefined, PAGE) : this.loadFrom(this.jump, PAGE);
  }

  async earlier(): Promise<void> {
    const { entries, next, past, loading } = this.stretch;
    if (!loading) await this.load(entries, next, PAGE, past);
  }

  /** With no update, the whole table has been replaced. */
  async heard(update: Update | undefined): Promise<void> {
    const { entries, past, loading, next } = this.stretch;
    const size = Math.max(PAGE, entries.length);
    if (update?.entry && !loading && this.isPlain) {
      const kept = [update.entry, ...entries].slice(0, MOST_ENTRIES);
      this.show({ entries: kept, next: kept.length > entries.length ? next : kept.at(-1)?.ruling });
    } else if (past && entries[0] && !update?.entry) await this.loadFrom(entries[0].ruling, size - 1);
    // A revision changes the running totals in later sentences too, so they are all asked for again.
    else if (!past && (!update || update.entry || update.revision)) await this.load([], undefined, size);
  }

  private get jump(): number | undefined {
    return /^#\d{1,9}$/.test(this.filter.search) ? Number(this.filter.search.slice(1)) : undefined;
  }

  private show(stretch: Stretch): void {
    this.stretch = stretch;
    this.changed(stretch);
  }

  /** Adds a page or so of earlier rulings to `kept`. A search may have to ask many times for that. */
  private async load(kept: readonly Entry[], from: number | undefined, wanted: number, past?: boolean): Promise<void> {
    const mine = ++this.run;
    const search = this.jump === undefined ? this.filter.search || undefined : undefined;
    const asked = { all: true, caster: this.filter.caster || undefined, search, limit: wanted };
    this.show({ ...this.stretch, loading: true });
    let [entries, before] = [kept, from];
    do {
      const page = await this.calls.log({ ...asked, before })();
      if (mine !== this.run) return;
      if (E.isRight(page)) entries = [...entries, ...page.right.entries.toReversed()];
      before = E.isRight(page) ? page.right.next : undefined;
      const loading = before !== undefined && entries.length < kept.length + wanted;
      this.show({
        entries: entries.slice(-MOST_ENTRIES),
        next: before,
        past: past || entries.length > MOST_ENTRIES,
        loading,
        refusal: E.isLeft(page) ? page.left : undefined,
      });
    } while (this.stretch.loading);
  }

  private async loadFrom(ruling: number, wanted: number): Promise<void> {
    const mine = ++this.run;
    const found = await this.calls.ruling({ ruling })();
    if (mine !== this.run) return;
    if (E.isRight(found)) await this.load([found.right.entry], ruling, wanted, true);
    else this.show({ entries: [] });
  }
}
