// There are two audiences: the GM, and everyone else. All players and spectators share one view and one numbering,
// so "#14" means the same around the table, and a frame is made once for all of them.

import type { Event, FaultCode, Ruleset, State } from "@castlog/core";
import { isTold } from "@castlog/core";
import type { Seq, Shown } from "../commits/counters.ts";
import type { Excerpt } from "../commits/excerpt.ts";
import type { Head } from "../commits/head.ts";
import type { Lapse, Ruling, Status } from "../commits/ruling.ts";
import { project, sightIn } from "./players-events.ts";
import { playersState } from "./players-state.ts";

/** A ruling at its place in the timeline. */
export interface RulingInContext {
  readonly ruling: Ruling;
  readonly before: State;
  readonly after: State;
}

/** A ruling as one audience knows it. */
export interface VisibleRuling {
  readonly number: number;
  readonly status: Status;
  readonly events: readonly Event[];
  readonly before: () => State;
  /** What it did when it last applied. */
  readonly gist?: Excerpt;
  readonly lapse?: Lapse;
  /** Whether the reasons given for revising it may be read. */
  readonly showsReasons: boolean;
}

export interface Viewpoint {
  readonly gm: boolean;
  readonly state: (state: State) => State;
  readonly cursor: (counters: { readonly seq: Seq; readonly shown?: Shown }) => number | undefined;
  /** When the last commit that the audience was told of was made. */
  readonly time: (head: Head) => number;
  /** The audience's number for a ruling, if it knows of it. */
  readonly number: (ruling: Ruling) => number | undefined;
  readonly sight: (rules: Ruleset, inContext: RulingInContext) => VisibleRuling | undefined;
}

export function asTheGmSees({ number, status, events, audience, gist, refusal }: Ruling, before: State): VisibleRuling {
  return {
    number,
    status,
    events,
    before: () => before,
    gist: gist ?? audience.gist,
    lapse: refusal,
    showsReasons: true,
  };
}

export const GM_VIEWPOINT: Viewpoint = {
  gm: true,
  state: (state) => state,
  cursor: ({ seq }) => seq,
  time: ({ time }) => time,
  number: ({ number }) => number,
  sight: (_, { ruling, before }) => asTheGmSees(ruling, before),
};

/** Refusals that speak only of the caster. */
const OWN_TROUBLES: readonly FaultCode[] = ["not-enough-mana", "incapacitated"];

export const PLAYERS_VIEWPOINT: Viewpoint = {
  gm: false,
  state: playersState,
  cursor: ({ shown }) => shown,
  time: ({ shownTime }) => shownTime,
  number: ({ audience }) => audience.shownAs,
  sight(rules, { ruling, before, after }) {
    const { audience, command, refusal } = ruling;
    if (audience.shownAs === undefined) return undefined;
    const events = project(rules, ruling, before, after);
    // Why any other ruling lapsed or was revised may have to do with what is hidden.
    const showsReasons =
      (command.type === "cast" || command.type === "check") &&
      !audience.secret &&
      sightIn(audience, before, after)(command.caster) === "open";
    const isOwn = refusal && (OWN_TROUBLES.includes(refusal.code) || isTold(rules.reasons, refusal.reason ?? ""));
    const lapse = showsReasons && isOwn ? refusal : undefined;
    const status = events.length ? "applied" : lapse ? "lapsed" : "struck";
    return {
      number: audience.shownAs,
      status,
      events,
      before: () => playersState(before),
      gist: audience.gist,
      lapse,
      showsReasons,
    };
  },
};

export const viewpointOf = ({ role }: { readonly role: string }): Viewpoint =>
  role === "gm" ? GM_VIEWPOINT : PLAYERS_VIEWPOINT;
