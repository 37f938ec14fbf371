// A long revision would lose every race against another process that keeps writing. So after it has lost twice, it stores
// a `Reserved` commit, and the others wait until it is done or that time is up. Safety never rests on this: only the
// store's check of the expected position decides who appends.

import type { Fault, Result } from "@castlog/core";
import type { Environment } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import type { TableLog } from "../log/table-log.ts";
import type { Judging } from "../revising/judging.ts";

const LONGEST_MILLISECONDS = 60_000;
const POLL_MILLISECONDS = 20;

/** Several times what the walk should take, and more after each race that it lost all the same. */
export const timeToReserve = ({ walked }: Judging, lost: number): number =>
  Math.min(LONGEST_MILLISECONDS, Math.ceil((1000 + walked / 5) * (lost - 1)));

export async function waitOutReservation(
  log: TableLog,
  { now, sleep }: Environment,
  catchUp: TaskEither<Fault, unknown>,
): Promise<Result<unknown>> {
  const { seq, time, reservedFor } = log.head;
  // The clock that wrote `time` may be far ahead of this one, so the wait is counted too.
  for (let left = Math.min(reservedFor, LONGEST_MILLISECONDS); left > 0; left -= POLL_MILLISECONDS) {
    if (log.head.seq !== seq || now() > time + reservedFor) break;
    await sleep(POLL_MILLISECONDS);
    const caughtUp = await catchUp();
    if (E.isLeft(caughtUp)) return caughtUp;
  }
  return E.right(undefined);
}
