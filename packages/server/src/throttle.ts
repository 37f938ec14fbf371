// What one seat may ask of the server: a token bucket for how much in a second, and a count of how much at once.
// How long its calls take is not counted here. Seats take turns at a table, and long work runs in slices.

import type { Result } from "@castlog/core";
import { refuse } from "@castlog/core";
import type { Limits } from "./limits.ts";

const BURST_SECONDS = 2;
const CALL_BYTES = 2 ** 15;

interface Account {
  tokens: number;
  at: number;
  inFlight: number;
}

export class Throttle {
  private readonly accounts = new Map<string, Account>();

  constructor(private readonly limits: Limits) {}

  async run<A>(seat: string, bytes: number, call: () => Promise<Result<A>>): Promise<Result<A>> {
    const { callsPerSecond, callsInFlight } = this.limits;
    const account = this.accountOf(seat);
    if (account.tokens < 1)
      return refuse("rate-limited", `A seat may make ${callsPerSecond} calls a second. Nothing was done.`);
    if (account.inFlight >= callsInFlight)
      return refuse("rate-limited", `A seat may wait for ${callsInFlight} calls at once. Nothing was done.`);
    // The largest order leaves room for the calls that ask after it.
    const cost = Math.min(1 + Math.floor(bytes / CALL_BYTES), Math.ceil(callsInFlight / 2));
    account.tokens -= cost;
    account.inFlight += cost;
    try {
      return await call();
    } finally {
      account.inFlight -= cost;
    }
  }

  /** Forgets the seats that have been quiet for long enough to start afresh. */
  sweep(): void {
    for (const [seat, { at, inFlight }] of this.accounts)
      if (inFlight === 0 && performance.now() - at > BURST_SECONDS * 1000) this.accounts.delete(seat);
  }

  private accountOf(seat: string): Account {
    const { callsPerSecond } = this.limits;
    const [now, full] = [performance.now(), callsPerSecond * BURST_SECONDS];
    const account = this.accounts.get(seat) ?? { tokens: full, at: now, inFlight: 0 };
    this.accounts.set(seat, account);
    account.tokens = Math.min(full, account.tokens + ((now - account.at) / 1000) * callsPerSecond);
    account.at = now;
    return account;
  }
}
