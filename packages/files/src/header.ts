// Finds a sheet's header row, and what each of its columns means.

import type { Description, Field, Result } from "@castlog/core";
import { casterFields, comparable, creatureFields, effectFields, flagOf, invalid, NAME, sum } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import type { Grid, Readings } from "./cells.ts";

/** In the order in which they are imported, since each may name those before it. */
export const SHEET_KINDS = ["effects", "creatures", "encounters", "casters"] as const;
export type Kind = (typeof SHEET_KINDS)[number];

export const MEMBERS: Field = { key: "members", label: "Creatures", kind: "prose", required: true };

export const KNOWN: Field = { key: "effects", label: "Effects", kind: "prose" };
export const HIDDEN: Field = { key: "hidden", label: "Hidden", kind: "switch" };
export const MASKED: Field = { key: "masked", label: "Masked", kind: "switch" };

/** By the key of its maximum, a pool as it stands in play. A sheet may have these too, but an export does not. */
export const CURRENT: Readonly<Record<string, Field>> = {
  hp: { key: "hpNow", label: "Current HP", kind: "number" },
  mp: { key: "mpNow", label: "Current MP", kind: "number" },
};

/** A sheet holds what a caster is, not how it stands in play, so its HP and MP are the maximum. */
export function columnsOf(rules: Description, kind: Kind): Field[] {
  switch (kind) {
    case "effects":
      return [NAME, ...effectFields(rules)];
    case "casters":
      return [NAME, ...casterFields(rules).filter(({ running }) => !running), HIDDEN, MASKED, KNOWN];
    case "creatures":
      return [NAME, ...creatureFields(rules), HIDDEN, KNOWN];
    case "encounters":
      return [NAME, MEMBERS];
  }
}

/** The heading of the column of names. It is what tells a sheet of creatures from one of casters. */
export const NAME_HEADINGS: Readonly<Record<Kind, string>> = {
  effects: "Name",
  casters: "Name",
  creatures: "Creature",
  encounters: "Encounter",
};

const SYNONYMS: Readonly<Record<Exclude<Kind, "creatures">, Readonly<Record<string, string>>>> = {
  encounters: { name: "encounter encounters", members: "creature foes monsters" },
  effects: {
    name: "effect spell effectname spellname title",
    cost: "mp mana mpcost manacost costmp costinmp price manapoints",
    damage: "dmg damagedice",
    heal: "heals healingdice",
    lasts: "duration",
    resist: "resistance resistwith resistedwith",
    damageEach: "damageperround damageround",
    healEach: "healingeach healingperround healperround",
    perMp: "extramp",
    mana: "restoresmana restoresmp mprestored",
    automatic: "noroll",
    summon: "summon",
    description: "desc notes text details",
    concentration: "conc concentrate requiresconcentration needsconcentration",
    level: "lvl spelllevel",
  },
  casters: {
    name: "caster character charactername castername pc",
    initiative: "init",
    hp: "hitpoints health maxhp hpmax maximumhp life",
    mp: "mana manapoints maxmp mpmax maximummp maxmana",
    hpNow: "hpcurrent curhp currenthitpoints hitpointscurrent currenthealth healthcurrent hpleft",
    mpNow: "mpcurrent curmp currentmana manacurrent mpleft",
    magic: "mag magicskill",
    effects: "effect spells known learned knowneffects knownspells spellsknown",
    foe: "enemy hostile monster",
    armor: "armour",
    notes: "note gmnotes",
  },
};

const squeezed = (words: string): string => comparable(words).replace(/[^a-z0-9]/g, "");

function fieldFor(fields: readonly Field[], kind: Kind, heading: string): Field | undefined {
  const synonyms = SYNONYMS[kind === "creatures" ? "casters" : kind];
  const spellings = (field: Field): string[] =>
    kind === "creatures" && field === NAME
      ? ["creature", "creatures", "creaturename"]
      : [field.key, field.label, flagOf(field), ...(synonyms[field.key]?.split(" ") ?? [])].map(squeezed);
  const [whole, bare] = [squeezed(heading), squeezed(heading.replace(/\(.*/s, ""))];
  return (
    fields.find((field) => spellings(field).includes(whole)) ?? fields.find((field) => spellings(field).includes(bare))
  );
}

/** Some headings mean another thing beside a neighbour: Effect beside Spell is the description, and HP beside Max HP the current HP. */
function columnsUnder(fields: readonly Field[], kind: Kind, cells: readonly string[]): (Field | undefined)[] {
  const headings = cells.map((cell) => cell.slice(0, 100));
  const columns = headings.map((heading) => fieldFor(fields, kind, heading));
  const description = fields.find(({ key }) => key === "description");
  return columns.map((field, i) => {
    const heading = squeezed(headings[i] ?? "");
    const rivals = headings.filter((_, other) => other !== i && field && columns[other] === field).map(squeezed);
    if (!field || rivals.length === 0) return field;
    const current = kind === "casters" || kind === "creatures" ? CURRENT[field.key] : undefined;
    if (current && !heading.includes("max") && rivals.some((rival) => rival.includes("max"))) return current;
    if (kind === "effects" && heading === "mana") return fields.find(({ key }) => key === "mana");
    if (field === NAME && heading === "effect") return columns.includes(description) ? undefined : description;
    return field === description && heading === "notes" ? undefined : field;
  });
}

export interface Sheet extends Grid {
  readonly kind: Kind;
  /** The index of the header row. */
  readonly header: number;
  /** The index of a last row that only adds the others up. */
  readonly total?: number;
  readonly columns: readonly (Field | undefined)[];
  /** The columns that are each read as a skill. */
  readonly skills?: readonly number[];
}

/** A title or notes may stand above the header, for this many rows. */
const DEEPEST_HEADER = 30;

export function findHeader(rules: Description, readings: Readings): Result<Sheet | undefined> {
  const kinds = (["casters", "effects", "creatures", "encounters"] as const).map((kind) => ({
    kind,
    fields: [...columnsOf(rules, kind), ...(kind === "casters" ? Object.values(CURRENT) : [])],
  }));
  const count = ({ columns }: Sheet): number => columns.filter(Boolean).length;
  for (let header = 0; header < DEEPEST_HEADER; header++) {
    const candidates = readings.flatMap((grid) =>
      kinds.map(({ kind, fields }) => ({
        ...grid,
        kind,
        header,
        columns: columnsUnder(fields, kind, grid.rows[header] ?? []),
      })),
    );
    const fitting = candidates
      .filter((sheet) => sheet.columns.includes(NAME) && count(sheet) > 1)
      .sort((a, b) => count(b) - count(a));
    const complete = ({ kind, columns }: Sheet): boolean =>
      columns.some(
        (field) => field?.key === { casters: "hp", creatures: "hp", effects: "cost", encounters: MEMBERS.key }[kind],
      );
    const best = fitting.find((sheet) => count(sheet) === count(fitting[0] ?? sheet) && complete(sheet)) ?? fitting[0];
    if (best) return checked(best);
  }
  return E.right(undefined);
}

function checked(sheet: Sheet): Result<Sheet> {
  const { name, trouble, columns, rows, header } = sheet;
  if (trouble) return invalid(`${name}: ${trouble}.`);
  const twice = columns.findIndex((field, i) => field && columns.indexOf(field) < i);
  const headings = [columns.indexOf(columns[twice]), twice].map((i) => `"${rows[header]?.[i]?.trim()}"`);
  if (twice >= 0)
    return invalid(
      `${name}: the columns ${headings.join(" and ")} both give the ${columns[twice]?.label}. Rename or remove one.`,
    );
  return E.right({ ...sheet, total: totalIn(sheet) });
}

/** A caster may be called Total. A row of totals also has an amount that adds the others up, or has none. */
function totalIn({ rows, header, columns }: Sheet): number | undefined {
  const last = rows.findLastIndex((cells) => cells.some((cell) => cell.trim()));
  const label = rows[last]?.find((cell) => cell.trim()) ?? "";
  if (last <= header + 1 || !/^(grand )?(totals?|sum):?$/.test(comparable(label))) return undefined;
  const column = columns.findIndex((field) => field?.required && field.kind === "number");
  const amounts = rows.slice(header + 1, last + 1).map((cells) => Number.parseFloat(cells[column] ?? "") || 0);
  const own = amounts.pop();
  const hasAmount = /\d/.test(rows[last]?.[column] ?? "");
  return !hasAmount || (own && own === sum(amounts)) ? last : undefined;
}

/** A, B, … Z, AA */
export const columnLetter = (index: number): string =>
  (index < 26 ? "" : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
