// The book and the casters, in the form that imports again.
import {
  type Caster,
  type Field,
  type Fields,
  fieldsOf,
  fieldsOfEffect,
  nameIn,
  printField,
  type View,
} from "@castlog/core";
import { BOM, printRows } from "./cells.ts";
import { columnsOf, type Kind } from "./header.ts";

function cell(field: Field, values: Fields): string | number {
  const value = values[field.key];
  if (field.kind === "switch") return value ? "yes" : "no";
  if (field.kind === "number" && typeof value === "number") return value;
  return value === undefined || value === null || String(value) === "" ? "" : printField(field, value);
}

export function printSheet({ rules, state }: Pick<View, "rules" | "state">, kind: Kind): string {
  const known = ({ learned }: Caster): string =>
    learned
      .map(
        ({ effect, sheet }) =>
          nameIn(state, effect) + rules.learning.map(({ key }) => (sheet?.[key] ? ` (${key})` : "")).join(""),
      )
      .join(", ");
  const rows =
    kind === "effects"
      ? state.effects.map(fieldsOfEffect)
      : state.casters.map((caster) => ({
          ...fieldsOf(caster),
          hp: caster.maxHp,
          mp: caster.maxMp,
          hidden: caster.visibility === "hidden",
          effects: known(caster),
        }));
  const columns = columnsOf(rules, kind);
  return (
    BOM +
    printRows([columns.map(({ label }) => label), ...rows.map((values) => columns.map((field) => cell(field, values)))])
  );
}
