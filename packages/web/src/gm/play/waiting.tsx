import type { Pending } from "@castlog/core";
import { plural } from "@castlog/core";
import type { Seat } from "@castlog/protocol";
import { isPlayedBy } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useLoaded } from "../../parts/loading.tsx";
import { Unread } from "../../table/inbox.tsx";
import { act } from "../../table/orders.ts";
import { Prompts } from "../../table/prompts.tsx";
import { online, seat } from "../../table/seat.ts";
import { useSeats } from "../prepare/seats.tsx";

/** What a grant would do, as the table now stands. */
function IfGranted({ request }: { request: number }): JSX.Element | null {
  const { calls, cursor, time } = seat();
  const found = useLoaded(calls.request({ request }), [cursor, time]);
  if (!found || E.isLeft(found) || found.right.lines.length === 0) return null;
  const { lines, grantable } = found.right;
  return (
    <p class={grantable ? "muted" : "error"}>
      {grantable ? "If granted:" : "It cannot be granted:"} {lines.slice(0, 3).join(" ")}
    </p>
  );
}

function Requests(): JSX.Element | null {
  const { requests } = seat();
  if (requests.length === 0) return null;
  return (
    <section class="waiting" aria-label="Requests">
      <header>
        <h2>{plural(requests.length, "request")}</h2>
      </header>
      <ul>
        {requests.map(({ request, by, text }) => (
          <li key={request}>
            <p>
              <span>
                <b>{by}</b> asks to {text}
              </span>
            </p>
            <IfGranted request={request} />
            <div class="buttons">
              <button type="button" class="primary" onClick={() => act({ command: { type: "grant", request } })}>
                Grant
              </button>
              <button type="button" onClick={() => act({ command: { type: "decline", request } })}>
                Decline
              </button>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function absence(seats: readonly Seat[], { id: prompt, caster, owner, secret }: Pending): string | undefined {
  const { state, inbox } = seat();
  const sharers = inbox?.rolls.find(({ pending }) => pending.id === prompt)?.seats;
  const players = seats.filter(
    ({ id, casters }) => isPlayedBy(state, casters, caster) && (!secret || sharers?.includes(id)),
  );
  if (owner === "gm") return undefined;
  if (secret && players.length === 0) return "secret, so yours to enter";
  return players.length === 0
    ? "no player's link"
    : `player ${players.some(({ id }) => online.value.includes(id)) ? "online" : "offline"}`;
}

/** Players' requests, and who owes what. */
export function Waiting(): JSX.Element {
  const seats = useSeats();
  return (
    <>
      <Prompts noteOn={(pending) => absence(seats, pending)} />
      <Requests />
      <Unread />
    </>
  );
}
