import { type Caster, readHours, type StepOf } from "@castlog/core";
import type { JSX } from "preact";
import { Dialog } from "../../parts/dialog.tsx";
import { Form, Submit, textOf } from "../../parts/form.tsx";
import { Labelled } from "../../parts/inputs.tsx";
import { hoursIn, NumberInput, restHelp } from "../../parts/number-input.tsx";
import { send } from "../../table/orders.ts";
import { seat } from "../../table/seat.ts";

export const RestInputs = ({ casters, rest }: { casters: readonly Caster[]; rest?: StepOf<"rest"> }): JSX.Element => (
  <>
    <Labelled label="Hours" help={restHelp(seat().state)}>
      <NumberInput name="hours" value={rest?.hours ?? 8} read={readHours} letters required autofocus />
    </Labelled>
    <fieldset>
      <legend>Other hours, for anyone who is woken or is not of the party</legend>
      <div class="fields">
        {casters.map(({ id, name }) => (
          <Labelled key={id} label={name}>
            <NumberInput
              name={`hours/${id}`}
              read={readHours}
              value={rest?.woken?.find(({ caster }) => caster === id)?.hours}
            />
          </Labelled>
        ))}
      </div>
    </fieldset>
  </>
);

export const restIn = (data: FormData): Pick<StepOf<"rest">, "hours" | "woken"> => ({
  hours: hoursIn(textOf(data, "hours")),
  woken: [...data].flatMap(([name, typed]) =>
    name.startsWith("hours/") && String(typed).trim()
      ? { caster: name.slice("hours/".length), hours: hoursIn(String(typed)) }
      : [],
  ),
});

export const RestDialog = (): JSX.Element => (
  <Dialog title="The party rests">
    <Form submit={(data) => send({ command: { type: "rest", ...restIn(data) } })}>
      <RestInputs casters={seat().state.casters} />
      <Submit>Rest</Submit>
    </Form>
  </Dialog>
);
