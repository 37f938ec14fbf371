// The table that this page sits at, as signals.

import type { RemoteLobby, RemoteTable } from "@castlog/client";
import type { Fault } from "@castlog/core";
import { withHouseRules } from "@castlog/core";
import type { Frame, Stop, Update, View } from "@castlog/protocol";
import { applyFrame, castersIn, isPlayedBy, printMessage, unreadIn, withOwnRolls } from "@castlog/protocol";
import { batch, signal } from "@preact/signals";
import { partOfAddress } from "../address.ts";
import { announce, toast } from "../parts/toasts.tsx";

export const view = signal<View | undefined>(undefined);
export const connected = signal(true);
export const online = signal<readonly string[]>([]);
export const closed = signal<Fault | undefined>(undefined);
/** The seat through whose eyes the GM is looking. */
export const looking = signal(partOfAddress("as"));
/** This seat's orders that wait for an answer or were refused, from this tab and any other. */
export const unsent = signal<ReturnType<RemoteTable["unsent"]>>([]);

let sitting: { readonly lobby: RemoteLobby; readonly table: RemoteTable } | undefined;

/** Told of each update, or of nothing when the table was sent afresh. */
export const listeners = new Set<(update: Update | undefined) => void>();

/** For the screens, which are shown only once the table has arrived. */
export function seat(): View & { readonly lobby: RemoteLobby; readonly calls: RemoteTable } {
  if (!view.value || !sitting) throw new Error("No table is open.");
  const rules = withHouseRules(view.value.rules, view.value.state);
  const state = withOwnRolls(view.value.state, view.value.inbox);
  return { ...view.value, rules, state, lobby: sitting.lobby, calls: sitting.table };
}

export function readUnsent(): void {
  unsent.value = sitting?.table.unsent() ?? [];
}

export const isGm = (): boolean => view.value?.seat.role === "gm";

export const plays = (caster: string): boolean =>
  isGm() || (view.value !== undefined && isPlayedBy(view.value.state, view.value.seat.casters, caster));

function concernsMine({ entry, revision }: Update): boolean {
  const revised = revision
    ? [...revision.changes.flatMap(({ events }) => events), ...(revision.seen ? [revision.seen] : [])]
    : [];
  return castersIn(entry?.events ?? revised).some(plays);
}

function receive(frame: Frame): void {
  const before = view.value;
  view.value = applyFrame(before, frame);
  if (frame.type === "status") connected.value = frame.connected;
  if (frame.type === "online") online.value = frame.seats;
  if (frame.type === "closed") closed.value = frame.error;
  if (frame.type === "table") {
    // After a restore, a notice's Undo would name a ruling of the lost history.
    toast(undefined);
    readUnsent();
    for (const listener of listeners) listener(undefined);
  }
  if (frame.type === "inbox") {
    // The inbox keeps them, but it may be scrolled out of sight.
    const lines = unreadIn(frame.inbox, before?.inbox?.cursor).map(printMessage);
    announce(lines.join(" "));
    if (lines.length) toast({ lines });
  }
  if (frame.type !== "update") return;
  for (const listener of listeners) listener(frame);
  const { entry, revision, requested } = frame;
  announce(entry?.text ?? revision?.lines.join(" ") ?? (requested ? `${requested.by} asks to ${requested.text}` : ""));
  if (requested && isGm()) toast({ lines: [`${requested.by} asks to ${requested.text}.`] });
  // Someone else's late answer may change rulings that the GM took for settled.
  if (revision && isGm() && revision.changes.length > 1 && revision.by !== "GM") toast({ lines: revision.lines });
  if (!isGm() && concernsMine(frame))
    toast({ lines: revision?.lines ?? [`#${entry?.ruling} ${entry?.text}`], tone: entry?.tone });
}

export function sit(lobby: RemoteLobby, id: string, as: string | undefined): Stop {
  const table = lobby.table(id, as);
  sitting = { lobby, table };
  const stop = table.follow((frame) => batch(() => receive(frame)));
  const wake = (): void => table.nudge();
  const lose = (): void => table.nudge(true);
  addEventListener("online", wake);
  addEventListener("offline", lose);
  addEventListener("storage", readUnsent);
  document.addEventListener("visibilitychange", wake);
  return () => {
    removeEventListener("online", wake);
    removeEventListener("offline", lose);
    removeEventListener("storage", readUnsent);
    document.removeEventListener("visibilitychange", wake);
    stop();
    view.value = undefined;
    closed.value = undefined;
    unsent.value = [];
  };
}
