import { AMOUNTS, type Description } from "../../description.ts";
import { labelOf } from "../../shared/modifiers.ts";
import { capital } from "../../values/words.ts";
import { DISRUPTIONS, OMISSIONS } from "./modifiers.ts";
import { CAST, CASTER, CHECK, EFFECT, LEARNING, SETTINGS } from "./sheets.ts";
import { OUTCOMES } from "./telling.ts";

const FACES = "Each face, not the total. After a double 1, add any further dice.";

const OWN_ROLL = {
  owner: "caster",
  entry: "d6",
  help: FACES,
  outcomes: [
    { key: "total-success", label: capital(OUTCOMES["total-success"]), tone: "great" },
    { key: "success", label: capital(OUTCOMES.success), tone: "good" },
    { key: "failure", label: capital(OUTCOMES.failure), tone: "bad" },
    { key: "fatal", label: capital(OUTCOMES.fatal), tone: "dire" },
  ],
} as const;

const GMS_ROLL = { label: "opposing roll", owner: "gm", entry: "d6", help: FACES } as const;

export const description: Description = {
  id: "2d6",
  title: "2d6: a contest against the spell's level",
  caster: CASTER.fields,
  effect: EFFECT.fields,
  learning: LEARNING.fields,
  cast: CAST.fields,
  check: CHECK.fields,
  settings: SETTINGS.fields,
  modifiers: [
    ...OMISSIONS.map((key) => ({ key, label: labelOf(key), casting: true })),
    ...DISRUPTIONS.map(({ key, aliases }) => ({
      key,
      aliases,
      label: `${labelOf(key)} (${aliases.join(", ")})`,
      group: "Disruption",
      casting: true,
    })),
  ],
  inputs: [
    {
      kind: "cast",
      flag: "roll",
      label: "casting roll",
      prompt: "{base} + 2d6 against {difficulty} + 2d6 to cast {effect}",
      per: "cast",
      ...OWN_ROLL,
    },
    { kind: "against", flag: "against", opposes: true, prompt: "2d6 against {effect}", per: "cast", ...GMS_ROLL },
    {
      kind: "check",
      flag: "roll",
      label: "skill roll",
      prompt: "{base} + 2d6 against {difficulty} + 2d6 for {skill}",
      per: "check",
      ...OWN_ROLL,
    },
    { kind: "check-against", flag: "against", opposes: true, prompt: "2d6 against {skill}", per: "check", ...GMS_ROLL },
    {
      kind: "resist",
      flag: "resist-roll",
      label: "resistance roll",
      prompt: "{base} + 2d6 against {difficulty} + 2d6 to resist with {skill}",
      per: "target",
      ...OWN_ROLL,
    },
    {
      kind: "resist-against",
      flag: "resist-against",
      prompt: "2d6 against the {skill} roll",
      per: "target",
      ...GMS_ROLL,
      label: "roll against a resistance",
    },
    {
      kind: "fatal",
      flag: "fatal",
      label: "fatal roll",
      prompt: "d6 on the fatal table for {effect}",
      owner: "gm",
      entry: "d6",
      per: "cast",
    },
    {
      kind: "fatal-result",
      flag: "fatal-result",
      label: "fatal result",
      prompt: "what row {row} of the fatal table does",
      owner: "gm",
      entry: "words",
      per: "cast",
    },
    {
      kind: "side-effect",
      flag: "side-effect",
      label: "side effect",
      prompt: "a {strength} side effect of {effect}",
      owner: "gm",
      entry: "words",
      per: "cast",
      diverts: true,
      suggestions: [
        { text: "Darkness" },
        { text: "A flash" },
        { text: "Thunder" },
        { text: "Something vanishes" },
        { text: "Another target", aims: true },
        { text: "Another duration", lasts: 0.5 },
        { text: "A higher cost", mp: 1 },
      ],
    },
    {
      kind: "benefit",
      flag: "benefit",
      label: "benefit",
      prompt: "a benefit of the total success of {effect}",
      owner: "caster",
      entry: "words",
      per: "cast",
      suggestions: [
        { text: "Harder to resist", resistMod: -2 },
        { text: "More damage", more: 0.5 },
        { text: "A longer duration", lasts: 2 },
        { text: "A greater reach" },
      ],
    },
    ...AMOUNTS,
  ],
  examples: {
    add: "add Vera --hp 20 --mp 30 --magic 8",
    effect: "effect Lash --cost 4 --level 1 --school offensive --damage 2d6",
    cast: "cast Vera Lash --on Orc --roll 3,4 --against 2,5",
    roll: "roll Vera 3,4",
    check: "check Vera Riding --difficulty 10 --roll 3,4",
  },
  actions: [],
};
