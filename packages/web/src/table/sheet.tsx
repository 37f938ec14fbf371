// A caster's sheet: how its numbers came to be, and a page to print.

import type { Caster } from "@castlog/core";
import { byId, signed } from "@castlog/core";
import { namesIn, printCharges, printEffect, printLearning, printValue } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Badges, Pools } from "../parts/caster-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useLoaded } from "../parts/loading.ts";
import { seat } from "./seat.ts";

export function WhyDialog({ caster, pool }: { caster: Caster; pool: "hp" | "mp" }): JSX.Element {
  const { calls, cursor, time, state } = seat();
  const [before, setBefore] = useState<number>();
  const found = useLoaded(calls.why({ caster: caster.id, pool, before, limit: 30 }), [cursor, time, before]);
  const { rows = [], next } = found && E.isRight(found) ? found.right : {};
  return (
    <Dialog title={`Why ${caster.name} has ${byId(state.casters, caster.id)?.[pool]} ${pool.toUpperCase()}`} wide>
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
      {next !== undefined && (
        <button type="button" onClick={() => setBefore(next)}>
          Earlier
        </button>
      )}
    </Dialog>
  );
}

export function SheetDialog({ id }: { id: string }): JSX.Element | null {
  const { rules, state, table } = seat();
  const caster = byId(state.casters, id);
  if (!caster) return null;
  return (
    <Dialog title={caster.name} wide>
      <div class="sheet stack">
        <p class="muted">{table.name}</p>
        <Pools rules={rules} caster={caster} />
        <Badges rules={rules} state={state} caster={caster} />
        <dl>
          {rules.caster.map(
            (field) =>
              caster.sheet[field.key] !== undefined &&
              !field.running && (
                <div key={field.key}>
                  <dt>{field.label}</dt>
                  <dd>{printValue(state, field, caster.sheet[field.key])}</dd>
                </div>
              ),
          )}
          {caster.skills?.map(({ name, value, damage }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                {value} {damage && `(${damage})`}
              </dd>
            </div>
          ))}
        </dl>
        <table>
          <thead>
            <tr>
              <th>Effect</th>
              <th>Works</th>
              <th>Description</th>
            </tr>
          </thead>
          <tbody>
            {caster.learned.map(({ effect: known, sheet }) => {
              const effect = byId(state.effects, known);
              const how = [...printLearning(rules, { ...sheet, charges: null }), printCharges(caster, known)];
              return (
                effect && (
                  <tr key={known}>
                    <th scope="row">{effect.name}</th>
                    <td>{[printEffect(rules, effect, namesIn(state)), ...how].filter(Boolean).join("; ")}</td>
                    <td class="prose">{effect.description}</td>
                  </tr>
                )
              );
            })}
          </tbody>
        </table>
      </div>
      <footer>
        <button type="button" onClick={async () => (await import("../replay/export.tsx")).saveCaster(caster)}>
          Save for another table
        </button>
        <button type="button" class="primary" onClick={() => print()}>
          Print
        </button>
      </footer>
    </Dialog>
  );
}
