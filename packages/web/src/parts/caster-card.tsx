// A caster at a glance. The live table and a replay both draw with these.

import type { Caster, Description, MaskedCaster, State } from "@castlog/core";
import { capital, inputOf, isIncapacitated } from "@castlog/core";
import { activeOn, badges, markedWoundsOf, printActive } from "@castlog/protocol";
import type { ComponentChildren, JSX } from "preact";

export interface Shown {
  readonly rules: Description;
  readonly state: State;
}

function Bar({
  label,
  value,
  max,
  wounds = 0,
}: {
  label: "HP" | "MP";
  value: number;
  max: number;
  wounds?: number;
}): JSX.Element {
  const share = (part: number): string => `${(100 * part) / max}%`;
  const level = label === "MP" ? "mana" : value * 2 > max ? "well" : value * 4 > max ? "hurt" : "low";
  return (
    <div class="pool">
      <span>{label}</span>
      <div class="bar" aria-hidden="true">
        <i class={level} style={{ width: share(value) }} />
        {wounds > 0 && <i class="scar" style={{ width: share(wounds) }} />}
      </div>
      <span class="count">
        <b>{value}</b>/{max}
      </span>
    </div>
  );
}

export function Pools({ rules, caster }: { rules: Description; caster: Caster }): JSX.Element {
  return (
    <div class="pools">
      <Bar label="HP" value={caster.hp} max={caster.maxHp} wounds={markedWoundsOf(rules, caster)} />
      {caster.maxMp > 0 && <Bar label="MP" value={caster.mp} max={caster.maxMp} />}
    </div>
  );
}

export function Badges({ rules, state, caster }: Shown & { caster: Caster | MaskedCaster }): JSX.Element | null {
  const own = "hp" in caster ? badges(rules, state, caster) : [];
  const owes = state.pending.some((one) => one.caster === caster.id && inputOf(rules, one.kind)?.entry !== "words");
  const active = activeOn(state, caster.id);
  if (own.length + active.length === 0 && !owes) return null;
  return (
    <ul class="badges">
      {owes && <li class="owes">Roll awaited</li>}
      {own.map((text) => (
        <li key={text}>{capital(text)}</li>
      ))}
      {active.map((one) => (
        <li key={one.id} class="active">
          {printActive(state, one, caster.id)}
        </li>
      ))}
    </ul>
  );
}

interface CardProps extends Shown {
  readonly caster: Caster | MaskedCaster;
  /** In place of the plain name. */
  readonly title?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Card({ rules, state, caster, title, children }: CardProps): JSX.Element {
  const full = "hp" in caster ? caster : undefined;
  const down = "hp" in caster ? isIncapacitated(caster) : caster.health === "down";
  return (
    <article
      class={`card ${full?.visibility ?? ""} ${down ? "down" : ""} ${state.fight?.turn === caster.id ? "up" : ""}`}
      aria-label={caster.name}
    >
      <header>
        <h3>{title ?? caster.name}</h3>
        {full && full.visibility !== "open" && <span class="tag">{full.visibility}</span>}
      </header>
      {"hp" in caster ? (
        <Pools rules={rules} caster={caster} />
      ) : (
        <p class={`health ${caster.health.replace(" ", "-")}`}>Looks {caster.health}</p>
      )}
      <Badges rules={rules} state={state} caster={caster} />
      {children}
    </article>
  );
}

export const Party = ({ rules, state, except = [] }: Shown & { except?: readonly string[] }): JSX.Element => (
  <div class="cards">
    {[...state.casters.toSorted((a, b) => Number(a.foe) - Number(b.foe)), ...state.masked].map(
      (caster) => !except.includes(caster.id) && <Card key={caster.id} rules={rules} state={state} caster={caster} />,
    )}
  </div>
);
