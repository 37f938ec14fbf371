import type { Fault, Result, Task } from "@castlog/core";
import type Database from "better-sqlite3";
import * as E from "fp-ts/lib/Either.js";

interface Write {
  /** Runs inside the transaction, and gives what acknowledges it afterwards. */
  readonly run: () => () => void;
  readonly fail: (fault: Fault) => void;
}

/** Puts all the writes of one turn of the event loop into one transaction, so that they share one sync to disk. */
export class Writer {
  private waiting: Write[] = [];
  private readonly transaction: Database.Transaction<(writes: readonly Write[]) => (() => void)[]>;

  constructor(
    db: Database.Database,
    private readonly faultOf: (error: unknown) => Fault,
  ) {
    this.transaction = db.transaction((writes) => writes.map(({ run }) => run()));
  }

  /** Resolves only once the write is on disk. */
  write<A>(action: () => A): Task<A> {
    return () =>
      new Promise<Result<A>>((resolve) => {
        const run = (): (() => void) => {
          const value = action();
          return () => resolve(E.right(value));
        };
        if (this.waiting.push({ run, fail: (fault) => resolve(E.left(fault)) }) === 1) setImmediate(() => this.flush());
      });
  }

  flush(): void {
    const writes = this.waiting;
    if (writes.length === 0) return;
    this.waiting = [];
    try {
      for (const acknowledge of this.transaction.immediate(writes)) acknowledge();
    } catch (error) {
      for (const { fail } of writes) fail(this.faultOf(error));
    }
  }
}
