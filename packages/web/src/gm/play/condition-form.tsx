// Putting a condition on those who are picked in the roster.
import { CONDITION, type Fields, NAME, named, printDuration, roundOf, signed } from "@castlog/core";
import type { JSX } from "preact";
import { changedFields } from "../../parts/field-values.ts";
import { FieldInputs } from "../../parts/fields.tsx";
import { Form, Submit } from "../../parts/form.tsx";
import { send } from "../../table/orders.ts";
import { seat, stretch } from "../../table/seat.ts";
import { finishAction } from "./hand.ts";
import { NO_TARGET, Picked } from "./picked.tsx";
import { usualConditions } from "./usual-conditions.ts";

export function ConditionForm({ targets: casters }: { targets: readonly string[] }): JSX.Element {
  const { state } = seat();
  const usual = usualConditions(stretch.value.entries, roundOf(state));
  const fields = [NAME, ...CONDITION.fields];
  async function submit(data: FormData, choice: string): ReturnType<typeof send> {
    if (casters.length === 0) return NO_TARGET;
    const { name, ...typed } = changedFields(data, fields);
    // A usual one may be given another time, or any other part, before it is pressed.
    const pressed = named(usual, choice);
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
    <Form class="acting" submit={submit} done={finishAction}>
      <Picked targets={casters} />
      <FieldInputs fields={fields} others="Bonus, ward, damage or healing each round" />
      <Submit>Put it on</Submit>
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
