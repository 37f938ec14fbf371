import type { JSX } from "preact";
import { Party } from "../parts/caster-card.tsx";
import { TurnOrder } from "../parts/turn-order.tsx";
import { Log } from "../table/log.tsx";
import { Prompts } from "../table/prompts.tsx";
import { seat } from "../table/seat.ts";
import { Status } from "../table/status.tsx";

/** Large and read-only, for a shared screen. */
export function SpectatorScreen(): JSX.Element {
  const { rules, state, table } = seat();
  return (
    <div class="tv">
      <header class="top">
        <h1>{table.name}</h1>
        <Status />
      </header>
      <main>
        <div class="stack">
          <h2 class="unseen">At the table</h2>
          <TurnOrder state={state} />
          <Prompts />
          <Party rules={rules} state={state} />
          {state.casters.length + state.masked.length === 0 && <p class="empty">The party will appear here.</p>}
        </div>
        <Log bare />
      </main>
    </div>
  );
}
