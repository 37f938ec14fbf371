import type { JSX } from "preact";
import { act } from "./orders.ts";
import { isGm, plays, seat } from "./seat.ts";

/** It names the turn that it ends, so a tap that arrives late ends no other. */
export function NextButton(): JSX.Element | null {
  const { turn, round } = seat().state.fight ?? {};
  if (turn === undefined || !plays(turn)) return null;
  return (
    <button
      type="button"
      class="primary"
      onClick={() => act({ command: { type: "next", caster: turn, round } }, isGm())}
    >
      {isGm() ? "Next turn" : "End my turn"}
    </button>
  );
}
