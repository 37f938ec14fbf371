// Above the roster: the fight, and all that is done to the table as a whole.

import { printDuration } from "@castlog/core";
import { namesIn, printMembers } from "@castlog/protocol";
import {
  BookMarked,
  Clock,
  Ellipsis,
  FastForward,
  FileSpreadsheet,
  Flag,
  Flame,
  ListOrdered,
  Moon,
  NotebookPen,
  Plus,
  Printer,
  Skull,
  Swords,
  Trash2,
  UserPlus,
} from "lucide";
import type { JSX } from "preact";
import type { Standing } from "../../casters/standing.ts";
import { nextUp } from "../../casters/standing.ts";
import { open } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import type { MenuItem } from "../../parts/menu.tsx";
import { Menu } from "../../parts/menu.tsx";
import { LineDialog } from "../../table/line-dialog.tsx";
import { NextButton } from "../../table/next-button.tsx";
import { act } from "../../table/orders.ts";
import { seat } from "../../table/seat.ts";
import { PartyDialog } from "../../table/sheet.tsx";
import { BringDialog } from "../prepare/bestiary-dialogs.tsx";
import { NewCasterDialog } from "../prepare/caster-dialogs.tsx";
import { openImport } from "../prepare/file-drop.ts";
import { FightDialog, OrderDialog } from "./fight-dialogs.tsx";
import { beginAction } from "./hand.ts";
import { RestDialog } from "./rest-dialog.tsx";

type Items = (MenuItem | false | undefined)[];

function fights(): Items {
  const { state } = seat();
  const start = (encounter?: string): void => act({ command: { type: "fight", encounter } });
  return [
    ...(state.encounters ?? []).map(({ id, name, members }) => ({
      label: name,
      about: printMembers(members, namesIn(state)),
      icon: Swords,
      run: () => start(id),
    })),
    { label: "With those at the table", icon: Swords, run: () => start() },
    { label: "Enter the initiative…", icon: ListOrdered, run: () => open(<FightDialog />) },
  ];
}

const additions = (): Items => [
  { label: "Add a caster", icon: UserPlus, run: () => open(<NewCasterDialog foe={false} />) },
  { label: "Add a foe", icon: Skull, run: () => open(<NewCasterDialog foe />) },
  { label: "Import a spreadsheet", icon: FileSpreadsheet, run: openImport },
  ...(seat().state.creatures ?? []).slice(0, 30).map(({ id, name }) => ({
    label: `Bring in ${name}`,
    icon: BookMarked,
    run: () => open(<BringDialog id={id} name={name} />),
  })),
];

function others(): Items {
  const { casters, fight } = seat().state;
  const foes = casters.filter(({ foe }) => foe);
  const hasFallen = foes.some(({ fallen, mark }) => fallen || mark === "dead");
  return [
    fight && { label: "End the fight", icon: Flag, run: () => act({ command: { type: "end-fight" } }) },
    fight && { label: "Change the order", icon: ListOrdered, run: () => open(<OrderDialog />) },
    hasFallen && { label: "Clear the fallen", icon: Trash2, run: () => act({ command: { type: "clear" } }) },
    foes.length > 0 && {
      label: "Clear all foes",
      icon: Trash2,
      run: () => act({ command: { type: "clear", all: true } }),
    },
    { label: "Damage several", icon: Flame, run: () => beginAction({ type: "damage" }) },
    { label: "Next round", icon: FastForward, run: () => act({ command: { type: "pass", time: "1r" } }, true) },
    { label: "Pass time", icon: Clock, run: () => open(<LineDialog type="pass" />) },
    { label: "Rest", icon: Moon, run: () => open(<RestDialog />) },
    { label: "Note", icon: NotebookPen, run: () => open(<LineDialog type="note" />) },
    { label: "New session", icon: BookMarked, run: () => open(<LineDialog type="session" />) },
    { label: "Print the party", icon: Printer, run: () => open(<PartyDialog />) },
  ];
}

export function TableBar({ standings }: { standings: readonly Standing[] }): JSX.Element {
  const { state } = seat();
  const { fight, sessions, clock } = state;
  const next = nextUp(state, standings);
  const when = [sessions.at(-1)?.name, clock && `game time ${printDuration(clock)}`].filter(Boolean).join(", ");
  return (
    <div class="table-bar">
      {fight ? (
        <>
          <h2>Round {fight.round}</h2>
          <NextButton />
          <span class="muted">{next && `then ${next.name}`}</span>
        </>
      ) : (
        <>
          <Menu label="Start a fight" items={fights}>
            <Icon of={Swords} /> Start a fight
          </Menu>
          <button type="button" onClick={() => open(<RestDialog />)}>
            <Icon of={Moon} /> Rest
          </button>
          <span class="muted">{when}</span>
        </>
      )}
      <Menu label="Add" class="quiet" items={additions}>
        <Icon of={Plus} /> <span class="word">Add</span>
      </Menu>
      <Menu label="More" class="quiet" items={others}>
        <Icon of={Ellipsis} /> <span class="word">More</span>
      </Menu>
    </div>
  );
}
