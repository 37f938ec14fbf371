// Entering a fight's initiative, and changing its order.

import type { Result, StepOf } from "@castlog/core";
import { byId, LIMITS, readNumber, type State, type Step } from "@castlog/core";
import { nameIn, namesIn, printMembers } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../parts/dialog.tsx";
import { Form, Submit, textOf } from "../../parts/form.tsx";
import { Labelled } from "../../parts/inputs.tsx";
import { NumberInput } from "../../parts/number-input.tsx";
import { send, sendSteps } from "../../table/orders.ts";
import { seat } from "../../table/seat.ts";

const readInitiative = (typed: string): Result<number> => readNumber(typed, "An initiative", -LIMITS.number);

export const InitiativeInput = ({
  name,
  label,
  value,
}: {
  name: string;
  label: string;
  value?: number;
}): JSX.Element => (
  <Labelled label={label}>
    <NumberInput name={name} value={value} read={readInitiative} letters />
  </Labelled>
);

export const initiativeIn = (data: FormData, name: string): number | undefined =>
  E.getOrElseW(() => undefined)(readInitiative(textOf(data, name)));

export const initiativesIn = (data: FormData): NonNullable<StepOf<"fight">["inits"]> =>
  [...data.keys()].flatMap((name) => {
    const value = name.startsWith("init/") ? initiativeIn(data, name) : undefined;
    return value === undefined ? [] : { of: name.slice("init/".length), value };
  });

/** One for each caster who would have a turn, and one for each creature of the encounter. */
export function InitiativeInputs({
  state,
  fight: { encounter, inits = [] },
}: {
  state: State;
  fight: Omit<StepOf<"fight">, "type">;
}): JSX.Element {
  const creatures = byId(state.encounters, encounter)?.members.map(({ creature }) => creature) ?? [];
  const casters = state.casters.flatMap(({ id, visibility, summoner, creature }) =>
    visibility === "hidden" || summoner ? [] : (creature ?? id),
  );
  return (
    <fieldset>
      <legend>Initiative. Where you give none, it is rolled</legend>
      <div class="fields">
        {[...new Set([...casters, ...creatures])].map((id) => (
          <InitiativeInput
            key={id}
            name={`init/${id}`}
            label={nameIn(state, id) ?? "Copies"}
            value={inits.find(({ of }) => of === id)?.value}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function FightDialog({ chosen }: { chosen?: string }): JSX.Element {
  const { state } = seat();
  const [encounter, setEncounter] = useState(chosen);
  return (
    <Dialog title="Start a fight" wide>
      <Form submit={(data) => send({ command: { type: "fight", encounter, inits: initiativesIn(data) } })}>
        {state.encounters && (
          <Labelled label="Encounter">
            <select onChange={(event) => setEncounter(event.currentTarget.value || undefined)}>
              <option value="">Only those at the table</option>
              {state.encounters.map(({ id, name, members }) => (
                <option key={id} value={id} selected={id === encounter}>
                  {name}: {printMembers(members, namesIn(state))}
                </option>
              ))}
            </select>
          </Labelled>
        )}
        <InitiativeInputs state={state} fight={{ encounter }} />
        <footer>
          <button type="submit" class="primary" autofocus>
            Start round 1
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}

export function OrderDialog(): JSX.Element {
  const { state } = seat();
  // As it was when the form opened: only what the GM changes here is sent.
  const [order] = useState(state.fight?.order ?? []);
  async function submit(data: FormData): ReturnType<typeof send> {
    const moved = initiativesIn(data).filter(
      ({ of, value }) => order.find(({ caster }) => caster === of)?.initiative !== value,
    );
    const steps = moved.map(({ of, value }): Step => ({ type: "init", caster: of, init: value }));
    return sendSteps(steps);
  }
  return (
    <Dialog title="The order of turns" wide>
      <Form submit={submit}>
        <div class="fields">
          {order.map(({ caster, initiative }) => (
            <InitiativeInput
              key={caster}
              name={`init/${caster}`}
              label={nameIn(state, caster) ?? ""}
              value={initiative}
            />
          ))}
        </div>
        <Submit>Save</Submit>
      </Form>
    </Dialog>
  );
}
