// Toasts have a place of their own in each screen and dialog, so they cover nothing and nothing covers them.

import { signal } from "@preact/signals";
import { X } from "lucide";
import type { JSX } from "preact";
import { IconButton } from "./icon.tsx";
import type { Toast } from "./toast-list.ts";
import { topicOf, withToast } from "./toast-list.ts";

const shown = signal<readonly Toast[]>([]);
const spoken = signal<readonly { readonly key: number; readonly text: string }[]>([]);
let count = 0;

/** The open dialogs, the topmost last. */
export const layers = signal<readonly object[]>([]);

function dismiss(gone: Toast): void {
  shown.value = shown.value.filter((one) => one !== gone);
}

export function toast(next: Toast): void {
  shown.value = withToast(shown.value, next);
  setTimeout(dismiss, next.error ? 12_000 : 7000, next);
}

export function clearToasts(): void {
  shown.value = [];
}

export function announce(text: string): void {
  if (text) spoken.value = [...spoken.value.slice(-4), { key: count++, text }];
}

/** For a screen reader: each ruling as it comes. */
export const Announcements = (): JSX.Element => (
  <aside class="unseen" aria-label="Latest rulings">
    <div role="log" aria-live="polite">
      {spoken.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  </aside>
);

const MOST_LINES = 3;

function One({ of: one }: { of: Toast }): JSX.Element {
  const { lines, error, tone = "", action } = one;
  return (
    <div class={`toast ${error ? "dire" : tone}`} role={error ? "alert" : undefined}>
      <div>
        {lines.slice(0, MOST_LINES).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {lines.length > MOST_LINES && <p class="muted">There is more in the log.</p>}
      </div>
      {action && action.offered?.() !== false && (
        <button
          type="button"
          onClick={() => {
            dismiss(one);
            action.run();
          }}
        >
          {action.label}
        </button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => dismiss(one)} />
    </div>
  );
}

/** They show in the topmost `layer`, or with no dialog open, in the screen. */
export const Toasts = ({ layer }: { layer?: object }): JSX.Element => (
  <div class="toasts" role="status">
    {layers.value.at(-1) === layer && shown.value.map((one) => <One key={topicOf(one)} of={one} />)}
  </div>
);
