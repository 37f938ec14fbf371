import type { RemoteLobby } from "@castlog/client";
import { byId } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { go, hideToken, place } from "./address.ts";
import { Colours } from "./casters/monogram.tsx";
import { closeAll, closeUntouched, Dialogs } from "./parts/dialog.tsx";
import { Loaded, onDemand, useLoaded } from "./parts/loading.tsx";
import { Notice } from "./parts/notice.tsx";
import { Announcements } from "./parts/toasts.tsx";
import { PlayerScreen } from "./player/screen.tsx";
import { keep, recall } from "./storage.ts";
import { forgetOrders } from "./table/orders.ts";
import { closed, sit, view } from "./table/seat.ts";

const LAST = "table";

/** The GM's screens are most of the app, and a player's phone never loads them. */
const GM = onDemand(() => import("./gm/index.ts"));
const SHARED_SCREEN = onDemand(() => import("./player/shared-screen.tsx"));

export function App({ lobby }: { lobby: RemoteLobby }): JSX.Element {
  const { table: chosen, view: screen } = place.value;
  const inLobby = screen === "tables";
  const [tries, setTries] = useState(0);
  const loaded = useLoaded(async () => ({ chosen, found: await lobby.tables({})() }), [chosen, inLobby, tries]);
  const found = loaded?.chosen === chosen ? loaded?.found : undefined;
  useEffect(() => {
    const isOut = found && E.isLeft(found) && found.left.code === "unreachable";
    const waiting = isOut ? setTimeout(() => setTries(tries + 1), 2000) : undefined;
    return () => clearTimeout(waiting);
  }, [found]);
  const { tables = [], host } = loaded && E.isRight(loaded.found) ? loaded.found.right : {};
  const inPlay = host ? tables.filter(({ archived }) => !archived) : tables;
  const wanted = byId(tables, chosen ?? recall(LAST)) ?? (found && inPlay.length === 1 ? inPlay[0] : undefined);
  const id = inLobby && host ? undefined : wanted?.id;
  useEffect(() => {
    if (!host || !found) return;
    hideToken();
    if (id) keep(LAST, id);
    go(id ? { table: id } : { table: undefined, view: "tables" }, "replaceState");
  }, [host, found, id]);
  if (id) return <AtTable key={id} lobby={lobby} id={id} isHost={host === true} />;
  if (!found) return <Notice title="Opening the table" />;
  if (E.isLeft(found)) return <Notice title="No way in">{found.left.message}</Notice>;
  return (
    <>
      <Loaded part={GM}>{({ LobbyScreen }) => <LobbyScreen lobby={lobby} found={found.right} />}</Loaded>
      <Dialogs />
    </>
  );
}

function AtTable({ lobby, id, isHost }: { lobby: RemoteLobby; id: string; isHost: boolean }): JSX.Element {
  const { as } = place.value;
  useEffect(() => {
    const leave = sit(lobby, id, as);
    return () => {
      closeAll();
      leave();
      forgetOrders();
    };
  }, [id, as]);
  useEffect(() => closeUntouched, [place.value.view]);
  const { seat: own, table, state } = view.value ?? {};
  useEffect(() => void (own?.role === "gm" && hideToken()), [own?.role]);
  useEffect(() => {
    document.title = table ? `${table.name} · castlog` : "castlog";
  }, [table?.name]);
  const back = as && (
    <button type="button" onClick={() => go({ as: undefined, view: "seats" })}>
      Back to the GM's screen
    </button>
  );
  if (closed.value)
    return (
      <Notice title="This seat is closed">
        {closed.value.message} {back}
      </Notice>
    );
  if (!own || !state) return <Notice title="Opening the table" />;
  return (
    <Colours of={state}>
      {as && place.value.view !== "screen" && (
        <aside class="banner" aria-label="Looking as a player">
          You see what {own.name} {own.role === "player" ? "sees" : "see"}.{back}
        </aside>
      )}
      {own.role === "player" ? (
        <PlayerScreen />
      ) : own.role === "gm" ? (
        <Loaded part={GM}>{({ GmScreen }) => <GmScreen isHost={isHost} />}</Loaded>
      ) : (
        <Loaded part={SHARED_SCREEN}>{({ SharedScreen }) => <SharedScreen />}</Loaded>
      )}
      <Dialogs />
      <Announcements />
    </Colours>
  );
}
