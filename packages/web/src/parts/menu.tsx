import type { IconNode } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./icon.tsx";

export interface MenuItem {
  readonly label: string;
  readonly about?: string;
  readonly icon?: IconNode;
  readonly run: () => unknown;
}

interface MenuProps {
  readonly label: string;
  readonly class?: string;
  /** Asked only when the menu is open. */
  readonly items: () => readonly (MenuItem | false | undefined)[];
  /** What its button shows. */
  readonly children: ComponentChildren;
}

const MARGIN = 8;

/** Below its button if there is room, and otherwise above. It is fixed, so no scrolling box cuts it off. */
function placeBeside(list: HTMLElement, button: HTMLElement): void {
  const { top, bottom, left } = button.getBoundingClientRect();
  const isBelow = innerHeight - bottom > Math.min(list.offsetHeight + MARGIN, top);
  Object.assign(list.style, {
    left: `${Math.max(MARGIN, Math.min(left, innerWidth - list.offsetWidth - MARGIN))}px`,
    [isBelow ? "top" : "bottom"]: `${(isBelow ? bottom : innerHeight - top) + MARGIN / 2}px`,
    maxHeight: `${(isBelow ? innerHeight - bottom : top) - 2 * MARGIN}px`,
  });
}

export function Menu({ label, items, children, ...others }: MenuProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!list.current || !button.current) return;
    placeBeside(list.current, button.current);
    list.current.querySelector("button")?.focus();
    const pressedElsewhere = ({ target }: Event): void =>
      void (target instanceof Node && !button.current?.parentElement?.contains(target) && setOpen(false));
    addEventListener("pointerdown", pressedElsewhere);
    return () => removeEventListener("pointerdown", pressedElsewhere);
  }, [isOpen]);
  function shut(): void {
    setOpen(false);
    button.current?.focus();
  }
  function pressed(event: KeyboardEvent): void {
    event.stopPropagation();
    const all = [...(list.current?.querySelectorAll("button") ?? [])];
    const focused = all.findIndex((one) => one.matches(":focus"));
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) all.at((focused + step) % all.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") shut();
    else return;
    event.preventDefault();
  }
  const item = ({ label: text, about, icon, run }: MenuItem): JSX.Element => (
    <button
      key={text}
      type="button"
      role="menuitem"
      onClick={() => {
        shut();
        run();
      }}
    >
      {icon && <Icon of={icon} />}
      <span>
        {text} {about && <small>{about}</small>}
      </span>
    </button>
  );
  return (
    <span class="menu">
      <button
        ref={button}
        type="button"
        class={others.class}
        aria-label={label}
        title={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {children}
      </button>
      {isOpen && (
        <div ref={list} role="menu" aria-label={label} onKeyDown={pressed}>
          {items().map((one) => one && item(one))}
        </div>
      )}
    </span>
  );
}
