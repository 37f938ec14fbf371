// For each kind of step: the inputs that amend it, and how to read them.

import type { Field, Fields, State, Step, StepOf } from "@castlog/core";
import {
  byId,
  CAST_NUMBERS,
  capital,
  casterFields,
  creatureFields,
  effectFields,
  learningFields,
  MarkOrFine,
  NAME,
  parseDice,
  printDuration,
} from "@castlog/core";
import { sizeOf } from "@castlog/grammar";
import type { Amend, Entered, Row } from "@castlog/protocol";
import type { JSX } from "preact";
import { allOf, textOf } from "../parts/dialog.tsx";
import { Chip, changedFields, FieldInputs, Labelled } from "../parts/fields.tsx";
import { HealingKinds, kindIn } from "../parts/healing-kinds.tsx";
import { NumberInput } from "../parts/number-input.tsx";
import { Modifiers, modsIn, numbersFor, Targets } from "../table/cast-inputs.tsx";
import { seat } from "../table/seat.ts";
import { SkillInput } from "../table/skill-check.tsx";
import { BringInputs, bringingIn, MemberInputs, membersTyped } from "./bestiary-dialogs.tsx";
import {
  CheckInputs,
  castInputs,
  checkInputs,
  DieInput,
  optionsIn,
  ResistInputs,
  TargetInputs,
} from "./cast-overrides.tsx";
import { CONDITION_FIELDS } from "./condition-dialog.tsx";
import { AmountInputs, hitsIn } from "./damage-dialogs.tsx";
import { InitiativeInput, InitiativeInputs, initiativeIn, initiativesIn } from "./fight.tsx";
import { RestInputs, restIn } from "./rest-dialog.tsx";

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

const Pick = ({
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

function forCast(step: StepOf<"cast">, { state, entered, form }: Context): Amending {
  const effect = byId(state.effects, step.effect);
  // An Effect that this very ruling invents has a form of its own, and its time is there.
  const numbers = effect ? numbersFor(effect) : CAST_NUMBERS.fields.filter(({ key }) => key !== "lasts");
  const cast = [...seat().rules.cast, ...numbers];
  const on = form ? allOf(form, "on") : (step.on ?? []);
  return {
    inputs: (
      <>
        <div class="fields">
          <Pick label="Caster" name="caster" among={state.casters} value={step.caster} />
          <Pick label="Effect" name="effect" among={state.effects} value={step.effect} />
        </div>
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
        <FieldInputs fields={cast} values={step.fields} />
        <Targets legend="Targets" casters={state.casters} chosen={step.on} />
        <TargetInputs state={state} on={on} cast={step} />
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

function forCheck(step: StepOf<"check">, { state, entered, form }: Context): Amending {
  const { check = [] } = seat().rules;
  const on = form ? allOf(form, "on") : (step.on ?? []);
  return {
    inputs: (
      <>
        <div class="fields">
          <Pick label="Who" name="caster" among={state.casters} value={step.caster} />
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
        <Targets legend="Targets" casters={state.casters} chosen={step.on} />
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

function forCondition(step: StepOf<"condition">, { state }: Context): Amending {
  const parts = forFields(CONDITION_FIELDS, { ...step.fields, name: step.name });
  return {
    inputs: (
      <>
        {parts.inputs}
        <Targets legend="Who bears it" casters={state.casters} chosen={step.casters} />
      </>
    ),
    read: (data) => ({ ...parts.read(data), casters: allOf(data, "on") }),
  };
}

function forDamage(step: StepOf<"damage">, { state, entered, form }: Context): Amending {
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

function forFields(fields: readonly Field[], values: Fields): Amending {
  return {
    inputs: <FieldInputs fields={fields} values={values} />,
    read(data) {
      const { name, ...changed } = changedFields(data, fields, values);
      return { name: name === undefined ? undefined : String(name), fields: changed };
    },
  };
}

const forLine = (label: string, value: string, read: (text: string) => Changes): Amending => ({
  inputs: (
    <Labelled label={label}>
      <input type="text" name="line" defaultValue={value} required />
    </Labelled>
  ),
  read: (data) => (textOf(data, "line") === value ? {} : read(textOf(data, "line"))),
});

export function formFor(step: Step, context: Context): Amending | undefined {
  const { rules } = seat();
  const { state, entered } = context;
  const optional = (fields: readonly Field[]): Field[] =>
    fields
      .filter(({ key }) => "fields" in step && key in (step.fields ?? {}))
      // These hold changes to skills, and not a caster's whole list.
      .map((field) => (field.kind === "skills" ? { ...field, kind: "text" } : field));
  switch (step.type) {
    case "cast":
      return forCast(step, context);
    case "check":
      return forCheck(step, context);
    case "condition":
      return forCondition(step, context);
    case "learn":
      return step.fields && forFields(optional(learningFields(rules)), step.fields);
    case "damage":
      return forDamage(step, context);
    case "heal":
      return {
        inputs: (
          <>
            <div class="fields">
              <Pick label="Who" name="caster" among={state.casters} value={step.caster} />
              <Labelled label="Healing">
                <NumberInput name="amount" value={step.dice ?? step.amount} read={parseDice} letters required />
              </Labelled>
            </div>
            <HealingKinds kind={step.kind} />
          </>
        ),
        read: (data) => ({
          caster: textOf(data, "caster"),
          ...sizeOf(textOf(data, "amount")),
          kind: kindIn(data),
        }),
      };
    case "act":
      if (!rules.actions.find(({ name }) => name === step.action)?.check) return undefined;
      return {
        inputs: (
          <>
            <Modifiers mods={step.mods} />
            <div class="fields">
              <CheckInputs state={state} casters={step.casters} entered={entered} />
            </div>
          </>
        ),
        read: (data) => ({ mods: modsIn(data) }),
      };
    case "rest":
      return { inputs: <RestInputs casters={state.casters} rest={step} />, read: restIn };
    case "mark":
      return {
        inputs: (
          <div class="chips">
            <Pick label="Who" name="caster" among={state.casters} value={step.caster} />
            {MarkOrFine.choices.map((mark) => (
              <Chip key={mark} radio name="mark" value={mark} checked={mark === step.mark}>
                {capital(mark)}
              </Chip>
            ))}
          </div>
        ),
        read: (data) => ({
          caster: textOf(data, "caster"),
          mark: MarkOrFine.choices.find((mark) => mark === data.get("mark")),
        }),
      };
    case "add":
      return forFields([NAME, ...casterFields(rules).filter(({ running }) => !running)], {
        ...step.fields,
        name: step.name,
      });
    case "creature":
      return forFields([NAME, ...creatureFields(rules)], { ...step.fields, name: step.name });
    case "edit-creature":
      return forFields(optional([NAME, ...creatureFields(rules)]), step.fields ?? {});
    case "encounter":
      return {
        inputs: <MemberInputs state={state} members={step.members} />,
        read: (data) => ({ members: membersTyped(data) }),
      };
    case "bring":
      return { inputs: <BringInputs step={step} isFight={state.fight !== undefined} />, read: bringingIn };
    case "fight":
      return {
        inputs: <InitiativeInputs state={state} fight={step} />,
        read: (data) => ({ inits: initiativesIn(data) }),
      };
    case "init":
      return {
        inputs: <InitiativeInput name="init" label="Initiative" value={step.init} />,
        read: (data) => ({ init: initiativeIn(data, "init") }),
      };
    case "effect":
      return forFields([NAME, ...effectFields(rules)], { ...step.fields, name: step.name });
    case "adjust":
      return forFields(optional([NAME, ...casterFields(rules)]), step.fields);
    case "edit-effect":
      return forFields(optional([NAME, ...effectFields(rules)]), step.fields);
    case "pass":
      return forLine("How long", printDuration(step.time), (time) => ({ time }));
    case "dice":
      return forLine("Dice", step.dice, (dice) => ({ dice }));
    case "say":
      return forLine("Words", step.text, (text) => ({ text }));
    case "note":
      return forLine("Note", step.text, (text) => ({ text }));
    case "session":
      return forLine("Name", step.name ?? "", (name) => ({ name }));
    default:
      return undefined;
  }
}
