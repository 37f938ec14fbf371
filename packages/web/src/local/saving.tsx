// The button that says whether the table is in a file too, and sees to it that it is.

import * as E from "fp-ts/lib/Either.js";
import { FileCheck, FileWarning, Save } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { printMoment } from "../log/history.tsx";
import { Icon } from "../parts/icon.tsx";
import { useLoaded } from "../parts/loading.tsx";
import type { MenuItem } from "../parts/menu.tsx";
import { Menu } from "../parts/menu.tsx";
import { toast } from "../parts/toasts.tsx";
import { complain, given } from "../table/orders.ts";
import { seat, stretch, view } from "../table/seat.ts";
import type { Saved } from "./saved-files.ts";
import { keepsFiles, mayWrite, save, saveByHand, saved } from "./saved-files.ts";

/** A file is written again this long after a ruling, or in a long campaign, after twenty times as long as the last took. */
const LEAST_PAUSE_MILLISECONDS = 2000;
let pause = LEAST_PAUSE_MILLISECONDS;

/** Rulings that have gone unsaved for this long are from an earlier evening. */
const EVENING_MILLISECONDS = 6 * 3_600_000;

export const printSaved = (last: Saved | undefined): string =>
  last ? `Last saved to a file ${printMoment(last.time)}` : "Never saved to a file";

/** Keeps the table's file current, and says whether it can. */
function useKeptFile(isBehind: boolean): boolean {
  const { calls, table } = seat();
  const last = saved.value[table.id];
  const [failedAt, setFailedAt] = useState<Saved>();
  const isKept = useLoaded(() => mayWrite(last?.file), [last]) === true && failedAt !== last;
  useEffect(() => {
    if (!isKept || !isBehind) return;
    let isDue = true;
    const write = async (): Promise<void> => {
      isDue = false;
      const began = Date.now();
      const written = await save(calls, last?.file);
      pause = Math.max(LEAST_PAUSE_MILLISECONDS, 20 * (Date.now() - began));
      if (E.isRight(written)) return;
      complain(written.left);
      setFailedAt(last);
    };
    const timer = setTimeout(write, pause);
    return () => {
      clearTimeout(timer);
      // The GM has left the table.
      if (isDue && view.peek()?.table.id !== table.id) void write();
    };
  }, [isKept, isBehind, last]);
  return isKept;
}

/** Nothing says that an evening is over. A fight's end, a rest and a new session come near, as does leaving the page. */
function useOffers(isAtRisk: boolean, isBehind: boolean, saveNow: () => void): void {
  const { state, time } = seat();
  const [newest] = stretch.value.entries;
  const isBreak = newest?.events.some(({ type }) => ["FightEnded", "Rested", "SessionStarted"].includes(type));
  const isOverdue = state.casters.length > 0 && Date.now() - time > EVENING_MILLISECONDS;
  const hasPlayed = given.value > 0;
  useEffect(() => {
    if (!isAtRisk || !(isBreak || isOverdue)) return;
    const lines = ["The latest rulings are only in this browser, which can lose them."];
    toast({ lines, tone: "bad", action: { label: "Save to a file", run: saveNow } });
  }, [isAtRisk && (isBreak || isOverdue) && newest?.ruling]);
  useEffect(() => {
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    if (isBehind && hasPlayed) addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isBehind, hasPlayed]);
}

export function Saving(): JSX.Element {
  const { calls, table, cursor } = seat();
  const last = saved.value[table.id];
  const isBehind = last?.cursor !== cursor;
  const isKept = useKeptFile(isBehind);
  const saveNow = async (another?: boolean): Promise<void> => complain(await saveByHand(calls, table, another));
  useOffers(isBehind && !isKept, isBehind, saveNow);
  useEffect(() => void navigator.storage?.persist?.(), []);
  const isSafe = isKept || !isBehind;
  const items = (): (MenuItem | undefined)[] => [
    {
      label: last?.file ? `Save to ${last.file.name}` : "Save to a file",
      about: `${printSaved(last)}. ${isKept ? "It is kept current." : keepsFiles() ? "From then on it is kept current." : ""}`,
      icon: Save,
      run: saveNow,
    },
    last?.file && { label: "Save to another file", icon: Save, run: () => saveNow(true) },
  ];
  return (
    <Menu label={isSafe ? "In a file" : "Not in a file"} class={`status ${isSafe ? "live" : "unsaved"}`} items={items}>
      <Icon of={isSafe ? FileCheck : FileWarning} />
      <span>{isSafe ? "In a file" : "Not in a file"}</span>
    </Menu>
  );
}
