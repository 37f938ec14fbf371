// Sending orders, and saying what became of them.

import { newId, realWorld } from "@castlog/client";
import type { Fault, Preview, Result, TypedStep } from "@castlog/core";
import { fault, refuse } from "@castlog/core";
import type { Order, Receipt } from "@castlog/protocol";
import { isMail, makesRuling, reportingProgress } from "@castlog/protocol";
import { signal } from "@preact/signals";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import type { Toast } from "../parts/toast-list.ts";
import { clearToasts, toast } from "../parts/toasts.tsx";
import { connected } from "./connection.ts";
import type { Refused } from "./refusals.ts";
import { remedyFor, wordsOf } from "./refusals.ts";
import { isGm, logInSight, seat, unsent, view } from "./seat.ts";

/** Longer than this, and an order is left to arrive by itself, so that a bad connection holds nobody in a form. */
export const PATIENCE_MILLISECONDS = 1200;

/** How many orders this page has given. */
export const ordersSent = signal(0);
export const justConfirmed = signal(false);
/** The latest new ruling that was made from this page. */
export const ownRuling = signal<number | undefined>(undefined);

/** How the GM wants the next new ruling placed. */
export const placing = signal<Pick<Order, "before" | "secret" | "share">>({});

/** Whether the next ruling is to be inserted, or secret. */
export const isInMode = (): boolean => Object.values(placing.value).some(Boolean);

/** A revision that waits for the GM to confirm its preview. */
export const openPreview = signal<
  { readonly order: Order; readonly preview: Preview; readonly changed: boolean } | undefined
>(undefined);

/** A long revision from this page, and how much of it has been judged. */
export const underWay = signal<{ readonly order: Order; readonly share: number } | undefined>(undefined);

const DOUBLE_TAP_MILLISECONDS = 600;

let fading: ReturnType<typeof setTimeout> | undefined;
const recent = new Set<string>();

/** The way to take an order back. It names its ruling, or else lasts only while nothing else has happened. */
function takingBack({ ruling }: Receipt, { command }: Order): Toast["action"] {
  const { type } = command;
  if (!isGm() || type === "decline" || isMail(command)) return undefined;
  const back = type === "undo" ? "redo" : "undo";
  const { cursor } = seat();
  const isLatest = (): boolean => view.value?.cursor === cursor;
  return {
    label: back === "redo" ? "Redo" : "Undo",
    offered: () => ruling !== undefined || isLatest(),
    run: () => act({ command: { type: back, ruling: isLatest() ? undefined : ruling } }),
  };
}

function confirmed(receipt: Receipt, order: Order): void {
  if (order.command.type === "read") return;
  if (order.before !== undefined || order.secret) placing.value = {};
  const { lines, warnings = [], tone, changes, ruling } = receipt;
  const isOwnCard = (ruling !== undefined && !changes) || (order.command.type === "answer" && changes?.length === 1);
  const isOnShow = logInSight.value && isOwnCard && (isGm() || !["dice", "say"].includes(order.command.type));
  if (!isOnShow) toast({ lines, tone, topic: "own", action: takingBack(receipt, order) });
  if (warnings.length) toast({ lines: warnings, tone: "bad" });
  if (order.before === undefined) ownRuling.value = receipt.ruling;
  justConfirmed.value = true;
  clearTimeout(fading);
  fading = setTimeout(() => (justConfirmed.value = false), 2500);
}

/** These are no news: the order was cancelled, another tab has dealt with it, or it waits for the next visit. */
const isSilent = ({ code }: Fault): boolean => code === "withdrawn" || code === "closed";

/** An order that comes back as a preview has not been carried out either. */
const UNCONFIRMED = fault("needs-confirmation", "It changes earlier rulings, so it waits for you to see the preview.");

function hold(order: Order, outcome: Result<Receipt>): void {
  const refusal = E.isLeft(outcome) && !outcome.left.preview ? outcome.left : UNCONFIRMED;
  // An id is reused only by a second try at an order that another tab has meanwhile got through.
  if (refusal.code === "id-reused") toast({ lines: ["The table already has that order."] });
  else if (!isSilent(refusal)) seat().calls.hold(order, refusal);
  justConfirmed.value = false;
}

/** A bare undo or redo may wait a long time, and must not then take back what its sender never saw. */
const pinned = (command: Order["command"]): Order["command"] =>
  (command.type === "undo" || command.type === "redo") && command.ruling === undefined
    ? { asOf: seat().cursor, ...command }
    : command;

export function sayQueued(): void {
  if (underWay.value || unsent.value.every(({ refusal }) => refusal)) return;
  const kept = unsent.value.some(({ volatile }) => volatile) ? "It is kept while this page stays open" : "It is kept";
  const line = `Not confirmed yet. ${kept}, and goes to the table by itself, so do not enter it again.`;
  toast({ lines: [line], topic: "own" });
}

/**
 * Gives a refusal that comes at once, for the caller to show. One that comes after the caller's form has gone is held
 * in view with its dice. A revision that needs confirming opens its preview.
 */
export async function send(wanted: Order): Promise<Refused | undefined> {
  const { before, secret, share } = makesRuling(wanted.command) && !wanted.id ? placing.value : {};
  const order = {
    ...wanted,
    command: pinned(wanted.command),
    id: wanted.id ?? newId(),
    before: wanted.before ?? before,
    secret: wanted.secret ?? secret,
    share: wanted.share ?? (wanted.secret === false ? undefined : share),
  };
  const { calls } = seat();
  const deadline = connected.value ? Date.now() + PATIENCE_MILLISECONDS : 0;
  ordersSent.value++;
  const sending = calls.send(order)();
  if (!connected.value) sayQueued();
  // The next order must not go in secret or into the past as well, just because this one is still on its way.
  const disarm = (): void => {
    if (before !== undefined || secret) placing.value = {};
  };
  const slow = setTimeout(disarm, Math.max(0, deadline - Date.now()));
  const show = (share: number): void => {
    underWay.value = { order, share };
  };
  const outcome = await (isGm() ? reportingProgress(calls, order.id, sending, realWorld, show) : sending);
  const wasWatched = underWay.value?.order === order;
  if (wasWatched) underWay.value = undefined;
  clearTimeout(slow);
  if (!view.value) return undefined;
  const preview = E.isLeft(outcome) ? outcome.left.preview : outcome.right.preview;
  const changed = E.isLeft(outcome) && outcome.left.code === "preview-changed";
  const isLate = Date.now() >= deadline;
  if (preview) {
    if (isLate && (!wasWatched || openPreview.value)) hold(order, outcome);
    if (!isLate || !openPreview.value) openPreview.value = { order: { ...order, dryRun: undefined }, preview, changed };
  } else if (E.isLeft(outcome)) {
    // As it was wanted, so that its remedy goes by the mode that shows when that is pressed.
    if (!isLate && !isSilent(outcome.left)) return { ...outcome.left, order: wanted };
    hold(order, outcome);
  } else if (outcome.right.status === "preview")
    toast({ lines: ["A dry run; nothing is stored.", ...outcome.right.lines] });
  else confirmed(outcome.right, order);
  return undefined;
}

/** Nothing that was meant for one table may follow the GM to another. */
export function forgetOrders(): void {
  placing.value = {};
  openPreview.value = undefined;
  clearToasts();
}

/** For a refusal that has no form to show in. */
export function complain(refusal: Refused | undefined): void {
  if (!refusal) return;
  const way = remedyFor(refusal, isGm());
  const action = way && { label: way.label, run: () => act(way.order) };
  toast({ lines: [wordsOf(refusal, isGm())], error: true, action });
}

/** Several steps as one ruling, or nothing if there are none. */
export const sendSteps = async (steps: readonly TypedStep[]): Promise<Refused | undefined> =>
  steps[0] && send({ command: steps.length > 1 ? { type: "batch", steps } : steps[0] });

/** For a change that is no order, such as revoking a seat. Nothing keeps it through a reload, so it is not left to wait. */
export async function whileOnline<A>(call: TaskEither<Fault, A>): Promise<Result<A>> {
  return connected.value
    ? call()
    : refuse("unreachable", "The table cannot be reached, so nothing was changed. Try again once it is back.");
}

/** For a button. Two quick presses are one order, unless the button is one that people press again and again on purpose. */
export function act(order: Order, repeats = false): void {
  const key = JSON.stringify(order);
  if (recent.has(key)) return;
  if (!repeats) recent.add(key);
  void send(order).then((refusal) => {
    complain(refusal);
    setTimeout(() => recent.delete(key), DOUBLE_TAP_MILLISECONDS);
  });
}

/** A held order that is refused again stays held. */
export async function retry(order: Order & { readonly id: string }): Promise<void> {
  const refusal = await send(order);
  if (!refusal) return;
  const { order: _, ...why } = refusal;
  hold(order, E.left(why));
}

export function reportResent(order: Order, outcome: Result<Receipt>): void {
  if (!view.value || (E.isRight(outcome) && order.dryRun && !outcome.right.preview)) return;
  if (E.isLeft(outcome) || outcome.right.preview) hold(order, outcome);
  else toast({ lines: outcome.right.lines, tone: outcome.right.tone });
}
