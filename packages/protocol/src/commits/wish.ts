// What a player asks the GM for. All players read a request, so a wish holds only what they can see.

import { Answer, Hours, Names, shape, tagged, variant, Woken } from "@castlog/core";
import * as t from "io-ts";
import { SeatId, Shown } from "./counters.ts";
import { Excerpt } from "./excerpt.ts";

export const Wish = tagged(
  /** Casters are given by name. With no `casters`, the party rests. */
  variant("rest", { hours: Hours, woken: Woken }, { casters: Names }),
  /** With `ofAnswer`, it is an answer within that ruling that would go or come back. */
  variant("undo", {}, { ruling: Excerpt, ofAnswer: t.literal(true) }),
  variant("redo", {}, { ruling: Excerpt, ofAnswer: t.literal(true) }),
  /** That the GM is asked tells something of the app's dice, so `result` shows them. Its targets are given by name. */
  variant("answer", { answer: Answer }, { ruling: Excerpt, result: Excerpt }),
  /** All that format 1 kept. */
  variant("words", { words: t.string }),
);
export type Wish = t.TypeOf<typeof Wish>;

/** A player's request as the API gives it. */
export const Request = shape({ request: Shown, seat: SeatId, by: t.string, text: t.string });
export type Request = t.TypeOf<typeof Request>;
