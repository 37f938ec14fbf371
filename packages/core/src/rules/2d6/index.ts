import type { Ruleset } from "../../ruleset.ts";
import { cast } from "./casting.ts";
import { demoFight } from "./demo-fight.ts";
import { description } from "./description.ts";
import { contestDice, d6 } from "./dice.ts";
import { ContestEvent } from "./events.ts";
import { chances } from "./odds.ts";
import { reasons } from "./reasons.ts";
import { checkDismissal, checkLearning } from "./schools.ts";
import { attempt } from "./skills.ts";
import { demo, starter } from "./starter.ts";
import { tell } from "./telling.ts";

export const twoD6: Ruleset = {
  description,
  events: ContestEvent,
  told: ["EffectCast", "Checked", "FatalRolled"],
  tell,
  reasons,
  dice: {
    cast: contestDice,
    against: contestDice,
    check: contestDice,
    "check-against": contestDice,
    resist: contestDice,
    "resist-against": contestDice,
    fatal: d6,
  },
  chances,
  cast,
  attempt,
  checkLearning,
  checkDismissal,
  starter,
  demo,
  demoFight,
};
