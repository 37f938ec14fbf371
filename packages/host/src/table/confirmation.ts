// A revision that reaches other rulings is previewed first, and what is committed is what was previewed.

import type { Refusal } from "@castlog/core";
import { fault } from "@castlog/core";
import type { Order, Receipt, Seat } from "@castlog/protocol";
import type { TableLog } from "../log/table-log.ts";
import type { Revision } from "../revising/revision.ts";
import { previewOf, tokenOf } from "../revising/revision.ts";
import type { Transition } from "../revising/transition.ts";
import { receiptOf } from "./receipts.ts";

const isRevision = (transition: Transition): transition is Revision => "reaches" in transition;

export async function dryReceipt(log: TableLog, seat: Seat, transition: Transition): Promise<Receipt> {
  const receipt = receiptOf(log.rules, seat, transition);
  const { lines } = receipt;
  const preview = isRevision(transition)
    ? previewOf(log.rules, transition, lines, await tokenOf(log, transition, lines))
    : undefined;
  return { ...receipt, status: "preview", cursor: undefined, preview };
}

/** An answer to a pending roll never asks. */
export function needsConfirming(transition: Transition, seat: Seat, order: Order): transition is Revision {
  const { command, confirm, dryRun } = order;
  const mayAsk = !dryRun && confirm !== true && seat.role === "gm" && command.type !== "answer";
  return mayAsk && isRevision(transition) && Boolean(confirm || transition.reaches);
}

export async function checkConfirmed(
  log: TableLog,
  revision: Revision,
  seat: Seat,
  { confirm }: Order,
): Promise<Refusal> {
  const { lines } = receiptOf(log.rules, seat, revision);
  const token = await tokenOf(log, revision, lines);
  if (confirm === token) return undefined;
  const preview = previewOf(log.rules, revision, lines, token);
  const refusal = confirm
    ? fault("preview-changed", "Play has changed the result since that preview. Nothing was stored.")
    : fault("needs-confirmation", "This changes more than the one ruling, so it needs confirming. Nothing was stored.");
  return { ...refusal, preview };
}
