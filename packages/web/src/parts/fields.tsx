// Inputs drawn from a ruleset's description of its fields.

import {
  capital,
  type Field,
  type Fields,
  isSet,
  printField,
  readChange,
  readField,
  readSkills,
  skillChanges,
  type Value,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import type { ComponentChildren, JSX } from "preact";
import { seat } from "../table/seat.ts";
import { textOf } from "./dialog.tsx";
import { NumberInput } from "./number-input.tsx";

export const Labelled = ({
  label,
  help,
  wide,
  children,
}: {
  label: string;
  help?: string;
  wide?: boolean;
  children: ComponentChildren;
}): JSX.Element => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
  <label class={wide ? "field wide" : "field"}>
    <span>{label}</span>
    {children}
    {help && <small>{help}</small>}
  </label>
);

interface ChoiceProps {
  readonly name: string;
  readonly value?: string;
  readonly checked?: boolean;
  readonly radio?: boolean;
  readonly children: ComponentChildren;
}

export const Chip = ({ name, value, checked, radio, children }: ChoiceProps): JSX.Element => (
  <label class="chip">
    <input type={radio ? "radio" : "checkbox"} name={name} value={value} defaultChecked={checked} />
    <span>{children}</span>
  </label>
);

/** A value as its input shows it. */
function shown(field: Field, value: Value | undefined): string {
  if (field.kind === "switch") return value ? "on" : "";
  return value === undefined || value === null || String(value) === "" ? "" : printField(field, value);
}

const CreatureSelect = ({ name, value }: { name: string; value: string }): JSX.Element => (
  <select name={name}>
    <option value="">Nothing</option>
    {seat().state.creatures?.map((creature) => (
      <option key={creature.id} value={creature.id} selected={creature.id === value}>
        {creature.name}
      </option>
    ))}
  </select>
);

function Input({ field, value, isChange }: { field: Field; value: Value | undefined; isChange: boolean }): JSX.Element {
  const { key, kind, label, help, choices = [], min = 0 } = field;
  const required = field.required && !field.unless;
  const name = `field.${key}`;
  const text = shown(field, value);
  if (kind === "switch")
    return (
      <div class="field switch">
        <Chip name={name} checked={Boolean(value)}>
          {label}
        </Chip>
        {help && <small>{help}</small>}
      </div>
    );
  return (
    <Labelled
      label={label}
      help={kind === "list" && choices.length ? `With commas between: ${choices.join(", ")}` : help}
      wide={["text", "prose", "list", "name", "skills", "modifiers"].includes(kind)}
    >
      {kind === "choice" ? (
        <select name={name} required={required}>
          {text === "" && <option value="">Choose…</option>}
          {choices.map((choice) => (
            <option key={choice} value={choice} selected={choice === text}>
              {capital(choice)}
            </option>
          ))}
        </select>
      ) : kind === "number" || kind === "consent" ? (
        <NumberInput
          name={name}
          value={text}
          required={required}
          letters={isChange || min < 0}
          read={(typed) => (isChange ? readChange : readField)(field, typed)}
        />
      ) : kind === "creature" ? (
        <CreatureSelect name={name} value={text} />
      ) : kind === "prose" ? (
        <textarea name={name} rows={2} defaultValue={text} />
      ) : (
        <input
          type="text"
          name={name}
          defaultValue={text}
          required={kind === "name"}
          autofocus={kind === "name" && !text}
        />
      )}
    </Labelled>
  );
}

interface FieldsProps {
  readonly fields: readonly Field[];
  readonly values?: Fields;
  /** What to call the rare ones. */
  readonly others?: string;
}

/** An input starts afresh when its value changes, as after an undo. What was typed into the others stays. */
const Inputs = ({ fields, values }: FieldsProps): JSX.Element => (
  <div class="fields">
    {fields.map((field) => {
      const value = values?.[field.key] ?? field.initial;
      return (
        field.kind !== "effect" && (
          <Input key={`${field.key} ${value}`} field={field} value={value} isChange={values !== undefined} />
        )
      );
    })}
  </div>
);

/** The rare fields are folded away, unless one of them is in use. */
export function FieldInputs({ fields, values, others = "Bonus, ward, resistance and more" }: FieldsProps): JSX.Element {
  const rare = fields.filter((field) => field.rare);
  return (
    <>
      <Inputs fields={fields.filter((field) => !field.rare)} values={values} />
      {rare.length > 0 && (
        <details open={rare.some(({ key }) => isSet(values?.[key]))}>
          <summary>{others}</summary>
          <Inputs fields={rare} values={values} />
        </details>
      )}
    </>
  );
}

/** The input holds all of a caster's skills, and the table wants what is to change. It says what cannot be read. */
function changedSkills(old: Value | undefined, typed: string): Value {
  const wanted = readSkills(typed);
  if (E.isLeft(wanted) || !isSet(old)) return typed;
  const { set, removed } = skillChanges(old, wanted.right);
  return [...set, ...removed];
}

/** Only what differs from `values`, so that a form left open writes over nothing that play changed meanwhile. */
export function changedFields(data: FormData, fields: readonly Field[], values?: Fields): Fields {
  const changed = fields.flatMap((field): [string, Value][] => {
    const typed = textOf(data, `field.${field.key}`).replaceAll("\r\n", "\n");
    const blank =
      typed === "" &&
      (field.initial !== null || field.kind === "effect") &&
      ["number", "consent", "effect"].includes(field.kind);
    // A name is always given where there was none, so that an empty one is refused as such.
    const isAsBefore =
      typed === shown(field, values?.[field.key] ?? field.initial) && (values || field.kind !== "name");
    if (blank || isAsBefore) return [];
    if (field.kind === "skills") return [[field.key, changedSkills(values?.[field.key], typed)]];
    return [[field.key, field.kind === "switch" ? typed === "on" : typed]];
  });
  return Object.fromEntries(changed);
}
