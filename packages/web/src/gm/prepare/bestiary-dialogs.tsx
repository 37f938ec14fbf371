// Writing creatures and encounters, and bringing them to the table.

import type { Named, StepOf } from "@castlog/core";
import {
  byId,
  type Creature,
  creatureFields,
  creatureFieldsOf,
  type Encounter,
  NAME,
  type State,
  type Step,
} from "@castlog/core";
import type { JSX } from "preact";
import { close, Dialog } from "../../parts/dialog.tsx";
import { changedFields } from "../../parts/field-values.ts";
import { FieldInputs } from "../../parts/fields.tsx";
import { allOf, Form, Submit, textOf } from "../../parts/form.tsx";
import { Choice, Labelled } from "../../parts/inputs.tsx";
import { NumberInput, wholeIn } from "../../parts/number-input.tsx";
import { act, send } from "../../table/orders.ts";
import { ifGone, seat } from "../../table/seat.ts";
import { InitiativeInput, initiativeIn } from "../play/fight-dialogs.tsx";
import { Lessons } from "./lessons.tsx";

function Footer({ remove }: { remove?: Step }): JSX.Element {
  const removing = (command: Step): void => {
    act({ command });
    close();
  };
  return (
    <footer class="reversed">
      <button type="submit" class="primary">
        Save
      </button>
      {remove && (
        <button type="button" onClick={() => removing(remove)}>
          Remove
        </button>
      )}
    </footer>
  );
}

export function CreatureDialog(opened: { creature?: Creature }): JSX.Element {
  const { rules, state } = seat();
  const creature = byId(state.creatures, opened.creature?.id) ?? opened.creature;
  const fields = [NAME, ...creatureFields(rules)];
  const values = creature && { ...creatureFieldsOf(rules, creature), name: creature.name };
  function submit(data: FormData): ReturnType<typeof send> {
    const changed = changedFields(data, fields, values);
    const others = { knows: allOf(data, "knows"), visibility: data.has("hidden") ? "hidden" : "masked" } as const;
    const { name, ...given } = changed;
    return send({
      command: creature
        ? { type: "edit-creature", creature: creature.id, fields: changed, ...others }
        : { type: "creature", name: String(name), fields: given, ...others },
    });
  }
  return (
    <Dialog title={creature?.name ?? "A new creature"} gone={creature && ifGone(creature)} wide>
      <Form submit={submit}>
        <FieldInputs fields={fields} values={values} />
        <div>
          <Choice name="hidden" checked={creature?.visibility === "hidden"}>
            Its copies join hidden
          </Choice>
        </div>
        <Lessons caster={creature} />
        <Footer remove={creature && { type: "remove-creature", creature: creature.id }} />
      </Form>
    </Dialog>
  );
}

export const MemberInputs = ({
  state,
  members = [],
}: {
  state: State;
  members?: StepOf<"encounter">["members"];
}): JSX.Element => (
  <fieldset>
    <legend>How many of each</legend>
    <div class="fields">
      {state.creatures?.map(({ id, name }) => (
        <Labelled key={id} label={name}>
          <NumberInput name={`count/${id}`} value={members.find(({ creature }) => creature === id)?.count} />
        </Labelled>
      ))}
    </div>
  </fieldset>
);

export const membersTyped = (data: FormData): StepOf<"encounter">["members"] =>
  [...data].flatMap(([name, typed]) => {
    const count = name.startsWith("count/") ? wholeIn(String(typed)) : 0;
    return count ? { creature: name.slice("count/".length), count } : [];
  });

export function EncounterDialog({ encounter }: { encounter?: Encounter }): JSX.Element {
  const submit = (data: FormData): ReturnType<typeof send> =>
    send({
      command: { type: "encounter", name: encounter?.name ?? textOf(data, "field.name"), members: membersTyped(data) },
    });
  return (
    <Dialog title={encounter?.name ?? "A new encounter"} gone={encounter && ifGone(encounter)} wide>
      <Form submit={submit}>
        {!encounter && <FieldInputs fields={[NAME]} />}
        <MemberInputs state={seat().state} members={encounter?.members} />
        <Footer remove={encounter && { type: "remove-encounter", encounter: encounter.id }} />
      </Form>
    </Dialog>
  );
}

export const BringInputs = ({ step, isFight }: { step?: StepOf<"bring">; isFight: boolean }): JSX.Element => (
  <div class="fields">
    <Labelled label="How many">
      <NumberInput name="count" value={step?.count ?? 1} required autofocus />
    </Labelled>
    {isFight && <InitiativeInput name="init" label="Initiative, if not rolled" value={step?.init} />}
  </div>
);

export const bringingIn = (data: FormData): Pick<StepOf<"bring">, "count" | "init"> => ({
  count: wholeIn(textOf(data, "count")),
  init: initiativeIn(data, "init"),
});

export const BringDialog = ({ id, name }: Named): JSX.Element => (
  <Dialog title={`Bring in ${name}`} gone={ifGone({ id, name })}>
    <Form submit={(data) => send({ command: { type: "bring", creature: id, ...bringingIn(data) } })}>
      <BringInputs isFight={seat().state.fight !== undefined} />
      <Submit>Bring in</Submit>
    </Form>
  </Dialog>
);
