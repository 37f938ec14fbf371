// The creatures and the encounters that the GM has prepared.

import type { Creature, Encounter } from "@castlog/core";
import { namesIn, printCreature, printMembers } from "@castlog/protocol";
import { Plus, Swords } from "lucide";
import type { JSX } from "preact";
import { go } from "../../address.ts";
import { Monogram } from "../../casters/monogram.tsx";
import { open } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { act } from "../../table/orders.ts";
import { seat } from "../../table/seat.ts";
import { BringDialog, CreatureDialog, EncounterDialog } from "./bestiary-dialogs.tsx";
import { openImport } from "./file-drop.ts";
import { SearchableList } from "./searchable-list.tsx";

function CreatureTile({ creature }: { creature: Creature }): JSX.Element {
  const { id, name } = creature;
  return (
    <>
      <button type="button" class="tile" onClick={() => open(<CreatureDialog creature={creature} />)}>
        <b>
          <Monogram of={creature} /> {name}
        </b>{" "}
        <span>{printCreature(seat().rules, creature, namesIn(seat().state))}</span>
      </button>
      <button type="button" aria-label={`Bring in ${name}`} onClick={() => open(<BringDialog id={id} name={name} />)}>
        Bring in
      </button>
    </>
  );
}

function EncounterTile({ encounter }: { encounter: Encounter }): JSX.Element {
  const { state } = seat();
  const { id, name, members } = encounter;
  const start = (): void => {
    act({ command: state.fight ? { type: "bring", creature: id } : { type: "fight", encounter: id } });
    go({ view: undefined });
  };
  const label = state.fight ? "Bring in" : "Start";
  return (
    <>
      <button type="button" class="tile" onClick={() => open(<EncounterDialog encounter={encounter} />)}>
        <b>{name}</b> <span>{printMembers(members, namesIn(state))}</span>
      </button>
      <button type="button" aria-label={`${label} ${name}`} onClick={start}>
        <Icon of={Swords} /> {label}
      </button>
    </>
  );
}

export function Bestiary(): JSX.Element {
  const { creatures = [], encounters = [] } = seat().state;
  return (
    <>
      {creatures.length > 0 && (
        <SearchableList
          title="Encounters"
          noun="an encounter"
          items={encounters}
          draw={(encounter) => <EncounterTile encounter={encounter} />}
          empty="An encounter is a named group of creatures. One press brings it in and starts the fight."
        >
          <button type="button" onClick={() => open(<EncounterDialog />)}>
            <Icon of={Plus} /> New encounter
          </button>
        </SearchableList>
      )}
      <SearchableList
        title="Creatures"
        noun="a creature"
        items={creatures}
        draw={(creature) => <CreatureTile creature={creature} />}
        empty="A creature waits here, off the table and out of the players' sight, until you bring copies of it in. Write one, or import a spreadsheet."
      >
        <button type="button" onClick={openImport}>
          Import or paste…
        </button>
        <button type="button" class="primary" onClick={() => open(<CreatureDialog />)}>
          <Icon of={Plus} /> New creature
        </button>
      </SearchableList>
    </>
  );
}
