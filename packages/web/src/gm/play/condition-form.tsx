// Putting a condition on those who are picked in the roster.
import { byName, CONDITION, type Fields, matching, NAME, named, printDuration, roundOf, signed } from "@castlog/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changedFields } from "../../parts/field-values.ts";
import { FieldInputs } from "../../parts/fields.tsx";
import { Form, Submit, textOf } from "../../parts/form.tsx";
import { send } from "../../table/orders.ts";
import { loadedLog, seat } from "../../table/seat.ts";
import { finishAction } from "./hand.ts";
import { NO_TARGET, Picked } from "./picked.tsx";
import { usualConditions } from "./usual-conditions.ts";

export function ConditionForm({ targets: casters }: { targets: readonly string[] }): JSX.Element {
  const { state } = seat();
  const [begun, setBegun] = useState("");
  const all = byName(usualConditions(loadedLog.value.entries, roundOf(state)));
  const usual = begun ? matching(all, begun).found : all;
  /** The one that the start of its name stands for. */
  const meant = begun && usual.length === 1 ? usual[0] : undefined;
  const fields = [NAME, ...CONDITION.fields];
  async function submit(data: FormData, choice: string): ReturnType<typeof send> {
    if (casters.length === 0) return NO_TARGET;
    const { name, ...typed } = changedFields(data, fields);
    // A usual one may be given another time, or any other part, before it is pressed.
    const pressed = named(usual, choice) ?? meant;
    return send({
      command: {
        type: "condition",
        casters,
        name: pressed?.name ?? String(name),
        fields: { ...pressed?.fields, ...typed },
      },
    });
  }
  const about = ({ bonus, lasts, ...others }: Fields = {}): string =>
    [
      typeof bonus === "number" && signed(bonus),
      others.ward && `ward ${others.ward}`,
      others.damageEach,
      lasts && printDuration(typeof lasts === "number" ? lasts : String(lasts)),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <Form class="acting" submit={submit} onChange={(data) => setBegun(textOf(data, "field.name"))} done={finishAction}>
      <Picked targets={casters} />
      <FieldInputs fields={fields} others="Bonus, ward, damage or healing each round" />
      <Submit>Put {meant?.name ?? "it"} on</Submit>
      <div class="buttons usual">
        {usual.map(({ name, fields: parts }) => (
          <button key={name} type="submit" value={name} formNoValidate>
            {name} <small>{about(parts)}</small>
          </button>
        ))}
      </div>
    </Form>
  );
}
