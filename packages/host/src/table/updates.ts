// A commit as it is told to each audience.

import type { Ruleset } from "@castlog/core";
import { capital, plural, same } from "@castlog/core";
import type { Entry, Revised, Update, Viewpoint, VisibleRuling } from "@castlog/protocol";
import {
  changeIn,
  difference,
  differsOnlyInTurns,
  entryOf,
  historyOf,
  movesTurns,
  requestInWords,
  requestOf,
  reviserOf,
  textOf,
  totals,
  withFullStop,
} from "@castlog/protocol";
import type { Rewrite } from "../revising/rewrite.ts";
import type { Transition } from "../revising/transition.ts";

const MOST_LINES = 30;
/** A frame lists this many of a revision's changes, so that the deepest one still fits a phone. */
const MOST_CHANGES = 5000;

interface Difference {
  readonly old?: VisibleRuling;
  readonly now: VisibleRuling;
  /** The revision was aimed at it. */
  readonly aimed: boolean;
}

/** The first of the rulings that differ for this audience, and how many there are. */
function differences(
  rules: Ruleset,
  viewpoint: Viewpoint,
  { edits, inserted }: Revised,
  { pairs }: Rewrite,
): { readonly all: readonly Difference[]; readonly count: number } {
  const aim = inserted?.number ?? edits[0]?.ruling;
  const differing = pairs.filter(({ now, changed, shown }) =>
    viewpoint.gm ? changed || now.ruling.number === aim : shown,
  );
  const all = differing.slice(0, MOST_CHANGES).flatMap(({ old, now }) => {
    const visible = viewpoint.sight(rules, now);
    return visible ? { old: old && viewpoint.sight(rules, old), now: visible, aimed: now.ruling.number === aim } : [];
  });
  return { all, count: all.length + Math.max(0, differing.length - MOST_CHANGES) };
}

function revisionOf(
  rules: Ruleset,
  viewpoint: Viewpoint,
  commit: Revised,
  rewrite: Rewrite,
): NonNullable<Update["revision"]> {
  const { all, count } = differences(rules, viewpoint, commit, rewrite);
  const unlisted = count - all.length;
  const aimed = all.find((one) => one.aimed);
  const turns = all.filter((one) => one !== aimed && differsOnlyInTurns(one.old, one.now));
  const readsTheSame = ({ old, now }: Difference): boolean => !!old && textOf(rules, old) === textOf(rules, now);
  const moved = turns.filter(({ old, now }) => movesTurns(old, now));
  const told = new Set([aimed, ...turns]);
  const others = all.filter((one) => !told.has(one));
  const line = ({ old, now }: Difference): string => `#${now.number} ${changeIn(rules, old, now)}`;
  const headline = (one: Difference): string =>
    commit.action === "answer" || commit.action === "insert"
      ? `${capital(commit.action)}: #${one.now.number} ${textOf(rules, one.now)}`
      : `${capital(commit.action)}: ${line(one)}`;
  const reason = commit.reason && aimed?.now.showsReasons ? ` Reason: ${withFullStop(commit.reason)}` : "";
  const [was, is] = [viewpoint.state(rewrite.was), viewpoint.state(rewrite.state)];
  const ends = totals(rules, was, is);
  const more = (count: number, noun: string): string[] =>
    count > MOST_LINES ? [`And ${plural(count - MOST_LINES, noun)}.`] : [];
  const lines = [
    aimed ? headline(aimed) + reason : "An earlier ruling was revised.",
    ...others.slice(0, MOST_LINES).flatMap((one) => (readsTheSame(one) ? [] : line(one))),
    ...more(others.length + unlisted, "more changed ruling"),
    ...(moved[0]
      ? [`The order of turns differs from #${moved[0].now.number} on, in ${plural(moved.length, "ruling")}.`]
      : []),
    ...ends.slice(0, MOST_LINES),
    ...more(ends.length, "more changed caster"),
  ];
  const changes = all.map(({ now: { number, status, events } }) => ({ ruling: number, status, events }));
  // A `Seen` would put the book in the players' order, so it travels apart.
  const effects = same(was.effects, is.effects) ? undefined : is.effects;
  const target = rewrite.pairs.find(({ now }) => now.ruling.number === commit.edits[0]?.ruling)?.now.ruling;
  return {
    by: reviserOf(viewpoint, target, commit),
    lines,
    changes,
    unlisted: unlisted || undefined,
    seen: difference({ ...was, effects: is.effects }, is),
    effects,
  };
}

function entryIn(rules: Ruleset, viewpoint: Viewpoint, { commit, before, after }: Transition): Entry | undefined {
  if (commit.type !== "Ruled") return undefined;
  const visible = viewpoint.sight(rules, { ruling: commit.ruling, before, after });
  return visible && entryOf(rules, viewpoint, historyOf(commit.ruling, commit), visible);
}

/** Nothing, if this audience is not to know that anything happened. */
export function updateOf(rules: Ruleset, viewpoint: Viewpoint, transition: Transition): Update | undefined {
  const { commit, rewrite } = transition;
  const cursor = viewpoint.cursor(commit);
  if (cursor === undefined) return undefined;
  const request = requestOf(commit);
  return {
    type: "update",
    cursor,
    time: commit.time,
    entry: entryIn(rules, viewpoint, transition),
    revision: commit.type === "Revised" && rewrite ? revisionOf(rules, viewpoint, commit, rewrite) : undefined,
    requested: request && requestInWords(rules, request),
    settled: commit.settles && { request: commit.settles.request, granted: commit.type !== "Declined" },
    closed: commit.closes,
  };
}
