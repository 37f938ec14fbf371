// Sending orders, and saying what became of them.
import { consenting, type Fault, type Order, type Preview, type Receipt, type Result, revises } from "@castlog/core";
import { signal } from "@preact/signals";
import * as E from "fp-ts/lib/Either.js";
import { swallowNextTap } from "../parts/tapping.ts";
import { type Toast, toast } from "../parts/toasts.tsx";
import { connected, isGm, seat, view } from "./seat.ts";

/** Orders that are sent and not yet answered. */
export const unanswered = signal(0);
export const justConfirmed = signal(false);
/** The latest new ruling that was made from this page. */
export const ownRuling = signal<number | undefined>(undefined);

/** How the GM wants the next new ruling placed. */
export const placing = signal<Pick<Order, "before" | "secret">>({});

/** A revision that waits for the GM to confirm its preview. */
export const asking = signal<
  { readonly order: Order; readonly preview: Preview; readonly changed: boolean } | undefined
>(undefined);

const DOUBLE_TAP_MILLISECONDS = 600;

let fading: ReturnType<typeof setTimeout> | undefined;
const recent = new Set<string>();

/** The way to take an order back. It names its ruling, or else lasts only while nothing else has happened. */
function takingBack({ ruling }: Receipt, { command: { type } }: Order): Toast["action"] {
  if (!isGm() || type === "decline") return undefined;
  const back = type === "undo" ? "redo" : "undo";
  const { cursor } = seat();
  const offered = (): boolean => ruling !== undefined || view.value?.cursor === cursor;
  return { label: back === "redo" ? "Redo" : "Undo", offered, run: () => act({ command: { type: back, ruling } }) };
}

function confirmed(receipt: Receipt, order: Order): void {
  if (order.before !== undefined || order.secret) placing.value = {};
  toast({
    lines: [...receipt.lines, ...(receipt.warnings ?? [])],
    tone: receipt.tone,
    action: takingBack(receipt, order),
  });
  if (order.before === undefined) ownRuling.value = receipt.ruling;
  justConfirmed.value = true;
  clearTimeout(fading);
  fading = setTimeout(() => (justConfirmed.value = false), 2500);
}

/** A cast that wants only consent is offered again with it, so that no die has to be entered twice. */
function refused(fault: Fault, order: Order): Fault | undefined {
  const { remedy } = fault;
  const { command } = order;
  if (!remedy || (command.type !== "cast" && command.type !== "batch")) return fault;
  const run = (): void => act({ ...order, command: consenting(command, remedy) });
  return void toast({
    lines: [wordsOf(fault)],
    error: true,
    action: { label: `Pay ${remedy.value} HP and cast`, run },
  });
}

export const sayQueued = (): void =>
  toast({ lines: ["Not confirmed yet. It is kept, and goes to the table by itself, so do not enter it again."] });

/** Gives the refusal, if there is one for the caller to show. A revision that needs confirming opens its preview. */
export async function send(given: Order): Promise<Fault | undefined> {
  const { before, secret } = revises(given.command) ? {} : placing.value;
  const order = { ...given, before: given.before ?? before, secret: given.secret ?? secret };
  unanswered.value++;
  if (!connected.value) sayQueued();
  const outcome = await seat().calls.send(order)();
  unanswered.value--;
  const preview = E.isLeft(outcome) ? outcome.left.preview : outcome.right.preview;
  const changed = E.isLeft(outcome) && outcome.left.code === "preview-changed";
  if (preview) asking.value = { order: { ...order, dryRun: undefined }, preview, changed };
  else if (E.isLeft(outcome)) return refused(outcome.left, order);
  else if (outcome.right.status === "preview")
    toast({ lines: ["A dry run; nothing is stored.", ...outcome.right.lines] });
  else confirmed(outcome.right, order);
  return undefined;
}

/** Nothing that was meant for one table may follow the GM to another. */
export function forgetOrders(): void {
  placing.value = {};
  asking.value = undefined;
  toast(undefined);
}

/** Refusals give the command line's way out, which on the page is a control of its own. */
export const wordsOf = ({ message }: Fault): string =>
  message.replace(/ \(--[^)]*\)|: add --[\w-]+(?=\.)| with --[\w-]+(?=\.)|, such as --.*?(?=\.)/g, "");

export const complain = (fault: Fault | undefined): void =>
  void (fault && toast({ lines: [wordsOf(fault)], error: true }));

/** For a button. A double tap is one order, unless the button is one that people press again and again on purpose. */
export function act(order: Order, repeats = false): void {
  const key = JSON.stringify(order);
  if (recent.has(key)) return;
  if (!repeats) {
    recent.add(key);
    swallowNextTap();
  }
  void send(order).then((fault) => {
    complain(fault);
    setTimeout(() => recent.delete(key), DOUBLE_TAP_MILLISECONDS);
  });
}

export function reportResent(_: Order, outcome: Result<Receipt>): void {
  if (E.isLeft(outcome)) complain(outcome.left);
  else toast({ lines: outcome.right.lines, tone: outcome.right.tone });
}
