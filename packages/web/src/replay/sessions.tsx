import type { JSX } from "preact";
import { seat } from "../table/seat.ts";

/** The table's game sessions, for a select. Each goes by its number from 1. */
export const SessionOptions = (): JSX.Element => (
  <>
    {seat().state.sessions.map(({ name, ruling }, i) => (
      <option key={ruling} value={i + 1}>
        {name}
      </option>
    ))}
  </>
);
