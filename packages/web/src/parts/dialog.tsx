import type { Fault } from "@castlog/core";
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asking, complain, given, PATIENCE_MILLISECONDS, sayQueued, wordsOf } from "../table/orders.ts";
import { connected } from "../table/seat.ts";
import { swallowNextTap } from "./double-tap.ts";

const stack = signal<readonly { readonly key: number; readonly content: JSX.Element }[]>([]);
let count = 0;
/** Where the keyboard goes back to when the last dialog closes. */
let outside: HTMLElement | undefined;

/** A dialog that has been typed in stays under the new one, to come back to. Any other makes way. */
export function open(content: JSX.Element): void {
  const edited = [...document.querySelectorAll("dialog[open]")].at(-1)?.hasAttribute("data-edited");
  stack.value = [...(edited ? stack.value : stack.value.slice(0, -1)), { key: count++, content }];
}

export function close(): void {
  stack.value = stack.value.slice(0, -1);
}

export function closeAll(): void {
  stack.value = [];
}

export const Dialogs = (): JSX.Element => (
  <>
    {stack.value.map(({ key, content }) => (
      <div key={key}>{content}</div>
    ))}
  </>
);

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, wide, onClose = close, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    if (opener instanceof HTMLElement && opener !== document.body && !opener.closest("dialog")) outside = opener;
    dialog?.showModal();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    return () => {
      swallowNextTap();
      queueMicrotask(() => {
        const back = document.querySelector("dialog[open]") ? opener : outside;
        if (back instanceof HTMLElement) back.focus();
      });
    };
  }, []);
  return (
    <dialog
      ref={ref}
      class={wide ? "wide" : ""}
      aria-label={title}
      onClose={onClose}
      onInput={() => ref.current?.setAttribute("data-edited", "")}
    >
      <header>
        <h2>{title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={onClose}>
          ✕
        </button>
      </header>
      {children}
    </dialog>
  );
}

interface FormProps {
  /** `choice` is the value of the button that was pressed. */
  readonly submit: (data: FormData, choice: string) => Promise<Fault | undefined>;
  readonly onChange?: (data: FormData) => void;
  /** By default, the open dialog closes. */
  readonly done?: () => void;
  readonly children: ComponentChildren;
}

/** A form stays under its preview, to go back to. */
const closeUnlessPreviewing = (): void => void (asking.value || close());

/** Submits once however often it is tapped, and keeps what was typed when the table refuses. */
export function Form({ submit, onChange, done = closeUnlessPreviewing, children }: FormProps): JSX.Element {
  const [error, setError] = useState<string>();
  const [waiting, setWaiting] = useState(false);
  const busy = useRef(false);
  async function submitted(form: HTMLFormElement, button: HTMLElement | null): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    form.setAttribute("aria-busy", "true");
    const earlier = given.value;
    const sending = submit(new FormData(form), button instanceof HTMLButtonElement ? button.value : "");
    // Only an order is kept and arrives by itself. For anything else the form stays until it is known to be done.
    const isOrder = given.value > earlier;
    const patience = new Promise<"slow">((slow) =>
      setTimeout(slow, isOrder && !connected.value ? 0 : PATIENCE_MILLISECONDS, "slow"),
    );
    let outcome = await Promise.race([sending, patience]);
    if (outcome === "slow" && !isOrder) {
      setError(undefined);
      setWaiting(true);
      outcome = await sending;
      setWaiting(false);
    }
    form.removeAttribute("aria-busy");
    busy.current = false;
    if (outcome === "slow") {
      void sending.then(complain);
      sayQueued();
    }
    setError(typeof outcome === "object" ? wordsOf(outcome) : undefined);
    if (typeof outcome !== "object" && form.isConnected) done();
  }
  return (
    <form
      autocomplete="off"
      onInput={(event) => onChange?.(new FormData(event.currentTarget))}
      onSubmit={(event) => {
        event.preventDefault();
        void submitted(event.currentTarget, event.submitter);
      }}
    >
      {children}
      {waiting && (
        <p class="muted" role="status">
          Not done yet. Keep this open until it is.
        </p>
      )}
      {error && (
        <p class="error" role="alert" ref={(line) => line?.scrollIntoView({ block: "nearest" })}>
          {error}
        </p>
      )}
    </form>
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
