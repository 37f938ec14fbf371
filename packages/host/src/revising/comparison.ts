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
  printLapse,
  tellRuling,
  turnChange,
} from "@castlog/protocol";
import type { Rewrite, RulingDiff } from "./rewrite.ts";

const MOST = 100;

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
  const rulings = changed.slice(0, MOST).flatMap((pair) => {
    const [old, now] = [pair.old && versionOf(rules, pair.old), versionOf(rules, pair.now)];
    return isAimedAt(pair) || !same(old, now) ? { ruling: pair.now.ruling.number, was: old, now } : [];
  });
  const casters = casterDiffs(rules.description, was, state);
  return {
    rulings,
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
    notes: [
      ...leftOut(changed.length, "more changed ruling"),
      ...leftOut(casters.length, "more changed caster"),
      ...turnChange(was, state),
    ],
  };
}
