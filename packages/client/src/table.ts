// A table behind a link. Calls go over the WebSocket while it is followed, where they wait out any outage, and
// otherwise over HTTP.

import type { Fault, Result } from "@castlog/core";
import { decode, fault } from "@castlog/core";
import type { Params, Receipt, Results, Table, TableCall } from "@castlog/protocol";
import { CALLS, Order, tableCalls } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import { dial as platformDial } from "#transport";
import { realWorld } from "./environment.ts";
import { callOverHttp, strangeAnswer, type Target } from "./http.ts";
import { Live, type Timing, TOO_LARGE_FOR_SOCKET, WITHDRAWN, type Wish } from "./live.ts";
import { Outbox, type Storage, type Unsent } from "./outbox.ts";
import type { Dial } from "./transport.ts";

export interface Options {
  /** Keeps unanswered orders, to be sent by whoever next follows that table from that seat. A page passes `localStorage`. */
  readonly storage?: Storage;
  /** Told what became of an order that was found in the storage and sent. */
  readonly onResent?: (order: Order, outcome: Result<Receipt>) => void;
  /** Told when a table's `unsent` orders may have changed. */
  readonly onUnsent?: () => void;
  readonly timing?: Timing;
  readonly dial?: Dial;
}

export interface RemoteTable extends Table {
  /** Checks the connection at once, as when a phone wakes. `lost` says that the network is known to be gone. */
  nudge(lost?: boolean): void;
  /** The orders that wait for an answer, and those that are held, oldest first. A `volatile` one is not in the storage. */
  unsent(): readonly (Unsent & { readonly volatile: boolean })[];
  /** Keeps a refused order among the unsent ones, so that it can be shown until someone has dealt with it. */
  hold(order: Order, refusal: Fault): void;
  /** Takes an order out of the unsent ones. If it has gone out before, the table may still have it. */
  cancel(id: string): void;
}

const TIMING: Timing = { heartbeat: 4000, backoff: 3000 };

/** An order from an earlier evening is no longer one that its sender would want carried out unasked. */
const STALE_HOURS = 12;
const STALE = fault("stale-order", `It has waited for over ${STALE_HOURS} hours, so it was not sent by itself.`);

/** It starts with the time, so that a store's index of ids grows at one end and not all over. */
export const newId = (): string => realWorld.now().toString(36) + realWorld.random().slice(0, 16);

export function remoteTable(target: Target, options: Options, lives: Set<Live>): RemoteTable {
  const { onResent, onUnsent, timing = TIMING, dial = platformDial } = options;
  const storage = target.as === undefined ? options.storage : undefined;
  const outbox = new Outbox(storage, `castlog.outbox.${target.table ?? ""}`, target.token.slice(0, 8), onUnsent);
  const own = new Set<Live>();
  /** The ids of the orders that this table is waiting on. The others in the outbox are from another tab, or an earlier one. */
  const underWay = new Set<string>();

  const call =
    <K extends TableCall>(name: K, params: Params[K], wish?: Wish): TaskEither<Fault, Results[K]> =>
    async () => {
      const [live] = own;
      if (!live) return callOverHttp(target, name, params)();
      const answer = await live.call(name, params, wish);
      if (answer === TOO_LARGE_FOR_SOCKET) return callOverHttp(target, name, params)();
      if (E.isLeft(answer)) return answer;
      const value = answer.right;
      return CALLS[name].result.is(value) ? E.right(value) : strangeAnswer(target.url);
    };

  async function deliver(id: string, order: Order): Promise<Result<Receipt>> {
    const stands = (): boolean => {
      const unsent = outbox.get(id);
      return unsent !== undefined && !unsent.refusal;
    };
    underWay.add(id);
    const outcome = await call("send", order, { stands, sending: () => outbox.put(id, order, { sent: Date.now() }) })();
    underWay.delete(id);
    // A table that was closed leaves its orders to the next one. One that was withdrawn here is gone already, or is held.
    const code = E.isLeft(outcome) ? outcome.left.code : undefined;
    if (code !== "closed" && (code !== WITHDRAWN || stands())) outbox.remove(id);
    return outcome;
  }

  /** Two tabs may both send an order. Its id makes it happen once. */
  function sendLeftovers(): void {
    for (const { id, order, time, sent, refusal } of storage && own.size ? outbox.list() : []) {
      if (refusal || underWay.has(id)) continue;
      if (Date.now() - time > STALE_HOURS * 3_600_000) outbox.put(id, order, { sent, refusal: STALE });
      else void deliver(id, order).then((outcome) => onResent?.(order, outcome));
    }
  }

  const send =
    (given: Order): TaskEither<Fault, Receipt> =>
    async () => {
      const id = given.id ?? newId();
      const order = { ...given, id };
      const checked = Order.is(order) ? undefined : decode(Order, order);
      if (checked && E.isLeft(checked)) return checked;
      sendLeftovers();
      outbox.put(id, order);
      return deliver(id, order);
    };

  return {
    ...tableCalls(call),
    send,
    follow(listener, cursor, time) {
      const live: Live = new Live(target, dial, timing, { cursor, time }, (frame) => {
        if (frame.type === "table") outbox.seat = frame.view.seat.id;
        listener(frame);
        if (frame.type === "table" || (frame.type === "status" && frame.connected)) sendLeftovers();
      });
      own.add(live);
      lives.add(live);
      return () => {
        own.delete(live);
        lives.delete(live);
        live.close();
      };
    },
    nudge(lost) {
      for (const live of own) live.nudge(lost);
      sendLeftovers();
    },
    unsent: () => outbox.list().map((unsent) => ({ ...unsent, volatile: outbox.isOnlyInMemory(unsent.id) })),
    hold(order, refusal) {
      const id = order.id ?? newId();
      outbox.put(id, { ...order, id }, { refusal });
    },
    cancel(id) {
      outbox.remove(id);
      for (const live of own) live.dropWithdrawn();
    },
  };
}
