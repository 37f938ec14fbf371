import * as E from "fp-ts/lib/Either.js";
import type { Cast, RuleContext } from "../../ruleset.ts";
import { amountOf } from "../../shared/amounts.ts";
import { putCondition } from "../../shared/conditions.ts";
import { damage, SELF } from "../../shared/health.ts";
import { parseCondition } from "../../values/house-rules.ts";
import { d6 } from "./dice.ts";
import type { ContestEvent } from "./events.ts";
import { KNOWN_ROW, SETTINGS } from "./sheets.ts";

export function fatalFailure(play: RuleContext<ContestEvent>, { caster, fullCost }: Cast, ones: number): void {
  const rolled = play.roll({ kind: "fatal", caster: caster.id }, d6.roll);
  if (typeof rolled === "string") return;
  const [roll = 0] = rolled.faces;
  const { settings } = play.state;
  const row = SETTINGS.text(settings, `fatal-${roll}`);
  play.emit({ type: "FatalRolled", caster: caster.id, roll, row, physical: rolled.physical });
  if (roll === KNOWN_ROW) return void damage(play, caster, { hit: SELF, amount: ones * fullCost });
  const [dice, condition] = [
    SETTINGS.text(settings, `fatal-${roll}-damage`),
    SETTINGS.text(settings, `fatal-${roll}-condition`),
  ];
  if (dice) damage(play, caster, { hit: SELF, amount: amountOf(play, caster, "damage", { dice }) });
  const parsed = condition === undefined ? undefined : parseCondition(condition);
  if (parsed && E.isRight(parsed)) putCondition(play, [caster], parsed.right.name, parsed.right);
  if (!row && !dice && !condition) play.describe({ kind: "fatal-result", caster: caster.id, terms: { row: roll } });
}
