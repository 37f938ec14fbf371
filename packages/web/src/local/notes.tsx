// What a GM has to know about tables that live in a browser.

import { messageOf } from "@castlog/core";
import { MonitorPlay, Save } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { useLoaded } from "../parts/loading.tsx";
import { complain } from "../table/orders.ts";
import { seat } from "../table/seat.ts";
import { saveByHand, saved } from "./saved-files.ts";
import { printSaved } from "./saving.tsx";

/** Below this much room, an evening's rulings and their snapshots may not fit. */
const LEAST_FREE_BYTES = 20_000_000;

async function troubleWithStorage(): Promise<string | undefined> {
  const [isPersistent, { quota = Number.POSITIVE_INFINITY, usage = 0 } = {}] = await Promise.all([
    navigator.storage?.persisted?.(),
    navigator.storage?.estimate?.(),
  ]);
  if (quota - usage < LEAST_FREE_BYTES) return "Its storage is nearly full, so free some space before you play.";
  return isPersistent
    ? undefined
    : "It has not promised to keep them, and a private window forgets them when it closes.";
}

export function StorageNote(): JSX.Element {
  const trouble = useLoaded(() => troubleWithStorage().catch(messageOf), []);
  return (
    <p class="caution">
      Your tables are kept in this browser. {trouble} Save each table to a file, with the button at the top of its
      screen.
    </p>
  );
}

export const SavedNote = ({ table }: { table: string }): JSX.Element => <small>{printSaved(saved.value[table])}</small>;

export function LocalSeats(): JSX.Element {
  const { calls, table } = seat();
  const query = new URLSearchParams({ table: table.id, as: "players", view: "screen" });
  return (
    <div class="halves">
      <section class="box stack">
        <h2>A shared screen</h2>
        <p>A second window shows the table as the players see it. Drag it to a television or a second monitor.</p>
        <div class="buttons">
          <button
            type="button"
            class="primary"
            onClick={() => window.open(`?${query}`, "castlog-screen", "popup,width=1280,height=720")}
          >
            <Icon of={MonitorPlay} /> Open the shared screen
          </button>
        </div>
      </section>
      <section class="box stack">
        <h2>Phones need a server</h2>
        <p>
          This castlog runs in your browser alone, where no phone can reach it. To play with phones, start castlog on a
          computer, as its manual says. Save this table to a file, and choose that file under “Open an export” there.
        </p>
        <p>To come back, export the full log from the server's Replay, and open it here in the same way.</p>
        <div class="buttons">
          <button type="button" onClick={async () => complain(await saveByHand(calls, table))}>
            <Icon of={Save} /> Save to a file
          </button>
        </div>
      </section>
    </div>
  );
}
