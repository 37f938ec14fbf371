import { type Effect, knows, series } from "@castlog/core";
import { namesIn, printEffect } from "@castlog/protocol";
import { Plus } from "lucide";
import type { JSX } from "preact";
import { Monogram } from "../../casters/monogram.tsx";
import { open } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { act } from "../../table/orders.ts";
import { seat } from "../../table/seat.ts";
import { EffectDialog } from "./effect-dialog.tsx";
import { openImport } from "./file-drop.ts";
import { SearchableList } from "./searchable-list.tsx";

const MOST_KNOWERS = 6;

function EffectTile({ effect }: { effect: Effect }): JSX.Element {
  const { rules, state } = seat();
  const knowers = state.casters.filter((caster) => knows(caster, effect.id));
  return (
    <button type="button" class="tile" onClick={() => open(<EffectDialog effect={effect} />)}>
      <b>{effect.name}</b> <span>{printEffect(rules, effect, namesIn(state))}</span>
      {effect.description && <small class="prose brief">{effect.description}</small>}
      {knowers.length > 0 && (
        <span class="knowers">
          {knowers.slice(0, MOST_KNOWERS).map((caster) => (
            <Monogram key={caster.id} of={caster} />
          ))}
          <small>
            {series(
              knowers.map(({ name }) => name),
              "and",
              3,
            )}
          </small>
        </span>
      )}
    </button>
  );
}

export const Book = (): JSX.Element => (
  <SearchableList
    title="The book of Effects"
    noun="an Effect"
    items={seat().state.effects}
    draw={(effect) => <EffectTile effect={effect} />}
    empty="An Effect is a spell with a cost in MP. Write one, take the starter book, or paste a spreadsheet. Then edit a caster to teach it."
  >
    <button type="button" onClick={() => act({ command: { type: "starter" } })}>
      Add the starter book
    </button>
    <button type="button" onClick={openImport}>
      Import or paste…
    </button>
    <button type="button" class="primary" onClick={() => open(<EffectDialog />)}>
      <Icon of={Plus} /> New Effect
    </button>
  </SearchableList>
);
