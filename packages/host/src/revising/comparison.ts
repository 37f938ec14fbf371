// A revision's changes side by side, for the GM to look at before it is committed.

import type { Ruleset } from "@castlog/core";
import { type Caster, type Comparison, plural, same } from "@castlog/core";
import type { Revised, RulingInContext, VisibleRuling } from "@castlog/protocol";
import {
  asTheGmSees,
  casterChanges,
  casterDiffs,
  conditionChanges,
  differsOnlyInTurns,
  outcomeIn,
  printLapse,
  tellRuling,
  turnChange,
} from "@castlog/protocol";
import type { Rewrite, RulingDiff } from "./rewrite.ts";

const MOST = 100;
const MOST_IN_GROUP = 40;

/** What a revision can do to a later ruling, most serious first, as it is said of one and of several. */
const KINDS = {
  lapses: ["lapses", "lapse"],
  returns: ["comes back", "come back"],
  outcome: ["has another outcome", "have another outcome"],
  numbers: ["differs in its numbers or details", "differ in their numbers or details"],
} as const;

function kindOf({ description }: Ruleset, { old, now: { ruling } }: RulingDiff): keyof typeof KINDS {
  if (old?.ruling.status !== ruling.status) return ruling.status === "applied" ? "returns" : "lapses";
  const [was, is] = [outcomeIn(description, old.ruling.events), outcomeIn(description, ruling.events)];
  return was?.key === is?.key ? "numbers" : "outcome";
}

type Version = Comparison["rulings"][number]["now"];

function versionOf(rules: Ruleset, { ruling, before }: RulingInContext): Version {
  const visible = asTheGmSees(ruling, before);
  const gone = { applied: undefined, struck: "Struck", lapsed: `Lapses: ${printLapse(rules, visible.lapse)}` };
  return { card: tellRuling(rules, visible).card, gone: gone[ruling.status] };
}

const poolsOf = (caster: Caster | undefined): Comparison["casters"][number]["was"] =>
  caster && { hp: caster.hp, maxHp: caster.maxHp, mp: caster.mp, maxMp: caster.maxMp };

const leftOut = (count: number, noun: string): string[] => (count > MOST ? [`And ${plural(count - MOST, noun)}.`] : []);

export function comparisonOf(rules: Ruleset, { edits }: Revised, { pairs, was, state }: Rewrite): Comparison {
  const isAimedAt = ({ old, now }: RulingDiff): boolean => !old || edits[0]?.ruling === now.ruling.number;
  const seen = ({ ruling, before }: RulingInContext): VisibleRuling => asTheGmSees(ruling, before);
  const changed = pairs.filter(
    (pair) => isAimedAt(pair) || (pair.changed && !differsOnlyInTurns(pair.old && seen(pair.old), seen(pair.now))),
  );
  const sideBySide = (pair: RulingDiff): Comparison["rulings"] => {
    const [old, now] = [pair.old && versionOf(rules, pair.old), versionOf(rules, pair.now)];
    return isAimedAt(pair) || !same(old, now) ? [{ ruling: pair.now.ruling.number, was: old, now }] : [];
  };
  const grouped = changed.length > MOST ? changed.filter((pair) => !isAimedAt(pair)) : [];
  const kinds = grouped.map((pair) => kindOf(rules, pair));
  const casters = casterDiffs(rules.description, was, state);
  return {
    rulings: (grouped.length ? changed.filter(isAimedAt) : changed).flatMap(sideBySide),
    groups: Object.entries(KINDS).flatMap(([kind, [one, several]]) => {
      const members = grouped.filter((_, i) => kinds[i] === kind);
      const count = members.length;
      const text = `${plural(count, "later ruling")} ${count === 1 ? one : several}`;
      return count ? { text, count, rulings: members.slice(0, MOST_IN_GROUP).flatMap(sideBySide) } : [];
    }),
    casters: casters.slice(0, MOST).map(({ id, name, was: old, now }) => ({
      id,
      name,
      was: poolsOf(old),
      now: poolsOf(now),
      changes:
        old && now
          ? [
              ...casterChanges(rules.description, { ...old, ...poolsOf(now) }, was, now, state),
              ...conditionChanges(id, was, state),
            ]
          : [],
    })),
    notes: [...leftOut(casters.length, "more changed caster"), ...turnChange(was, state)],
  };
}
