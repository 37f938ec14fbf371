import type { InputKind } from "@castlog/core";
import { Delete } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];
const BACK = "Delete";

const KEYS: Readonly<Record<string, readonly string[]>> = {
  d100: [...DIGITS, "00", BACK],
  d6: [...DIGITS.slice(0, 6), BACK],
  total: [...DIGITS, "00", BACK],
  dice: [...DIGITS, "d", "+", BACK],
};

const HINTS: Readonly<Record<string, string>> = { d100: "01 to 00", d6: "like 3,4", total: "total", dice: "7 or 2d6" };

interface PadProps {
  readonly name: string;
  readonly label: string;
  readonly entry: InputKind["entry"] | "dice";
  readonly help?: string;
  readonly required?: boolean;
  /** It is one of several on the screen, so it leaves the keyboard where that is. */
  readonly aside?: boolean;
  /** The key that brings the keyboard here. */
  readonly shortcut?: string;
}

/** Where a roll or an amount goes. A touch screen gets keys for it; with a keyboard, one just types. */
export function Pad({ name, label, entry, help, required, aside, shortcut }: PadProps): JSX.Element {
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (aside || ref.current?.focus({ preventScroll: true })), []);
  function press(key: string): void {
    const input = ref.current;
    if (!input) return;
    // A key of this pad is one face. What is typed is left as it is, since 11 may be meant as a total.
    const comma = entry === "d6" && /^[^=]*\d$/.test(input.value) ? "," : "";
    input.value = key === BACK ? input.value.replace(/,?.$/, "") : input.value + comma + key;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return (
    <div class={aside ? "pad aside" : "pad"}>
      <label>
        <span class={aside ? "unseen" : ""}>{label}</span>
        <input
          ref={ref}
          name={name}
          type="text"
          inputMode="none"
          placeholder={HINTS[entry]}
          required={required}
          autofocus={!aside}
          aria-keyshortcuts={shortcut}
        />
      </label>
      <div class={`keys ${entry}`} data-repeats>
        {KEYS[entry]?.map((key) => (
          <button
            key={key}
            type="button"
            tabIndex={-1}
            aria-label={key === BACK ? key : undefined}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => press(key)}
          >
            {key === BACK ? <Icon of={Delete} /> : key}
          </button>
        ))}
      </div>
      {help && <small>{help}</small>}
    </div>
  );
}
