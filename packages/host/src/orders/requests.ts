// What a player asks the GM for, and whether it can still be granted.

import type { Ruleset } from "@castlog/core";
import {
  type CasterId,
  type Command,
  type Fault,
  LIMITS,
  type RulingNumber,
  refuse,
  type State,
  same,
} from "@castlog/core";
import type { RevisionIntent, RulingInContext, Stamp } from "@castlog/protocol";
import {
  type Commit,
  type Edit,
  excerptOf,
  GM_VIEWPOINT,
  gistIn,
  type Intent,
  matches,
  nameIn,
  newRuling,
  type OpenRequest,
  PLAYERS_VIEWPOINT,
  playersState,
  type Seat,
  type Seq,
  type Shown,
  type Wish,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { backwards, commitShownAt, findInContext, findRuling, historyNumbered } from "../log/lookup.ts";
import type { TableLog } from "../log/table-log.ts";
import type { Transition } from "../revising/transition.ts";

type Requested = Commit & { type: "Requested" };

export const openRequest = (log: TableLog, id: Shown): TaskEither<Fault, Requested> =>
  pipe(
    log.head.requests.some(({ request }) => request === id) ? commitShownAt(log, id) : TE.right(undefined),
    TE.flatMapEither((asked) =>
      asked?.type === "Requested" ? E.right(asked) : refuse("unknown-request", `There is no open request ${id}.`),
    ),
  );

const openRequests = (log: TableLog): TaskEither<Fault, readonly Requested[]> =>
  TE.traverseSeqArray(({ request }: OpenRequest) => openRequest(log, request))(log.head.requests);

export const checkRequest = (log: TableLog, seat: Seat, intent: Intent): TaskEither<Fault, void> =>
  TE.flatMapEither(openRequests(log), (all) => {
    const wanted = (one: Intent): unknown => (one.type === "rule" ? one.command : one.edits);
    const own = all.filter((open) => open.seat === seat.id);
    if (own.some((open) => same(wanted(open.intent), wanted(intent))))
      return refuse("already-requested", "The GM has that request already.");
    return own.length < LIMITS.openRequests
      ? E.right(undefined)
      : refuse("too-large", `The GM has ${own.length} of your requests to settle first.`);
  });

/** An answer that waits for the GM is binding. Otherwise a player could try one answer, and then give a better one. */
export function checkUnanswered(log: TableLog, answer: RevisionIntent): TaskEither<Fault, void> {
  const rollOf = (intent: Intent): string | undefined => {
    const [edit] = intent.type === "revise" && intent.action === "answer" ? intent.edits : [];
    return edit && `${edit.ruling} ${Object.keys(edit.patch.inputs ?? {})}`;
  };
  return TE.flatMapEither(openRequests(log), (all) =>
    all.some(({ intent }) => rollOf(intent) === rollOf(answer))
      ? refuse("already-requested", "The GM already has an answer to that roll, and has yet to accept it.")
      : E.right(undefined),
  );
}

function restWish(state: State, command: Command): Wish {
  const { hours = 0, casters, woken = [] } = command.type === "rest" ? command : {};
  const name = (id: CasterId): string => nameIn(state, id) ?? "";
  return {
    type: "rest",
    hours,
    casters: casters?.map(name),
    woken: woken.map((one) => ({ ...one, caster: name(one.caster) })),
  };
}

function revisionWish(
  rules: Ruleset,
  { action, edits }: RevisionIntent,
  target: RulingInContext,
  tried?: Transition,
): Wish {
  const visible = PLAYERS_VIEWPOINT.sight(rules, target);
  const ruling = visible && gistIn(visible);
  const inputs = edits[0]?.patch.inputs;
  if (action === "undo" || action === "redo") return { type: action, ruling, ofAnswer: inputs && true };
  const now = tried?.rewrite?.pairs.find((pair) => pair.now.ruling.number === target.ruling.number)?.now;
  const events = now && PLAYERS_VIEWPOINT.sight(rules, now)?.events;
  const result = events && excerptOf({ events, before: playersState(now.before), after: playersState(now.after) });
  const answer = Object.values(inputs ?? {})[0] ?? {};
  const on = answer.on?.map((id) => nameIn(target.before, id) ?? "");
  return { type: "answer", answer: { ...answer, on }, ruling, result };
}

/** `tried` is what an answer would lead to. */
export function requested(
  log: TableLog,
  stamp: Stamp,
  intent: Intent,
  tried?: Transition,
): TaskEither<Fault, Transition> {
  const { rules, head, state } = log;
  const asking = (wish: Wish): Transition => ({
    commit: { ...stamp, type: "Requested", shown: head.shown + 1, wish, intent },
    before: state,
    after: state,
  });
  if (intent.type === "rule") return TE.right(asking(restWish(state, intent.command)));
  return pipe(
    findInContext(log, GM_VIEWPOINT, intent.edits[0]?.ruling ?? 0),
    TE.map((target) => asking(revisionWish(rules, intent, target, tried))),
  );
}

export function checkGrant(log: TableLog, { intent, by, seq }: Requested): TaskEither<Fault, unknown> {
  const stale = (why: string): E.Left<Fault> => refuse("stale-request", `${why} Decline the request.`);
  if (intent.type === "rule")
    return TE.flatMapEither(restSince(log, seq), (rested) =>
      rested ? stale(`The party has rested since ${by} asked, at #${rested}.`) : E.right(undefined),
    );
  const checkEdit = ({ ruling: number, was, patch }: Edit): TaskEither<Fault, void> =>
    TE.flatMapEither(findRuling(log, GM_VIEWPOINT, number), ({ ruling }) =>
      matches(ruling, was) && !matches(ruling, patch)
        ? E.right(undefined)
        : stale(`#${number} is no longer as ${by} saw it.`),
    );
  return TE.traverseSeqArray(checkEdit)(intent.edits);
}

/** The number of a rest of the party that was ruled after this commit, and stands. */
const restSince =
  (log: TableLog, seq: Seq): TaskEither<Fault, RulingNumber | undefined> =>
  async () => {
    for await (const read of backwards(log)) {
      if (E.isLeft(read)) return read;
      if (read.right.seq <= seq) break;
      const made = newRuling(read.right);
      if (made?.command.type !== "rest" || made.command.casters) continue;
      const found = await historyNumbered(log, made.number)();
      if (E.isLeft(found)) return found;
      if (found.right?.ruling.status === "applied") return E.right(made.number);
    }
    return E.right(undefined);
  };
