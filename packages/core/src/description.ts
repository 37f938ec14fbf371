// What a ruleset tells the front ends about itself. It is plain data, so a page can draw a ruleset whose code it lacks.

import * as t from "io-ts";
import { Tone } from "./data/card.ts";
import { Count, decimal, Integer, list, oneOf, shape } from "./data/codec.ts";
import { LIMITS } from "./data/limits.ts";
import { CAST_NUMBERS, CHARGES, PART_FIELDS } from "./parts.ts";
import { type Caster, numberIn, type Skill } from "./state.ts";
import { Field } from "./values/fields.ts";
import { named } from "./values/names.ts";

const Outcome = shape({ key: t.string, label: t.string, tone: Tone });

/** `more` is a share of the Effect's average damage or healing, and `lasts` multiplies its time. */
const Suggestion = shape(
  { text: t.string },
  {
    mp: Count,
    more: decimal(0, 10),
    lasts: decimal(0, 10),
    resistMod: Integer,
    /** It needs a choice of targets. */ aims: t.literal(true),
  },
);
export type Suggestion = t.TypeOf<typeof Suggestion>;

export const InputKind = shape(
  {
    kind: t.string,
    /** Its name on the command line, and in the `dice` of an order. */
    flag: t.string,
    label: t.string,
    owner: oneOf("caster", "gm"),
    /** How it is entered: a percentile, the faces of six-sided dice, a total, or words. */
    entry: oneOf("d100", "d6", "total", "words"),
    /** What calls for it once: a cast, a skill check, each hit, each target that can resist, or a fight. */
    per: oneOf("cast", "check", "hit", "target", "fight"),
  },
  {
    /**
     * What the one who owes it is told, such as "d100 at most {target} to cast {effect}". A gap names one of the roll's
     * terms, a field of the caster, or the `effect` being cast.
     */
    prompt: t.string,
    /** What the GM can overrule it to. */
    outcomes: list(Outcome),
    /** Shown where it is entered. */
    help: t.string,
    /** Answers that take one tap. */
    suggestions: list(Suggestion),
    /** Targets that its words name take the place of the cast's own. Otherwise they join them. */
    diverts: t.boolean,
    /** The GM rolls it against the caster, every time. A form shows it beside that roll. */
    opposes: t.boolean,
  },
);
export type InputKind = t.TypeOf<typeof InputKind>;

const Action = shape(
  { name: t.string, label: t.string, help: t.string, example: t.string },
  {
    /** It takes several casters and modifiers, and counts as a hit on each. */
    check: t.boolean,
    /** A player may take it for their own caster. */
    player: t.boolean,
    /** It is offered only while this field of the caster is set. */
    needs: t.string,
  },
);

export const Description = shape(
  {
    id: t.string,
    title: t.string,
    caster: list(Field),
    effect: list(Field),
    learning: list(Field),
    cast: list(Field),
    settings: list(Field),
    /** Those with the same `group` exclude each other in a picker. One marked `casting` does not apply to skills. */
    modifiers: list(
      shape({ key: t.string, label: t.string }, { group: t.string, aliases: list(t.string), casting: t.boolean }),
    ),
    inputs: list(InputKind),
    actions: list(Action),
    /** Command lines, for help. */
    examples: shape({ add: t.string, effect: t.string, cast: t.string, roll: t.string }, { check: t.string }),
  },
  {
    /** What a skill check is given, such as its difficulty. Without it, the ruleset has no skill checks. */
    check: list(Field),
    /** The program does not have these rules, so the table can only be read. */
    missing: t.literal(true),
  },
);
export type Description = t.TypeOf<typeof Description>;

/** Every ruleset has it. */
const INITIATIVE_ROLL: InputKind = {
  kind: "initiative",
  flag: "init",
  label: "initiative roll",
  prompt: "{dice} for initiative",
  owner: "caster",
  entry: "total",
  per: "fight",
  help: "The dice alone. The caster's own Initiative is added.",
};

export const inputOf = (rules: Description, kind: string): InputKind | undefined =>
  kind === INITIATIVE_ROLL.kind ? INITIATIVE_ROLL : rules.inputs.find((input) => input.kind === kind);

const POOLS: readonly Field[] = [
  { key: "hp", label: "HP", kind: "number", required: true },
  { key: "mp", label: "MP", kind: "number" },
  { key: "maxHp", label: "Max HP", kind: "number", min: 1, running: true },
  { key: "maxMp", label: "Max MP", kind: "number", running: true },
];

const HANDLING: readonly Field[] = [
  {
    key: "skills",
    flag: "skill",
    label: "Skills",
    kind: "skills",
    help: "each a name, a number and any damage dice, such as Sword 60 1d8+2",
  },
  { key: "initiative", label: "Initiative", kind: "number", min: -LIMITS.number, help: "added to its initiative roll" },
  {
    key: "dice",
    label: "Dice",
    kind: "choice",
    choices: ["auto", "manual"],
    initial: "auto",
    help: "auto: the app rolls; manual: physical dice",
  },
  { key: "foe", label: "Foe", kind: "switch", help: "not of the party" },
  { key: "notes", label: "GM's notes", kind: "prose" },
];

export const NAME: Field = { key: "name", label: "Name", kind: "name" };

/** The shared fields with the ruleset's own among them, in the order in which a form asks. */
export const casterFields = (rules: Description): Field[] => [...POOLS, ...rules.caster, ...HANDLING];

/** Whether its maximum MP are those that another of its numbers gives, and move with that. */
export const followsSheet = (rules: Description, { ownMp, maxMp, sheet }: Caster): boolean =>
  !ownMp && rules.caster.some(({ mana, key }) => mana && numberIn(sheet, key) === maxMp);

/** A creature is always whole, and its copies are foes unless they are summoned. */
export const creatureFields = (rules: Description): Field[] =>
  casterFields(rules).filter(({ running, key }) => !running && key !== "foe");

export const effectFields = (rules: Description): Field[] => [
  { key: "cost", label: "Cost", kind: "number", required: true, help: "in MP" },
  ...rules.effect,
  ...PART_FIELDS,
  { key: "description", label: "Description", kind: "prose" },
];

export const castFields = (rules: Description): Field[] => [...rules.cast, ...CAST_NUMBERS.fields];

export const learningFields = (rules: Description): Field[] => [...rules.learning, ...CHARGES.fields];

/** A caster's own skills, and then the numbers of its sheet that are skills too. */
export function skillsOf(rules: Description, { skills = [], sheet }: Caster): Skill[] {
  const innate = rules.caster.flatMap(({ key, label, skill }) =>
    skill && sheet[key] !== undefined && !named(skills, label)
      ? { name: label, value: numberIn(sheet, key) * skill }
      : [],
  );
  return [...skills, ...innate];
}

export const GM_DICE = {
  key: "gm-dice",
  label: "The GM's dice",
  kind: "choice",
  choices: ["auto", "manual"],
  initial: "auto",
  help: "who rolls for foes and against casters",
} as const satisfies Field;

const total = { owner: "caster", entry: "total", per: "cast", prompt: "{dice} {of} for {effect}" } as const;

/** The inputs of an Effect's own dice, which every ruleset lists among its `inputs`. Its first dice are the `amount`. */
export const AMOUNTS: readonly InputKind[] = [
  { kind: "amount", flag: "amount", label: "amount", ...total },
  { kind: "healing", flag: "healing", label: "healing beside damage", ...total },
  { kind: "ward", flag: "ward-total", label: "ward beside damage or healing", ...total },
  { kind: "mana", flag: "mana-total", label: "mana beside other amounts", ...total },
];
