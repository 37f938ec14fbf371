// The creatures and the encounters that the GM has prepared.

import type { Named } from "@castlog/core";
import { namesIn, printCreature, printMembers } from "@castlog/protocol";
import type { JSX } from "preact";
import { open } from "../parts/dialog.tsx";
import { seat } from "../table/seat.ts";
import { BringDialog, CreatureDialog, EncounterDialog } from "./bestiary-dialogs.tsx";
import { openImport } from "./book.tsx";
import { FightDialog } from "./fight.tsx";

interface RowProps extends Named {
  readonly about: string;
  readonly edit: JSX.Element;
  readonly fight?: boolean;
}

const Row = ({ id, name, about, edit, fight }: RowProps): JSX.Element => (
  <li class="prepared">
    <button type="button" class="effect" onClick={() => open(edit)}>
      <span>
        <b>{name}</b>
        <small>{about}</small>
      </span>
    </button>
    {fight ? (
      <button type="button" aria-label={`Start ${name}`} onClick={() => open(<FightDialog chosen={id} />)}>
        Start
      </button>
    ) : (
      <button type="button" aria-label={`Bring in ${name}`} onClick={() => open(<BringDialog id={id} name={name} />)}>
        Bring in
      </button>
    )}
  </li>
);

export function Bestiary(): JSX.Element {
  const { state } = seat();
  const { creatures = [], encounters = [], fight } = state;
  const names = namesIn(state);
  return (
    <>
      <div class="toolbar">
        <h2>Creatures</h2>
        <button type="button" onClick={openImport}>
          Import or paste…
        </button>
        <button type="button" class="primary" onClick={() => open(<CreatureDialog />)}>
          New creature
        </button>
      </div>
      <ul class="effects book">
        {creatures.map((one) => (
          <Row
            key={one.id}
            id={one.id}
            name={one.name}
            about={printCreature(one, names)}
            edit={<CreatureDialog creature={one} />}
          />
        ))}
      </ul>
      {creatures.length === 0 ? (
        <p class="empty">
          A creature waits here, off the table and out of the players' sight, until you bring copies of it in.
        </p>
      ) : (
        <div class="toolbar">
          <h2>Encounters</h2>
          <button type="button" onClick={() => open(<EncounterDialog />)}>
            New encounter
          </button>
        </div>
      )}
      <ul class="effects book">
        {encounters.map((one) => (
          <Row
            key={one.id}
            id={one.id}
            name={one.name}
            about={printMembers(one.members, names)}
            edit={<EncounterDialog encounter={one} />}
            fight={!fight}
          />
        ))}
      </ul>
    </>
  );
}
