// One command id has one result. An order that comes again under its id gets its first receipt again.

import { canonical, digest, type Fault, fault } from "@castlog/core";
import type { Commit, Order, Receipt, Seat } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { commitAt } from "../log/lookup.ts";
import type { TableLog } from "../log/table-log.ts";
import { transitionOf } from "../revising/transition.ts";
import { receiptOf } from "./receipts.ts";

/** Tells an order from another that was sent under the same id. Confirming a previewed order does not make it another. */
export const digestOf = ({ id, command, dice, before, secret, share, reason, keep }: Order): string | undefined =>
  id === undefined ? undefined : digest(canonical([command, dice, before, share ?? secret, reason, keep]), 16);

/** The commit that this seat made under this id, if any. */
export const firstUse =
  (log: TableLog, seat: Seat, id: string): TaskEither<Fault, Commit | undefined> =>
  async () => {
    const seq = await log.caches.findCommand(seat.id, id)();
    if (E.isLeft(seq)) return seq;
    const first = seq.right === undefined ? E.right(undefined) : await commitAt(log, seq.right)();
    return E.isLeft(first) || (first.right?.id === id && first.right.seat === seat.id) ? first : E.right(undefined);
  };

export function receiptAgain(log: TableLog, seat: Seat, order: Order, first: Commit): TaskEither<Fault, Receipt> {
  if (first.digest !== digestOf(order))
    return TE.left(fault("id-reused", `The id "${first.id}" was already used for another command.`));
  return pipe(
    log.stateAsOf(first.seq - 1),
    TE.flatMap((before) => TE.flatMap(log.whole(first), (commit) => transitionOf(log, commit, before))),
    TE.map((transition) => receiptOf(log.rules, seat, transition)),
  );
}
