// Stands in for a ruleset that the program does not have. `evolve` needs no rules, so the table can still be read.

import type { Ruleset } from "@castlog/core";
import { AMOUNTS, type Fault, fault, GM_DICE, RuleEvent } from "@castlog/core";

export const needsRules = (id: string): Fault =>
  fault("no-ruleset", `This table plays the "${id}" rules, which this castlog does not have. It can only be read.`, {
    type: "load-ruleset",
  });

export const missingRules = (id: string): Ruleset => ({
  description: {
    id,
    title: needsRules(id).message,
    missing: true,
    caster: [],
    effect: [],
    learning: [],
    cast: [],
    settings: [GM_DICE],
    modifiers: [],
    inputs: AMOUNTS,
    actions: [],
    examples: {
      add: "add NAME --hp 9",
      effect: "effect NAME --cost 1",
      cast: "cast CASTER EFFECT",
      roll: "roll CASTER 1",
    },
  },
  events: RuleEvent,
  // Nobody can say which of its events are safe, so players get none of them.
  told: [],
  tell: ({ type, outcome }) => ({ text: outcome ?? type }),
  dice: {},
  chances: () => [],
  cast: () => needsRules(id),
  starter: [],
  demo: [],
});
