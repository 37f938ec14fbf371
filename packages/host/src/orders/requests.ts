// What a player asks the GM for, and whether it can still be granted.

import type { StepOf } from "@castlog/core";
import { type CasterId, comparable, type Fault, LIMITS, merged, refuse, type State, same } from "@castlog/core";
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
  type OpenRequest,
  PLAYERS_VIEWPOINT,
  playersState,
  printWish,
  type Seat,
  type Shown,
  type Wish,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { commitShownAt, findInContext, findRuling } from "../log/lookup.ts";
import type { TableLog } from "../log/table-log.ts";
import type { Transition } from "../revising/transition.ts";
import { changeWish } from "./own-caster.ts";
import { forbidden } from "./permission.ts";
import { resolve } from "./resolve.ts";

export type Requested = Commit & { type: "Requested" };

export const openRequest = (log: TableLog, id: Shown): TaskEither<Fault, Requested> =>
  pipe(
    log.head.requests.some(({ request }) => request === id) ? commitShownAt(log, id) : TE.right(undefined),
    TE.flatMapEither((asked) =>
      asked?.type === "Requested" ? E.right(asked) : refuse("unknown-request", `There is no open request ${id}.`),
    ),
  );

export const openRequests = (log: TableLog): TaskEither<Fault, readonly Requested[]> =>
  TE.traverseSeqArray(({ request }: OpenRequest) => openRequest(log, request))(log.head.requests);

export const checkRequest = (log: TableLog, seat: Seat, asking: Requested): TaskEither<Fault, void> =>
  TE.flatMapEither(openRequests(log), (all) => {
    const wanted = ({ intent, wish }: Requested): unknown =>
      intent.type === "rule" ? comparable(printWish(log.rules, wish)) : intent.edits;
    const own = all.filter((open) => open.seat === seat.id);
    if (own.some((open) => same(wanted(open), wanted(asking))))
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

function restWish(state: State, { hours, casters, woken = [] }: StepOf<"rest">): Wish {
  const name = (id: CasterId): string => nameIn(state, id) ?? "";
  return {
    type: "rest",
    hours,
    casters: casters?.map(name),
    woken: woken.map((one) => ({ ...one, caster: name(one.caster) })),
  };
}

function revisionWish(
  { rules, state }: TableLog,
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
  const prompt = state.pending.find((one) => one.ruling === target.ruling.number && inputs?.[one.key])?.id;
  return { type: "answer", answer: { ...answer, on }, ruling, result, prompt };
}

type Asking = Transition & { readonly commit: Requested };

/** `tried` is what an answer would lead to. */
export function requested(log: TableLog, stamp: Stamp, intent: Intent, tried?: Transition): TaskEither<Fault, Asking> {
  const { rules, head, state } = log;
  const asking = (wish: Wish): Asking => ({
    commit: { ...stamp, type: "Requested", shown: head.shown + 1, wish, intent },
    before: state,
    after: state,
  });
  if (intent.type === "rule") {
    const { command, seed = "" } = intent;
    if (command.type === "rest") return TE.right(asking(restWish(state, command)));
    return TE.fromEither(E.map(asking)(changeWish(rules, state, command, seed)));
  }
  return pipe(
    findInContext(log, GM_VIEWPOINT, intent.edits[0]?.ruling ?? 0),
    TE.filterOrElse(
      ({ ruling }) => !(ruling.audience.secret && intent.edits[0]?.patch.inputs),
      () => forbidden("All players read a request, and that roll was secret. Whisper to the GM instead."),
    ),
    TE.map((target) => asking(revisionWish(log, intent, target, tried))),
  );
}

/** What a request comes to at the table as it stands, with the GM's own knowledge of names. */
export function granted(log: TableLog, { intent, by }: Requested): TaskEither<Fault, Intent> {
  if (intent.type === "rule")
    return TE.fromEither(merged(intent, { command: resolve(log.rules, log.state, intent.command, intent.seed ?? "") }));
  const checkEdit = ({ ruling: number, was, patch }: Edit): TaskEither<Fault, void> =>
    TE.flatMapEither(findRuling(log, GM_VIEWPOINT, number), ({ ruling }) =>
      matches(ruling, was) && !matches(ruling, patch)
        ? E.right(undefined)
        : refuse("stale-request", `#${number} is no longer as ${by} saw it. Decline the request.`),
    );
  return TE.as(TE.traverseSeqArray(checkEdit)(intent.edits), intent);
}
