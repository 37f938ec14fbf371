// The address alone says which seat and which screen the page shows, so a bookmark, a reload and Back all work.
//
// A player's or a spectator's token stays in it, and needs no storage. A GM's token would let anyone in who sees the
// address bar on a shared screen, so it gives way to a short name under which this browser keeps it.

import { signal } from "@preact/signals";
import { keep, recall } from "./storage.ts";

const KEPT = "gm.";

const tokenIn = (hash: string): string => (hash.startsWith(`#${KEPT}`) ? recall(hash.slice(1)) : hash.slice(1)) ?? "";

export const token = tokenIn(location.hash);

export function hideToken(): void {
  const name = KEPT + token.slice(0, 6);
  if (token && keep(name, token)) history.replaceState(null, "", `${location.search}#${name}`);
}

/** `table` is the one that the host chose, `view` a screen, and `as` the seat through whose eyes the GM is looking. */
type Place = Partial<Record<"table" | "view" | "as", string>>;

const placeInAddress = (): Place => Object.fromEntries(new URLSearchParams(location.search));

export const place = signal(placeInAddress());

/** Parts that are left out stay as they are. */
export function go(change: Place, how: "pushState" | "replaceState" = "pushState"): void {
  const address = new URL(location.href);
  for (const [part, value] of Object.entries(change))
    if (value) address.searchParams.set(part, value);
    else address.searchParams.delete(part);
  if (address.href === location.href) return;
  history[how](null, "", address);
  place.value = placeInAddress();
}

/** For Back, Forward and an address that is typed in. Another token is another seat, so the page starts afresh. */
export function followAddress(): void {
  addEventListener("popstate", () => {
    if (tokenIn(location.hash) === token) place.value = placeInAddress();
    else location.reload();
  });
}
