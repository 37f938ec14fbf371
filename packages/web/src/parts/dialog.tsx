import { signal } from "@preact/signals";
import { X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ModeBanner } from "../table/mode.tsx";
import { IconButton } from "./icon.tsx";
import { layers, Toasts } from "./toasts.tsx";

const stack = signal<readonly { readonly key: number; readonly content: JSX.Element }[]>([]);
let count = 0;
/** Where the keyboard goes back to when the last dialog closes. */
let outside: HTMLElement | undefined;

const hasTyping = (dialog: Element | null | undefined): boolean => Boolean(dialog?.querySelector("form[data-edited]"));

/** A dialog that has been typed in stays under the new one, to come back to. Any other makes way. */
export function open(content: JSX.Element): void {
  const isKept = hasTyping([...document.querySelectorAll("dialog[open]")].at(-1));
  stack.value = [...(isKept ? stack.value : stack.value.slice(0, -1)), { key: count++, content }];
}

export function close(): void {
  stack.value = stack.value.slice(0, -1);
}

export function closeAll(): void {
  stack.value = [];
}

/** For when the screen under them changes. One that has been typed in stays. */
export function closeUntouched(): void {
  if (!hasTyping(document.querySelector("dialog[open]"))) closeAll();
}

export const Dialogs = (): JSX.Element => (
  <>
    {stack.value.map(({ key, content }) => (
      <div key={key}>{content}</div>
    ))}
  </>
);

/** Shows it, and gives a function that hands the keyboard back. */
function showModal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  if (opener instanceof HTMLElement && opener !== document.body && !opener.closest("dialog")) outside = opener;
  dialog.showModal();
  // Left to itself, the focus would be on Close, where a second Enter would undo the first.
  if (!dialog.querySelector("[autofocus]")) dialog.querySelector("h2")?.focus();
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  return () =>
    queueMicrotask(() => {
      const back = document.querySelector("dialog[open]") ? opener : outside;
      if (back instanceof HTMLElement) back.focus();
    });
}

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** What it is about has left the table, or this seat's view. These words then take the place of its contents. */
  readonly gone?: string | false;
  /** What is entered in it takes a moment to enter again, so closing it does not ask first. */
  readonly casual?: boolean;
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, wide, gone, casual, onClose = close, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(() => {
    const restore = ref.current && showModal(ref.current);
    layers.value = [...layers.value, ref];
    return () => {
      layers.value = layers.value.filter((layer) => layer !== ref);
      restore?.();
    };
  }, []);
  // What had the keyboard may have just gone.
  useLayoutEffect(() => void (document.activeElement === document.body && ref.current?.querySelector("h2")?.focus()));
  function leave(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    if (hasTyping(ref.current) && !isAsking && !casual) setAsking(true);
    else onClose();
  }
  return (
    <dialog
      ref={ref}
      class={wide ? "wide" : ""}
      aria-label={title}
      onCancel={(event) => event.target === ref.current && leave(event)}
      onKeyDown={(event) => event.key === "Escape" && leave(event)}
      onInput={() => setAsking(false)}
      onClose={onClose}
    >
      <header>
        <h2 tabIndex={-1}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={leave} />
      </header>
      {isAsking && (
        <p class="banner warning" role="alert">
          What you typed is not saved.
          <button type="button" onClick={onClose}>
            Discard it
          </button>
          <button type="button" onClick={() => setAsking(false)}>
            Keep editing
          </button>
        </p>
      )}
      <ModeBanner />
      <div class="body">
        {gone ? (
          <p class="empty" role="alert">
            {gone}
          </p>
        ) : (
          children
        )}
      </div>
      <Toasts layer={ref} />
    </dialog>
  );
}
