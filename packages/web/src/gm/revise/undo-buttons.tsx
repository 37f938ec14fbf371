import { printOrder } from "@castlog/protocol";
import { Redo2, Undo2 } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../../parts/icon.tsx";
import { known } from "../../parts/known.ts";
import { useLoaded } from "../../parts/loading.tsx";
import { connected } from "../../table/connection.ts";
import { act } from "../../table/orders.ts";
import { seat, unsent } from "../../table/seat.ts";

/** Offline, the GM's latest action is an order that has yet to go out. */
const latestUnsent = (): (typeof unsent.value)[number] | undefined =>
  connected.value
    ? undefined
    : unsent.value.findLast(({ refusal, sent, order }) => !refusal && !sent && order.command.type !== "undo");

export function takeBack(type: "undo" | "redo"): void {
  const waiting = type === "undo" ? latestUnsent() : undefined;
  if (waiting) seat().calls.cancel(waiting.id);
  else act({ command: { type } }, true);
}

/** Each says what it would take back or bring back. */
export function UndoButtons(): JSX.Element {
  const { calls, cursor, time, rules, state } = seat();
  const found = useLoaded(calls.undoable({}), [cursor, time]);
  const stored = known(found);
  const waiting = latestUnsent();
  const words = waiting ? { ...stored, undo: printOrder(rules, state, waiting.order) } : stored;
  const button = (type: "undo" | "redo", label: string, keys: string): JSX.Element => (
    <button
      type="button"
      class={type}
      data-repeats
      aria-label={`${label} ${words?.[type] ?? ""}`.trim()}
      title={`${label} ${words?.[type] ?? "nothing"} (${keys})`}
      aria-disabled={words && !words[type]}
      onClick={() => takeBack(type)}
    >
      <Icon of={type === "undo" ? Undo2 : Redo2} />
      {type === "undo" && (
        <span>
          {label} <small>{words?.[type]}</small>
        </span>
      )}
    </button>
  );
  return (
    <>
      {button("undo", "Undo", "Ctrl+Z")}
      {button("redo", "Redo", "Ctrl+Shift+Z")}
    </>
  );
}
