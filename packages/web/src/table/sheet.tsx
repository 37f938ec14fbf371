// Sheets to read and to print: one caster's, and the whole party's on one page.

import { byId, type Caster, sum } from "@castlog/core";
import { namesIn, printCharges, printEffect, printLearning, sheetNumbers } from "@castlog/protocol";
import { Printer } from "lucide";
import type { JSX } from "preact";
import { Monogram } from "../casters/monogram.tsx";
import { Meter, Tags } from "../casters/row.tsx";
import { standingsAt } from "../casters/standing.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { onDemand, withPart } from "../parts/loading.tsx";
import { ifGone, seat } from "./seat.ts";

function Sheet({ caster, inFull }: { caster: Caster; inFull?: boolean }): JSX.Element {
  const { rules, state } = seat();
  const { hp, mp, tags = [] } = byId(standingsAt(rules, state), caster.id) ?? {};
  const numbers = [
    ...sheetNumbers(rules, state, caster),
    ...(caster.skills ?? []).map(({ name, value, damage }) => [name, damage ? `${value} (${damage})` : value]),
  ];
  const learned = (known: Caster["learned"][number]): JSX.Element | undefined => {
    const effect = byId(state.effects, known.effect);
    const how = [...printLearning(rules, { ...known.sheet, charges: null }), printCharges(caster, known.effect)];
    return (
      effect && (
        <li key={effect.id}>
          <b>{effect.name}</b> {[printEffect(rules, effect, namesIn(state)), ...how].filter(Boolean).join("; ")}.
          {inFull && <p class="prose muted">{effect.description}</p>}
        </li>
      )
    );
  };
  return (
    <section class="sheet">
      <h3>
        <Monogram of={caster} /> {caster.name}
      </h3>
      <div class="pools">
        {hp && <Meter pool={hp} of="HP" />}
        {mp && <Meter pool={mp} of="MP" />}
      </div>
      <Tags tags={tags} />
      <dl>
        {numbers.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul>{caster.learned.map(learned)}</ul>
    </section>
  );
}

const PrintButton = (): JSX.Element => (
  <button type="button" class="primary" onClick={() => print()}>
    <Icon of={Printer} /> Print
  </button>
);

const SAVING = onDemand(() => import("../replay/export.tsx"));

export function SheetDialog(opened: { caster: Caster }): JSX.Element {
  const { state, table } = seat();
  const caster = byId(state.casters, opened.caster.id) ?? opened.caster;
  return (
    <Dialog title={table.name} gone={ifGone(caster)} wide>
      <div class="printed">
        <Sheet caster={caster} inFull />
      </div>
      <footer>
        <button type="button" onClick={() => withPart(SAVING, ({ saveCaster }) => saveCaster(caster))}>
          Save for another table
        </button>
        <PrintButton />
      </footer>
    </Dialog>
  );
}

/** At full size a page holds about this many lines, of which a sheet takes six and each Effect one or two. */
const LINES_ON_A_PAGE = 110;

export function PartyDialog(): JSX.Element {
  const { state, table } = seat();
  const party = state.casters.filter(({ foe, visibility }) => !foe && visibility === "open");
  const lines = sum(party.map(({ learned, skills = [] }) => 8 + skills.length / 2 + 2 * learned.length));
  // Smaller type fits more in both directions, down to what can still be read.
  const scale = Math.max(0.5, Math.min(1, Math.sqrt(LINES_ON_A_PAGE / lines)));
  return (
    <Dialog title={`${table.name}: the party`} wide>
      <div class="printed party" style={{ "--scale": scale }}>
        {party.map((caster) => (
          <Sheet key={caster.id} caster={caster} />
        ))}
      </div>
      {party.length === 0 && <p class="empty">There is no party yet. Add a caster first.</p>}
      <footer>
        <PrintButton />
      </footer>
    </Dialog>
  );
}
