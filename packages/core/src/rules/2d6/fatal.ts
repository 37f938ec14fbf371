import type { Cast, RuleContext } from "../../ruleset.ts";
import { damage, SELF } from "../../shared/health.ts";
import { d6 } from "./dice.ts";
import type { ContestEvent } from "./events.ts";
import { KNOWN_ROW, SETTINGS } from "./sheets.ts";

export function fatalFailure(play: RuleContext<ContestEvent>, { caster, fullCost }: Cast, ones: number): void {
  const rolled = play.roll({ kind: "fatal", caster: caster.id }, d6.roll);
  if (typeof rolled === "string") return;
  const [roll = 0] = rolled.faces;
  const row = SETTINGS.text(play.state.settings, `fatal-${roll}`);
  play.emit({ type: "FatalRolled", caster: caster.id, roll, row, physical: rolled.physical });
  if (roll === KNOWN_ROW) damage(play, caster, { hit: SELF, amount: ones * fullCost });
  else if (!row) play.describe({ kind: "fatal-result", caster: caster.id, terms: { row: roll } });
}
