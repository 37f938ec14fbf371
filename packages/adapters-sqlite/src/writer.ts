import type { Fault, Refusal, Result } from "@castlog/core";
import { guarded } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import type { Database } from "./driver.ts";
import { inTransaction } from "./driver.ts";
import { Patience } from "./patience.ts";

interface Write {
  /** Runs inside the transaction, and gives what acknowledges it afterwards. */
  readonly run: () => () => void;
  readonly fail: (fault: Fault) => void;
  readonly durable: boolean;
}

/** Puts all the writes of one turn of the event loop into one transaction, so that they share one sync to disk. */
export class Writer {
  private waiting: Write[] = [];
  private syncing = true;
  private flushed: Promise<void> = Promise.resolve();
  private readonly patience = new Patience();

  constructor(
    private readonly db: Database,
    private readonly faultOf: (error: unknown) => Fault,
    /** Runs before each transaction, and may refuse it. */
    private readonly check: () => Refusal = () => undefined,
  ) {}

  /** Resolves only once the write is on disk. */
  write<A>(action: () => A): TaskEither<Fault, A> {
    return this.enqueue(action, true);
  }

  /** For what can be rebuilt from the log. A power cut may lose it, but never keeps it without all earlier writes. */
  cache<A>(action: () => A): TaskEither<Fault, A> {
    return this.enqueue(action, false);
  }

  private enqueue<A>(action: () => A, durable: boolean): TaskEither<Fault, A> {
    return () =>
      new Promise<Result<A>>((resolve) => {
        const run = (): (() => void) => {
          const value = action();
          return () => resolve(E.right(value));
        };
        const fail = (fault: Fault): void => resolve(E.left(fault));
        if (this.waiting.push({ run, fail, durable }) === 1) setImmediate(() => void this.flush());
      });
  }

  /** Resolves once all that was waiting is written, or has failed to be. */
  flush(): Promise<void> {
    this.flushed = this.flushed.then(() => this.commit());
    return this.flushed;
  }

  private async commit(): Promise<void> {
    const writes = this.waiting;
    if (writes.length === 0) return;
    this.waiting = [];
    const transact = (): Result<(() => void)[]> => {
      const refusal = this.check();
      if (refusal) return E.left(refusal);
      this.setSyncing(writes.some(({ durable }) => durable));
      return E.right(inTransaction(this.db, () => writes.map(({ run }) => run())));
    };
    const written = await guarded(() => this.patience.run(transact), this.faultOf)();
    if (E.isRight(written)) for (const acknowledge of written.right) acknowledge();
    else for (const { fail } of writes) fail(written.left);
  }

  private setSyncing(syncing: boolean): void {
    if (syncing !== this.syncing) this.db.exec(`PRAGMA synchronous = ${syncing ? "FULL" : "NORMAL"}`);
    this.syncing = syncing;
  }
}
