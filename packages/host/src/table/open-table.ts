// One open table: load, decide, append, and tell its followers. One thing happens at a time, in order.

import type { Fault, Result, State } from "@castlog/core";
import { blame, fault, LIMITS, refuse } from "@castlog/core";
import type { Environment, Stamp, Stop } from "@castlog/protocol";
import {
  type Commit,
  FORMAT,
  guarded,
  type Listing,
  type Order,
  PLAYERS_VIEWPOINT,
  type Receipt,
  type Seat,
  type SeatId,
  type Seq,
  type TableId,
  TOO_LARGE,
  viewpointOf,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { Store } from "../log/store.ts";
import { CONFLICT } from "../log/store.ts";
import type { TableLog } from "../log/table-log.ts";
import type { Planning } from "../orders/plan.ts";
import { plan } from "../orders/plan.ts";
import { Judging } from "../revising/judging.ts";
import { isInPieces, largeText } from "../revising/pieces.ts";
import type { Transition } from "../revising/transition.ts";
import { transitionOf } from "../revising/transition.ts";
import { digestOf, firstUse, receiptAgain } from "./command-ids.ts";
import { checkConfirmed, dryReceipt, needsConfirming } from "./confirmation.ts";
import { Followers } from "./followers.ts";
import type { Race, Tried } from "./racing.ts";
import { retrying } from "./racing.ts";
import { receiptOf } from "./receipts.ts";
import { Turns } from "./turns.ts";
import { updateOf } from "./updates.ts";

export const GM: Seat = { id: "gm", role: "gm", name: "GM", casters: [] };

/** In the place of a seat, for the table's own upkeep. */
const NOBODY = "";

export class OpenTable {
  readonly followers = new Followers();
  readonly turns = new Turns();
  /** The order that is being judged. */
  private judging: Judging | undefined;
  private log: TableLog | undefined;
  /** The log's `archivedAt` when the table was last found to be in play. */
  private inPlayAt: Seq | undefined;
  private watchers = 0;
  private unwatch: Stop | undefined;
  private refreshing = false;

  constructor(
    private readonly environment: Environment,
    private readonly newLog: () => Result<TableLog>,
    private readonly listing: TaskEither<Fault, Listing | undefined>,
    private readonly seats: TaskEither<Fault, readonly Seat[]>,
  ) {}

  /** Runs after all the seat's earlier work, on a log that has caught up with the store. */
  read<A>(seat: SeatId, work: (log: TableLog) => TaskEither<Fault, A>): TaskEither<Fault, A> {
    return this.goOn(seat, (log) => TE.flatMap(this.catchUp(log), () => work(log)));
  }

  /** Another turn for a reading that began in an earlier one, and so needs nothing new from the store. */
  goOn<A>(seat: SeatId, work: (log: TableLog) => TaskEither<Fault, A>): TaskEither<Fault, A> {
    return () => {
      const isQueued = !this.turns.isIdle;
      return this.inTurn(seat, (log) => async () => {
        if (isQueued) await log.makeWay();
        return work(log)();
      })();
    };
  }

  /** The table as it stands, for the GM. */
  state(): TaskEither<Fault, State> {
    return this.read(GM.id, (log) => TE.right(log.state));
  }

  send(seat: Seat, order: Order): TaskEither<Fault, Receipt> {
    const sending =
      (log: TableLog): TaskEither<Fault, Receipt> =>
      async () => {
        const seed = this.environment.random();
        const judging = new Judging(seat.id, order.id);
        this.judging = judging;
        const sent = await this.retrying(log, judging, (tries) =>
          this.tryOrder({ log, seat, order, seed, judging }, tries),
        );
        this.judging = undefined;
        return sent;
      };
    // An append finds out by itself whether the log has moved on. A dry run has to look.
    return order.dryRun ? this.read(seat.id, sending) : this.inTurn(seat.id, sending);
  }

  /** The seat's order that is being judged just now, if it has this id. */
  underWay(seat: Seat, id: string | undefined): Judging | undefined {
    const { judging } = this;
    return judging?.seat === seat.id && judging.id === (id ?? judging.id) ? judging : undefined;
  }

  /** An order's whole way. `plan` resolves its names, checks its seat and decides. `commit` appends and publishes. */
  private async tryOrder(sending: Omit<Planning, "stamp" | "seats">, tries: number): Promise<Tried> {
    const { log, seat, order, judging } = sending;
    const first = order.id === undefined ? E.right(undefined) : await firstUse(log, seat, order.id)();
    if (E.isLeft(first)) return first;
    if (first.right) return this.repeat(log, seat, order, first.right);

    const inPlay = this.inPlayAt === log.head.archivedAt ? E.right(undefined) : await this.checkInPlay(log)();
    if (E.isLeft(inPlay)) return inPlay;

    // Where play goes on elsewhere, a long revision is always a little stale, and must not be judged again for ever.
    const refused = async (why: Fault): Promise<Tried> =>
      judging.refusal || (judging.isLong && tries > 1) ? E.left(why) : this.refuseUnlessStale(log, why);
    const planned = await plan({ ...sending, stamp: this.stamp(log, seat, order), seats: this.seats })();
    if (E.isLeft(planned)) return refused(planned.left);
    const made = planned.right;
    if (order.dryRun) return E.right(await dryReceipt(log, seat, made));
    const unconfirmed = needsConfirming(made, seat, order) && (await checkConfirmed(log, made, seat, order));
    return unconfirmed ? refused(judging.refusal ?? unconfirmed) : this.commit(log, seat, made, judging);
  }

  /**
   * Call it once the table is listed as archived. An order that any process is judging at that moment is then either
   * stored before this commit, or conflicts with it and is refused.
   */
  fence(): TaskEither<Fault, unknown> {
    return this.inTurn(
      GM.id,
      (log) => () => this.retrying(log, new Judging(GM.id, undefined), () => this.mark(log, { type: "Archived" })),
    );
  }

  /** Keeps followers up to date with what other processes append, for as long as any of them asks for it. */
  watch(store: Store, table: TableId): Stop {
    if (this.watchers++ === 0) this.unwatch = store.watch(table, () => void this.refresh());
    let stopped = false;
    return () => {
      if (!stopped && --this.watchers === 0) this.unwatch?.();
      stopped = true;
    };
  }

  async settled(): Promise<void> {
    await this.turns.idle();
    await this.log?.caches.settled();
  }

  /** Stores a commit that changes nothing. */
  private mark(log: TableLog, sign: { type: "Archived" } | { type: "Reserved"; milliseconds: number }): Promise<Tried> {
    return this.commit(log, GM, { commit: { ...sign, ...this.stamp(log, GM) }, before: log.state, after: log.state });
  }

  private async commit(log: TableLog, seat: Seat, transition: Transition, judging?: Judging): Promise<Tried> {
    const { commit, after, rewrite } = transition;
    const text = isInPieces(commit) ? await largeText(commit, log.makeWay) : JSON.stringify(commit);
    if (text.length > LIMITS.commitCharacters) return TOO_LARGE;
    const appended = await (judging ? judging.committing(log.append(text)) : log.append(text)());
    if (E.isLeft(appended)) return appended;
    if (appended.right === CONFLICT) return E.right(CONFLICT);

    const updates = this.followers.tell(log.rules, transition);
    const { tellPlayers } = log.store;
    const shown = tellPlayers && (updates.get(PLAYERS_VIEWPOINT) ?? updateOf(log.rules, PLAYERS_VIEWPOINT, transition));
    if (shown) tellPlayers(log.table, JSON.stringify(shown));
    // The commit is safe by now. If a snapshot cannot be read, that is the next order's trouble, not this one's.
    const accepted = await guarded(log.accept(commit, { position: appended.right, text }, after, rewrite?.starts))();
    if (E.isLeft(accepted)) this.log = undefined;
    else this.followers.tellInboxes(log);
    return E.right(receiptOf(log.rules, seat, transition, updates.get(viewpointOf(seat))));
  }

  /** A refusal may rest on a table that another process has since changed. */
  private async refuseUnlessStale(log: TableLog, refusal: Fault): Promise<Tried> {
    return E.flatMap(await this.catchUp(log)(), (changed) => (changed ? E.right(CONFLICT) : E.left(refusal)));
  }

  /** The log is caught up first, since a restore may have taken that commit away. */
  private repeat(log: TableLog, seat: Seat, order: Order, first: Commit): Promise<Tried> {
    return TE.flatMap(this.catchUp(log), () => receiptAgain(log, seat, order, first))();
  }

  private retrying(log: TableLog, judging: Judging, write: Race["write"]): Promise<Result<Receipt>> {
    const reserve: Race["reserve"] = (milliseconds) => this.mark(log, { type: "Reserved", milliseconds });
    return retrying({ log, environment: this.environment, judging, catchUp: this.catchUp(log), write, reserve });
  }

  private async refresh(): Promise<void> {
    if (this.refreshing) return;
    this.refreshing = true;
    const refreshed = await this.inTurn(NOBODY, (log) => {
      this.refreshing = false;
      return this.catchUp(log);
    })();
    if (E.isRight(refreshed)) return this.followers.report(undefined);
    this.refreshing = false;
    this.followers.report(refreshed.left);
  }

  /** Work that meets another history, or a damaged index of ids, is done once more on a log that is opened afresh. */
  private inTurn<A>(seat: SeatId, work: (log: TableLog) => TaskEither<Fault, A>): TaskEither<Fault, A> {
    const once = guarded(() => (this.log ? work(this.log) : TE.flatMap(this.open(), work))());
    const task: TaskEither<Fault, A> = async () => {
      const outcome = await once();
      const code = E.isLeft(outcome) ? outcome.left.code : undefined;
      if (code === "damaged-cache") return guarded(TE.flatMap(this.rebuild(), work))();
      if (code !== "other-history") return outcome;
      this.log = undefined;
      return once();
    };
    return () =>
      this.turns.take(seat, async () => {
        const outcome = await task();
        // A failure may have left the log halfway through a commit. The next work opens it again.
        if (E.isLeft(outcome) && blame(outcome.left) === "failed" && outcome.left.code !== "busy") this.log = undefined;
        return outcome;
      });
  }

  private open(fromCaches = true): TaskEither<Fault, TableLog> {
    const missing = fault(
      "damaged",
      "This table's log is missing from the store. Restore a backup, or import an export.",
    );
    return pipe(
      TE.fromEither(this.newLog()),
      TE.tap((log) => (fromCaches ? log.resume() : TE.right(undefined))),
      TE.tap((log) => log.catchUp()),
      TE.tap((log) => (log.head.seq === 0 ? TE.left(missing) : this.followers.bringUp(log))),
      TE.map((log) => {
        this.log = log;
        this.inPlayAt = undefined;
        return log;
      }),
    );
  }

  /** Reads the whole log, and writes its caches anew. */
  private rebuild(): TaskEither<Fault, TableLog> {
    return async () => {
      await this.log?.caches.settled();
      const opened = await this.open(false)();
      if (E.isLeft(opened)) return opened;
      opened.right.caches.saveHead(opened.right.head);
      await opened.right.caches.settled();
      return opened;
    };
  }

  private catchUp(log: TableLog): TaskEither<Fault, boolean> {
    const tell = (commit: Commit, before: State): TaskEither<Fault, unknown> =>
      TE.map((transition: Transition) => this.followers.tell(log.rules, transition))(transitionOf(log, commit, before));
    return TE.tapIO(log.catchUp(this.followers.size ? tell : undefined), (changed) => () => {
      if (changed) this.followers.tellInboxes(log);
    });
  }

  private stamp({ head }: TableLog, seat: Seat, order?: Order): Stamp {
    const by = seat.id === GM.id ? undefined : seat.name;
    const time = this.environment.now();
    return { v: FORMAT, seq: head.seq + 1, seat: seat.id, by, time, id: order?.id, digest: order && digestOf(order) };
  }

  private checkInPlay({ head }: TableLog): TaskEither<Fault, void> {
    return TE.flatMapEither(this.listing, (listing) => {
      if (listing?.archived) return refuse("archived", `${listing.name} is archived.`, { type: "unarchive" });
      this.inPlayAt = head.archivedAt;
      return E.right(undefined);
    });
  }
}
