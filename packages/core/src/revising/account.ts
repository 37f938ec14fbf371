// What one commit did to the table, whether it is only planned or was stored long ago.
import type { State } from "../casters/state.ts";
import type { Ledger } from "../log/ledger.ts";
import type { Commit } from "../timeline/commit.ts";
import { after } from "../timeline/ruling.ts";
import { type Rewrite, retrace } from "./rewrite.ts";

export interface Account {
  readonly commit: Commit;
  readonly before: State;
  readonly after: State;
  readonly rewrite?: Rewrite;
  readonly warnings?: readonly string[];
}

/** The account of a stored commit, given the table before it. */
export async function accountOf(ledger: Ledger, commit: Commit, before: State): Promise<Account> {
  if (commit.type !== "Revised")
    return { commit, before, after: commit.type === "Ruled" ? after(before, commit.ruling) : before };
  const rewrite = await retrace(ledger, commit);
  return { commit, before, after: rewrite.state, rewrite };
}
