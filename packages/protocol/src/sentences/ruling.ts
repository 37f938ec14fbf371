// A ruling in words, whether it applies, is struck or has lapsed.

import type { Ruleset } from "@castlog/core";
import { type Card, printable, reasonInWords } from "@castlog/core";
import { cardOf } from "../cards/card.ts";
import type { Lapse, Status } from "../commits/ruling.ts";
import type { VisibleRuling } from "../views/viewpoint.ts";
import { clauses, printGist, reportFrom, reportOf } from "./narration.ts";
import { plainCard, type Report, sentenceOf } from "./report.ts";

export const printLapse = ({ reasons }: Ruleset, { reason, facts, message = "" }: Partial<Lapse> = {}): string =>
  reason === undefined ? message : printable(reasonInWords(reasons, reason, facts));

function reportFor(rules: Ruleset, { status, events, before, gist, lapse }: VisibleRuling): Report {
  if (status === "applied") return reportOf(rules, before(), events);
  const outcomes = status === "lapsed" ? [{ text: `Lapsed: ${printLapse(rules, lapse)}` }] : [];
  return { headline: printGist(rules, gist), outcomes };
}

/** A ruling both in sentences and as a card. The two are made together, from the same clauses. */
export function tellRuling(rules: Ruleset, visible: VisibleRuling): { report: Report; card: Card } {
  if (visible.status !== "applied") {
    const report = reportFor(rules, visible);
    return { report, card: plainCard(report) };
  }
  const [before, { events }] = [visible.before(), visible];
  const all = clauses(rules, before, events);
  const report = reportFrom(events, all);
  return {
    report,
    card: cardOf(rules.description, { before, after: all.at(-1)?.after ?? before, events }, all, report),
  };
}

export const sentenceFor = (status: Status, report: Report): string =>
  status === "struck" ? `${sentenceOf(report)} Struck.` : sentenceOf(report);

export const textOf = (rules: Ruleset, visible: VisibleRuling): string =>
  sentenceFor(visible.status, reportFor(rules, visible));
