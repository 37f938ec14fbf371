import type { Refusal, Result } from "@castlog/core";
import { type Fault, fault } from "@castlog/core";
import { CHAPTER, type SeatId } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import { CONFLICT } from "../log/store.ts";

/** An order while it is being judged: how far a long revision has come, and whether its sender still wants it. */
export class Judging {
  /** How many rulings its latest try has walked, and how many it may have to. */
  walked = 0;
  private total = 0;
  private stage: "open" | "withdrawn" | "committing" = "open";

  constructor(
    readonly seat: SeatId,
    readonly id: string | undefined,
  ) {}

  /** Most revisions are over within a chapter, and nobody needs to hear of those. */
  get isLong(): boolean {
    return this.walked > CHAPTER;
  }

  get share(): number | undefined {
    return this.isLong ? this.walked / this.total : undefined;
  }

  reach(walked: number, total: number): void {
    this.walked = walked;
    this.total = total;
  }

  get refusal(): Refusal {
    return this.stage === "withdrawn" ? fault("withdrawn", "It was cancelled, so nothing was changed.") : undefined;
  }

  /** Gives whether that was in time. */
  withdraw(): boolean {
    if (this.stage === "open") this.stage = "withdrawn";
    return this.stage === "withdrawn";
  }

  /** It cannot be withdrawn while the store has it, or once the store has taken it. */
  async committing<A>(append: TaskEither<Fault, A>): Promise<Result<A | typeof CONFLICT>> {
    const { refusal } = this;
    if (refusal) return E.left(refusal);
    this.stage = "committing";
    const appended = await append();
    if (E.isRight(appended) && appended.right === CONFLICT) this.stage = "open";
    return appended;
  }
}
