import { Card, Count, Event, list, ShownNumber, shape, Tone } from "@castlog/core";
import * as t from "io-ts";
import { Action } from "../commits/commit.ts";
import { Status } from "../commits/ruling.ts";
import { Report } from "../sentences/report.ts";

/** For the GM, an amendment has a `summary` of what it changed, and what the ruling's card showed `formerly`. */
const Revision = shape(
  { action: Action, by: t.string, time: Count },
  { reason: t.string, summary: t.string, formerly: t.string },
);

export const Entry = shape(
  { ruling: Count, status: Status, report: Report, text: t.string, events: list(Event), by: t.string, time: Count },
  {
    card: Card,
    tone: Tone,
    inserted: t.literal(true),
    revisions: list(Revision),
    /** For the GM: the players' number for this ruling. Without one, they have seen nothing of it. */
    shownAs: ShownNumber,
    secret: t.literal(true),
  },
);
export type Entry = t.TypeOf<typeof Entry>;

export const REVISED: Readonly<Record<Action, string>> = {
  undo: "Undone",
  redo: "Redone",
  amend: "Amended",
  answer: "Answered",
  insert: "Inserted",
};
