// Writing an Effect, and inventing one in play.

import type { StepOf, TypedStep } from "@castlog/core";
import {
  byId,
  type Caster,
  type Description,
  type Effect,
  effectFields,
  type Field,
  type Fields,
  fieldsOfEffect,
  inputOf,
  NAME,
  nextName,
  numberIn,
  partsIn,
  readField,
} from "@castlog/core";
import { namesIn, type Order, printEffect, printRunning } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { close, Dialog } from "../../parts/dialog.tsx";
import { changedFields } from "../../parts/field-values.ts";
import { FieldInputs } from "../../parts/fields.tsx";
import { allOf, Form } from "../../parts/form.tsx";
import { askedFields, Modifiers, modsIn, Targets } from "../../table/cast-inputs.tsx";
import { act, send, sendSteps } from "../../table/orders.ts";
import { ifGone, seat } from "../../table/seat.ts";
import { DieInput, diceIn } from "../play/gm-inputs.tsx";

/** The Effect as far as it has been typed, to be read back. What cannot be read yet is left out. */
function effectWritten(rules: Description, typed: Fields): Effect | undefined {
  const read = effectFields(rules).flatMap((field) => {
    const given = typed[field.key];
    const value = given === undefined ? undefined : readField(field, given);
    return value && E.isRight(value) ? [[field.key, value.right]] : [];
  });
  const fields: Fields = Object.fromEntries(read);
  return "cost" in fields
    ? { id: "", name: "", cost: numberIn(fields, "cost"), sheet: fields, ...partsIn(fields) }
    : undefined;
}

/** The inventor writes it, learns it and casts it, in one ruling. */
function invention(data: FormData, writing: StepOf<"effect">, caster: string, ofCast: readonly Field[]): Order {
  const { name } = writing;
  const cast = { on: allOf(data, "on"), mods: modsIn(data), fields: changedFields(data, ofCast) };
  const steps: TypedStep[] = [
    writing,
    { type: "learn", caster, effects: [name] },
    { type: "cast", caster, effect: name, ...cast },
  ];
  return { command: { type: "batch", steps }, dice: diceIn(data) };
}

export function EffectDialog({ inventor, ...opened }: { effect?: Effect; inventor?: Caster }): JSX.Element {
  const { rules, state } = seat();
  const effect = byId(state.effects, opened.effect?.id) ?? opened.effect;
  const fields = [NAME, ...effectFields(rules)];
  const values = effect && fieldsOfEffect(effect);
  const [form, setForm] = useState<FormData>();
  const written = effectWritten(rules, { ...values, ...(form && changedFields(form, fields, values)) });
  const ofCast = askedFields(written);
  const die = inputOf(rules, "cast");
  const running = effect && printRunning(state, effect);
  async function submit(data: FormData, choice: string): ReturnType<typeof send> {
    const changed = changedFields(data, fields, values);
    if (effect && choice !== "copy")
      return sendSteps(
        Object.keys(changed).length ? [{ type: "edit-effect", effect: effect.id, fields: changed }] : [],
      );
    const { name: _, ...given } = { ...values, ...changed };
    const name = String(changed.name ?? nextName(state.effects, effect?.name ?? ""));
    const writing = { type: "effect", name, fields: given } as const;
    return send(inventor ? invention(data, writing, inventor.id, ofCast) : { command: writing });
  }
  const remove = (): void => {
    if (effect) act({ command: { type: "remove-effect", effect: effect.id } });
    close();
  };
  const about = effect ?? inventor;
  return (
    <Dialog
      title={effect?.name ?? (inventor ? `${inventor.name} invents an Effect` : "A new Effect")}
      gone={about && ifGone(about)}
      wide
    >
      <Form submit={submit} onChange={setForm}>
        {running && <p class="caution">{running}</p>}
        <FieldInputs fields={fields} values={values} />
        {inventor && die && (
          <>
            <Targets legend="Targets" />
            <Modifiers />
            <FieldInputs fields={ofCast} />
            <div class="fields">
              <DieInput input={die} label="Physical roll" />
            </div>
          </>
        )}
        <footer class="reversed">
          <button type="submit" class="primary">
            {inventor ? "Teach it and cast it" : "Save"}
          </button>
          {effect && (
            <>
              <button type="submit" value="copy" title="Save what is typed here as a new Effect">
                Copy
              </button>
              <button type="button" onClick={remove}>
                Remove
              </button>
            </>
          )}
          <p class="read-back" role="status">
            {written && `${printEffect(rules, written, namesIn(state))}.`}
          </p>
        </footer>
      </Form>
    </Dialog>
  );
}
