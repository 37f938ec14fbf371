import { AMOUNTS, type Description, type InputKind } from "../../description.ts";
import { signed } from "../../dice/notation.ts";
import { labelOf } from "../../shared/modifiers.ts";
import { LADDER } from "./ladder.ts";
import { CAST, CASTER, EFFECT, SETTINGS } from "./sheets.ts";

const SKILL_OUTCOMES: InputKind["outcomes"] = [
  { key: "critical", label: "Critical", tone: "great" },
  { key: "success", label: "Success", tone: "good" },
  { key: "failure", label: "Failure", tone: "bad" },
  { key: "fumble", label: "Fumble", tone: "dire" },
];

export const description: Description = {
  id: "d100",
  title: "d100: roll under your Magic",
  caster: CASTER.fields,
  effect: EFFECT.fields,
  learning: [],
  cast: CAST.fields,
  check: [],
  settings: SETTINGS.fields,
  modifiers: [...LADDER].map(([key, value]) => ({
    key,
    label: `${labelOf(key)} ${signed(value)}`,
    group: "Difficulty",
  })),
  inputs: [
    {
      kind: "cast",
      flag: "roll",
      label: "casting roll",
      prompt: "d100 at most {target} to cast {effect}",
      owner: "caster",
      entry: "d100",
      per: "cast",
      outcomes: [
        { key: "critical", label: "Critical", tone: "great" },
        { key: "success", label: "Success", tone: "good" },
        { key: "failure", label: "Failure", tone: "bad" },
        { key: "backlash", label: "Backlash", tone: "dire" },
      ],
    },
    {
      kind: "concentration",
      flag: "check",
      label: "concentration check",
      prompt: "d100 at most {target} to keep {concentration}",
      owner: "caster",
      entry: "d100",
      per: "hit",
      outcomes: [
        { key: "held", label: "Holds", tone: "good" },
        { key: "lost", label: "Fails", tone: "bad" },
      ],
    },
    {
      kind: "check",
      flag: "roll",
      label: "skill roll",
      prompt: "d100 at most {target} for {skill}",
      owner: "caster",
      entry: "d100",
      per: "check",
      outcomes: SKILL_OUTCOMES,
    },
    {
      kind: "resist",
      flag: "resist-roll",
      label: "resistance roll",
      prompt: "d100 at most {target} to resist with {skill}",
      owner: "caster",
      entry: "d100",
      per: "target",
      outcomes: SKILL_OUTCOMES,
    },
    {
      kind: "benefit",
      flag: "benefit",
      label: "benefit",
      prompt: "a benefit of the critical {effect}",
      owner: "gm",
      entry: "words",
      per: "cast",
      suggestions: [
        { text: "More damage", more: 0.5 },
        { text: "A longer duration", lasts: 2 },
        { text: "Harder to resist", resistMod: -20 },
        { text: "A wider area" },
        { text: "A small extra" },
      ],
    },
    ...AMOUNTS,
  ],
  examples: {
    add: "add Mira --hp 20 --mp 10 --magic 60 --mind 12",
    effect: "effect Silence --cost 3 --concentration",
    cast: "cast Mira Silence --mod challenging --roll 37",
    roll: "roll Tom 55",
    check: "check Tom Sword --on Orc --roll 37",
  },
  actions: [
    {
      name: "drop",
      label: "Drop",
      help: "End concentration",
      example: "drop Mira",
      player: true,
      needs: "concentration",
    },
    {
      name: "distract",
      label: "Distract",
      help: "Call a concentration check for a violent distraction",
      example: "distract Mira --mod hard --check 40",
      check: true,
      needs: "concentration",
    },
  ],
};
