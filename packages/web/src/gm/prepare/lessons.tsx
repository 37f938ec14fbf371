import { type Caster, comparable, knows } from "@castlog/core";
import { printEffect } from "@castlog/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../parts/inputs.tsx";
import { seat } from "../../table/seat.ts";

/** The others are in the form too, but out of sight. One that is ticked always shows. */
const MOST = 40;

export function Lessons({ caster }: { caster?: Caster }): JSX.Element {
  const { rules, state } = seat();
  const [search, setSearch] = useState("");
  const found = state.effects.filter(({ name }) => comparable(name).includes(search));
  const shown = new Set(found.slice(0, MOST));
  return (
    <fieldset>
      <legend>Effects that it knows</legend>
      {state.effects.length > 24 && (
        <input
          type="search"
          aria-label="Find an Effect"
          placeholder="Find an Effect"
          onInput={(event) => setSearch(comparable(event.currentTarget.value))}
        />
      )}
      <div class="choices">
        {state.effects.map((effect) => (
          <span key={effect.id} class="lesson" title={printEffect(rules, effect)} hidden={!shown.has(effect)}>
            <Choice name="knows" value={effect.id} checked={caster && knows(caster, effect.id)}>
              {effect.name}
            </Choice>
          </span>
        ))}
      </div>
      {found.length > MOST && <p class="muted">And {found.length - MOST} more. Search to find them.</p>}
      {search && found.length === 0 && <p class="muted">No Effect has that in its name.</p>}
      {state.effects.length === 0 && <p class="muted">The book is empty so far.</p>}
    </fieldset>
  );
}
