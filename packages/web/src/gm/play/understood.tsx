import { chanceOfSuccess, hasOdds, type Order, percent, printOrder } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { Monogram } from "../../casters/monogram.tsx";
import { known, useOdds } from "../../table/odds.ts";
import { seat } from "../../table/seat.ts";
import { Forecast } from "./forecast.tsx";
import { wordsForLine } from "./typed-line.ts";

/** What the command bar has understood of a line: with the outcome of its physical dice, or else with the odds. */
export function Understood({ order }: { order: Order }): JSX.Element {
  const { rules, state } = seat();
  const { command, dice = [], before } = order;
  const odds = useOdds(hasOdds(command) ? { command, dice, ...(before && { before }) } : undefined, state);
  if (odds && E.isLeft(odds)) return <span class="muted">{wordsForLine(odds.left)}</span>;
  const { card, rolls = [], consent } = known(odds) ?? {};
  const chances = card?.verdict ? undefined : rolls.find(({ kind }) => kind === command.type)?.chances;
  return (
    <>
      {card?.actor && <Monogram of={card.actor} />}
      <b>{card?.title ?? printOrder(rules, state, order)}</b>
      {chances && <span>{percent(chanceOfSuccess(chances), 0)} to work</span>}
      {consent && <span class="error">Not enough mana: it takes {consent.value} HP too</span>}
      {card && <Forecast card={card} />}
    </>
  );
}
