import type { Caster, Effect, Fault, Step } from "@castlog/core";
import {
  type Description,
  effectFields,
  type Fields,
  fieldsOfEffect,
  inputOf,
  knows,
  NAME,
  nextName,
  numberIn,
  partsIn,
  readField,
} from "@castlog/core";
import { namesIn, printEffect } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { allOf, close, Dialog, Form, open } from "../parts/dialog.tsx";
import { Chip, changedFields, FieldInputs } from "../parts/fields.tsx";
import { askedFields, Modifiers, modsIn, Targets } from "../table/cast-inputs.tsx";
import { act, send } from "../table/orders.ts";
import { seat } from "../table/seat.ts";
import { DieInput, diceIn } from "./cast-overrides.tsx";

export async function openImport(): Promise<void> {
  const { ImportDialog } = await import("./files.tsx");
  open(<ImportDialog />);
}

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

/** Writes a new Effect, or edits one. With an `inventor`, that caster also learns it and casts it, in one ruling. */
export function EffectDialog({ effect, inventor }: { effect?: Effect; inventor?: Caster }): JSX.Element {
  const { rules, state } = seat();
  const fields = [NAME, ...effectFields(rules)];
  const values = effect && fieldsOfEffect(effect);
  const [form, setForm] = useState<FormData>();
  const typed = { ...values, ...(form && changedFields(form, fields, values)) };
  const written = effectWritten(rules, typed);
  const ofCast = askedFields(written);
  const die = inputOf(rules, "cast");
  async function submit(data: FormData, choice: string): Promise<Fault | undefined> {
    const changed = changedFields(data, fields, values);
    if (effect && choice === "copy") {
      const { name: _, ...copied } = { ...values, ...changed };
      const name = String(changed.name ?? nextName(state.effects, effect.name));
      return send({ command: { type: "effect", name, fields: copied } });
    }
    if (effect)
      return Object.keys(changed).length
        ? send({ command: { type: "edit-effect", effect: effect.id, fields: changed } })
        : undefined;
    const { name: title, ...given } = changed;
    const name = String(title);
    const writing: Step = { type: "effect", name, fields: given };
    if (!inventor) return send({ command: writing });
    const [caster, force] = [inventor.id, data.has("force")];
    const steps: Step[] = [
      writing,
      { type: "learn", caster, effects: [name], force },
      {
        type: "cast",
        caster,
        effect: name,
        on: allOf(data, "on"),
        mods: modsIn(data),
        fields: changedFields(data, ofCast),
        force,
      },
    ];
    return send({ command: { type: "batch", steps }, dice: diceIn(data) });
  }
  const remove = (): void => {
    if (effect) act({ command: { type: "remove-effect", effect: effect.id } });
    close();
  };
  return (
    <Dialog title={effect?.name ?? (inventor ? `${inventor.name} invents an Effect` : "A new Effect")} wide>
      <Form submit={submit} onChange={setForm}>
        <FieldInputs fields={fields} values={values} />
        <p class="muted" role="status">
          {written && `${printEffect(rules, written, namesIn(state))}.`}
        </p>
        {inventor && die && (
          <>
            <Targets legend="Targets" casters={state.casters} />
            <Modifiers />
            <FieldInputs fields={ofCast} />
            <div>
              <Chip name="force">Force past a restriction</Chip>
            </div>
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
        </footer>
      </Form>
    </Dialog>
  );
}

const MOST = 300;

export function Book(): JSX.Element {
  const { rules, state } = seat();
  const [search, setSearch] = useState("");
  const found = state.effects.filter(({ name }) => name.toLowerCase().includes(search));
  return (
    <>
      <div class="toolbar">
        <h2>The book of Effects</h2>
        <input
          type="search"
          aria-label="Find an Effect"
          placeholder="Find an Effect"
          onInput={(event) => setSearch(event.currentTarget.value.toLowerCase())}
        />
        <button type="button" onClick={() => act({ command: { type: "starter" } })}>
          Add the starter book
        </button>
        <button type="button" onClick={openImport}>
          Import or paste…
        </button>
        <button type="button" class="primary" onClick={() => open(<EffectDialog />)}>
          New Effect
        </button>
      </div>
      <ul class="effects book">
        {found.slice(0, MOST).map((effect) => (
          <li key={effect.id}>
            <button type="button" class="effect" onClick={() => open(<EffectDialog effect={effect} />)}>
              <span>
                <b>{effect.name}</b>
                <small>{printEffect(rules, effect, namesIn(state))}</small>
                <span class="prose brief">{effect.description}</span>
                <small class="known">
                  {state.casters
                    .flatMap((caster) => (knows(caster, effect.id) ? caster.name : []))
                    .slice(0, 6)
                    .join(", ")}
                </small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {found.length > MOST && <p class="muted">And {found.length - MOST} more. Search to find them.</p>}
      {state.effects.length === 0 && (
        <p class="empty">
          An Effect is a spell with a cost in MP. Write one, take the starter book, or paste a spreadsheet. Then open a
          caster to teach it.
        </p>
      )}
    </>
  );
}
