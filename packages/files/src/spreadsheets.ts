// The book, the bestiary and the casters, in the form that imports again.

import type { Caster, Field, Fields } from "@castlog/core";
import { type Description, fieldsOf, fieldsOfEffect, followsSheet, NAME, printField, type State } from "@castlog/core";
import type { View } from "@castlog/protocol";
import { nameIn } from "@castlog/protocol";
import { printLineup } from "./bestiary.ts";
import { BOM, printRows } from "./cells.ts";
import { columnsOf, type Kind, MEMBERS, NAME_HEADINGS } from "./header.ts";
import { lessonsOf, printLessons } from "./lessons.ts";

function cell(field: Field, values: Fields): string | number {
  const value = values[field.key];
  if (field.kind === "switch") return value ? "yes" : "no";
  if (field.kind === "number" && typeof value === "number") return value;
  return value === undefined || value === null || String(value) === "" ? "" : printField(field, value);
}

function rowsOf(rules: Description, state: State, kind: Kind): readonly Fields[] {
  const ofCaster = (caster: Caster): Fields => ({
    ...fieldsOf(caster),
    hp: caster.maxHp,
    // Maximum MP that follow another number are left empty, so that they go on doing so.
    mp: followsSheet(rules, caster) ? null : caster.maxMp,
    hidden: caster.visibility === "hidden",
    masked: caster.visibility === "masked",
    effects: printLessons(state, lessonsOf(state, caster)),
  });
  switch (kind) {
    case "effects":
      return state.effects.map((effect) => ({
        ...fieldsOfEffect(effect),
        summon: nameIn(state, effect.summon) ?? null,
      }));
    case "casters":
      return state.casters.filter(({ summoner }) => !summoner).map(ofCaster);
    case "creatures":
      return state.creatures?.map(ofCaster) ?? [];
    case "encounters":
      return state.encounters?.map((one) => ({ name: one.name, [MEMBERS.key]: printLineup(state, one) })) ?? [];
  }
}

type Known = Pick<View, "rules" | "state">;

/** The first row has the headings. */
export function cellsOf({ rules, state }: Known, kind: Kind): (string | number)[][] {
  const columns = columnsOf(rules, kind);
  return [
    columns.map((field) => (field === NAME ? NAME_HEADINGS[kind] : field.label)),
    ...rowsOf(rules, state, kind).map((values) => columns.map((field) => cell(field, values))),
  ];
}

export const printSheet = (view: Known, kind: Kind): string => BOM + printRows(cellsOf(view, kind));
