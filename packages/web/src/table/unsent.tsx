// Orders that the table does not have: those that wait for the connection, and those that it refused.

import { printOrder } from "@castlog/protocol";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { connected } from "./connection.ts";
import { retry } from "./orders.ts";
import { remedyFor, wordsOf } from "./refusals.ts";
import { isGm, seat, unsent } from "./seat.ts";

type Item = (typeof unsent.value)[number];

function NotDone({ id, order, refusal }: Item & Required<Pick<Item, "refusal">>): JSX.Element {
  const { calls, rules, state } = seat();
  const { code } = refusal;
  const way = remedyFor({ ...refusal, order }, isGm());
  const again = code === "needs-confirmation" ? "See the preview" : "Try again";
  return (
    <li class="refused">
      <p>
        <b>Not done:</b> {printOrder(rules, state, order)}
      </p>
      <p class="error" role="alert">
        {wordsOf(refusal, isGm())}
      </p>
      <div class="buttons">
        {code !== "too-large" && (
          <button type="button" class="primary" onClick={() => retry({ ...(way?.order ?? order), id })}>
            {way?.label ?? again}
          </button>
        )}
        <button type="button" onClick={() => calls.cancel(id)}>
          Discard
        </button>
      </div>
    </li>
  );
}

function Queued({ id, order, sent }: Item): JSX.Element {
  const { calls, rules, state } = seat();
  return (
    <li>
      <p>
        <b>To send:</b> {printOrder(rules, state, order)}
      </p>
      {sent !== undefined && (
        <p class="muted">It went out as the connection failed, so the table may have it already.</p>
      )}
      <div class="buttons">
        <button type="button" onClick={() => calls.cancel(id)}>
          {sent === undefined ? "Cancel" : "Stop sending it"}
        </button>
      </div>
    </li>
  );
}

export function Unsent(): JSX.Element | null {
  // While connected, an order is answered too soon to be worth a line.
  const items = unsent.value.filter(({ refusal }) => refusal || !connected.value);
  const box = useRef<HTMLElement>(null);
  const refused = items.filter(({ refusal }) => refusal).length;
  useEffect(() => void (refused && box.current?.scrollIntoView({ block: "nearest" })), [refused]);
  if (items.length === 0) return null;
  return (
    <section ref={box} class="waiting unsent" aria-label="Not at the table yet">
      <ul>
        {items.map(({ refusal, ...item }) =>
          refusal ? <NotDone key={item.id} {...item} refusal={refusal} /> : <Queued key={item.id} {...item} />,
        )}
      </ul>
    </section>
  );
}
