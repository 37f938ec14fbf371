import {
  CALLS,
  copyWith,
  type Fault,
  type Frame,
  type Lobby,
  list,
  Order,
  type Params,
  parseJson,
  type Receipt,
  type Result,
  type Results,
  type Table,
  type TableCall,
  type Task,
  tableCalls,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { dial as platformDial } from "#transport";
import { callOverHttp, post, strangeAnswer, type Target } from "./http.ts";
import { parseLink } from "./link.ts";
import { Live, type Timing } from "./live.ts";
import type { Body, Dial } from "./transport.ts";
import { realWorld } from "./world.ts";

export interface Options {
  /** Keeps unacknowledged orders through a reload. A page passes `sessionStorage`. */
  readonly storage?: { getItem(key: string): string | null; setItem(key: string, value: string): void };
  /** Told what became of an order that was sent again after a reload. */
  readonly onResent?: (order: Order, outcome: Result<Receipt>) => void;
  readonly timing?: Timing;
  readonly dial?: Dial;
}

export interface RemoteTable extends Table {
  /** Checks the connection at once, as when a phone wakes. `lost` says that the network is known to be gone. */
  nudge(lost?: boolean): void;
}

export interface RemoteLobby extends Lobby {
  table(name?: string, as?: string): RemoteTable;
  /** Sends a file as it is, which a browser can do without reading it into memory. */
  upload(file: Body, name?: string): ReturnType<Lobby["import"]>;
}

const TIMING: Timing = { heartbeat: 4000, backoff: 3000 };

/** The tables behind a link. Nothing is sent until the first call. */
export const connect = (link: string, options: Options = {}): Result<RemoteLobby> =>
  pipe(
    parseLink(link),
    E.map((address): RemoteLobby => {
      const lives = new Set<Live>();
      const upload: RemoteLobby["upload"] = (file, table) =>
        post({ ...address, table }, "import", file, CALLS.create.result.is);
      return {
        tables: (params) => callOverHttp(address, "tables", params),
        create: (params) => callOverHttp(address, "create", params),
        table: (table, as) => remoteTable({ ...address, table, as }, options, lives),
        upload,
        import: (lines, name) => () => upload(streamOf(lines), name)(),
        async close() {
          for (const live of lives) live.close();
        },
      };
    }),
  );

function streamOf(lines: AsyncIterable<string>): ReadableStream<Uint8Array> {
  const iterator = lines[Symbol.asyncIterator]();
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(encoder.encode(`${next.value}\n`));
    },
  });
}

/** It starts with the time, so that a store's index of ids grows at one end and not all over. */
const newId = (): string => realWorld.now().toString(36) + realWorld.random().slice(0, 16);

const Orders = list(Order);

/** Calls go over the WebSocket while the table is followed, where they wait out any outage, and otherwise over HTTP. */
function remoteTable(target: Target, options: Options, lives: Set<Live>): RemoteTable {
  const { storage, onResent, timing = TIMING, dial = platformDial } = options;
  const key = `castlog.outbox.${target.token.slice(0, 8)}.${target.table ?? ""}`;
  const own = new Set<Live>();
  const outbox = (): readonly Order[] => {
    const stored = parseJson(storage?.getItem(key) ?? "[]");
    return E.isRight(stored) && Orders.is(stored.right) ? stored.right : [];
  };
  let leftovers = target.as === undefined ? outbox() : [];

  const call =
    <K extends TableCall>(name: K, params: Params[K]): Task<Results[K]> =>
    async () => {
      const [live] = own;
      if (!live) return callOverHttp(target, name, params)();
      const answer = await live.call(name, params);
      if (E.isLeft(answer)) return answer;
      const value = answer.right;
      return CALLS[name].result.is(value) ? E.right(value) : strangeAnswer(target.url);
    };

  const send =
    (given: Order): Task<Receipt> =>
    async () => {
      const order = copyWith(given, { id: given.id ?? newId() });
      const others = (): Order[] => outbox().filter(({ id }) => id !== order.id);
      storage?.setItem(key, JSON.stringify([...others(), order]));
      const outcome: E.Either<Fault, Receipt> = await call("send", order)();
      if (E.isRight(outcome) || outcome.left.code !== "closed") storage?.setItem(key, JSON.stringify(others()));
      return outcome;
    };

  return {
    ...tableCalls(call),
    send,
    follow(listener: (frame: Frame) => void, cursor) {
      const live = new Live(target, dial, timing, listener, cursor);
      own.add(live);
      lives.add(live);
      for (const order of leftovers) void send(order)().then((outcome) => onResent?.(order, outcome));
      leftovers = [];
      return () => {
        own.delete(live);
        lives.delete(live);
        live.close();
      };
    },
    nudge(lost) {
      for (const live of own) live.nudge(lost);
    },
  };
}
