import * as E from "fp-ts/lib/Either.js";
import type { Table } from "./calls.ts";
import type { Environment } from "./environment.ts";

const POLL_MILLISECONDS = 200;

/** Tells `listener` how far a long revision has come, for as long as `sending` is not settled. */
export async function reportingProgress<A>(
  table: Pick<Table, "progress">,
  id: string | undefined,
  sending: Promise<A>,
  { sleep }: Pick<Environment, "sleep">,
  listener: (share: number) => void,
): Promise<A> {
  let isOver = false;
  void (async () => {
    for (await sleep(POLL_MILLISECONDS); !isOver; await sleep(POLL_MILLISECONDS)) {
      const progress = await table.progress({ id })();
      if (E.isLeft(progress)) return;
      if (!isOver && progress.right.share !== undefined) listener(progress.right.share);
    }
  })();
  return sending.finally(() => {
    isOver = true;
  });
}
