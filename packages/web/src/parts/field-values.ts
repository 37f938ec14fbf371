// Between a field's value and the text of its input.

import { type Field, type Fields, isSet, printField, readSkills, skillChanges, type Value } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";

/** A value as its input shows it. */
export function textOfField(field: Field, value: Value | undefined): string {
  if (field.kind === "switch") return value ? "on" : "";
  return value === undefined || value === null || String(value) === "" ? "" : printField(field, value);
}

/** A list has an input for each word that the rules know, and one for others. Each skill has three. */
function typedFor(data: FormData, { key, kind }: Field): string {
  const parts = data.getAll(`field.${key}`).map((part) => String(part).trim().replaceAll("\r\n", "\n"));
  const items =
    kind === "skills"
      ? parts.flatMap((_, i) =>
          i % 3
            ? []
            : parts
                .slice(i, i + 3)
                .join(" ")
                .trim(),
        )
      : parts;
  return items.filter(Boolean).join(", ");
}

/** The inputs hold all of a caster's skills, and the table wants what is to change. It says what cannot be read. */
function changedSkills(old: Value | undefined, typed: string): Value {
  const wanted = readSkills(typed);
  if (E.isLeft(wanted) || !isSet(old)) return typed;
  const { set, removed } = skillChanges(old, wanted.right);
  return [...set, ...removed];
}

/** Only what differs from `values`, so that a form left open writes over nothing that play changed meanwhile. */
export function changedFields(data: FormData, fields: readonly Field[], values?: Fields): Fields {
  const changed = fields.flatMap((field): [string, Value][] => {
    const typed = typedFor(data, field);
    const blank =
      typed === "" &&
      (field.initial !== null || field.kind === "effect") &&
      ["number", "consent", "effect"].includes(field.kind);
    const sorted = (text: string): string => (field.kind === "list" ? text.split(", ").sort().join() : text);
    // A name is always given where there was none, so that an empty one is refused as such.
    const isAsBefore =
      sorted(typed) === sorted(textOfField(field, values?.[field.key] ?? field.initial)) &&
      (values || field.kind !== "name");
    if (blank || isAsBefore) return [];
    if (field.kind === "skills") return [[field.key, changedSkills(values?.[field.key], typed)]];
    return [[field.key, field.kind === "switch" ? typed === "on" : typed]];
  });
  return Object.fromEntries(changed);
}
