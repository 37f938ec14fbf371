// The settings that every table has, and the description of a table's rules with its house rules in it.
import type { Description } from "./description.ts";
import { signed } from "./dice/notation.ts";
import { labelOf } from "./shared/modifiers.ts";
import type { State, Value } from "./state.ts";
import { HOUR, ROUND } from "./values/duration.ts";
import type { Field } from "./values/fields.ts";
import { ownModifiersIn } from "./values/house-rules.ts";
import { sheetOf } from "./values/sheets.ts";

export const INITIATIVE = {
  key: "initiative",
  label: "Initiative",
  kind: "dice",
  initial: "1d10",
  help: "each caster's own Initiative is added",
} as const satisfies Field;

export const HOUSE = sheetOf([
  INITIATIVE,
  { key: "round", label: "A round", kind: "time", initial: ROUND },
  { key: "full-rest", label: "A full rest", kind: "time", initial: 6 * HOUR },
  { key: "healing-per-day", label: "Healing for each day of rest", kind: "number", initial: 0, help: "in HP" },
  {
    key: "modifiers",
    label: "Modifiers of your own",
    kind: "modifiers",
    initial: [],
    help: "such as Cover -20, High ground +10",
  },
  {
    key: "trust-players",
    label: "Trust the players",
    kind: "switch",
    initial: false,
    help: "they change their own casters without asking",
  },
]);

/** Of the shared settings, a ruleset may list `initiative` itself, to give it other dice. */
export const settingFields = ({ settings }: Description): Field[] => [
  ...settings,
  ...HOUSE.fields.filter(({ key }) => !settings.some((own) => own.key === key)),
];

export const settingIn = (rules: Description, state: State, key: string): Value | undefined =>
  state.settings[key] ?? settingFields(rules).find((field) => field.key === key)?.initial;

/** In seconds. */
export const roundOf = ({ settings }: Pick<State, "settings">): number => HOUSE.number(settings, "round");

/** With the table's own modifiers, and its own choices such as schools. */
export function withHouseRules(rules: Description, { settings }: Pick<State, "settings">): Description {
  const own = ownModifiersIn(settings.modifiers);
  const added = ({ extendedBy = "" }: Field): readonly string[] => {
    const list = settings[extendedBy];
    return Array.isArray(list) ? list : [];
  };
  if (own.length === 0 && !rules.effect.some((field) => added(field).length)) return rules;
  return {
    ...rules,
    modifiers: [
      ...rules.modifiers.filter(({ key }) => !own.some((one) => one.key === key)),
      ...own.map(({ key, value }) => ({ key, label: `${labelOf(key)} ${signed(value)}` })),
    ],
    effect: rules.effect.map((field) =>
      added(field).length ? { ...field, choices: [...new Set([...(field.choices ?? []), ...added(field)])] } : field,
    ),
  };
}

export const trustsPlayers = ({ settings }: State): boolean => HOUSE.isOn(settings, "trust-players");
