// The page with no server: the same screens, on tables that this browser keeps.

import { indexedDbStore } from "@castlog/adapters-indexeddb";
import { realWorld } from "@castlog/client";
import { Host, openLobby } from "@castlog/host";
import * as E from "fp-ts/lib/Either.js";
import { App } from "../app.tsx";
import { InBrowser } from "../edition.ts";
import { Notice } from "../parts/notice.tsx";
import { start } from "../start.tsx";
import { pageLobby } from "./lobby.ts";
import { LocalSeats, SavedNote, StorageNote } from "./notes.tsx";
import { loadSaved } from "./saved-files.ts";
import { Saving } from "./saving.tsx";
import "../styles/font.css";
import "../styles/app.css";

void start(async () => {
  const store = await indexedDbStore("castlog")();
  if (E.isLeft(store)) return <Notice title="castlog cannot keep a table here">{store.left.message}</Notice>;
  // Only the site has a manifest. Its worker keeps the page for when there is no network.
  if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("worker.js").catch(console.error);
  await loadSaved();
  return (
    <InBrowser.Provider value={{ Saving, Seats: LocalSeats, StorageNote, SavedNote }}>
      <App lobby={pageLobby(openLobby(new Host(store.right, realWorld)))} />
    </InBrowser.Provider>
  );
});
