// A player's own casters, and all that they can do.

import { allById, type Caster } from "@castlog/core";
import { Dices, MessageSquare, Moon, Undo2 } from "lucide";
import type { JSX } from "preact";
import { Monogram } from "../casters/monogram.tsx";
import { Meter, Tags } from "../casters/row.tsx";
import type { Standing } from "../casters/standing.ts";
import { standingsAt } from "../casters/standing.ts";
import { EntryCard } from "../log/card.tsx";
import { closeAll, Dialog, open } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { onDemand, openFrom } from "../parts/loading.tsx";
import { Abilities } from "../table/abilities.tsx";
import { Targets } from "../table/cast-inputs.tsx";
import { Unread } from "../table/inbox.tsx";
import { Lasting } from "../table/lasting.tsx";
import { DIALOGS } from "../table/later.ts";
import { act } from "../table/orders.ts";
import { RollForm, titleOfRolling } from "../table/roll-form.tsx";
import type { Rolling } from "../table/rolling.ts";
import { aimOf, isPossible, rollingsOf } from "../table/rolling.ts";
import { loadedLog, plays, seat } from "../table/seat.ts";
import { latestFor } from "./results.ts";

export const ASKING = onDemand(() => import("./changes.tsx"));

function RollDialog({ rolling }: { rolling: Rolling }): JSX.Element {
  const { state } = seat();
  const isThere = isPossible(state, rolling);
  const first = aimOf(state, rolling);
  const form = (
    <RollForm rolling={rolling} done={() => closeAll()}>
      {first && <Targets legend="Targets" first={first} />}
    </RollForm>
  );
  return (
    <Dialog
      title={isThere ? titleOfRolling(state, rolling) : "No longer possible"}
      gone={!isThere && "The GM has taken that Effect or that caster away."}
      casual
    >
      {form}
    </Dialog>
  );
}

const roll = (rolling: Rolling): void => open(<RollDialog rolling={rolling} />);

function Vitals({ of: caster }: { of: Standing }): JSX.Element {
  return (
    <article class="vitals" aria-label={caster.name}>
      <h2>
        <Monogram of={caster} /> {caster.name}
      </h2>
      <div class="pools">
        {caster.hp && <Meter pool={caster.hp} of="HP" />}
        {caster.mp && <Meter pool={caster.mp} of="MP" />}
      </div>
      <Tags tags={caster.tags} />
    </article>
  );
}

function Doings({ caster, isOneOfSeveral }: { caster: Caster; isOneOfSeveral: boolean }): JSX.Element {
  const why = (pool: "hp" | "mp"): JSX.Element => (
    <button
      type="button"
      onClick={() => openFrom(DIALOGS, ({ WhyDialog }) => <WhyDialog caster={caster} pool={pool} />)}
    >
      Why this {pool.toUpperCase()}?
    </button>
  );
  return (
    <section class="stack" aria-label={`What ${caster.name} can do`}>
      {isOneOfSeveral && <h2>{caster.name}</h2>}
      <Abilities caster={caster} pick={roll} />
      {rollingsOf(caster).length === 0 && (
        <p class="empty">{caster.name} has no Effects or skills yet. Ask for some with Change.</p>
      )}
      <Lasting caster={caster} />
      <div class="buttons">
        {seat().rules.check && (
          <button type="button" onClick={() => roll({ type: "check", caster: caster.id })}>
            Roll a check
          </button>
        )}
        <button type="button" onClick={() => openFrom(ASKING, ({ ChangeDialog }) => <ChangeDialog caster={caster} />)}>
          Change…
        </button>
        <button type="button" onClick={() => openFrom(DIALOGS, ({ SheetDialog }) => <SheetDialog caster={caster} />)}>
          Sheet
        </button>
        {why("hp")}
        {caster.maxMp > 0 && why("mp")}
      </div>
    </section>
  );
}

const Asks = (): JSX.Element => (
  <div class="asks-of-player">
    <button type="button" onClick={() => openFrom(DIALOGS, ({ LineDialog }) => <LineDialog type="dice" />)}>
      <Icon of={Dices} /> Roll dice
    </button>
    <button
      type="button"
      onClick={() => openFrom(DIALOGS, ({ SayDialog }) => <SayDialog seats={[{ id: "GM", name: "GM" }]} />)}
    >
      <Icon of={MessageSquare} /> Messages
    </button>
    <button type="button" onClick={() => openFrom(ASKING, ({ AskRestDialog }) => <AskRestDialog />)}>
      <Icon of={Moon} /> Ask for a rest
    </button>
    <button type="button" onClick={() => act({ command: { type: "undo" } })}>
      <Icon of={Undo2} /> Ask to undo
    </button>
  </div>
);

export function Me(): JSX.Element {
  const { rules, state, requests, seat: own } = seat();
  const standings = standingsAt(rules, state).filter(({ id }) => plays(id));
  // Whoever is up comes first.
  const casters = allById(
    state.casters,
    standings.toSorted((a, b) => Number(b.isUp) - Number(a.isUp)).map(({ id }) => id),
  );
  const latest = latestFor(loadedLog.value.entries, plays);
  return (
    <>
      {standings.map((one) => (
        <Vitals key={one.id} of={one} />
      ))}
      {casters.length === 0 && <p class="empty">Your caster is not in view just now. The GM can bring it back.</p>}
      {latest && (
        <section key={latest.ruling} class="result" aria-label="Your latest ruling">
          <EntryCard entry={latest} />
        </section>
      )}
      <Unread />
      {requests.map(
        ({ request, seat: asker, text }) =>
          asker === own.id && (
            <p key={request} class="caution">
              You asked the GM to {text}.
            </p>
          ),
      )}
      {casters.map((caster) => (
        <Doings key={caster.id} caster={caster} isOneOfSeveral={casters.length > 1} />
      ))}
      <Asks />
    </>
  );
}
