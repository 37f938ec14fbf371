// What a player asks the GM for. All players read a request, so a wish holds only what they can see.

import { Answer, Command, Hours, Names, oneOf, PendingId, shape, tagged, variant, Woken } from "@castlog/core";
import * as t from "io-ts";
import { SeatId, Shown } from "./counters.ts";
import { Excerpt } from "./excerpt.ts";

export const Wish = tagged(
  /** Casters are given by name. With no `casters`, the party rests. */
  variant("rest", { hours: Hours, woken: Woken }, { casters: Names }),
  /** With `ofAnswer`, it is an answer within that ruling that would go or come back. */
  variant("undo", {}, { ruling: Excerpt, ofAnswer: t.literal(true) }),
  variant("redo", {}, { ruling: Excerpt, ofAnswer: t.literal(true) }),
  /** A change to the player's own casters. An Effect that players cannot see is in it as it was typed. */
  variant("change", { command: Command, names: t.record(t.string, t.string) }),
  /** That the GM is asked tells something of the app's dice, so `result` shows them. Its targets are given by name. */
  variant("answer", { answer: Answer }, { ruling: Excerpt, result: Excerpt, prompt: PendingId }),
  /** All that format 1 kept. */
  variant("words", { words: t.string }),
);
export type Wish = t.TypeOf<typeof Wish>;

/** A player's request as the API gives it. `prompt` is the pending roll that it answers. */
export const Request = shape({ request: Shown, seat: SeatId, by: t.string, text: t.string }, { prompt: PendingId });
export type Request = t.TypeOf<typeof Request>;

/** A request is `overtaken` when play has made it pointless. */
export const RequestOutcome = oneOf("granted", "declined", "overtaken");
export type RequestOutcome = t.TypeOf<typeof RequestOutcome>;

/** Whether its words come with numbers that change the cast. A player's wait for the GM. */
export const hasNumbers = ({ mp, more, lasts, resistMod, on }: Answer): boolean =>
  (mp ?? more ?? lasts ?? resistMod ?? on) !== undefined;
