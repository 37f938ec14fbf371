// What the words for one event are made of.

import type { Description, Event, Phrase, Reasons, State } from "@castlog/core";

export interface Wording extends Phrase {
  /** Neighbours with the same lead are told as one list: "Mira learns Bolt and Ward". */
  readonly lead?: string;
  /** The running totals say it all, so the text is used only to compare two versions of a ruling. */
  readonly quiet?: boolean;
  /** The text already gives the totals. */
  readonly totalled?: boolean;
}

export interface Moment {
  readonly rules: Description;
  readonly reasons?: Reasons;
  /** All the events of its ruling. */
  readonly events: readonly Event[];
  readonly before: State;
  readonly after: State;
  readonly name: (id: string) => string;
}

export const said = (text: string, undone?: string): Wording => ({ text, named: true, undone });
export const listed = (lead: string, text: string): Wording => ({ lead, text, named: true, totalled: true });
