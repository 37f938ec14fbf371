import type { State } from "@castlog/core";
import { isDown, nameIn, printTurns } from "@castlog/protocol";
import type { ComponentChildren, JSX } from "preact";

/** The round, and who goes when. The live table and a replay both draw with this. */
export function TurnOrder({ state, children }: { state: State; children?: ComponentChildren }): JSX.Element | null {
  const { fight } = state;
  if (!fight) return null;

  return (
    <section class="turns" aria-label="The fight">
      <header>
        <h2>{printTurns(state)}</h2>
        <div class="buttons">{children}</div>
      </header>
      <ol>
        {fight.order.map(({ caster, initiative }) => (
          <li
            key={caster}
            class={isDown(state, caster) ? "down" : ""}
            aria-current={caster === fight.turn ? "step" : undefined}
          >
            {nameIn(state, caster)} <small>{initiative}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
