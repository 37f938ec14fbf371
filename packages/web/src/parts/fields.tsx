// Inputs drawn from a ruleset's description of its fields.

import { capital, type Field, type Fields, isSet, ROLLS, readChange, readField, type Value } from "@castlog/core";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { seat } from "../table/seat.ts";
import { textOfField } from "./field-values.ts";
import { Choice, Labelled } from "./inputs.tsx";
import { SkillInputs, WordInputs } from "./list-inputs.tsx";
import { NumberInput } from "./number-input.tsx";

const DURATIONS = ["1 round", "3 rounds", "1d4 rounds", "1m", "10m", "1h", "rest", "permanent"];

function skillsAtTable(): string[] {
  const { casters, creatures = [] } = seat().state;
  return [...new Set([...casters, ...creatures].flatMap(({ skills = [] }) => skills.map(({ name }) => name)))];
}

/** What a text box offers while it is typed in. */
const SUGGESTIONS: Partial<Record<Field["kind"], () => readonly string[]>> = {
  duration: () => DURATIONS,
  skill: skillsAtTable,
  rolls: () => [...ROLLS, ...skillsAtTable()],
};

function Select({ field, text }: { field: Field; text: string }): JSX.Element {
  const { key, kind, choices = [], required, unless } = field;
  const options =
    kind === "creature" ? (seat().state.creatures ?? []) : choices.map((id) => ({ id, name: capital(id) }));
  return (
    <select name={`field.${key}`} required={required && !unless}>
      {(text === "" || kind === "creature") && <option value="">{kind === "creature" ? "Nothing" : "Choose…"}</option>}
      {options.map(({ id, name }) => (
        <option key={id} value={id} ref={(option) => void option?.toggleAttribute("selected", id === text)}>
          {name}
        </option>
      ))}
    </select>
  );
}

function TextBox({ field: { key, kind }, text }: { field: Field; text: string }): JSX.Element {
  const id = useId();
  const suggestions = SUGGESTIONS[kind]?.();
  const isName = kind === "name";
  return (
    <>
      <input
        type="text"
        name={`field.${key}`}
        list={suggestions && id}
        defaultValue={text}
        required={isName}
        autofocus={isName && !text}
      />
      {suggestions && (
        <datalist id={id}>
          {suggestions.map((one) => (
            <option key={one} value={one} />
          ))}
        </datalist>
      )}
    </>
  );
}

function Input({ field, value, isChange }: { field: Field; value: Value | undefined; isChange: boolean }): JSX.Element {
  const { key, kind, label, help, min = 0 } = field;
  const name = `field.${key}`;
  const text = textOfField(field, value);
  if (kind === "skills") return <SkillInputs field={field} value={value} />;
  if (kind === "list" && field.choices) return <WordInputs field={field} value={value} />;
  if (kind === "switch")
    return (
      <div class="field switch">
        <Choice name={name} checked={Boolean(value)}>
          {label}
        </Choice>
        {help && <small>{help}</small>}
      </div>
    );
  return (
    <Labelled
      label={label}
      help={help}
      follows={text}
      wide={["text", "prose", "list", "name", "modifiers"].includes(kind)}
    >
      {kind === "choice" || kind === "creature" ? (
        <Select field={field} text={text} />
      ) : kind === "number" || kind === "consent" ? (
        <NumberInput
          name={name}
          value={text}
          required={field.required && !field.unless}
          letters={isChange || min < 0}
          read={(typed) => (isChange ? readChange : readField)(field, typed)}
        />
      ) : kind === "prose" ? (
        <textarea name={name} rows={2} defaultValue={text} />
      ) : (
        <TextBox field={field} text={text} />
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

const Inputs = ({ fields, values }: FieldsProps): JSX.Element => (
  <div class="fields">
    {fields.map(
      (field) =>
        field.kind !== "effect" && (
          <Input
            key={field.key}
            field={field}
            value={values?.[field.key] ?? field.initial}
            isChange={values !== undefined}
          />
        ),
    )}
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
