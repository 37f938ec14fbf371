export interface Limits {
  /** Of a request's body, or of a WebSocket message. */
  readonly messageBytes: number;
  readonly importBytes: number;
  readonly connections: number;
  readonly connectionsPerSeat: number;
  /** For each seat, which may also use a few seconds' worth at once. */
  readonly callsPerSecond: number;
  /** A reader this far behind is dropped. It catches up from its cursor. */
  readonly backlogBytes: number;
  readonly helloMilliseconds: number;
  readonly idleTableMilliseconds: number;
}

export const LIMITS: Limits = {
  messageBytes: 2 ** 20,
  importBytes: 2 ** 31,
  connections: 20_000,
  connectionsPerSeat: 200,
  callsPerSecond: 1000,
  backlogBytes: 8 * 2 ** 20,
  helloMilliseconds: 10_000,
  idleTableMilliseconds: 5 * 60_000,
};

const BURST_SECONDS = 2;

/** A token bucket for each seat. */
export class Throttle {
  private readonly buckets = new Map<string, { tokens: number; at: number }>();

  constructor(private readonly perSecond: number) {}

  allows(seat: string): boolean {
    const now = performance.now();
    const full = this.perSecond * BURST_SECONDS;
    const bucket = this.buckets.get(seat) ?? { tokens: full, at: now };
    this.buckets.set(seat, bucket);
    bucket.tokens = Math.min(full, bucket.tokens + ((now - bucket.at) / 1000) * this.perSecond);
    bucket.at = now;
    if (bucket.tokens < 1) return false;
    bucket.tokens--;
    return true;
  }

  /** Forgets the buckets that have filled up again. */
  sweep(): void {
    for (const [seat, { at }] of this.buckets)
      if (performance.now() - at > BURST_SECONDS * 1000) this.buckets.delete(seat);
  }
}
