// Several processes may write to one table. The store lets one append through, and the others catch up and judge again.
//
// A long revision would lose every such race against a process that keeps writing. So after it has lost twice, it stores
// a `Reserved` commit, and the others wait until it is done or that time is up. Safety never rests on this: only the
// store's check of the expected position decides who appends.

import type { Result } from "@castlog/core";
import { type Fault, refuse } from "@castlog/core";
import type { Environment, Receipt } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import { CONFLICT } from "../log/store.ts";
import type { TableLog } from "../log/table-log.ts";
import type { Judging } from "../revising/judging.ts";

/** What one try at a write comes to. */
export type Tried = Result<Receipt | typeof CONFLICT>;

export interface Race {
  readonly log: TableLog;
  readonly environment: Environment;
  readonly judging: Judging;
  readonly catchUp: TaskEither<Fault, unknown>;
  readonly write: (tries: number) => Promise<Tried>;
  /** Stores a `Reserved` commit. One for no time lets the others go on. */
  readonly reserve: (milliseconds: number) => Promise<Tried>;
}

const MOST_TRIES = 200;
const LONGEST_RESERVATION = 60_000;
const POLL_MILLISECONDS = 20;

export async function retrying(race: Race): Promise<Result<Receipt>> {
  const { log, judging, write, catchUp } = race;
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const waited = log.head.reservedFor ? await waitOutReservation(race) : undefined;
    if (waited && E.isLeft(waited)) return waited;
    const tried = await (judging.isLong && tries > 2 ? writeReserved(race, tries) : write(tries));
    if (E.isLeft(tried)) return tried;
    if (tried.right !== CONFLICT) return E.right(tried.right);
    if (tries > 2) await pause(race.environment, Math.min(tries, 20));
    const caughtUp = await catchUp();
    if (E.isLeft(caughtUp)) return caughtUp;
  }
  return refuse("busy", "Others kept writing to this table first. Nothing was stored; try again.");
}

/** It asks for several times what the walk should take, and for more after each race that it lost all the same. */
async function writeReserved({ log, judging, write, reserve }: Race, tries: number): Promise<Tried> {
  const reserved = await reserve(Math.min(LONGEST_RESERVATION, Math.ceil((1000 + judging.walked / 5) * (tries - 2))));
  if (E.isLeft(reserved) || reserved.right === CONFLICT) return reserved;
  const { seq } = log.head;
  const tried = await write(tries);
  if (E.isLeft(tried) && log.head.seq === seq) await reserve(0);
  return tried;
}

async function waitOutReservation({ log, environment, catchUp }: Race): Promise<Result<unknown>> {
  const { seq, time, reservedFor } = log.head;
  // The clock that wrote `time` may be far ahead of this one, so the wait is counted too.
  for (let left = Math.min(reservedFor, LONGEST_RESERVATION); left > 0; left -= POLL_MILLISECONDS) {
    if (log.head.seq !== seq || environment.now() > time + reservedFor) break;
    await environment.sleep(POLL_MILLISECONDS);
    const caughtUp = await catchUp();
    if (E.isLeft(caughtUp)) return caughtUp;
  }
  return E.right(undefined);
}

/** Writers that keep meeting wait for a random moment, so that they fall out of step. */
function pause(environment: Environment, mostMilliseconds: number): Promise<void> {
  const share = Number.parseInt(environment.random().slice(0, 2), 16) / 256;
  return environment.sleep(share * mostMilliseconds);
}
