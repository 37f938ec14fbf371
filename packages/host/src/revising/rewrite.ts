// Walks the old timeline and the revised one side by side, from the earliest place that a revision touches.
//
// The same walk serves a revision being made, where `revise` judges each ruling again, and a stored revision being
// told, where `revise` only looks up what was decided. So the preview, the receipt and every frame agree.

import type { Fault, Refusal, Result, Ruleset, RulingNumber, ShownNumber, State } from "@castlog/core";
import { type CasterId, fold, LIMITS, merged, same } from "@castlog/core";
import type { Revised, Ruling, RulingInContext } from "@castlog/protocol";
import {
  after,
  castersIn,
  chapterOf,
  type Edit,
  gistIn,
  looksTheSame,
  PLAYERS_VIEWPOINT,
  placeOf,
  project,
  revisedBy,
  type Seq,
  sameVerdict,
  TOO_LARGE,
  veilsOf,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import type { TableLog } from "../log/table-log.ts";
import type { Judging } from "./judging.ts";

/** One ruling in both timelines. An inserted ruling has no `old`. */
export interface RulingDiff {
  readonly old?: RulingInContext;
  readonly now: RulingInContext;
  /** Its verdict differs. */
  readonly changed: boolean;
  /** It differs for the players. */
  readonly shown: boolean;
}

export interface Rewrite {
  /** The rulings that were edited or that differ, in timeline order. */
  readonly pairs: readonly RulingDiff[];
  readonly was: State;
  readonly state: State;
  /** The place after which the two timelines are the same again, if they came to be. */
  readonly through?: RulingNumber;
  /** The state in which each later chapter that was walked now starts. */
  readonly starts: ReadonlyMap<number, State>;
}

export interface Revising {
  /** The last commit before the revision. */
  readonly asOf: Seq;
  /** How many rulings the players had numbered by then. */
  readonly shownRulings: ShownNumber;
  readonly edited: readonly Edit[];
  readonly inserted?: Ruling;
  /** The new version of a ruling. */
  readonly revise: (ruling: Ruling, before: State) => Ruling;
  /** Whether the walk may end after this ruling, if the two tables are the same. */
  readonly mayStop: (ruling: Ruling) => boolean;
  /** It sees every ruling that is walked. A refusal ends the walk. */
  readonly observe?: (pair: RulingDiff) => Refusal;
  readonly judging?: Judging;
}

/**
 * The casters whose part in this ruling the players may have read already. A revision that hides one of them in the past
 * hides that part only for as long as it stands, so that it can be undone.
 */
function knownFrom(old: Ruling, draft: Ruling): readonly CasterId[] {
  const isAsRead = !old.audience.secret && same([old.command, old.inputs], [draft.command, draft.inputs]);
  return isAsRead ? castersIn(old.events) : [];
}

/** Puts a ruling in its place, records whom it veils, and gives it the players' next number if they first see it now. */
export function placed(
  rules: Ruleset,
  draft: Ruling,
  before: State,
  nextShown: ShownNumber,
  old?: Ruling,
): RulingInContext {
  const {
    number,
    events,
    audience: { secret, shownAs: known, gist },
  } = draft;
  const foldAs = (shownAs: number | undefined): State => fold(before, events, { ruling: number, shownAs, secret });
  const state = foldAs(known ?? nextShown);
  const veiled = veilsOf(draft, before, state, old ? knownFrom(old, draft) : []);
  const addressed = (shownAs: number | undefined): Ruling => ({
    ...draft,
    audience: { secret, veiled, shownAs, gist },
  });
  const ruling = addressed(known ?? nextShown);
  if (known !== undefined || project(rules, ruling, before, state).length > 0) return { ruling, before, after: state };
  return { ruling: addressed(undefined), before, after: foldAs(undefined) };
}

/** Comparing two whole tables is not free, so it is done only this many rulings apart. */
const COMPARE_EVERY = 16;
/** A walk this short, such as an undo's, does not make way for other work. */
const SHORT_WALK = 32;

async function walk(log: TableLog, revising: Revising): Promise<Result<Rewrite>> {
  const { rules } = log;
  const { asOf, inserted, revise, observe, mayStop, judging } = revising;
  const edited = new Set(revising.edited.map(({ ruling }) => ruling));
  const places = [
    ...revising.edited.map(({ ruling, place }) => place ?? ruling),
    ...(inserted ? [placeOf(inserted)] : []),
  ];
  const [first, lastEdited] = [chapterOf(Math.min(...places)), Math.max(...places)];
  const pairs: RulingDiff[] = [];
  const starts = new Map<number, State>();
  const start = await log.startOf(first, asOf)();
  if (E.isLeft(start)) return start;
  let shownRulings = revising.shownRulings;
  let was = start.right;
  let state = was;
  let visited = 0;

  const visit = (old: RulingInContext | undefined, draft: Ruling): Refusal => {
    const pair = compare(rules, old, draft, state, shownRulings + 1);
    shownRulings = Math.max(shownRulings, pair.now.ruling.audience.shownAs ?? 0);
    state = pair.now.after;
    visited++;
    if (pair.changed || pair.shown || edited.has(draft.number) || pair.now.ruling.audience !== old?.ruling.audience)
      pairs.push(pair);
    return observe?.(pair) ?? (pairs.length > LIMITS.changes ? TOO_LARGE.left : judging?.refusal);
  };

  const step = (ruling: Ruling): Refusal => {
    const old = { ruling, before: was, after: after(was, ruling) };
    was = old.after;
    const refusal = inserted?.before === ruling.number ? visit(undefined, inserted) : undefined;
    if (visited || edited.has(ruling.number)) return refusal ?? visit(old, revise(ruling, state));
    state = was;
    return undefined;
  };

  for (let chapter = first; chapter <= log.chapterWith("seq", asOf); chapter++) {
    if (chapter > first) starts.set(chapter, state);
    const timeline = await log.timeline(chapter, asOf)();
    if (E.isLeft(timeline)) return timeline;
    for (const { ruling } of timeline.right) {
      const refusal = step(ruling);
      if (refusal) return E.left(refusal);
      if (visited > SHORT_WALK && visited % 4 === 0) {
        judging?.reach(visited, visited + log.head.rulings - placeOf(ruling));
        await log.makeWay();
      }
      // The same table and the same dice give the same rulings, so from here on nothing can change.
      if (placeOf(ruling) > lastEdited && visited % COMPARE_EVERY === 0 && mayStop(ruling) && same(was, state)) {
        const present = asOf === log.head.seq ? E.right(log.state) : await log.stateAsOf(asOf)();
        return merged({ pairs, through: placeOf(ruling), starts }, { was: present, state: present });
      }
    }
  }
  return E.right({ pairs, was, state, starts });
}

export const rewrite =
  (log: TableLog, revising: Revising): TaskEither<Fault, Rewrite> =>
  () =>
    walk(log, revising);

function compare(
  rules: Ruleset,
  old: RulingInContext | undefined,
  draft: Ruling,
  before: State,
  nextShown: ShownNumber,
): RulingDiff {
  const changed = !old || !sameVerdict(old.ruling, draft);
  if (old && !changed && draft.status === "applied") {
    const now = { ruling: draft, before, after: after(before, draft) };
    const asBefore = same(project(rules, draft, before, now.after), project(rules, draft, old.before, old.after));
    if (asBefore) return { old, now, changed, shown: false };
  }
  const inContext = placed(rules, draft, before, nextShown, old?.ruling);
  const [seen, sees] = [old && PLAYERS_VIEWPOINT.sight(rules, old), PLAYERS_VIEWPOINT.sight(rules, inContext)];
  const vanishes = seen?.status === "applied" && sees?.status !== "applied";
  const audience = vanishes ? { ...inContext.ruling.audience, gist: gistIn(seen) } : inContext.ruling.audience;
  const kept = old && same(audience, old.ruling.audience) ? old.ruling.audience : audience;
  const shown = !looksTheSame(seen, sees);
  return {
    old,
    now: { ...inContext, ruling: { ...inContext.ruling, audience: kept } },
    changed,
    shown,
  };
}

/** Walks a stored revision again, with no rule involved. */
export function retrace(log: TableLog, commit: Revised): TaskEither<Fault, Rewrite> {
  const { seq, edits, changes, inserted, through = Number.POSITIVE_INFINITY } = commit;
  const decided = new Map(changes.map((change) => [change.ruling, change]));
  const revise = (ruling: Ruling): Ruling => revisedBy(commit, ruling, decided.get(ruling.number));
  return rewrite(log, {
    asOf: seq - 1,
    shownRulings: 0,
    edited: edits,
    inserted,
    revise,
    mayStop: (ruling) => placeOf(ruling) >= through,
  });
}
