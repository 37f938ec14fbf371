import { type Caster, knows } from "@castlog/core";
import { printEffect } from "@castlog/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chip } from "../parts/fields.tsx";
import { seat } from "../table/seat.ts";

export function Lessons({ caster }: { caster?: Caster }): JSX.Element {
  const { rules, state } = seat();
  const [search, setSearch] = useState("");
  return (
    <fieldset>
      <legend>Effects that it knows</legend>
      {state.effects.length > 24 && (
        <input
          type="search"
          aria-label="Find an Effect"
          placeholder="Find an Effect"
          onInput={(event) => setSearch(event.currentTarget.value.toLowerCase())}
        />
      )}
      <div class="chips targets">
        {state.effects.map((effect) => (
          <span key={effect.id} title={printEffect(rules, effect)} hidden={!effect.name.toLowerCase().includes(search)}>
            <Chip name="knows" value={effect.id} checked={caster && knows(caster, effect.id)}>
              {effect.name}
            </Chip>
          </span>
        ))}
      </div>
      {state.effects.length === 0 && <p class="muted">The book is empty so far.</p>}
    </fieldset>
  );
}
