// The button that says whether the table is in a file too, and sees to it that it is.

import * as E from "fp-ts/lib/Either.js";
import { FileCheck, FileWarning, Save } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { printMoment } from "../log/history.tsx";
import { Icon } from "../parts/icon.tsx";
import { known } from "../parts/known.ts";
import { useLoaded } from "../parts/loading.tsx";
import type { MenuItem } from "../parts/menu.tsx";
import { Menu } from "../parts/menu.tsx";
import { toast } from "../parts/toasts.tsx";
import { connected } from "../table/connection.ts";
import { complain, ordersSent } from "../table/orders.ts";
import { loadedLog, seat, view } from "../table/seat.ts";
import type { Copy, Saved } from "./saved-files.ts";
import { copyOf, fileStatusOf, keepsFiles, save, saveByHand, saveCopy, saved } from "./saved-files.ts";

/** A table is copied this long after a ruling, or in a long campaign, after twenty times as long as the last copy took. */
const LEAST_PAUSE_MILLISECONDS = 500;
let pause = LEAST_PAUSE_MILLISECONDS;

/** Rulings that have gone unsaved for this long are from an earlier evening. */
const EVENING_MILLISECONDS = 6 * 3_600_000;

export const printSaved = (last: Saved | undefined): string =>
  last ? `Last saved to a file ${printMoment(last.time)}` : "Never saved to a file";

/** Runs `copy` after a pause while it is due, and at once if the GM leaves the table or the tab. */
function useCopying(isDue: boolean, copy: () => Promise<unknown>, latest: unknown): void {
  const { id } = seat().table;
  useEffect(() => {
    if (!isDue) return;
    let hasRun = false;
    async function run(): Promise<void> {
      if (hasRun) return;
      hasRun = true;
      const began = Date.now();
      await copy();
      pause = Math.max(LEAST_PAUSE_MILLISECONDS, 20 * (Date.now() - began));
    }
    const timer = setTimeout(run, pause);
    document.addEventListener("visibilitychange", run);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", run);
      if (view.peek()?.table.id !== id) void run();
    };
  }, [isDue, latest]);
}

/** Keeps the table's file current where it can, and says how that stands. */
function useKeptFile(last: Saved | undefined, isBehind: boolean): "kept" | "lost" | "unknown" {
  const { calls } = seat();
  const [failedAt, setFailedAt] = useState<Saved>();
  const fileStatus = useLoaded(() => fileStatusOf(last), [last]) ?? "unknown";
  const hasFailed = last !== undefined && failedAt === last;
  async function write(): Promise<void> {
    const written = await save(calls, last?.file);
    if (E.isRight(written)) return;
    complain(written.left);
    setFailedAt(last);
  }
  useCopying(fileStatus === "kept" && !hasFailed && isBehind, write, last);
  return hasFailed ? "unknown" : fileStatus;
}

/** While the table is in no file, the page holds a copy of it, in case the browser clears its storage meanwhile. */
function useSpare(isAtRisk: boolean): Copy | undefined {
  const { calls, cursor } = seat();
  const [spare, setSpare] = useState<Copy>();
  useCopying(isAtRisk && spare?.cursor !== cursor, async () => setSpare(known(await copyOf(calls)) ?? spare), spare);
  return spare;
}

/** Nothing says that an evening is over. A fight's end, a rest and a new session come near, as does leaving the page. */
function useOffers(isAtRisk: boolean, isBehind: boolean, saveNow: () => void): void {
  const { state, time } = seat();
  const [newest] = loadedLog.value.entries;
  const isBreak = newest?.events.some(({ type }) => ["FightEnded", "Rested", "SessionStarted"].includes(type));
  const isOverdue = state.casters.length > 0 && Date.now() - time > EVENING_MILLISECONDS;
  useEffect(() => {
    if (!isAtRisk || !(isBreak || isOverdue)) return;
    const lines = ["The latest rulings are only in this browser, which can lose them."];
    toast({ lines, tone: "bad", action: { label: "Save to a file", run: saveNow } });
  }, [isAtRisk && (isBreak || isOverdue) && newest?.ruling]);
  const isWorthAsking = isBehind && (ordersSent.value > 0 || !connected.value);
  useEffect(() => {
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    if (isWorthAsking) addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isWorthAsking]);
}

const Rescue = ({ spare }: { spare?: Copy }): JSX.Element => (
  <p class="banner warning" role="alert">
    This browser's storage has failed or been cleared.{" "}
    {spare
      ? "Save the table now, before you reload."
      : "Reload, and if the table is gone, open the file that it was saved to."}
    {spare && (
      <button type="button" class="primary" onClick={() => saveCopy(spare)}>
        Save to a file
      </button>
    )}
  </p>
);

export function Saving(): JSX.Element {
  const { calls, table, cursor } = seat();
  const last = saved.value[table.id];
  const isOutdated = last?.cursor !== cursor || last.name !== table.name;
  const fileStatus = useKeptFile(last, isOutdated);
  const isBehind = isOutdated || fileStatus === "lost";
  const isAtRisk = isBehind && fileStatus !== "kept";
  const spare = useSpare(isAtRisk);
  const saveNow = async (another?: boolean): Promise<void> => complain(await saveByHand(calls, table, another));
  useOffers(isAtRisk, isBehind, saveNow);
  useEffect(() => void navigator.storage?.persist?.(), []);
  if (!connected.value) return <Rescue spare={isAtRisk ? spare : undefined} />;
  const label = isAtRisk ? "Not in a file" : isBehind ? "Saving…" : "In a file";
  const about = {
    kept: "It is kept current.",
    lost: "That file is gone, or has changed.",
    unknown: keepsFiles() ? "Once saved, it is kept current." : "",
  };
  const items = (): (MenuItem | undefined)[] => [
    { label: "Save to a file", about: `${printSaved(last)}. ${about[fileStatus]}`, icon: Save, run: saveNow },
    last?.file && { label: `Save to another file than ${last.file.name}`, icon: Save, run: () => saveNow(true) },
  ];
  return (
    <Menu label={label} class={`status ${isAtRisk ? "unsaved" : "live"}`} items={items}>
      <Icon of={isAtRisk ? FileWarning : FileCheck} />
      <span>{label}</span>
    </Menu>
  );
}
