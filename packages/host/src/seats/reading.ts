// The calls that look back: a page of the log, a caster's changes, one ruling, and the stored commits.

import type { Ruleset } from "@castlog/core";
import {
  byId,
  type CasterId,
  comparable,
  type Event,
  type Fault,
  ifGiven,
  isEvent,
  refuse,
  type State,
} from "@castlog/core";
import type { Params, Results, Viewpoint, VisibleRuling } from "@castlog/protocol";
import {
  castersIn,
  type Entry,
  entryOf,
  type LogPage,
  nameIn,
  PLAYERS_VIEWPOINT,
  type Ruling,
  type Seq,
  stringsIn,
  textOf,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { findInContext } from "../log/lookup.ts";
import type { TableLog } from "../log/table-log.ts";
import { rowsOf } from "../orders/amendment.ts";
import { enteredIn } from "../orders/entered.ts";
import { casterNamed } from "../orders/names.ts";
import { forbidden } from "../orders/permission.ts";
import type { Reader, Search } from "./paging.ts";
import { pageOf } from "./paging.ts";

/** A ruling that no longer applies is known by its gist, and to the GM by its command too. */
function involves({ gm }: Viewpoint, { command }: Ruling, visible: VisibleRuling, caster: CasterId): boolean {
  if (visible.status === "applied") return castersIn(visible.events).includes(caster);
  return stringsIn([visible.gist?.events, gm && command]).includes(caster);
}

export function logPage(reader: Reader, params: Params["log"]): TaskEither<Fault, LogPage> {
  const { viewpoint } = reader;
  const words = comparable(params.search ?? "")
    .split(" ")
    .filter(Boolean);
  const searchFor = (rules: Ruleset, about?: CasterId): Search<{ entry: Entry; before: () => State }> => ({
    words,
    // One that does not apply has no events left to tell by.
    mayMatter:
      about === undefined
        ? undefined
        : ({ status, events }) => status !== "applied" || castersIn(events).includes(about),
    pick(found, visible) {
      if (visible.status !== "applied" && !params.all) return undefined;
      if (about !== undefined && !involves(viewpoint, found.ruling, visible, about)) return undefined;
      return { entry: entryOf(rules, viewpoint, found, visible), before: visible.before };
    },
  });
  return pipe(
    pageOf(reader, params, ({ rules, head, state }) =>
      pipe(
        ifGiven(params.caster, (typed) => casterNamed(viewpoint.state(state), typed)),
        E.map((about) => ({ search: searchFor(rules, about), cursor: params.asOf ?? viewpoint.cursor(head) ?? 0 })),
      ),
    ),
    TE.map(({ items, next, cursor }) => ({
      entries: items.map(({ entry }) => entry),
      cursor,
      next,
      start: params.start ? items[0]?.before() : undefined,
    })),
  );
}

/** In a fight these name every caster, round after round, and they change nobody's HP or MP. */
const isAboutTurns = (event: Event): boolean =>
  isEvent(event, "OrderJoined") || isEvent(event, "TurnBegan") || isEvent(event, "TurnEnded");

export function poolChanges(reader: Reader, params: Params["why"]): TaskEither<Fault, Results["why"]> {
  const { viewpoint } = reader;
  const searchFor = (rules: Ruleset, id: CasterId): Search<Results["why"]["rows"][number]> => {
    const valueIn = (state: State): number | undefined => byId(viewpoint.state(state).casters, id)?.[params.pool];
    return {
      mayMatter: ({ events }) => castersIn(events.filter((event) => !isAboutTurns(event))).includes(id),
      pick({ before, after }, visible) {
        if (byId(before.casters, id) === byId(after.casters, id)) return undefined;
        const [from, total] = [valueIn(before), valueIn(after)];
        if (total === undefined || from === total) return undefined;
        return { ruling: visible.number, change: total - (from ?? 0), total, text: textOf(rules, visible) };
      },
    };
  };
  return pipe(
    pageOf(reader, params, ({ rules, state }) => {
      const present = viewpoint.state(state);
      return E.flatMap(casterNamed(present, params.caster), (id) => {
        const caster = byId(present.casters, id);
        return caster
          ? E.right({ search: searchFor(rules, id), caster: caster.name })
          : E.left(forbidden(`Only the GM knows the numbers of ${nameIn(present, id)}.`));
      });
    }),
    TE.map(({ items, next, caster }) => ({ caster, rows: items, next })),
  );
}

/** One ruling, and the table just before it. The GM may ask for it by the players' number. */
export const oneRuling = (
  log: TableLog,
  viewpoint: Viewpoint,
  params: Params["ruling"],
): TaskEither<Fault, Results["ruling"]> =>
  TE.flatMapEither(findInContext(log, params.players ? PLAYERS_VIEWPOINT : viewpoint, params.ruling), (found) => {
    const { rules } = log;
    const { ruling } = found;
    const visible = viewpoint.sight(rules, found);
    if (!visible) return refuse("unknown-ruling", `There is no ruling #${params.ruling}.`);
    const own = viewpoint.gm && {
      command: ruling.command,
      dice: enteredIn(rules, ruling),
      rows: rowsOf(ruling, log.state),
    };
    return E.right({ entry: entryOf(rules, viewpoint, found, visible), state: visible.before(), ...own });
  });

/** The log as it is stored, for an export: some commits after that one. */
export const storedCommits = (log: TableLog, after: Seq): TaskEither<Fault, Results["commits"]> =>
  pipe(
    log.storedAfter(after),
    TE.map((stored) => ({ commits: stored.map(({ text }) => text), last: log.head.seq })),
  );
