// The desk of this page, and where the keyboard goes as it changes.

import { signal } from "@preact/signals";
import { seat } from "../../table/seat.ts";
import type { Action, Desk } from "./desk.ts";
import { AT_REST, begin, casterInPanel, finish, press, pressPool, withoutRemoved } from "./desk.ts";

const held = signal<Desk>(AT_REST);
/** The row that the arrow keys go on from. */
let cursor: string | undefined;

export const desk = (): Desk => withoutRemoved(held.value, seat().state);

const rowButtons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(".roster .who")];

const focusRow = (id: string | undefined): void =>
  rowButtons()
    .find((button) => button.dataset.caster === id)
    ?.focus({ preventScroll: true });

/** After a target is picked, the roll can be typed at once. */
function focusForm(): void {
  const form = document.querySelector(".panel form");
  (form?.querySelector<HTMLElement>("[autofocus]") ?? form?.querySelector<HTMLElement>("footer button"))?.focus({
    preventScroll: true,
  });
}

/** Once the form has been drawn. */
const focusSoon = (): void =>
  void requestAnimationFrame(() => document.querySelector(".panel form :focus") ?? focusForm());

export function beginAction(action: Action, targets?: readonly string[]): void {
  held.value = begin(desk(), action, targets);
  cursor = targets?.[0] ?? casterInPanel(desk(), seat().state)?.id;
  focusSoon();
}

export function finishAction(): void {
  const hadKeyboard = document.querySelector(".panel:focus-within");
  if (hadKeyboard) focusRow(casterInPanel(desk(), seat().state)?.id);
  held.value = finish(desk());
}

export function pressRow(id: string, pool?: "damage" | "heal"): void {
  held.value = pool ? pressPool(desk(), seat().state, id, pool) : press(desk(), seat().state, id);
  cursor = id;
  // A new form takes the keyboard by itself.
  if (held.value.action && !pool) focusForm();
  else if (pool) focusSoon();
}

/** At rest the arrows move the selection. While targets are picked they only move the focus, and Space picks. */
export function moveInRoster(step: number): void {
  const rows = rowButtons();
  const from = held.value.action ? cursor : casterInPanel(desk(), seat().state)?.id;
  const row = rows.at((rows.findIndex(({ dataset }) => dataset.caster === from) + step) % rows.length);
  cursor = row?.dataset.caster;
  row?.focus();
  if (cursor !== undefined && !held.value.action) pressRow(cursor);
}

export function clearDesk(): void {
  held.value = AT_REST;
}
