// One caster in one file, with its Effects, skills and items. It holds the same sheets that a spreadsheet would.

import type { Result } from "@castlog/core";
import {
  allById,
  byId,
  type Caster,
  Count,
  chargesOf,
  type Effect,
  EMPTY,
  each,
  invalid,
  list,
  OneLine,
  parseAs,
  type State,
  shape,
} from "@castlog/core";
import type { View } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import type { SheetFile } from "./cells.ts";
import { BOM, MOST_COLUMNS, MOST_ROWS, printRows, readText } from "./cells.ts";
import { SHEET_KINDS } from "./header.ts";
import { cellsOf } from "./spreadsheets.ts";

const CasterFile = shape({
  castlog: t.literal("caster"),
  format: Count,
  rules: t.string,
  sheets: list(list(list(t.union([t.string, t.number]), MOST_COLUMNS), MOST_ROWS), SHEET_KINDS.length),
  /** What could not be put in. */
  notes: list(OneLine, 100),
});

/** What is used up stays so. An item that recharges goes as it would be after a rest. */
function withItemsLeft(caster: Caster): Caster {
  const learned = caster.learned.flatMap((known) => {
    const charges = chargesOf(caster, known.effect);
    if (!charges || charges.recharges) return known;
    return charges.left ? { ...known, sheet: { ...known.sheet, charges: charges.left } } : [];
  });
  return { ...caster, learned };
}

/** The Effects that these know, the creatures that those summon, and so on. */
function neededBy(state: State, caster: Caster): Pick<State, "effects" | "creatures"> {
  const knowers = new Set<Caster>([caster]);
  const effects = new Set<Effect>();
  for (const { learned } of knowers)
    for (const effect of allById(
      state.effects,
      learned.map((known) => known.effect),
    )) {
      effects.add(effect);
      const creature = byId(state.creatures, effect.summon);
      if (creature) knowers.add(creature);
    }
  const creatures = state.creatures?.filter((creature) => knowers.has(creature));
  return { effects: [...effects], creatures: creatures?.map((one) => ({ ...one, notes: undefined })) };
}

/** The file is meant for its player, so the GM's notes stay out of it. */
export function printCaster({ rules, state }: Pick<View, "rules" | "state">, chosen: Caster): string {
  const caster = { ...withItemsLeft(chosen), notes: undefined, summoner: undefined };
  const own = { ...EMPTY, ...neededBy(state, caster), casters: [caster] };
  const sheets = SHEET_KINDS.map((kind) => cellsOf({ rules, state: own }, kind)).filter((rows) => rows.length > 1);
  const lost = own.effects.filter(({ summon }) => summon !== undefined && !byId(own.creatures, summon));
  const notes = lost.map(({ name }) => `${name} summons nothing here, since only its GM could save that creature.`);
  const file: t.TypeOf<typeof CasterFile> = { castlog: "caster", format: 1, rules: rules.id, sheets, notes };
  return `${JSON.stringify(file)}\n`;
}

export function readCaster(name: string, text: string): Result<SheetFile> {
  const file = parseAs(CasterFile.is, text.replace(BOM, ""));
  if (!file) return invalid(`${name} is not a caster that castlog saved, or it is damaged.`);
  if (file.format > 1) return invalid(`${name} is from a newer castlog. Update this one.`);
  const sheets = each(file.sheets, (rows) => readText(name, printRows(rows)));
  return E.map((read: readonly SheetFile[]) => ({
    name,
    sheets: read.flatMap((one) => one.sheets),
    notes: file.notes,
    visiting: { rules: file.rules },
  }))(sheets);
}
