// Putting a condition on a caster, and ending those that it bears.

import { type Active, type Caster, CONDITION, conditionsOf, type Field, NAME, nameOfActive } from "@castlog/core";
import { printActive } from "@castlog/protocol";
import type { JSX } from "preact";
import { allOf, Dialog, Form, Submit } from "../parts/dialog.tsx";
import { changedFields, FieldInputs } from "../parts/fields.tsx";
import { Targets } from "../table/cast-inputs.tsx";
import { act, send } from "../table/orders.ts";
import { seat } from "../table/seat.ts";

function Borne({ caster }: { caster: Caster }): JSX.Element | null {
  const { state } = seat();
  const borne = conditionsOf(state, caster.id);
  if (borne.length === 0) return null;
  const end = ({ effect, name = "" }: Active): void =>
    act({ command: { type: "end", caster: caster.id, condition: effect ?? name, lift: true } });
  return (
    <ul class="lines">
      {borne.map((active) => (
        <li key={active.id} class="buttons">
          <span>{printActive(state, active, caster.id)}</span>
          <button type="button" onClick={() => end(active)}>
            End {nameOfActive(state, active)}
          </button>
        </li>
      ))}
    </ul>
  );
}

export const CONDITION_FIELDS: readonly Field[] = [
  NAME,
  ...CONDITION.fields.map((field) => ({ ...field, rare: false })),
];

export function ConditionDialog({ caster }: { caster: Caster }): JSX.Element {
  function submit(data: FormData): ReturnType<typeof send> {
    const { name, ...fields } = changedFields(data, CONDITION_FIELDS);
    return send({ command: { type: "condition", casters: allOf(data, "on"), name: String(name), fields } });
  }
  return (
    <Dialog title={`${caster.name}'s conditions`} wide>
      <Borne caster={caster} />
      <Form submit={submit}>
        <FieldInputs fields={CONDITION_FIELDS} />
        <Targets legend="Who bears it" casters={seat().state.casters} chosen={[caster.id]} />
        <Submit>Put it on</Submit>
      </Form>
    </Dialog>
  );
}
