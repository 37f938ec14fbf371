import type { Result } from "@castlog/core";
import { merged } from "@castlog/core";
import type { Order, OrderCommand } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { Line, Option, Syntax } from "./line.ts";

/** A command that gives the table an order. */
export interface Verb extends Syntax {
  /** It revises a ruling, and so can be neither secret nor inserted. */
  readonly revises?: true;
  /** The kind of roll that may follow its arguments as bare words, along with modifiers and targets. */
  readonly rolls?: "cast" | "check";
  readonly order: (line: Line) => Result<Pick<Order, "command" | "dice">>;
}

/** The order for a command that has been read, with any dice that were entered. */
export const ordering = (command: Result<OrderCommand>, dice?: Order["dice"]): ReturnType<Verb["order"]> =>
  merged({ dice }, { command });

/** The same, for one that needed no reading. */
export const orderFor = (command: OrderCommand, dice?: Order["dice"]): ReturnType<Verb["order"]> =>
  E.right({ command, dice });

export const flag = (name: string, help: string): Option => ({ flag: name, help });
export const valued = (name: string, value: string, help: string, repeats = false): Option => ({
  flag: name,
  value,
  help,
  repeats,
});
