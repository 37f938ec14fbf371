// A refusal in the page's words, and the order that would get past it.

import type { TypedStep } from "@castlog/core";
import { consenting, type Fault, type Fix, mapSteps, type Remedy } from "@castlog/core";
import type { Order, OrderCommand } from "@castlog/protocol";

/** With the order that was refused, where there was one. */
export type Refused = Fault & { readonly order?: Order };

/** A form's own fields show what else can be given. */
const FIXES: Partial<Record<Fix["type"], { readonly gm?: string; readonly player?: string }>> = {
  force: { player: "Only the GM can allow that." },
  raise: { gm: "Raise the maximum first." },
  "start-fight": { gm: "Start one first." },
  unarchive: { gm: "To play on, restore it under Settings.", player: "The GM can restore it." },
};

/** A value that does not fit the protocol is named by the last part of its path, such as `command.hours`. */
function messageOf({ message, reason, facts }: Fault): string {
  if (reason !== "malformed") return message;
  const key = String(facts?.path).split(".").at(-1) ?? "";
  return `The ${key.replace(/[A-Z]/g, " $&").toLowerCase()} ${facts?.trouble}.`;
}

export const wordsOf = (refusal: Fault, isGm: boolean): string =>
  [messageOf(refusal), refusal.fix && FIXES[refusal.fix.type]?.[isGm ? "gm" : "player"]].filter(Boolean).join(" ");

const forced = (step: TypedStep): TypedStep =>
  step.type === "cast" || step.type === "check" || step.type === "learn" ? { ...step, force: true } : step;

function forcing(command: OrderCommand): OrderCommand | undefined {
  if (command.type === "answer" || command.type === "amend") return { ...command, force: true };
  const isForceable =
    command.type === "cast" || command.type === "check" || command.type === "learn" || command.type === "batch";
  return isForceable ? mapSteps(command, forced) : undefined;
}

export const priceOf = ({ value, unit, text }: Remedy): string => (unit ? `${value} ${unit}` : text);

/** A button that gets an order past its refusal. */
export interface Way {
  readonly label: string;
  readonly order: Order;
}

export function remedyFor({ order, remedy, fix }: Refused, isGm: boolean): Way | undefined {
  if (!order) return undefined;
  const { command } = order;
  if (remedy && (command.type === "cast" || command.type === "batch"))
    return { label: `Pay ${priceOf(remedy)} and cast`, order: { ...order, command: consenting(command, remedy) } };
  const forcedCommand = isGm && fix?.type === "force" ? forcing(command) : undefined;
  return forcedCommand && { label: "Force it", order: { ...order, command: forcedCommand } };
}
