// The GM's keys. Most are a button's own: it names its key in `aria-keyshortcuts`, and the key presses it.
// No letter is one of them. A letter starts a line in the command bar, so a ruling that is typed blindly does no harm.

import { leaveMode } from "../table/mode.tsx";
import { NEXT_KEY } from "../table/next-button.tsx";
import { isInMode } from "../table/orders.ts";
import { desk, finishAction, moveInRoster } from "./play/hand.ts";
import { takeBack } from "./revise/undo-buttons.tsx";

const textBoxAt = (target: EventTarget | null): HTMLInputElement | HTMLTextAreaElement | undefined =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && ["text", "search"].includes(target.type))
    ? target
    : undefined;

/** Escape leaves one thing at a time, the innermost first. */
function leave(typing: HTMLElement | undefined): void {
  if (desk().action) finishAction();
  else if (isInMode()) leaveMode();
  else typing?.blur();
}

function pressShortcut(key: string): boolean {
  const control = [...document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
    (one) => one.getAttribute("aria-keyshortcuts") === key && one.offsetParent,
  );
  if (control instanceof HTMLInputElement) control.focus();
  else control?.click();
  return control !== undefined;
}

/** Says whether it has dealt with the key. */
function handle({ target, key, ctrlKey, metaKey, altKey, shiftKey, repeat }: KeyboardEvent): boolean {
  const typing = textBoxAt(target);
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  const roll = document.querySelector<HTMLElement>(".panel .pad input");
  const isAtDesk =
    !(target instanceof HTMLSelectElement) && (typing ? typing === roll : document.querySelector(".roster"));
  if (ctrlKey || metaKey || altKey) {
    // In a text box with something in it, Ctrl+Z belongs to the text.
    if (altKey || !["z", "y"].includes(key.toLowerCase()) || typing?.value) return false;
    if (!repeat) takeBack(shiftKey || key.toLowerCase() === "y" ? "redo" : "undo");
  } else if (key === "Escape") leave(typing);
  else if (step && isAtDesk && !(target instanceof Element && target.closest(".side, [type=radio]")))
    moveInRoster(step);
  else if (repeat || target instanceof HTMLSelectElement) return false;
  // No line starts with the key for the next turn, so that works from the empty bar too.
  else if (typing) return key === NEXT_KEY && typing.id === "command" && !typing.value && pressShortcut(key);
  else if (/^[\p{L}\d]$/u.test(key) && (roll || /\D/.test(key))) {
    (roll ?? document.querySelector<HTMLElement>(".panel [autofocus]") ?? document.getElementById("command"))?.focus();
    return false;
  } else return pressShortcut(key);
  return true;
}

export function keyPressed(event: KeyboardEvent): void {
  if (!event.defaultPrevented && !document.querySelector("dialog[open]") && handle(event)) event.preventDefault();
}
