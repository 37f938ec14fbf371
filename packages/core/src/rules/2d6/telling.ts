import { signed } from "../../dice/notation.ts";
import type { RuleEvent } from "../../events.ts";
import type { Phrase } from "../../ruleset.ts";
import { arithmetic } from "../../shared/modifiers.ts";
import { capital } from "../../values/words.ts";
import { DIFFICULTY_PER_LEVEL } from "./contest.ts";
import { ContestEvent, type Outcome, type Thrown } from "./events.ts";

export const OUTCOMES: Readonly<Record<Outcome, string>> = {
  "total-success": "total success",
  success: "success",
  failure: "failure",
  fatal: "fatal failure",
};

const shown = ({ faces, worth }: Thrown): string => `dice [${faces.join(",")}] ${signed(worth)}`;

function contest(event: ContestEvent & { type: "EffectCast" | "Checked" }, base: string, difficulty: string): Phrase {
  const { dice, gmDice, overruled, automatic } = event;
  const outcome = overruled ? `Overruled: ${OUTCOMES[event.outcome]}` : capital(OUTCOMES[event.outcome]);
  if (automatic) return { text: overruled ? outcome : "" };
  const own = dice ? `${event.total} (${arithmetic(`${base}, ${shown(dice)}`, event.modifiers)})` : "no roll";
  const gm = gmDice ? ` against ${event.against} (${difficulty}, ${shown(gmDice)})` : "";
  const prefix = event.type === "Checked" && event.resists ? "resist-" : "";
  const physical = [...(dice?.physical ? ["roll"] : []), ...(gmDice?.physical ? ["against"] : [])];
  return {
    text: `${own}${gm}. ${outcome}`,
    physical: physical.map((flag) => prefix + flag),
    die: dice && String(event.total),
    against: event.against,
  };
}

export function tell(event: RuleEvent): Phrase {
  if (!ContestEvent.is(event)) return { text: "" };
  switch (event.type) {
    case "EffectCast": {
      const side = event.sideEffect === "none" ? "" : `, with a ${event.sideEffect} side effect`;
      const told = contest(event, `Mag ${event.magic}`, `level ${event.level} × ${DIFFICULTY_PER_LEVEL}`);
      return { ...told, text: told.text + side };
    }
    case "Checked":
      return contest(event, `${event.skill ?? "Skill"} ${event.value}`, `difficulty ${event.difficulty}`);
    case "FatalRolled":
      return {
        text: `fatal table: ${event.roll}${event.row ? `, ${event.row}` : ""}`,
        physical: event.physical && ["fatal"],
        brief: `fatal table ${event.roll}`,
        alarm: true,
      };
    case "DangerFlagged":
      return { text: `dangerous (${event.tag})`, brief: "dangerous magic" };
  }
}
