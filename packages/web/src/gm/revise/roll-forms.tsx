// The forms that amend a cast, a check, a condition, damage or plain fields.

import type { StepOf } from "@castlog/core";
import { byId, CAST_NUMBERS, CONDITION, type Field, type Fields, NAME, type State } from "@castlog/core";
import type { Amend, Entered, Row } from "@castlog/protocol";
import type { JSX } from "preact";
import { changedFields } from "../../parts/field-values.ts";
import { FieldInputs } from "../../parts/fields.tsx";
import { allOf, textOf } from "../../parts/form.tsx";
import { Labelled } from "../../parts/inputs.tsx";
import { Modifiers, modsIn, numbersFor, Targets } from "../../table/cast-inputs.tsx";
import { SkillInput } from "../../table/roll-form.tsx";
import { seat } from "../../table/seat.ts";
import {
  AmountInputs,
  amountsIn,
  CheckInputs,
  castInputs,
  checkInputs,
  DieInput,
  optionsIn,
  ResistInputs,
  TargetInputs,
} from "../play/gm-inputs.tsx";

export type Changes = Omit<Amend, "type" | "ruling">;

export interface Amending {
  readonly inputs: JSX.Element;
  readonly read: (data: FormData) => Changes;
}

/** The ruling in its place. `form` is what the GM has typed so far. */
export interface Context {
  readonly state: State;
  readonly entered: readonly Entered[];
  readonly rows: readonly Row[];
  readonly form?: FormData;
}

import { sizeOf } from "@castlog/grammar";

export const Choose = ({
  label,
  name,
  among,
  value,
}: {
  label: string;
  name: string;
  among: readonly { id: string; name: string }[];
  value: string;
}): JSX.Element => (
  <Labelled label={label}>
    <select name={name}>
      {!among.some(({ id }) => id === value) && <option value={value}>As it was</option>}
      {among.map((one) => (
        <option key={one.id} value={one.id} selected={one.id === value}>
          {one.name}
        </option>
      ))}
    </select>
  </Labelled>
);

const CONDITION_FIELDS = [NAME, ...CONDITION.fields];

const hitsIn = (data: FormData): StepOf<"damage">["hits"] =>
  amountsIn(data).map(({ caster, typed }) => ({ caster, ...sizeOf(typed) }));

export function forCast(step: StepOf<"cast">, { state, entered, form }: Context): Amending {
  const effect = byId(state.effects, step.effect);
  // An Effect that this very ruling invents has a form of its own, and its time is there.
  const numbers = effect ? numbersFor(effect) : CAST_NUMBERS.fields.filter(({ key }) => key !== "lasts");
  const cast = [...seat().rules.cast, ...numbers];
  const on = form ? allOf(form, "on") : (step.on ?? []);
  return {
    inputs: (
      <>
        <div class="fields">
          <Choose label="Caster" name="caster" among={state.casters} value={step.caster} />
          <Choose label="Effect" name="effect" among={state.effects} value={step.effect} />
        </div>
        <Targets legend="Targets" state={state} chosen={step.on} />
        <Modifiers mods={step.mods} />
        <div class="fields">
          {castInputs(effect).map(
            (input) =>
              (input.entry !== "words" || entered.some(({ die }) => die === input.flag)) && (
                <DieInput key={input.kind} input={input} entered={entered} />
              ),
          )}
          <ResistInputs state={state} effect={effect} on={on} entered={entered} />
          <CheckInputs state={state} casters={[...on, step.caster]} entered={entered} />
        </div>
        <TargetInputs state={state} on={on} cast={step} />
        <FieldInputs fields={cast} values={step.fields} />
      </>
    ),
    read: (data) => ({
      caster: textOf(data, "caster"),
      effect: textOf(data, "effect"),
      mods: modsIn(data),
      on: allOf(data, "on"),
      fields: changedFields(data, cast, step.fields),
      ...optionsIn(data),
    }),
  };
}

export function forCheck(step: StepOf<"check">, { state, entered, form }: Context): Amending {
  const { check = [] } = seat().rules;
  const on = form ? allOf(form, "on") : (step.on ?? []);
  return {
    inputs: (
      <>
        <div class="fields">
          <Choose label="Who" name="caster" among={state.casters} value={step.caster} />
          <SkillInput caster={byId(state.casters, step.caster)} skill={step.skill} />
        </div>
        <Modifiers mods={step.mods} ofSkill />
        <div class="fields">
          {checkInputs(on.length > 0).map((input) => (
            <DieInput key={input.kind} input={input} entered={entered} />
          ))}
          <CheckInputs state={state} casters={on} entered={entered} />
        </div>
        <FieldInputs fields={check} values={step.fields} />
        <Targets legend="Targets" state={state} chosen={step.on} />
      </>
    ),
    read: (data) => ({
      caster: textOf(data, "caster"),
      skill: textOf(data, "skill"),
      mods: modsIn(data),
      on: allOf(data, "on"),
      fields: changedFields(data, check, step.fields),
    }),
  };
}

export function forCondition(step: StepOf<"condition">, { state }: Context): Amending {
  const parts = forFields(CONDITION_FIELDS, { ...step.fields, name: step.name });
  return {
    inputs: (
      <>
        {parts.inputs}
        <Targets legend="Who bears it" state={state} chosen={step.casters} />
      </>
    ),
    read: (data) => ({ ...parts.read(data), casters: allOf(data, "on") }),
  };
}

export function forDamage(step: StepOf<"damage">, { state, entered, form }: Context): Amending {
  const isHit = (id: string): number => Number(step.hits.some(({ caster }) => caster === id));
  const casters = state.casters.toSorted((a, b) => isHit(b.id) - isHit(a.id));
  return {
    inputs: (
      <>
        <fieldset>
          <legend>Damage to each</legend>
          <div class="fields">
            <AmountInputs casters={casters} hits={step.hits} />
          </div>
        </fieldset>
        <div class="fields">
          <CheckInputs
            state={state}
            casters={(form ? hitsIn(form) : step.hits).map(({ caster }) => caster)}
            entered={entered}
          />
          <Labelled label="Source">
            <input type="text" name="source" defaultValue={step.source} />
          </Labelled>
        </div>
      </>
    ),
    read(data) {
      // Each hit keeps its id, and with it its dice.
      const typed = (id: string): string[] => data.getAll(`amount/${id}`).map(String);
      const kept = step.hits.flatMap((hit) => {
        const size = typed(hit.caster)[step.hits.filter(({ caster }) => caster === hit.caster).indexOf(hit)]?.trim();
        return size ? { ...hit, amount: undefined, dice: undefined, ...sizeOf(size) } : [];
      });
      return {
        hits: [...kept, ...hitsIn(data).filter(({ caster }) => !isHit(caster))],
        source: textOf(data, "source"),
      };
    },
  };
}

export function forFields(fields: readonly Field[], values: Fields): Amending {
  return {
    inputs: <FieldInputs fields={fields} values={values} />,
    read(data) {
      const { name, ...changed } = changedFields(data, fields, values);
      return { name: name === undefined ? undefined : String(name), fields: changed };
    },
  };
}
