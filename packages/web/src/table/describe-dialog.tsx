// A benefit or a side effect in one's own words, with the numbers that it changes.

import { byId, capital, type InputKind, type Pending, plainSigns, unlessNone } from "@castlog/core";
import { nameIn, promptOf } from "@castlog/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { close, Dialog } from "../parts/dialog.tsx";
import { FieldInputs } from "../parts/fields.tsx";
import { allOf, Form, Submit, textOf } from "../parts/form.tsx";
import { Labelled } from "../parts/inputs.tsx";
import { NumberInput, wholeIn } from "../parts/number-input.tsx";
import { numbersFor, Targets } from "./cast-inputs.tsx";
import { send } from "./orders.ts";
import { isGm, seat } from "./seat.ts";

const signedIn = (data: FormData, key: string): number | undefined =>
  Number(plainSigns(textOf(data, `field.${key}`)).replace(" ", "")) || undefined;

/** `aimed` is a suggestion that has been pressed, and needs its targets. */
export function DescribeDialog({
  pending,
  input,
  aimed,
}: {
  pending: Pending;
  input: InputKind;
  aimed?: string;
}): JSX.Element {
  const { rules, state } = seat();
  const isOfCast = input.suggestions !== undefined;
  const numbers = numbersFor(byId(state.effects, pending.effect)).filter(({ key }) => key !== "extra");
  const submit = (data: FormData): ReturnType<typeof send> =>
    send({
      command: {
        type: "answer",
        prompt: pending.id,
        value: textOf(data, "value"),
        mp: wholeIn(textOf(data, "mp")) || undefined,
        more: signedIn(data, "more"),
        lasts: textOf(data, "field.lasts") || undefined,
        resistMod: signedIn(data, "resistMod"),
        on: unlessNone(allOf(data, "on")),
      },
    });
  const isSettled = !byId(state.pending, pending.id);
  useEffect(() => void (isSettled && close()), [isSettled]);
  return (
    <Dialog title={`${nameIn(state, pending.caster)}: ${input.label}`} wide>
      <Form submit={submit} done={() => !byId(seat().state.pending, pending.id) || close()}>
        <p>{capital(promptOf(rules, state, pending))}</p>
        <div class="fields">
          <Labelled label="What happens" wide>
            <input type="text" name="value" defaultValue={aimed} required autofocus />
          </Labelled>
          {input.suggestions?.some(({ mp }) => mp) && (
            <Labelled label="Extra MP">
              <NumberInput name="mp" />
            </Labelled>
          )}
        </div>
        {isOfCast && (
          <details open={aimed !== undefined}>
            <summary>Change the cast's numbers{isGm() ? "" : ", if the GM agrees"}</summary>
            <FieldInputs fields={numbers} />
            <Targets legend={input.diverts ? "It strikes these instead" : "It also reaches"} />
          </details>
        )}
        <Submit>Answer</Submit>
      </Form>
    </Dialog>
  );
}
