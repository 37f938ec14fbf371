// How a caster's HP or MP came to be what they are.

import { byId, type Caster, signed } from "@castlog/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog.tsx";
import { known } from "../parts/known.ts";
import { Awaiting, useLoaded } from "../parts/loading.tsx";
import { ifGone, seat } from "./seat.ts";

export function WhyDialog({ caster, pool }: { caster: Caster; pool: "hp" | "mp" }): JSX.Element {
  const { calls, cursor, time, state } = seat();
  const [before, setBefore] = useState<number>();
  const found = useLoaded(calls.why({ caster: caster.id, pool, before, limit: 30 }), [cursor, time, before]);
  const { rows, next } = known(found) ?? {};
  const now = byId(state.casters, caster.id) ?? caster;
  return (
    <Dialog title={`Why ${now.name} has ${now[pool]} ${pool.toUpperCase()}`} gone={ifGone(caster)} wide>
      <Awaiting answer={found} />
      {rows && (
        <table class="why">
          <thead>
            <tr>
              <th>Change</th>
              <th>Total</th>
              <th>Ruling, newest first</th>
            </tr>
          </thead>
          <tbody>
            {rows.toReversed().map(({ ruling, change, total, text }) => (
              <tr key={ruling}>
                <td>{signed(change)}</td>
                <td>
                  <b>{total}</b>
                </td>
                <td>
                  #{ruling} {text}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {next !== undefined && (
        <button type="button" onClick={() => setBefore(next)}>
          Earlier
        </button>
      )}
    </Dialog>
  );
}
