import { BookOpen, ChevronLeft, Settings as Gear, History, PawPrint, Swords, Users } from "lucide";
import type { JSX } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { go } from "../address.ts";
import { InBrowser } from "../edition.ts";
import { IconButton } from "../parts/icon.tsx";
import { Loaded, useLoadingAhead } from "../parts/loading.tsx";
import { screenShown, Tabs } from "../parts/tabs.tsx";
import { Toasts } from "../parts/toasts.tsx";
import { DIALOGS, REPLAY } from "../table/later.ts";
import { ModeBanner } from "../table/mode.tsx";
import { OFFLINE_ODDS } from "../table/odds.ts";
import { isInMode, openPreview, placing } from "../table/orders.ts";
import { seat } from "../table/seat.ts";
import { Status } from "../table/status.tsx";
import { Unsent } from "../table/unsent.tsx";
import { keyPressed } from "./keys.ts";
import { TableScreen } from "./play/table-screen.tsx";
import { ShareNext } from "./play/telling.tsx";
import { Bestiary } from "./prepare/bestiary.tsx";
import { Book } from "./prepare/book.tsx";
import { useDrop } from "./prepare/file-drop.ts";
import { Seats } from "./prepare/seats.tsx";
import { Settings } from "./prepare/settings.tsx";
import { PreviewDialog } from "./revise/preview.tsx";
import { Progress } from "./revise/progress.tsx";
import { UndoButtons } from "./revise/undo-buttons.tsx";

const SCREENS = [
  { name: "Table", icon: Swords },
  { name: "Book", icon: BookOpen },
  { name: "Bestiary", icon: PawPrint },
  { name: "Seats", icon: Users },
  { name: "Replay", icon: History },
  { name: "Settings", icon: Gear },
] as const;

/** A reload or a closed tab would drop what has been typed, so the browser asks first. */
function guardTyping(event: BeforeUnloadEvent): void {
  if (document.querySelector(":is(dialog, .settings) form[data-edited]")) event.preventDefault();
}

function Header({ isHost }: { isHost: boolean }): JSX.Element {
  const { table, rules } = seat();
  const local = useContext(InBrowser);
  return (
    <header class="top">
      {isHost && (
        <IconButton icon={ChevronLeft} label="All tables" onClick={() => go({ table: undefined, view: "tables" })} />
      )}
      <h1>{table.name}</h1>
      <Tabs screens={SCREENS} />
      <UndoButtons />
      {local ? <local.Saving /> : <Status />}
      <ModeBanner>{placing.value.secret && <ShareNext />}</ModeBanner>
      {rules.missing && <p class="banner warning">{rules.title}</p>}
      {table.archived && <p class="banner warning">This table is archived. To play on, restore it under Settings.</p>}
    </header>
  );
}

export function GmScreen({ isHost }: { isHost: boolean }): JSX.Element {
  const screen = screenShown(SCREENS);
  const SeatsScreen = useContext(InBrowser)?.Seats ?? Seats;
  useDrop(seat().lobby);
  useLoadingAhead(OFFLINE_ODDS, DIALOGS, REPLAY);
  useEffect(() => {
    addEventListener("keydown", keyPressed);
    addEventListener("beforeunload", guardTyping);
    return () => {
      removeEventListener("keydown", keyPressed);
      removeEventListener("beforeunload", guardTyping);
    };
  }, []);
  // Once the settings have been shown they are only hidden, so that a look at another screen drops nothing typed.
  const hasSettings = useRef(false);
  hasSettings.current ||= screen === "Settings";
  return (
    <div class={isInMode() ? "shell gm in-mode" : "shell gm"}>
      <Header isHost={isHost} />
      {screen === "Table" && <TableScreen />}
      <main class="scrolling" hidden={screen === "Table"}>
        <div class="page stack">
          {screen !== "Table" && <Unsent />}
          {screen === "Book" && <Book />}
          {screen === "Bestiary" && <Bestiary />}
          {screen === "Seats" && <SeatsScreen />}
          {screen === "Replay" && <Loaded part={REPLAY}>{({ LiveReplay }) => <LiveReplay />}</Loaded>}
          <div hidden={screen !== "Settings"}>{hasSettings.current && <Settings />}</div>
        </div>
      </main>
      {screen !== "Table" && <Toasts />}
      <Progress />
      {openPreview.value && <PreviewDialog key={openPreview.value.preview.token} {...openPreview.value} />}
    </div>
  );
}
