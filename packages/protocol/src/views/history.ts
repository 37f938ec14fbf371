// Makes a ruling's entry, with the revisions that an audience may read of.

import type { Ruleset } from "@castlog/core";
import { formerly } from "../cards/card.ts";
import type { RulingHistory, RulingRevision } from "../commits/chapter.ts";
import type { Commit, Revised } from "../commits/commit.ts";
import type { Ruling } from "../commits/ruling.ts";
import { changeIn } from "../sentences/changes.ts";
import { sentenceFor, tellRuling } from "../sentences/ruling.ts";
import { outcomeIn } from "./chances.ts";
import type { Entry } from "./entry.ts";
import type { Viewpoint, VisibleRuling } from "./viewpoint.ts";
import { asTheGmSees } from "./viewpoint.ts";

export const authorOf = (commit: Commit): string => commit.settles?.by ?? commit.by ?? "GM";

/** Who else knows of a secret ruling is itself secret. */
export const reviserOf = ({ gm }: Viewpoint, ruling: Ruling | undefined, commit: Commit): string =>
  !gm && ruling?.audience.secret ? "GM" : authorOf(commit);

type Told = NonNullable<Entry["revisions"]>[number];

/** For the GM: what an amendment changed in the ruling. */
function changeBy(rules: Ruleset, { commit, was, became }: RulingRevision): Pick<Told, "summary" | "formerly"> {
  const { before, words } = commit.edits.find(({ ruling }) => ruling === was.number)?.context ?? {};
  if (!before) return { summary: words };
  const [old, now] = [asTheGmSees(was, before), asTheGmSees(became, before)];
  return {
    summary: changeIn(rules, old, now),
    formerly: formerly(tellRuling(rules, old).card, tellRuling(rules, now).card),
  };
}

export function entryOf(
  rules: Ruleset,
  viewpoint: Viewpoint,
  { ruling, made, revisions }: RulingHistory,
  visible: VisibleRuling,
): Entry {
  const told = (commit: Revised, change?: Pick<Told, "summary" | "formerly">): Told => {
    const reason = visible.showsReasons ? commit.reason : undefined;
    return { action: commit.action, by: reviserOf(viewpoint, ruling, commit), time: commit.time, reason, ...change };
  };
  const history = revisions.flatMap((revision) => {
    const { commit } = revision;
    if (viewpoint.gm) return told(commit, changeBy(rules, revision));
    return commit.edits.some((edit) => edit.ruling === ruling.number && edit.shown) ? told(commit) : [];
  });
  if (made.type === "Revised") history.unshift(told(made));
  const { report, card } = tellRuling(rules, visible);
  return {
    ruling: visible.number,
    status: visible.status,
    report,
    card,
    text: sentenceFor(visible.status, report),
    events: visible.events,
    by: authorOf(made),
    time: made.time,
    tone: outcomeIn(rules.description, visible.events)?.tone,
    inserted: ruling.before === undefined ? undefined : true,
    revisions: history.length ? history : undefined,
    shownAs: viewpoint.gm ? ruling.audience.shownAs : undefined,
    secret: viewpoint.gm ? ruling.audience.secret : undefined,
  };
}
