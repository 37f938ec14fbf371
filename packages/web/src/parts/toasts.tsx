import type { Tone } from "@castlog/core";
import { signal } from "@preact/signals";
import type { JSX } from "preact";

export interface Toast {
  readonly lines: readonly string[];
  readonly tone?: Tone;
  readonly error?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void; readonly offered?: () => boolean };
}

const shown = signal<Toast | undefined>(undefined);
const spoken = signal<readonly { readonly key: number; readonly text: string }[]>([]);
let timer: ReturnType<typeof setTimeout> | undefined;
let count = 0;

export function toast(next: Toast | undefined): void {
  shown.value = next;
  clearTimeout(timer);
  timer = setTimeout(() => (shown.value = undefined), next?.error ? 12_000 : 7000);
}

/** For a screen reader. */
export function announce(text: string): void {
  if (text) spoken.value = [...spoken.value.slice(-4), { key: count++, text }];
}

export function Toasts(): JSX.Element {
  const current = shown.value;
  return (
    <aside aria-label="Latest news">
      <div class="unseen" role="log" aria-live="polite">
        {spoken.value.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
      {current && (
        <div
          class={`toast ${current.error ? "refused" : (current.tone ?? "")}`}
          role={current.error ? "alert" : undefined}
        >
          <div>
            {current.lines.slice(0, 5).map((line) => (
              <p key={line}>{line}</p>
            ))}
            {current.lines.length > 5 && <p>And more: see the log.</p>}
          </div>
          {current.action && current.action.offered?.() !== false && (
            <button type="button" onClick={current.action.run}>
              {current.action.label}
            </button>
          )}
          <button type="button" class="quiet" aria-label="Dismiss" onClick={() => toast(undefined)}>
            ✕
          </button>
        </div>
      )}
    </aside>
  );
}
