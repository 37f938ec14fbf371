// The screen that a game is run from: the roster, the panel, what waits, the log and the command bar.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { standingsAt } from "../../casters/standing.ts";
import { Log } from "../../log/log.tsx";
import type { EntryActions } from "../../log/log-entry.tsx";
import { open } from "../../parts/dialog.tsx";
import { Toasts } from "../../parts/toasts.tsx";
import { act } from "../../table/orders.ts";
import { seat, useLogInSight } from "../../table/seat.ts";
import { Unsent } from "../../table/unsent.tsx";
import { RulingDialog } from "../revise/ruling.tsx";
import { CommandBar } from "./command-bar.tsx";
import { clearDesk } from "./hand.ts";
import { Panel } from "./panel.tsx";
import { Roster } from "./roster.tsx";
import { TableBar } from "./table-bar.tsx";
import { Waiting } from "./waiting.tsx";

const CORRECTING: EntryActions = {
  open: ({ ruling }) => open(<RulingDialog number={ruling} />),
  halve: ({ ruling }, { caster }) => act({ command: { type: "amend", ruling, halve: [caster] } }),
};

/** On a phone, the log and the roster take turns. This matches the style sheet. */
const PHONE = "(max-width: 40rem)";

function Fighters(): JSX.Element {
  const { rules, state } = seat();
  const standings = standingsAt(rules, state);
  return (
    <>
      <TableBar standings={standings} />
      <Roster standings={standings} />
    </>
  );
}

export function TableScreen(): JSX.Element {
  const [showsLog, setShowsLog] = useState(false);
  useLogInSight(showsLog || !matchMedia(PHONE).matches);
  // A form's typing does not outlast the screen, so neither does its aim.
  useEffect(() => clearDesk, []);
  return (
    <main class={showsLog ? "desk shows-log" : "desk"}>
      <Fighters />
      <Panel />
      <div class="side">
        <div class="asks">
          <Unsent />
          <Waiting />
        </div>
        <Log actions={CORRECTING} />
        <Toasts />
      </div>
      <button type="button" class="flip" onClick={() => setShowsLog(!showsLog)}>
        {showsLog ? "Roster" : "Log"}
      </button>
      <CommandBar />
    </main>
  );
}
