// The book and the casters, in the form that imports again.
import type { Caster, Field, Fields } from "@castlog/core";
import { fieldsOf, fieldsOfEffect, numberIn, printField } from "@castlog/core";
import type { View } from "@castlog/protocol";
import { BOM, printRows } from "./cells.ts";
import { columnsOf, type Kind } from "./header.ts";
import { lessonsOf, printLessons } from "./lessons.ts";

function cell(field: Field, values: Fields): string | number {
  const value = values[field.key];
  if (field.kind === "switch") return value ? "yes" : "no";
  if (field.kind === "number" && typeof value === "number") return value;
  return value === undefined || value === null || String(value) === "" ? "" : printField(field, value);
}

export function printSheet({ rules, state }: Pick<View, "rules" | "state">, kind: Kind): string {
  // Maximum MP that follow another number are left empty, so that they go on doing so.
  const follows = ({ ownMp, maxMp, sheet }: Caster): boolean =>
    !ownMp && rules.caster.some(({ mana, key }) => mana && numberIn(sheet, key) === maxMp);
  const rows =
    kind === "effects"
      ? state.effects.map(fieldsOfEffect)
      : state.casters.map((caster) => ({
          ...fieldsOf(caster),
          hp: caster.maxHp,
          mp: follows(caster) ? null : caster.maxMp,
          hidden: caster.visibility === "hidden",
          masked: caster.visibility === "masked",
          effects: printLessons(state, lessonsOf(state, caster)),
        }));
  const columns = columnsOf(rules, kind);
  return (
    BOM +
    printRows([columns.map(({ label }) => label), ...rows.map((values) => columns.map((field) => cell(field, values)))])
  );
}
