// What a player can ask for their own caster. At a table that trusts its players, it is done at once.

import {
  byId,
  type Caster,
  CONDITION,
  casterFields,
  conditionsOf,
  effectFields,
  fieldsOf,
  NAME,
  nameOfActive,
  readHours,
  type TypedCommand,
  trustsPlayers,
} from "@castlog/core";
import { sizeOf } from "@castlog/grammar";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog.tsx";
import { changedFields } from "../parts/field-values.ts";
import { FieldInputs } from "../parts/fields.tsx";
import { Form, Submit, textOf } from "../parts/form.tsx";
import { HealingKinds, kindIn } from "../parts/healing-kinds.tsx";
import { Labelled } from "../parts/inputs.tsx";
import { hoursIn, NumberInput, restHelp } from "../parts/number-input.tsx";
import { Pad } from "../parts/pad.tsx";
import { send } from "../table/orders.ts";
import { ifGone, seat } from "../table/seat.ts";

interface Change {
  readonly inputs: JSX.Element;
  readonly read: (data: FormData) => TypedCommand;
}

function changesOf(caster: Caster): Record<string, Change> {
  const { rules, state } = seat();
  const { id } = caster;
  const numbers = [NAME, ...casterFields(rules).filter(({ key }) => key !== "notes" && key !== "foe")];
  const ofEffect = [NAME, ...effectFields(rules).filter(({ kind }) => kind !== "creature")];
  const ofCondition = [NAME, ...CONDITION.fields];
  const amount = (data: FormData): ReturnType<typeof sizeOf> => sizeOf(textOf(data, "amount"));
  const borne = conditionsOf(state, id).map((active) => nameOfActive(state, active));
  const ending: Change = {
    inputs: (
      <Labelled label="Which">
        <select name="condition">
          {borne.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Labelled>
    ),
    read: (data) => ({ type: "end", caster: id, condition: textOf(data, "condition") }),
  };
  return {
    Damage: {
      inputs: <Pad name="amount" label="Damage taken" entry="dice" required />,
      read: (data) => ({ type: "damage", hits: [{ caster: id, ...amount(data) }] }),
    },
    Healing: {
      inputs: (
        <>
          <Pad name="amount" label="HP healed" entry="dice" required />
          <HealingKinds />
        </>
      ),
      read: (data) => ({ type: "heal", caster: id, ...amount(data), kind: kindIn(data) }),
    },
    Numbers: {
      inputs: <FieldInputs fields={numbers} values={fieldsOf(caster)} />,
      read: (data) => ({ type: "adjust", caster: id, fields: changedFields(data, numbers, fieldsOf(caster)) }),
    },
    Condition: {
      inputs: <FieldInputs fields={ofCondition} />,
      read(data) {
        const { name, ...fields } = changedFields(data, ofCondition);
        return { type: "condition", casters: [id], name: String(name), fields };
      },
    },
    ...(borne.length > 0 && { "End one": ending }),
    Learn: {
      inputs: (
        <Labelled label="The Effect's name" help="It may be one that only the GM's book has.">
          <input type="text" name="effect" required />
        </Labelled>
      ),
      read: (data) => ({ type: "learn", caster: id, effects: [textOf(data, "effect")] }),
    },
    Invent: {
      inputs: <FieldInputs fields={ofEffect} />,
      read(data) {
        const { name: typed, ...fields } = changedFields(data, ofEffect);
        const name = String(typed);
        return {
          type: "batch",
          steps: [
            { type: "effect", name, fields },
            { type: "learn", caster: id, effects: [name] },
          ],
        };
      },
    },
  };
}

export const AskRestDialog = (): JSX.Element => (
  <Dialog title="Ask for a rest">
    <Form submit={(data) => send({ command: { type: "rest", hours: hoursIn(textOf(data, "hours")) } })}>
      <Labelled label="Hours" help={restHelp(seat().state)}>
        <NumberInput name="hours" value={8} read={readHours} required />
      </Labelled>
      <Submit>Ask the GM</Submit>
    </Form>
  </Dialog>
);

export function ChangeDialog(opened: { caster: Caster }): JSX.Element {
  const caster = byId(seat().state.casters, opened.caster.id) ?? opened.caster;
  const changes = changesOf(caster);
  const [kind, setKind] = useState("Damage");
  const change = changes[kind];
  return (
    <Dialog title={`Change ${caster.name}`} gone={ifGone(caster)} wide>
      <div class="buttons">
        {Object.keys(changes).map((key) => (
          <button key={key} type="button" aria-pressed={key === kind} onClick={() => setKind(key)}>
            {key}
          </button>
        ))}
      </div>
      {change && (
        <Form key={kind} submit={(data) => send({ command: change.read(data) })}>
          {change.inputs}
          <Submit>{trustsPlayers(seat().state) ? "Do it" : "Ask the GM"}</Submit>
        </Form>
      )}
    </Dialog>
  );
}
