import { inputOf, type Pending } from "@castlog/core";
import { nameIn } from "@castlog/protocol";
import { History, ScrollText, Swords, User } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { TableView } from "../casters/table-view.tsx";
import { Loaded, onDemand, useLoadingAhead } from "../parts/loading.tsx";
import { screenShown, Tabs } from "../parts/tabs.tsx";
import { Toasts } from "../parts/toasts.tsx";
import { Unread } from "../table/inbox.tsx";
import { DIALOGS, REPLAY } from "../table/later.ts";
import { NextButton } from "../table/next-button.tsx";
import { OFFLINE_ODDS } from "../table/odds.ts";
import { ownRuling } from "../table/orders.ts";
import { Prompts } from "../table/prompts.tsx";
import { plays, seat, useLogInSight } from "../table/seat.ts";
import { Status } from "../table/status.tsx";
import { Unsent } from "../table/unsent.tsx";
import { ASKING, Me } from "./me.tsx";

const SCREENS = [
  { name: "Me", icon: User },
  { name: "Table", icon: Swords },
  { name: "Log", icon: ScrollText },
  { name: "Replay", icon: History },
] as const;

const LOG = onDemand(() => import("../log/log.tsx"));

/** In a fight it says whose turn it is. When that is this player's, it cannot be missed. */
function Header(): JSX.Element {
  const { state, table } = seat();
  const { turn, round } = state.fight ?? {};
  const isMine = turn !== undefined && plays(turn);
  useEffect(
    () => void (isMine && navigator.userActivation?.hasBeenActive && navigator.vibrate?.(200)),
    [isMine, turn, round],
  );
  return (
    <header class={isMine ? "top your-turn" : "top"}>
      <h1 aria-live="assertive">
        {isMine ? "Your turn" : turn === undefined ? table.name : `${nameIn(state, turn)} is up`}{" "}
        {round !== undefined && <small>Round {round}</small>}
      </h1>
      <NextButton />
      <Status />
      {table.archived && <p class="banner warning">The GM has archived this table. You can still read it.</p>}
    </header>
  );
}

const isOwed = ({ caster, owner, kind }: Pending): boolean =>
  plays(caster) && (owner === "player" || inputOf(seat().rules, kind)?.entry !== "words");

export function PlayerScreen(): JSX.Element {
  const { rules, state } = seat();
  const screen = screenShown(SCREENS);
  useLoadingAhead(OFFLINE_ODDS, LOG, DIALOGS, ASKING, REPLAY);
  useLogInSight(screen === "Me" || screen === "Log");
  // What is owed, and the result of what was just done, are at the top.
  const main = useRef<HTMLElement>(null);
  const owed = state.pending.findLast(isOwed)?.id;
  useEffect(() => main.current?.scrollTo(0, 0), [screen, owed, ownRuling.value]);
  return (
    <div class="shell phone">
      <Header />
      <main ref={main} class="scrolling stack">
        <Unsent />
        <Prompts only={screen === "Table" ? undefined : isOwed} />
        {screen === "Me" ? <Me /> : <Unread />}
        {screen === "Table" && <TableView rules={rules} state={state} />}
        {screen === "Log" && <Loaded part={LOG}>{({ Log }) => <Log />}</Loaded>}
        {screen === "Replay" && <Loaded part={REPLAY}>{({ LiveReplay }) => <LiveReplay />}</Loaded>}
      </main>
      <Toasts />
      <Tabs screens={SCREENS} />
    </div>
  );
}
