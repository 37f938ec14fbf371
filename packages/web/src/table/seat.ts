// The table that this page sits at, as signals.

import type { RemoteLobby, RemoteTable } from "@castlog/client";
import type { Fault, Named } from "@castlog/core";
import { withHouseRules } from "@castlog/core";
import type { Frame, Stop, Update, View } from "@castlog/protocol";
import { applyFrame, castersIn, isPlayedBy, nameIn, printMessage, unreadIn, withOwnRolls } from "@castlog/protocol";
import { batch, computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Stretch } from "../log/pager.ts";
import { Pager } from "../log/pager.ts";
import { announce, clearToasts, toast } from "../parts/toasts.tsx";
import { connected } from "./connection.ts";

export const view = signal<View | undefined>(undefined);

export const online = signal<readonly string[]>([]);
export const closed = signal<Fault | undefined>(undefined);
/** The part of the log that this page holds. It stays through an outage, and while another screen is shown. */
export const loadedLog = signal<Stretch>({ entries: [], loading: true });
/** This seat's orders that wait for an answer or were refused, from this tab and any other. */
export const unsent = signal<ReturnType<RemoteTable["unsent"]>>([]);

interface Sitting {
  readonly lobby: RemoteLobby;
  readonly calls: RemoteTable;
  readonly pager: Pager;
}

let sitting: Sitting | undefined;

const seated = computed((): (View & Sitting) | undefined => {
  if (!view.value || !sitting) return undefined;
  const { rules, state, inbox } = view.value;
  return { ...view.value, ...sitting, rules: withHouseRules(rules, state), state: withOwnRolls(state, inbox) };
});

/** For the screens, which are shown only once the table has arrived. */
export function seat(): View & Sitting {
  if (!seated.value) throw new Error("No table is open.");
  return seated.value;
}

/** For a dialog about a caster, an Effect or a creature: what to say once that is no longer there. */
export const ifGone = ({ id, name }: Named): string | false =>
  nameIn(seat().state, id) === undefined && `${name} is no longer there. Someone removed it, or a ruling was undone.`;

export function readUnsent(): void {
  unsent.value = sitting?.calls.unsent() ?? [];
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
    clearToasts();
    readUnsent();
    void sitting?.pager.heard(undefined);
  }
  if (frame.type === "inbox") announce(unreadIn(frame.inbox, before?.inbox?.cursor).map(printMessage).join(" "));
  if (frame.type === "update") {
    void sitting?.pager.heard(frame);
    tellNews(frame);
  }
}

/** Whether the screen that is shown has the latest ruling's card on it. If so, a toast would only repeat that. */
export const logInSight = signal(false);

export function useLogInSight(isInSight: boolean): void {
  useEffect(() => {
    logInSight.value = isInSight;
    return () => {
      logInSight.value = false;
    };
  }, [isInSight]);
}

function tellNews(update: Update): void {
  const { entry, revision, requested } = update;
  const asked = requested && `${requested.by} asks to ${requested.text}.`;
  announce(entry?.text ?? revision?.lines.join(" ") ?? asked ?? "");
  if (isGm()) {
    if (asked && !logInSight.value) toast({ lines: [asked] });
    // Someone else's late answer may change rulings that the GM took for settled.
    if (revision && revision.changes.length > 1 && revision.by !== "GM") toast({ lines: revision.lines });
  } else if (concernsMine(update) && (revision ? revision.by !== view.value?.seat.name : !logInSight.value))
    toast({ lines: revision?.lines ?? [`#${entry?.ruling} ${entry?.text}`], tone: entry?.tone });
}

export function sit(lobby: RemoteLobby, id: string, as: string | undefined): Stop {
  const table = lobby.table(id, as);
  const pager = new Pager(table, (held) => {
    if (sitting?.pager === pager) loadedLog.value = held;
  });
  sitting = { lobby, calls: table, pager };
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
    connected.value = true;
    online.value = [];
    loadedLog.value = { entries: [], loading: true };
  };
}
