// The one interface of a table, local or remote: its calls, with the codecs of their params and results.

import {
  Card,
  Command,
  Count,
  decimal,
  type Fault,
  Integer,
  LIMITS,
  list,
  Name,
  Names,
  OneLine,
  oneOf,
  Remedy,
  State,
  shape,
  Tone,
  TypedCommand,
  text,
  whole,
} from "@castlog/core";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as t from "io-ts";
import type { TextStream } from "../exports/lines.ts";
import { Entry } from "../views/entry.ts";
import { type Frame, Listing, Role, Seat, View } from "./frames.ts";
import { Entered, Order, Receipt } from "./orders.ts";

/** A page ends with the latest ruling, or the one `before`; or it starts `after` one, where 0 is the beginning. */
const paging = { before: Count, after: Count, limit: whole(1, 5000), asOf: Count };

export const LogPage = shape({ entries: list(Entry), cursor: Count }, { next: Count, start: State });
export type LogPage = t.TypeOf<typeof LogPage>;

const Odds = shape(
  {
    mp: Count,
    hp: Count,
    rolls: list(
      shape({
        caster: t.string,
        kind: t.string,
        text: t.string,
        chances: list(shape({ outcome: t.string, label: t.string, chance: decimal(0, 1) }, { tone: Tone, hp: Count })),
      }),
    ),
  },
  {
    consent: Remedy,
    /** Where `dice` were given, even none: the ruling as far as they settle it. */
    card: Card,
  },
);

/** A caster or an Effect that one `step` of a batch writes, as in an import. It can be amended by itself. */
const Row = shape({ of: oneOf("caster", "effect"), id: t.string, name: t.string, step: Count }, { formerly: t.string });
export type Row = t.TypeOf<typeof Row>;

const Nothing = shape({});
/** An order by its id, or else any of the seat's own. */
const UnderWay = shape({}, { id: text(128) });

export const TABLE_CALLS = {
  send: { params: Order, result: Receipt },
  view: { params: shape({}, { at: Count }), result: View },
  log: {
    params: shape({}, { ...paging, all: t.boolean, caster: Name, search: OneLine, start: t.boolean }),
    result: LogPage,
  },
  ruling: {
    params: shape({ ruling: Count }, { players: t.boolean }),
    result: shape({ entry: Entry, state: State }, { command: Command, dice: list(Entered), rows: list(Row) }),
  },
  why: {
    params: shape({ caster: Name, pool: oneOf("hp", "mp") }, paging),
    result: shape(
      { caster: t.string, rows: list(shape({ ruling: Count, change: Integer, total: Count, text: t.string })) },
      { next: Count },
    ),
  },
  odds: {
    params: shape({}, { command: TypedCommand, dice: list(Entered, LIMITS.casters), prompt: Name, before: Count }),
    result: Odds,
  },
  /** In a few words, what this seat's bare undo would take back and what its redo would bring back, if anything. */
  undoable: { params: Nothing, result: shape({}, { undo: t.string, redo: t.string }) },
  /** What granting an open request would do, or why it cannot be granted. */
  request: { params: shape({ request: Count }), result: shape({ lines: list(t.string), grantable: t.boolean }) },
  /** While this seat's order is a long revision that is being judged: how much of it is done. */
  progress: { params: UnderWay, result: shape({}, { share: decimal(0, 1) }) },
  /** Cancels the order that is being judged, unless it is already being stored. */
  withdraw: { params: UnderWay, result: shape({ withdrawn: t.boolean }) },
  commits: { params: shape({ after: Count }), result: shape({ commits: list(t.string), last: Count }) },
  invite: {
    params: shape({}, { role: Role, casters: Names, name: Name }),
    result: shape({ seat: Seat, token: t.string }),
  },
  seats: { params: Nothing, result: shape({ seats: list(Seat) }) },
  revoke: { params: shape({ seat: Name }), result: Seat },
  rename: { params: shape({ name: Name }), result: Listing },
  archive: { params: shape({ archived: t.boolean }), result: Listing },
};

const LOBBY_CALLS = {
  tables: {
    params: Nothing,
    result: shape(
      {
        tables: list(Listing),
        rulesets: list(shape({ id: t.string, title: t.string })),
        /** Whether this link may make tables and open any of them. */
        host: t.boolean,
      },
      {
        /** From a server: the address by which other devices reach it, if they can. */
        url: t.string,
      },
    ),
  },
  create: {
    params: shape(
      { name: Name, rules: Name },
      { starter: t.boolean, demo: t.boolean, /** With `demo`, it goes on into a fight. */ fight: t.boolean },
    ),
    result: Listing,
  },
};

const CODECS = { ...TABLE_CALLS, ...LOBBY_CALLS };

export type CallName = keyof typeof CODECS;
export type TableCall = keyof typeof TABLE_CALLS;
export type Params = { [K in CallName]: t.TypeOf<(typeof CODECS)[K]["params"]> };
export type Results = { [K in CallName]: t.TypeOf<(typeof CODECS)[K]["result"]> };
export type Calls<Names extends CallName = CallName> = {
  readonly [K in Names]: (params: Params[K]) => TaskEither<Fault, Results[K]>;
};

export const CALLS: { readonly [K in CallName]: { params: t.Type<Params[K]>; result: t.Type<Results[K]> } } = CODECS;

/** Ends a watch or a following. */
export type Stop = () => void;

export interface Table extends Calls<TableCall> {
  /**
   * Starts with what was missed since the `cursor` and `time` of a view or an update, or else with a `table` frame. Then
   * it gives each update in order, and a `table` frame again if the store goes back to an earlier state.
   */
  follow(listener: (frame: Frame) => void, cursor?: number, time?: number): Stop;
}

/** The tables that one store, or one link to a server, gives access to. */
export interface Lobby extends Calls<keyof typeof LOBBY_CALLS> {
  /** By name or id; by default, the seat's own or the only one. The GM may look at it `as` another seat. */
  table(name?: string, as?: string): Table;
  /** Makes a table from the lines of an export. */
  import(lines: TextStream, name?: string): TaskEither<Fault, Listing>;
  close(): Promise<void>;
}

/** Builds every call of a table from one function that can make any of them. */
export function tableCalls(
  call: <K extends TableCall>(name: K, params: Params[K]) => TaskEither<Fault, Results[K]>,
): Calls<TableCall> {
  const to =
    <K extends TableCall>(name: K) =>
    (params: Params[K]): TaskEither<Fault, Results[K]> =>
      call(name, params);
  return {
    send: to("send"),
    view: to("view"),
    log: to("log"),
    ruling: to("ruling"),
    why: to("why"),
    odds: to("odds"),
    undoable: to("undoable"),
    request: to("request"),
    progress: to("progress"),
    withdraw: to("withdraw"),
    commits: to("commits"),
    invite: to("invite"),
    seats: to("seats"),
    revoke: to("revoke"),
    rename: to("rename"),
    archive: to("archive"),
  };
}
