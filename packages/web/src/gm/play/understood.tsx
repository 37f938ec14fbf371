import { chanceOfSuccess, hasOdds, type Order, percent, printOrder } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { Monogram } from "../../casters/monogram.tsx";
import { known } from "../../parts/known.ts";
import { useOdds } from "../../table/odds.ts";
import { priceOf } from "../../table/refusals.ts";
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
  const chances = dice.length ? undefined : rolls.find(({ kind }) => kind === command.type)?.chances;
  // What the card does not show yet, so that it is plain how the numbers in the line were read.
  const given = [
    ...(card && !card.die ? dice.map(({ die, value }) => `${die} ${value}`) : []),
    ...(command.type === "check" ? Object.entries(command.fields ?? {}).map((field) => field.join(" ")) : []),
  ];
  return (
    <>
      {card?.actor && <Monogram of={card.actor} />}
      <b>{card?.title ?? printOrder(rules, state, order)}</b>
      {given.length > 0 && <span class="muted">{given.join(", ")}</span>}
      {chances && <span>{percent(chanceOfSuccess(chances), 0)} to work</span>}
      {consent && <span class="error">Not enough mana: it takes {priceOf(consent)} too</span>}
      {card && <Forecast card={card} />}
    </>
  );
}
