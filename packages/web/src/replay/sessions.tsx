// A game session is chosen by the ruling that began it. Its number from 1 changes when an earlier one is undone.

import type { State } from "@castlog/core";
import type { JSX } from "preact";
import { seat } from "../table/seat.ts";

/** For the API. Nothing, if no session begins with that ruling, or none does any longer. */
export function sessionNumber({ sessions }: State, start: string): string | undefined {
  const index = sessions.findIndex(({ ruling }) => String(ruling) === start);
  return index < 0 ? undefined : String(index + 1);
}

export const SessionOptions = ({ chosen }: { chosen?: string }): JSX.Element => (
  <>
    {seat().state.sessions.map(({ name, ruling }) => (
      <option key={ruling} value={ruling} selected={String(ruling) === chosen}>
        {name}
      </option>
    ))}
  </>
);
