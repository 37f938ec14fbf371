import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { open } from "../parts/dialog.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { LiveReplay } from "../replay/live.tsx";
import { Log } from "../table/log.tsx";
import { asking } from "../table/orders.ts";
import { seat } from "../table/seat.ts";
import { Status } from "../table/status.tsx";
import { Unsent } from "../table/unsent.tsx";
import { Bestiary } from "./bestiary.tsx";
import { Book } from "./book.tsx";
import { CommandBar } from "./command-bar.tsx";
import { FightBar } from "./fight.tsx";
import { useDrop } from "./file-drop.ts";
import { PreviewDialog } from "./preview.tsx";
import { Roster } from "./roster.tsx";
import { RulingDialog } from "./ruling.tsx";
import { Seats } from "./seats.tsx";
import { Settings } from "./settings.tsx";
import { takeBack, UndoButtons } from "./undo-buttons.tsx";
import { Waiting } from "./waiting.tsx";

const TABS = ["Table", "Book", "Bestiary", "Seats", "Replay", "Settings"] as const;

/** In a text box with something in it, Ctrl+Z belongs to the text. */
function shortcuts(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey, shiftKey, repeat } = event;
  const typing =
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && ["text", "search"].includes(target.type))
      ? target
      : undefined;
  if (document.querySelector("dialog[open]")) return;
  if ((ctrlKey || metaKey) && ["z", "y"].includes(key.toLowerCase()) && !typing?.value) {
    event.preventDefault();
    if (!repeat) takeBack(shiftKey || key === "y" ? "redo" : "undo");
  } else if (key === "/" && !typing) {
    event.preventDefault();
    document.getElementById("command")?.focus();
  }
}

export function GmScreen({ leave }: { leave?: () => void }): JSX.Element {
  const { table, rules, lobby } = seat();
  const [tab, setTab] = useState<(typeof TABS)[number]>("Table");
  useDrop({ lobby, imported: leave });
  useEffect(() => {
    addEventListener("keydown", shortcuts);
    return () => removeEventListener("keydown", shortcuts);
  }, []);
  return (
    <div class="gm">
      <header class="top">
        {leave && (
          <button type="button" class="quiet" aria-label="All tables" title="All tables" onClick={leave}>
            ‹
          </button>
        )}
        <h1>
          {table.name} <span class="tag">{table.archived ? "archived" : rules.id}</span>
        </h1>
        <Tabs tabs={TABS} chosen={tab} choose={setTab} />
        <div class="buttons">
          <UndoButtons />
          <Status />
        </div>
      </header>
      {tab === "Table" ? (
        <main class="desk">
          <div class="stack">
            <CommandBar />
            <Unsent />
            {rules.missing && <p class="banner">{rules.title}</p>}
            <FightBar />
            <Roster />
          </div>
          <div class="margin">
            <Waiting />
            <Log onOpen={({ ruling }) => open(<RulingDialog number={ruling} />)} />
          </div>
        </main>
      ) : (
        <main class="page stack">
          <Unsent />
          {
            {
              Book: <Book />,
              Bestiary: <Bestiary />,
              Seats: <Seats />,
              Replay: <LiveReplay />,
              Settings: <Settings />,
            }[tab]
          }
        </main>
      )}
      {asking.value && <PreviewDialog key={asking.value.preview.token} {...asking.value} />}
    </div>
  );
}
