// The inputs of fields that hold several things.

import { type Field, labelOf, printSkill, type Skill, type Value, withSkills } from "@castlog/core";
import { Plus } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { Choice, Choices } from "./inputs.tsx";

interface ListProps {
  readonly field: Field;
  readonly value: Value | undefined;
}

/** A row for each skill, and blank ones for more. */
export function SkillInputs({ field: { key, label }, value }: ListProps): JSX.Element {
  const skills = withSkills([], value);
  const [blanks, setBlanks] = useState(1);
  const name = `field.${key}`;
  const row = (skill: Skill | undefined, i: number): JSX.Element => (
    <div key={skill ? printSkill(skill) : i - skills.length} class="skill">
      <input type="text" name={name} aria-label={`Skill ${i + 1}`} placeholder="Sword" defaultValue={skill?.name} />
      <input
        type="text"
        name={name}
        aria-label={`Skill ${i + 1}: its number`}
        placeholder="Number"
        defaultValue={skill?.value}
      />
      <input
        type="text"
        name={name}
        aria-label={`Skill ${i + 1}: its damage`}
        placeholder="Damage, if any"
        defaultValue={skill?.damage}
      />
    </div>
  );
  return (
    <fieldset class="wide stack tight">
      <legend>{label}</legend>
      {[...skills, ...Array<undefined>(blanks).fill(undefined)].map(row)}
      <div class="buttons">
        <button type="button" class="quiet" data-repeats onClick={() => setBlanks(blanks + 1)}>
          <Icon of={Plus} /> Another skill
        </button>
        {skills.length > 0 && <small>Empty a row to take that skill away.</small>}
      </div>
    </fieldset>
  );
}

/** A choice for each word that the rules act on, and a box for any others. */
export function WordInputs({ field: { key, label, choices = [] }, value }: ListProps): JSX.Element {
  const words = Array.isArray(value) ? value : [];
  const others = words.filter((word) => !choices.includes(word)).join(", ");
  return (
    <div class="wide">
      <Choices legend={label}>
        {choices.map((word) => (
          <Choice key={word} name={`field.${key}`} value={word} checked={words.includes(word)}>
            {labelOf(word)}
          </Choice>
        ))}
        <input
          key={others}
          type="text"
          name={`field.${key}`}
          aria-label={`${label} of your own`}
          placeholder="Your own"
          defaultValue={others}
        />
      </Choices>
    </div>
  );
}
