import type { JSX } from "preact";
import { justConfirmed, unanswered } from "./orders.ts";
import { connected } from "./seat.ts";

export function Status(): JSX.Element {
  const waiting = unanswered.value;
  const [kind, text] = !connected.value
    ? ["offline", waiting ? `Offline: ${waiting} to send` : "Offline: waiting"]
    : waiting
      ? ["sent", "Sent…"]
      : justConfirmed.value
        ? ["confirmed", "Confirmed"]
        : ["live", "Live"];
  return (
    <span class={`status ${kind}`} role={kind === "offline" ? "alert" : undefined}>
      {text}
    </span>
  );
}
