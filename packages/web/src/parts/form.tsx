import type { Order } from "@castlog/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { connected } from "../table/connection.ts";
import { complain, openPreview, ordersSent, PATIENCE_MILLISECONDS, sayQueued, send } from "../table/orders.ts";
import type { Refused } from "../table/refusals.ts";
import { remedyFor, wordsOf } from "../table/refusals.ts";
import { isGm } from "../table/seat.ts";
import { close } from "./dialog.tsx";

interface FormProps {
  /** `choice` is the value of the button that was pressed. */
  readonly submit: (data: FormData, choice: string) => Promise<Refused | undefined>;
  readonly onChange?: (data: FormData) => void;
  /** By default, the open dialog closes. */
  readonly done?: (form: HTMLFormElement) => void;
  readonly class?: string;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  readonly children: ComponentChildren;
}

/** A form stays under its preview, to go back to. */
const closeUnlessPreviewing = (): void => void (openPreview.value || close());

/** For a form that is part of a screen. */
export const stay = (): void => {};

/** Submits once however often it is tapped, and keeps what was typed when the table refuses. */
export function Form({ submit, onChange, done = closeUnlessPreviewing, children, ...others }: FormProps): JSX.Element {
  const ref = useRef<HTMLFormElement>(null);
  const [refusal, setRefusal] = useState<Refused>();
  const [waiting, setWaiting] = useState(false);
  async function run(start: (form: HTMLFormElement) => Promise<Refused | undefined>): Promise<void> {
    const form = ref.current;
    if (!form || form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const earlier = ordersSent.value;
    const sending = start(form);
    // Only an order is kept and arrives by itself. For anything else the form stays until it is known to be done.
    const isOrder = ordersSent.value > earlier;
    const patience = new Promise<"slow">((slow) =>
      setTimeout(slow, isOrder && !connected.value ? 0 : PATIENCE_MILLISECONDS, "slow"),
    );
    let outcome = await Promise.race([sending, patience]);
    if (outcome === "slow" && !isOrder) {
      setRefusal(undefined);
      setWaiting(true);
      outcome = await sending;
      setWaiting(false);
    }
    form.removeAttribute("aria-busy");
    if (outcome === "slow") {
      void sending.then(complain);
      sayQueued();
    }
    setRefusal(typeof outcome === "object" ? outcome : undefined);
    if (typeof outcome === "object" || !form.isConnected) return;
    if (!openPreview.value) form.removeAttribute("data-edited");
    done(form);
  }
  return (
    <form
      ref={ref}
      {...others}
      autocomplete="off"
      onInput={({ currentTarget: form }) => {
        form.setAttribute("data-edited", "");
        // Its remedy would send the order as it was.
        setRefusal(undefined);
        onChange?.(new FormData(form));
      }}
      onSubmit={(event) => {
        event.preventDefault();
        const { submitter } = event;
        void run((form) => submit(new FormData(form), submitter instanceof HTMLButtonElement ? submitter.value : ""));
      }}
    >
      {children}
      {waiting && (
        <p class="muted" role="status">
          Not done yet. Keep this open until it is.
        </p>
      )}
      {refusal && <RefusalLine refusal={refusal} remedy={(order) => run(() => send(order))} />}
    </form>
  );
}

function RefusalLine({ refusal, remedy }: { refusal: Refused; remedy: (order: Order) => void }): JSX.Element {
  const way = remedyFor(refusal, isGm());
  return (
    <div class="refusal" role="alert">
      <p class="error">{wordsOf(refusal, isGm())}</p>
      {way && (
        <button type="button" onClick={() => remedy(way.order)}>
          {way.label}
        </button>
      )}
    </div>
  );
}

export const textOf = (data: FormData, name: string): string => String(data.get(name) ?? "").trim();
export const allOf = (data: FormData, name: string): string[] =>
  data
    .getAll(name)
    .map((value) => String(value).trim())
    .filter(Boolean);

export const Submit = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <footer>
    <button type="submit" class="primary">
      {children}
    </button>
  </footer>
);
