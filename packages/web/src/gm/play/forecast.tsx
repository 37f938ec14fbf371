import type { Card } from "@castlog/core";
import type { JSX } from "preact";
import { Chips, Roll } from "../../log/card.tsx";

/** How a ruling that is being entered would come out, as far as its physical dice settle that. */
export const Forecast = ({ card }: { card: Card }): JSX.Element => (
  <div class="forecast">
    <Roll card={card} />
    <Chips card={card} />
  </div>
);
