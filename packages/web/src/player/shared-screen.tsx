// Large and read-only, for a screen that the whole table looks at from across the room.

import { isPassedOver } from "@castlog/core";
import type { JSX } from "preact";
import { Monogram } from "../casters/monogram.tsx";
import { Rows } from "../casters/row.tsx";
import type { Standing } from "../casters/standing.ts";
import { standingsAt } from "../casters/standing.ts";
import { cardIn, EntryCard } from "../log/card.tsx";
import { Prompts } from "../table/prompts.tsx";
import { loadedLog, seat } from "../table/seat.ts";
import { Status } from "../table/status.tsx";

const MOST_IN_ORDER = 9;

/** From whoever is up onwards, without the fallen foes. */
function Order({ standings }: { standings: readonly Standing[] }): JSX.Element {
  const up = Math.max(
    0,
    standings.findIndex(({ isUp }) => isUp),
  );
  const coming = [...standings.slice(up), ...standings.slice(0, up)].filter((one) => one.isUp || !isPassedOver(one));
  return (
    <ol class="order" aria-label="The order of turns">
      {coming.slice(0, MOST_IN_ORDER).map((one) => (
        <li key={one.id} aria-current={one.isUp ? "step" : undefined}>
          <Monogram of={one} /> <span>{one.name}</span>
        </li>
      ))}
    </ol>
  );
}

const Side = ({ title, standings }: { title: string; standings: readonly Standing[] }): JSX.Element | null =>
  standings.length === 0 ? null : (
    <section class="faction" aria-label={title} style={{ "--count": standings.length }}>
      <h2>{title}</h2>
      <Rows of={standings} />
    </section>
  );

export function SharedScreen(): JSX.Element {
  const { rules, state, table } = seat();
  const standings = standingsAt(rules, state);
  const latest = loadedLog.value.entries
    .filter((entry) => entry.status === "applied" && cardIn(entry).weight !== "quiet")
    .slice(0, 3);
  return (
    <div class="shell tv">
      <header class="top">
        <h1>{state.fight ? `Round ${state.fight.round}` : table.name}</h1>
        {state.fight && <Order standings={standings} />}
        <Status />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls, and the keyboard must reach that */}
      <main tabIndex={0}>
        <Side title="The party" standings={standings.filter(({ isFoe }) => !isFoe)} />
        <Side title="Foes" standings={standings.filter(({ isFoe }) => isFoe)} />
        <section class="latest" aria-label="Log">
          <Prompts />
          <div>
            {latest.map((entry) => (
              <EntryCard key={entry.ruling} entry={entry} />
            ))}
            {latest.length === 0 && <p class="empty">The party and each ruling will appear here.</p>}
          </div>
        </section>
      </main>
    </div>
  );
}
