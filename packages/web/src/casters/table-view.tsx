import { printTurns, type View } from "@castlog/protocol";
import type { JSX } from "preact";
import { Rows } from "./row.tsx";
import { standingsAt } from "./standing.ts";

/** The round and everyone at the table, for those who only look. */
export function TableView({ rules, state }: Pick<View, "rules" | "state">): JSX.Element {
  const standings = standingsAt(rules, state);
  return (
    <section class="stack" aria-label={state.fight ? "The fight" : "At the table"}>
      <h2>{printTurns(state) ?? "At the table"}</h2>
      <Rows of={standings} />
      {standings.length === 0 && <p class="empty">Nobody is at the table.</p>}
    </section>
  );
}
