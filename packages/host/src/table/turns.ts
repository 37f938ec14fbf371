// One thing happens at a table at a time. Each seat's work keeps its order, and the seats take turns. So a seat that asks
// for a thousand things holds up another for the length of one.

import type { SeatId } from "@castlog/protocol";

type Job = () => Promise<void>;

export class Turns {
  /** The seat whose turn is next comes first. */
  private readonly waiting = new Map<SeatId, Job[]>();
  private running: Promise<void> | undefined;

  get isIdle(): boolean {
    return this.running === undefined;
  }

  /** `work` must not reject. */
  take<A>(seat: SeatId, work: () => Promise<A>): Promise<A> {
    return new Promise((done) => {
      const job: Job = async () => done(await work());
      if (!this.waiting.get(seat)?.push(job)) this.waiting.set(seat, [job]);
      this.running ??= Promise.resolve().then(() => this.run());
    });
  }

  async idle(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    // A map's iterator also visits what is added meanwhile.
    for (const [seat, jobs] of this.waiting) {
      await jobs.shift()?.();
      this.waiting.delete(seat);
      if (jobs.length) this.waiting.set(seat, jobs);
    }
    this.running = undefined;
  }
}
