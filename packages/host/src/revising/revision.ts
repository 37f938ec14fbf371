// Judges everything after an edit again, with the same dice, and makes one commit of what changed.

import type { Fault, Preview, Ruleset, State } from "@castlog/core";
import { canonical, decide, digest, same } from "@castlog/core";
import type { Edit, Reruling, Revised, RevisionIntent, Ruling, Stamp } from "@castlog/protocol";
import { contextOf, eventsAgainst, gistOf, type Head, lapseOf, patched, playersState } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import type { TableLog } from "../log/table-log.ts";
import { comparisonOf } from "./comparison.ts";
import { checkExposure } from "./exposure.ts";
import type { Judging } from "./judging.ts";
import { inPieces } from "./pieces.ts";
import type { Rewrite } from "./rewrite.ts";
import { type RulingDiff, rewrite } from "./rewrite.ts";
import type { Transition } from "./transition.ts";
import { Warnings } from "./warnings.ts";

function rejudge(rules: Ruleset, old: Ruling, before: State, edit: Edit | undefined): Ruling {
  const ruling = edit ? patched(old, edit.patch) : old;
  if (edit?.patch.struck ?? old.status === "struck")
    return { ...ruling, status: "struck", events: [], refusal: undefined };
  const decided = decide(rules, before, ruling.command, ruling);
  if (E.isLeft(decided)) return { ...ruling, status: "lapsed", events: [], refusal: lapseOf(decided.left) };
  if (ruling.status === "applied" && same(decided.right, ruling.events)) return ruling;
  return { ...ruling, status: "applied", events: decided.right, refusal: undefined, gist: undefined };
}

/** A ruling that stops applying keeps the gist of what it did. */
function withGist(pair: RulingDiff): RulingDiff {
  const { old, now } = pair;
  if (old?.ruling.status !== "applied" || now.ruling.status === "applied") return pair;
  const own = gistOf({ before: old.before, after: old.after, events: old.ruling.events });
  const gist = same(own, now.ruling.audience.gist) ? undefined : own;
  return { ...pair, now: { ...now, ruling: { ...now.ruling, gist } } };
}

function rerulingOf({ old, now: { ruling }, changed }: RulingDiff): Reruling[] {
  const audience = ruling.audience === old?.ruling.audience ? undefined : ruling.audience;
  const { number, place, status, events, refusal, gist } = ruling;
  if (!old || !(changed || audience)) return [];
  return [{ ruling: number, place, status, ...eventsAgainst(old.ruling.events, events), refusal, gist, audience }];
}

export interface Revision extends Transition {
  readonly commit: Revised;
  readonly rewrite: Rewrite;
  /** It changes a ruling that it was not aimed at, makes one lapse, or draws a warning. */
  readonly reaches: boolean;
  readonly lapses: readonly Ruling[];
}

export function revise(
  log: TableLog,
  stamp: Stamp,
  intent: RevisionIntent,
  { inserted, reason, judging }: { inserted?: Ruling; reason?: string; judging: Judging },
): TaskEither<Fault, Revision> {
  const { rules, head } = log;
  const editFor = ({ number }: Ruling): Edit | undefined => intent.edits.find(({ ruling }) => ruling === number);
  const edited = intent.edits.map(({ ruling }) => ruling);
  return async () => {
    const warnings = new Warnings(rules, edited);
    const walked = await rewrite(log, {
      asOf: head.seq,
      shownRulings: head.shownRulings,
      edited: intent.edits,
      inserted,
      judging,
      revise: (ruling, before) => rejudge(rules, ruling, before, editFor(ruling)),
      mayStop: () => !warnings.isWatching,
      observe(pair) {
        warnings.observe(pair);
        return checkExposure(rules, pair, edited.includes(pair.now.ruling.number));
      },
    })();
    if (E.isLeft(walked)) return walked;
    warnings.showing(walked.right.pairs);
    return E.right(revisionOf(head, { ...stamp, reason }, intent, walked.right, warnings.lines));
  };
}

function revisionOf(
  head: Head,
  stamp: Stamp & { readonly reason?: string },
  { action, edits, of }: RevisionIntent,
  walked: Rewrite,
  warnings: readonly string[],
): Revision {
  const pairs = walked.pairs.map(withGist);
  const isEdited = ({ number }: Ruling): boolean => edits.some(({ ruling }) => ruling === number);
  const told = (edit: Edit): Edit => {
    const { old, now, shown } = pairs.find((pair) => pair.now.ruling.number === edit.ruling) ?? {};
    const isAmended = old && now && edit.patch.struck === undefined && action !== "answer";
    const context = isAmended ? contextOf(old.ruling.events, { ...now, events: now.ruling.events }) : undefined;
    return { ...edit, context, shown: shown || undefined };
  };
  const shown =
    stamp.settles || pairs.some((pair) => pair.shown) || !same(playersState(walked.was), playersState(walked.state));
  const commit: Revised = {
    type: "Revised",
    ...stamp,
    shown: shown ? head.shown + 1 : undefined,
    action,
    of,
    edits: edits.map(told),
    inserted: pairs.find(({ old }) => !old)?.now.ruling,
    changes: pairs.flatMap(rerulingOf),
    through: walked.through,
  };
  const lapses = pairs.flatMap(({ old, now }) =>
    now.ruling.status === "lapsed" && old?.ruling.status !== "lapsed" ? now.ruling : [],
  );
  const others = pairs.some(({ old, now, changed }) => old && changed && !isEdited(now.ruling));
  return {
    commit,
    before: walked.was,
    after: walked.state,
    rewrite: { ...walked, pairs },
    warnings: warnings.slice(0, 20),
    reaches: others || lapses.length > 0 || warnings.length > 0,
    lapses,
  };
}

/** It covers all that would be stored and told, but for who may see it. */
export async function tokenOf(
  { makeWay }: TableLog,
  { commit, warnings }: Revision,
  lines: readonly string[],
): Promise<string> {
  let token = digest(canonical([commit.inserted?.events, lines, warnings]), 16);
  const verdicts = commit.changes.map(({ ruling, status, events, kept }) => [ruling, status, events, kept]);
  for await (const piece of inPieces(verdicts, makeWay)) token = digest(token + piece, 16);
  return token;
}

export function previewOf(rules: Ruleset, revision: Revision, lines: readonly string[], token: string): Preview {
  const { commit, rewrite, warnings = [], lapses } = revision;
  return {
    token,
    lines,
    warnings,
    keepable: lapses.flatMap(({ number, refusal }) => (refusal?.code === "not-enough-mana" ? number : [])),
    comparison: comparisonOf(rules, commit, rewrite),
  };
}
