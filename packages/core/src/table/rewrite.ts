// Walks the old timeline and the revised one side by side, from the earliest place that a revision touches.
//
// The same walk serves a revision being made, where `revise` judges each ruling again, and a stored revision being
// told, where `revise` only looks up what was decided. So the preview, the receipt and every frame agree.
import type { State } from "../casters/state.ts";
import { must } from "../data/fault.ts";
import { same } from "../data/same.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { type Revised, tooLarge } from "../timeline/commit.ts";
import { chapterOf } from "../timeline/head.ts";
import { after, patched, type Ruling, reruled, sameVerdict } from "../timeline/ruling.ts";
import { gistIn, sameSighting } from "../views/changes.ts";
import { PLAYERS_LENS, type Staged } from "../views/lens.ts";
import { project, toldInFull, withVeils } from "../views/projection.ts";
import type { Ledger } from "./ledger.ts";

/** One ruling in both timelines. An inserted ruling has no `old`. */
export interface Pair {
  readonly old?: Staged;
  readonly now: Staged;
  /** Its verdict differs. */
  readonly changed: boolean;
  /** It differs for the players. */
  readonly shown: boolean;
}

export interface Rewrite {
  /** The rulings that were edited or that differ, in timeline order. */
  readonly pairs: readonly Pair[];
  readonly was: State;
  readonly state: State;
}

export interface Revising {
  /** The last commit before the revision. */
  readonly asOf: number;
  /** How many rulings the players had numbered by then. */
  readonly shownRulings: number;
  readonly edited: readonly { readonly ruling: number; readonly place?: number }[];
  readonly inserted?: Ruling;
  /** The new version of a ruling. */
  readonly revise: (ruling: Ruling, before: State) => Ruling;
  readonly observe?: (pair: Pair) => void;
}

/** No commit of the allowed size holds this many changes, so the walk need not go on. */
const MOST_CHANGES = 20_000;

/** Puts a ruling in its place, records whom it veils, and gives it the players' next number if they first see it now. */
export function stage(rules: Ruleset, draft: Ruling, before: State, nextShown: number): Staged {
  const shownAs = draft.audience.shownAs ?? nextShown;
  const numbered = { ...draft, audience: { ...draft.audience, shownAs } };
  const state = after(before, numbered);
  const ruling = { ...numbered, audience: withVeils(numbered, before, state) };
  if (draft.audience.shownAs !== undefined || project(rules, ruling, before, state).length > 0)
    return { ruling, before, after: state };
  const unseen = { ...ruling, audience: { ...ruling.audience, shownAs: undefined } };
  return { ruling: unseen, before, after: after(before, unseen) };
}

export async function rewrite(ledger: Ledger, revising: Revising): Promise<Rewrite> {
  const { rules } = ledger;
  const { asOf, inserted, revise, observe } = revising;
  const edited = new Set(revising.edited.map(({ ruling }) => ruling));
  const first = chapterOf(
    Math.min(
      ...revising.edited.map(({ ruling, place }) => place ?? ruling),
      inserted?.place ?? Number.MAX_SAFE_INTEGER,
    ),
  );
  const pairs: Pair[] = [];
  let shownRulings = revising.shownRulings;
  let was = await ledger.startOf(first, asOf);
  let state = was;
  let begun = false;

  const visit = (old: Staged | undefined, draft: Ruling): void => {
    const pair = compare(rules, old, draft, state, shownRulings + 1);
    shownRulings = Math.max(shownRulings, pair.now.ruling.audience.shownAs ?? 0);
    state = pair.now.after;
    observe?.(pair);
    if (pair.changed || pair.shown || edited.has(draft.number) || pair.now.ruling.audience !== old?.ruling.audience)
      pairs.push(pair);
    if (pairs.length > MOST_CHANGES) must(tooLarge("Revised"));
  };

  for (let chapter = first; chapter <= ledger.chapterWith("seq", asOf); chapter++)
    for (const { ruling } of await ledger.timeline(chapter, asOf)) {
      const old = { ruling, before: was, after: after(was, ruling) };
      begun ||= edited.has(ruling.number) || inserted?.before === ruling.number;
      if (inserted?.before === ruling.number) visit(undefined, inserted);
      if (begun) visit(old, revise(ruling, state));
      else state = old.after;
      was = old.after;
    }
  return { pairs, was, state };
}

function compare(rules: Ruleset, old: Staged | undefined, draft: Ruling, before: State, nextShown: number): Pair {
  const changed = !old || !sameVerdict(old.ruling, draft);
  if (
    old &&
    !changed &&
    draft.status === "applied" &&
    toldInFull(rules, draft, before) &&
    toldInFull(rules, draft, old.before)
  )
    return { old, now: { ruling: draft, before, after: after(before, draft) }, changed, shown: false };
  const staged = stage(rules, draft, before, nextShown);
  const [seen, sees] = [old && PLAYERS_LENS.sight(rules, old), PLAYERS_LENS.sight(rules, staged)];
  const vanishes = seen?.status === "applied" && sees?.status !== "applied";
  const audience = vanishes ? { ...staged.ruling.audience, gist: gistIn(rules, seen) } : staged.ruling.audience;
  const kept = old && same(audience, old.ruling.audience) ? old.ruling.audience : audience;
  return {
    old,
    now: { ...staged, ruling: { ...staged.ruling, audience: kept } },
    changed,
    shown: !sameSighting(seen, sees),
  };
}

/** Walks a stored revision again, with no rule involved. */
export function retrace(ledger: Ledger, { seq, edits, changes, inserted }: Revised): Promise<Rewrite> {
  const decided = new Map(changes.map((change) => [change.ruling, change]));
  const revise = (ruling: Ruling): Ruling => {
    const patch = edits.find((edit) => edit.ruling === ruling.number)?.patch;
    const change = decided.get(ruling.number);
    const edited = patch ? patched(ruling, patch) : ruling;
    return change ? reruled(edited, change) : edited;
  };
  return rewrite(ledger, { asOf: seq - 1, shownRulings: 0, edited: edits, inserted, revise });
}
