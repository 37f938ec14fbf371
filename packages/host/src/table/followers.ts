import type { Fault, Result, Ruleset } from "@castlog/core";
import { same } from "@castlog/core";
import type { Commit, Frame, Seq, Update, View, Viewpoint } from "@castlog/protocol";
import {
  addressOf,
  CHAPTER,
  type Inbox,
  inboxOf,
  type Mailbox,
  placesChangedBy,
  type Seat,
  secretRolls,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { commitAt, seqAt } from "../log/lookup.ts";
import type { TableLog } from "../log/table-log.ts";
import { type Transition, transitionOf } from "../revising/transition.ts";
import { updateOf } from "./updates.ts";

export interface Follower {
  readonly seat: Seat;
  readonly viewpoint: Viewpoint;
  readonly listener: (frame: Frame) => void;
  readonly view: (log: TableLog) => View;
  /** How far it has been told, and the time of that commit. */
  cursor?: number;
  time?: number;
  /** What its inbox was last made from. */
  mail?: { readonly box: Mailbox; readonly rolls: Inbox["rolls"] };
}

/**
 * Further behind than this, a follower starts again from the table as it stands. To tell a revision, all from its first
 * ruling on is walked again, so it counts as that many.
 */
const MOST_MISSED = 2000;

export class Followers {
  private readonly all = new Set<Follower>();
  private connected = true;

  get size(): number {
    return this.all.size;
  }

  /** `isWanted` is asked last, since the follower may leave while it is being caught up. */
  add(log: TableLog, follower: Follower, isWanted: () => boolean): TaskEither<Fault, unknown> {
    return TE.map(() => isWanted() && this.all.add(follower))(catchUp(log, follower));
  }

  remove(follower: Follower): void {
    this.all.delete(follower);
  }

  /** Tells everyone when the store goes away or comes back, or that the log cannot be read any further. */
  report(trouble: Fault | undefined): void {
    const connected = trouble === undefined;
    const lasting = trouble?.code === "damaged" || trouble?.code === "newer-format";
    if (connected === this.connected && !lasting) return;
    this.connected = connected;
    for (const { listener } of this.all)
      listener(lasting ? { type: "closed", error: trouble } : { type: "status", connected });
  }

  /** For a log that was opened afresh. */
  bringUp(log: TableLog): TaskEither<Fault, unknown> {
    return TE.traverseSeqArray((follower: Follower) => catchUp(log, follower))([...this.all]);
  }

  /** All followers of one audience get the very same object, so a server encodes it once. */
  tell(rules: Ruleset, transition: Transition): ReadonlyMap<Viewpoint, Update | undefined> {
    const updates = new Map<Viewpoint, Update | undefined>();
    for (const follower of this.all) {
      if (!updates.has(follower.viewpoint))
        updates.set(follower.viewpoint, updateOf(rules, follower.viewpoint, transition));
      give(follower, updates.get(follower.viewpoint));
    }
    return updates;
  }

  /** Call it once the log has taken in new commits. */
  tellInboxes(log: TableLog): void {
    for (const follower of this.all) tellInbox(log, follower);
  }
}

/** Gives whether the follower's inbox may differ from the one that it has. */
function noteMail({ head, state }: TableLog, follower: Follower): boolean {
  const { seat, mail } = follower;
  const box = head.mailboxes[addressOf(seat).seat];
  if (!box && !mail) return false;
  follower.mail = box && { box, rolls: secretRolls(head, state, seat) };
  return box !== mail?.box || !same(follower.mail?.rolls, mail?.rolls);
}

function tellInbox(log: TableLog, follower: Follower): void {
  const inbox = noteMail(log, follower) && inboxOf(log.rules, log.head, log.state, follower.seat);
  if (inbox) follower.listener({ type: "inbox", inbox });
}

function give(follower: Follower, update: Update | undefined): void {
  if (!update) return;
  follower.cursor = update.cursor;
  follower.time = update.time;
  follower.listener(update);
}

/** The last commit that the follower knows. Nothing, if that is long past, or is of another history than the log's. */
function lastKnown(log: TableLog, { viewpoint, cursor, time }: Follower): TaskEither<Fault, Seq | undefined> {
  if (cursor === undefined || (viewpoint.cursor(log.head) ?? 0) - cursor > MOST_MISSED) return TE.right(undefined);
  return TE.flatMap(seqAt(log, viewpoint, cursor), (seq) =>
    seq === undefined || time === undefined
      ? TE.right(seq)
      : TE.map((commit: Commit | undefined) => (commit?.time === time ? seq : undefined))(commitAt(log, seq)),
  );
}

/** The commits after this one. Nothing, if they are too many to tell. */
async function missedSince(log: TableLog, known: Seq): Promise<Result<readonly Commit[] | undefined>> {
  const missed: Commit[] = [];
  let walked = 0;
  for (let seq = known + 1; seq <= log.head.seq; seq++) {
    const found = await commitAt(log, seq)();
    if (E.isLeft(found)) return found;
    const commit = found.right;
    if (commit) missed.push(commit);
    if (commit?.type !== "Revised") continue;
    const end = commit.through ?? Math.min(log.head.rulings, seq);
    walked += Math.max(0, end - Math.min(...placesChangedBy(commit)) - CHAPTER);
    if (walked > MOST_MISSED) return E.right(undefined);
  }
  return E.right(missed);
}

async function tellEach(log: TableLog, follower: Follower, missed: readonly Commit[]): Promise<Result<unknown>> {
  let state = await log.stateAsOf((missed[0]?.seq ?? log.head.seq + 1) - 1)();
  for (const [i, cut] of missed.entries()) {
    if (E.isLeft(state)) break;
    const before = state.right;
    const transition = await TE.flatMap(log.whole(cut), (commit) => transitionOf(log, commit, before))();
    if (E.isLeft(transition)) return transition;
    give(follower, updateOf(log.rules, follower.viewpoint, transition.right));
    state = E.right(transition.right.after);
    if (i % 8 === 7) await log.makeWay();
  }
  return state;
}

const catchUp = (log: TableLog, follower: Follower): TaskEither<Fault, unknown> =>
  TE.map(() => tellInbox(log, follower))(tellMissed(log, follower));

function tellMissed(log: TableLog, follower: Follower): TaskEither<Fault, unknown> {
  const { viewpoint } = follower;
  const latest = { cursor: viewpoint.cursor(log.head), time: viewpoint.time(log.head) };
  if (follower.cursor === latest.cursor && (follower.time ?? latest.time) === latest.time)
    return TE.fromIO(() => Object.assign(follower, latest));
  return TE.flatMap(lastKnown(log, follower), (known) => async () => {
    const missed = known === undefined ? E.right(undefined) : await missedSince(log, known);
    if (E.isLeft(missed)) return missed;
    if (missed.right) return tellEach(log, follower, missed.right);
    Object.assign(follower, latest);
    noteMail(log, follower);
    return E.right(follower.listener({ type: "table", view: follower.view(log) }));
  });
}
