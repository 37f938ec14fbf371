// How many uses a caster has of a potion, a wand or a power.

import { byId, type Caster, CHARGES } from "@castlog/core";
import { nameIn, printCharges } from "@castlog/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../parts/dialog.tsx";
import { FieldInputs } from "../../parts/fields.tsx";
import { Form, Submit, textOf } from "../../parts/form.tsx";
import { Labelled } from "../../parts/inputs.tsx";
import { send } from "../../table/orders.ts";
import { ifGone, seat } from "../../table/seat.ts";

export function ChargesDialog(opened: { caster: Caster }): JSX.Element {
  const { state } = seat();
  const caster = byId(state.casters, opened.caster.id) ?? opened.caster;
  const [effect, setEffect] = useState(caster.learned[0]?.effect ?? "");
  const { sheet = {} } = caster.learned.find((known) => known.effect === effect) ?? {};
  const submit = (data: FormData): ReturnType<typeof send> =>
    send({
      command: {
        type: "learn",
        caster: caster.id,
        effects: [effect],
        fields: { charges: textOf(data, "field.charges") || null, recharge: data.has("field.recharge") },
        force: true,
      },
    });
  return (
    <Dialog title={`${caster.name}'s charges`} gone={ifGone(caster)}>
      <Form submit={submit}>
        <Labelled label="Effect" help={printCharges(caster, effect) ?? "It has no limit so far."}>
          <select onChange={(event) => setEffect(event.currentTarget.value)}>
            {caster.learned.map((known) => (
              <option key={known.effect} value={known.effect}>
                {nameIn(state, known.effect)}
              </option>
            ))}
          </select>
        </Labelled>
        <FieldInputs key={effect} fields={CHARGES.fields} values={sheet} />
        <p class="muted">Saving fills the charges. With none given, there is no limit.</p>
        <Submit>Save</Submit>
      </Form>
    </Dialog>
  );
}
