import type { Line, Syntax } from "@castlog/grammar";
import type { Place } from "./place.ts";
import { type Ask, print } from "./terminal.ts";

export interface Context {
  readonly place: Place;
  readonly json: boolean;
  readonly id?: string;
  /** How to put a question to the user, if there is one to ask. */
  readonly ask?: Ask;
  readonly help: (topic?: string) => readonly string[];
}

/** A command of the terminal's own. Those that give the table an order are the grammar's verbs. */
export interface Command extends Syntax {
  readonly run: (context: Context, line: Line) => Promise<void>;
}

export const report = ({ json }: Context, value: unknown, lines: () => readonly string[]): Promise<void> =>
  print(json ? [JSON.stringify(value)] : lines());
