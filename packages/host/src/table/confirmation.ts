// A revision that reaches other rulings is previewed first, and what is committed is what was previewed.

import type { Refusal, Ruleset } from "@castlog/core";
import { fault } from "@castlog/core";
import type { Order, Receipt, Seat } from "@castlog/protocol";
import type { Revision } from "../revising/revision.ts";
import { previewOf } from "../revising/revision.ts";
import type { Transition } from "../revising/transition.ts";
import { receiptOf } from "./receipts.ts";

const isRevision = (transition: Transition): transition is Revision => "reaches" in transition;

export function dryReceipt(rules: Ruleset, seat: Seat, transition: Transition): Receipt {
  const receipt = receiptOf(rules, seat, transition);
  const preview = isRevision(transition) ? previewOf(rules, transition, receipt.lines) : undefined;
  return { ...receipt, status: "preview", cursor: undefined, preview };
}

/** An answer to a pending roll never asks. */
export function checkConfirmed(rules: Ruleset, transition: Transition, seat: Seat, order: Order): Refusal {
  const { command, confirm, dryRun } = order;
  const mayAsk = !dryRun && confirm !== true && seat.role === "gm" && command.type !== "answer";
  if (!mayAsk || !isRevision(transition) || !(confirm || transition.reaches)) return undefined;
  const { preview } = dryReceipt(rules, seat, transition);
  if (confirm === preview?.token) return undefined;
  const refusal = confirm
    ? fault("preview-changed", "Play has changed the result since that preview. Nothing was stored.")
    : fault("needs-confirmation", "This changes more than the one ruling, so it needs confirming. Nothing was stored.");
  return { ...refusal, preview };
}
