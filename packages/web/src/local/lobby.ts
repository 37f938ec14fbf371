// The page expects what a client gives it. Here there is no connection, so no order ever waits for one.

import { newId, type RemoteLobby, type RemoteTable } from "@castlog/client";
import { fault } from "@castlog/core";
import type { Lobby, Table } from "@castlog/protocol";
import { linesIn } from "@castlog/protocol";
import * as TE from "fp-ts/lib/TaskEither.js";
import { piecesOf } from "../parts/file-text.ts";
import { readUnsent } from "../table/seat.ts";

type Held = ReturnType<RemoteTable["unsent"]>[number];

/** An order can still be refused after its form has gone. It is then held for as long as the table is open. */
function pageTable(table: Table): RemoteTable {
  const held = new Map<string, Held>();
  const cancel = (id: string): void => void (held.delete(id) && readUnsent());
  return {
    ...table,
    send(order) {
      cancel(order.id ?? "");
      return table.send(order);
    },
    nudge() {},
    unsent: () => [...held.values()],
    hold(order, refusal) {
      const id = order.id ?? newId();
      held.set(id, { id, order: { ...order, id }, refusal, owner: "", time: Date.now(), volatile: true });
      readUnsent();
    },
    cancel,
  };
}

export const pageLobby = (lobby: Lobby): RemoteLobby => ({
  ...lobby,
  table: (name, as) => pageTable(lobby.table(name, as)),
  upload: (file, name) => lobby.import(linesIn(piecesOf(file instanceof Blob ? file : new Blob([String(file)]))), name),
  letPhonesIn: () => TE.left(fault("no-server", "Phones need a server.")),
});
