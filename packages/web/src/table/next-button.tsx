import { SkipForward } from "lucide";
import type { JSX } from "preact";
import { Icon, Key } from "../parts/icon.tsx";
import { act } from "./orders.ts";
import { isGm, plays, seat } from "./seat.ts";

export const NEXT_KEY = ".";

/** It names the turn that it ends, so a tap that arrives late ends no other. */
export function NextButton(): JSX.Element | null {
  const { turn, round } = seat().state.fight ?? {};
  if (turn === undefined || !plays(turn)) return null;
  const next = (): void => act({ command: { type: "next", caster: turn, round } });
  return isGm() ? (
    <button type="button" class="primary" aria-keyshortcuts={NEXT_KEY} onClick={next}>
      <Icon of={SkipForward} /> Next turn <Key of={NEXT_KEY} />
    </button>
  ) : (
    <button type="button" onClick={next}>
      End my turn
    </button>
  );
}
