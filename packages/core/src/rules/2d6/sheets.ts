// What these rules add to a caster, an Effect, a cast and a table.

import { GM_DICE } from "../../description.ts";
import { INITIATIVE } from "../../settings.ts";
import { sheetOf } from "../../values/sheets.ts";

export const CASTER = sheetOf([
  { key: "magic", label: "Magic", kind: "number", skill: 1, help: "Mag, a small number" },
  { key: "armor", label: "Armor", kind: "choice", choices: ["none", "light", "medium", "heavy"], initial: "none" },
  {
    key: "language",
    label: "Wizards' language",
    kind: "choice",
    choices: ["none", "basic", "fluent"],
    initial: "none",
  },
  {
    key: "traits",
    flag: "trait",
    label: "Traits",
    kind: "list",
    choices: ["mindless", "animal", "magical", "evil", "selfish"],
    initial: [],
    badge: "{}",
  },
  { key: "insufficientFeat", label: "Insufficient feat", kind: "switch", help: "-10 to every spell and prayer" },
]);

const SCHOOLS = ["conjuration", "offensive", "senses", "psychic", "illusion", "white", "necromancy", "high"] as const;

/** The tags of high magic that the GM is warned of. */
export const DANGERS = ["teleport", "weather", "creation", "time-travel"] as const;
const TAGS = ["S", "R", "protective", "sacrifice", "curse", "disenchant", ...DANGERS] as const;

export const EFFECT = sheetOf([
  { key: "level", label: "Level", kind: "number", min: 1, required: true, unless: "automatic" },
  {
    key: "school",
    label: "School",
    kind: "choice",
    choices: SCHOOLS,
    extendedBy: "schools",
    required: true,
    unless: "automatic",
  },
  { key: "kind", label: "Kind", kind: "choice", choices: ["spell", "prayer", "mental"], initial: "spell" },
  { key: "tags", flag: "tag", label: "Tags", kind: "list", choices: TAGS, initial: [] },
]);

export const LEARNING = sheetOf([
  { key: "perfect", label: "Perfect command", kind: "switch", help: "no side effects" },
]);

export const CAST = sheetOf([{ key: "blade", label: "Blade", kind: "text", help: "its material, for a sacrifice" }]);

export const CHECK = sheetOf([
  { key: "difficulty", label: "Difficulty", kind: "number", required: true, help: "the GM adds 2d6 to it" },
]);

/** The one row of the fatal table that is known. The GM rules the others, or fills them in as settings. */
export const KNOWN_ROW = 3;

const FATAL_ROWS = [1, 2, 3, 4, 5, 6]
  .filter((row) => row !== KNOWN_ROW)
  .flatMap(
    (row) =>
      [
        { key: `fatal-${row}`, label: `Fatal table, row ${row}`, kind: "text", initial: "", rare: true, secret: true },
        { key: `fatal-${row}-damage`, label: `Row ${row} deals`, kind: "dice", rare: true, secret: true },
        {
          key: `fatal-${row}-condition`,
          label: `Row ${row} puts on`,
          kind: "condition",
          secret: true,
          rare: true,
          help: "such as Dazed -2 for 3r",
        },
      ] as const,
  );

export const SETTINGS = sheetOf([
  {
    key: "dice",
    label: "Dice",
    kind: "choice",
    choices: ["ones", "plain"],
    initial: "ones",
    help: "ones: a 1 counts -1",
  },
  { key: "total-success-margin", label: "Margin of a total success", kind: "number", min: 1, initial: 10 },
  { key: "language", label: "The wizards' language", kind: "switch", initial: false },
  GM_DICE,
  { ...INITIATIVE, initial: "2d6" },
  { key: "schools", label: "Schools of your own", kind: "list", initial: [], help: "they have no restrictions" },
  ...FATAL_ROWS,
]);
