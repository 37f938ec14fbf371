// From an order to the commit that would carry it out. Nothing is stored here.

import type { Refusal, Result, State } from "@castlog/core";
import { blame, decide, digest, type Fault, fault, type RulingNumber } from "@castlog/core";
import type {
  Intent,
  Order,
  RevisionIntent,
  Ruling,
  RulingHistory,
  RulingInContext,
  Seat,
  Stamp,
} from "@castlog/protocol";
import {
  addressOf,
  chapterOf,
  GM_ADDRESS,
  GM_VIEWPOINT,
  hasNumbers,
  isMail,
  type Letter,
  makesRuling,
  nameIn,
  placeOf,
  type Shown,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { findInContext } from "../log/lookup.ts";
import { needsRules } from "../log/missing-rules.ts";
import type { TableLog } from "../log/table-log.ts";
import type { Judging } from "../revising/judging.ts";
import { revise } from "../revising/revision.ts";
import { placed } from "../revising/rewrite.ts";
import type { Transition } from "../revising/transition.ts";
import { checkAllowance, checkPending } from "./allowance.ts";
import type { NewRuling, RuleIntent } from "./intent.ts";
import { amendIntent, answerIntent, ruleIntent, undoIntent, withKept } from "./intent.ts";
import { mailed, planMail, withRevisedShares, withShare } from "./mail.ts";
import { underPresentNames } from "./names.ts";
import { CHANGES, needsNoAsking } from "./own-caster.ts";
import { checkOrder } from "./permission.ts";
import { checkRequest, checkUnanswered, granted, openRequest, requested } from "./requests.ts";
import { checkNothingSince } from "./undo.ts";
import { withVerdicts } from "./verdicts.ts";

export interface Planning {
  readonly log: TableLog;
  readonly seat: Seat;
  readonly order: Order;
  readonly stamp: Stamp;
  /** Fresh and secret, for a new ruling's dice. */
  readonly seed: string;
  readonly seats: TaskEither<Fault, readonly Seat[]>;
  readonly judging: Judging;
}

export function plan(sent: Planning): TaskEither<Fault, Transition> {
  const planning = sent.order.share ? { ...sent, order: { ...sent.order, secret: true } } : sent;
  const { log, order } = planning;
  return async () => {
    const planned = await planOrder(planning)();
    if (E.isLeft(planned)) return planned;
    const tooMany = checkPending(sent.seat, planned.right);
    if (tooMany) return E.left(tooMany);
    const shared = await withShare(planning, withRevisedShares(log, planned.right))();
    return E.isLeft(shared) ? shared : withVerdicts(log, shared.right, order.reason)();
  };
}

function planOrder(planning: Planning): TaskEither<Fault, Transition> {
  const { log, seat, order, seed, stamp } = planning;
  const { command } = order;
  const isGm = seat.role === "gm";
  const { id, missing } = log.rules.description;
  const refusal =
    (missing && needsRules(id)) ??
    checkOrder(seat, order) ??
    checkOptions(order) ??
    checkAllowance(log, seat, order, stamp.time);
  if (refusal) return TE.left(refusal);
  if (isMail(command)) return planMail(planning, command);
  switch (command.type) {
    case "undo":
    case "redo":
      return pipe(
        command.asOf === undefined ? TE.right(undefined) : checkNothingSince(log, seat, command.asOf),
        TE.flatMap(() => undoIntent(log, seat, command.type, command.ruling)),
        TE.flatMap((intent) => (isGm ? carryOut(planning, intent) : request(planning, intent))),
      );
    case "amend":
      return TE.flatMap(amendIntent(log, command, order), (intent) => carryOut(planning, intent));
    case "answer":
      return TE.flatMap(answerIntent(log, seat, command), (intent) =>
        isGm || intent.type === "rule" ? carryOut(planning, intent) : playersAnswer(planning, intent),
      );
    case "grant":
    case "decline":
      return settle(planning, command.request, command.type === "grant");
    default: {
      const wanted = { rules: log.rules, seat, order, command };
      if (order.before !== undefined) return insert(planning, wanted, order.before);
      const intent = ruleIntent(wanted, log.state, seed);
      if (E.isLeft(intent)) return TE.left(intent.left);
      if (!isGm && CHANGES.includes(command.type)) return playersChange(planning, { ...intent.right, seed });
      return !isGm && command.type === "rest" ? request(planning, intent.right) : carryOut(planning, intent.right);
    }
  }
}

function checkOptions({ command, before, secret, dice }: Order): Refusal {
  if (makesRuling(command)) return undefined;
  if (before !== undefined || secret)
    return fault("invalid", `A new ruling can be secret or inserted, but not ${command.type}.`);
  return command.type !== "amend" && dice?.length ? fault("invalid", `${command.type} takes no dice.`) : undefined;
}

const judged = (
  { log, order }: Planning,
  state: State,
  { command, inputs }: RuleIntent,
  seed: string,
): Result<Ruling> =>
  pipe(
    decide(log.rules, state, command, { seed, inputs }),
    E.map((events) => {
      const audience = { secret: order.secret || undefined };
      return { number: log.head.rulings + 1, seed, command, inputs, audience, status: "applied", events };
    }),
  );

function ruled({ log, stamp }: Planning, draft: Ruling): Transition {
  const { rules, head, state } = log;
  const { ruling, after } = placed(rules, draft, state, head.shownRulings + 1);
  const shown = stamp.settles || ruling.audience.shownAs !== undefined ? head.shown + 1 : undefined;
  return { commit: { type: "Ruled", shown, ...stamp, ruling }, before: state, after };
}

function carryOut(planning: Planning, intent: Intent, inserted?: Ruling): TaskEither<Fault, Transition> {
  const { log, order, stamp, seed, judging } = planning;
  if (intent.type === "rule")
    return TE.fromEither(
      E.map((draft: Ruling) => ruled(planning, draft))(judged(planning, log.state, intent, intent.seed ?? seed)),
    );
  return TE.flatMap(withKept(log, intent, order.keep), (whole) =>
    revise(log, stamp, whole, { inserted, reason: order.reason, judging }),
  );
}

function insert(planning: Planning, wanted: NewRuling, before: RulingNumber): TaskEither<Fault, Transition> {
  const { log } = planning;
  const inserted = (anchor: RulingInContext, timeline: readonly RulingHistory[]): Result<Ruling> => {
    const siblings = timeline.filter(({ ruling }) => ruling.before === before);
    // Derived, not fresh, so that every preview of this insertion shows the dice that its commit will have.
    const seed = digest(`${anchor.ruling.seed}#before/${siblings.length}`, 32);
    return pipe(
      ruleIntent(wanted, underPresentNames(anchor.before, log.state), seed),
      E.flatMap((intent) => judged(planning, anchor.before, intent, seed)),
      E.map((ruling) => ({ ...ruling, before, place: placeOf(anchor.ruling) })),
    );
  };
  return pipe(
    findInContext(log, GM_VIEWPOINT, before),
    TE.flatMap((anchor) =>
      TE.flatMapEither(log.timeline(chapterOf(placeOf(anchor.ruling))), (timeline) => inserted(anchor, timeline)),
    ),
    TE.flatMap((ruling) => carryOut(planning, { type: "revise", action: "insert", edits: [] }, ruling)),
  );
}

const request = ({ log, seat, stamp }: Planning, intent: Intent): TaskEither<Fault, Transition> =>
  TE.tap(requested(log, stamp, intent), ({ commit }) => checkRequest(log, seat, commit));

/** A name that only the GM sees to be taken is for the GM to explain. */
function playersChange(planning: Planning, intent: RuleIntent): TaskEither<Fault, Transition> {
  if (!needsNoAsking(planning.log.state, intent.command)) return request(planning, intent);
  return pipe(
    carryOut(planning, intent),
    TE.orElse((why) => (why.code === "name-taken" ? request(planning, intent) : TE.left(why))),
  );
}

/**
 * An answer may bring the app's dice into play, and a refusal would let the player look at them for nothing. So once it
 * is judged it is always stored: as a revision, or as a request where that would make a ruling lapse or cannot be made.
 * Numbers that come with a benefit are a request too. All players read a request, so of a secret roll the GM gets a letter.
 */
function playersAnswer(planning: Planning, intent: RevisionIntent): TaskEither<Fault, Transition> {
  const { log, seat, stamp, order, judging } = planning;
  const { ruling = 0, patch } = intent.edits[0] ?? {};
  const answer = Object.values(patch?.inputs ?? {})[0] ?? {};
  const isPlain = !hasNumbers(answer);
  const toTheGm = (revision?: Transition): TaskEither<Fault, Transition> => {
    if (!log.state.pending.some((one) => one.ruling === ruling && one.secret))
      return requested(log, stamp, intent, revision);
    const named = { ...answer, on: answer.on?.map((id) => nameIn(log.state, id) ?? "") };
    const letter: Letter = { type: "answer", from: addressOf(seat), to: [GM_ADDRESS], ruling, answer: named };
    return TE.right(mailed(planning, { letters: [letter] }));
  };
  const tried = pipe(
    revise(log, stamp, intent, { reason: order.reason, judging }),
    TE.orElseW((why) => (blame(why) === "failed" ? TE.left(why) : TE.right(undefined))),
  );
  return pipe(
    checkUnanswered(log, intent),
    // What numbers would do is not shown beforehand, or a player could try them on a masked foe for nothing.
    TE.flatMap(() => (isPlain ? tried : TE.right(undefined))),
    TE.flatMap((revision) =>
      revision?.lapses.length === 0 ? TE.right<Fault, Transition>(revision) : toTheGm(revision),
    ),
  );
}

const settle = (planning: Planning, id: Shown, grants: boolean): TaskEither<Fault, Transition> =>
  TE.flatMap(openRequest(planning.log, id), (asked) => {
    const { head, state } = planning.log;
    const stamp = { ...planning.stamp, settles: { request: id, seat: asked.seat, by: asked.by ?? "" } };
    if (grants) return TE.flatMap(granted(planning.log, asked), (intent) => carryOut({ ...planning, stamp }, intent));
    return TE.right({ commit: { ...stamp, type: "Declined", shown: head.shown + 1 }, before: state, after: state });
  });
