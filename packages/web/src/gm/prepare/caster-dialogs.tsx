import type { Caster, Fault, Step } from "@castlog/core";
import { byId, capital, casterFields, fieldsOf, knows, MarkOrFine, NAME, same } from "@castlog/core";
import type { JSX } from "preact";
import { Dialog } from "../../parts/dialog.tsx";
import { changedFields } from "../../parts/field-values.ts";
import { FieldInputs } from "../../parts/fields.tsx";
import { allOf, Form, Submit, textOf } from "../../parts/form.tsx";
import { Choice, Choices, Labelled } from "../../parts/inputs.tsx";
import { NumberInput, wholeIn } from "../../parts/number-input.tsx";
import { placing, send, sendSteps } from "../../table/orders.ts";
import { ifGone, seat } from "../../table/seat.ts";
import { Lessons } from "./lessons.tsx";

const SIGHTS = {
  open: "Open: all its numbers",
  masked: "Masked: name and rough health",
  hidden: "Hidden: nothing",
} as const;
const sightIn = (data: FormData): Caster["visibility"] =>
  (["open", "masked", "hidden"] as const).find((one) => one === data.get("visibility")) ?? "hidden";

const Sight = ({ visibility }: Pick<Caster, "visibility">): JSX.Element => (
  <Choices legend="What the players see">
    {Object.entries(SIGHTS).map(([key, label]) => (
      <Choice key={key} radio name="visibility" value={key} checked={key === visibility}>
        {label}
      </Choice>
    ))}
  </Choices>
);

export function NewCasterDialog({ foe }: { foe: boolean }): JSX.Element {
  const fields = [NAME, ...casterFields(seat().rules).filter(({ running, key }) => !running && key !== "foe")];
  function submit(data: FormData): Promise<Fault | undefined> {
    const { name: typed, ...given } = changedFields(data, fields);
    const [name, effects] = [String(typed), allOf(data, "knows")];
    return sendSteps([
      { type: "add", name, fields: { ...given, foe }, visibility: sightIn(data) },
      ...(effects.length ? [{ type: "learn", caster: name, effects } as const] : []),
    ]);
  }
  return (
    <Dialog title={foe ? "Add a foe" : "Add a caster"} wide>
      <Form submit={submit}>
        <FieldInputs fields={fields} />
        <Sight visibility={placing.value.secret ? "hidden" : foe ? "masked" : "open"} />
        <Lessons />
        <Submit>Add</Submit>
      </Form>
    </Dialog>
  );
}

function stepsFor(caster: Caster, data: FormData): Step[] {
  const { rules } = seat();
  const { id, learned } = caster;
  const fields = changedFields(data, [NAME, ...casterFields(rules)], fieldsOf(caster));
  const known = allOf(data, "knows");

  const mark = MarkOrFine.choices.find((one) => one === data.get("mark")) ?? "fine";
  const visibility = sightIn(data);
  const [gained, lost] = [
    known.filter((effect) => !knows(caster, effect)),
    learned.flatMap(({ effect }) => (known.includes(effect) ? [] : effect)),
  ];
  const relearned = learned.flatMap(({ effect, sheet }): Step[] => {
    const of = (read: (key: string) => boolean): Record<string, boolean> =>
      Object.fromEntries(rules.learning.map(({ key }) => [key, read(key)]));
    const wanted = of((key) => allOf(data, `learning.${key}`).includes(effect));
    return lost.includes(effect) ||
      same(
        wanted,
        of((key) => sheet?.[key] === true),
      )
      ? []
      : [{ type: "learn", caster: id, effects: [effect], fields: wanted }];
  });
  const steps: (Step | false)[] = [
    Object.keys(fields).length > 0 && { type: "adjust", caster: id, fields },
    gained.length > 0 && { type: "learn", caster: id, effects: gained },
    lost.length > 0 && { type: "forget", caster: id, effects: lost },
    ...relearned,
    mark !== (caster.mark ?? "fine") && { type: "mark", caster: id, mark },
    visibility !== caster.visibility && { type: "show", caster: id, visibility },
  ];
  return steps.filter((step) => step !== false);
}

export const CopyDialog = ({ caster }: { caster: Caster }): JSX.Element => (
  <Dialog title={`Copy ${caster.name}`} gone={ifGone(caster)}>
    <Form
      submit={(data) => send({ command: { type: "copy", caster: caster.id, count: wholeIn(textOf(data, "count")) } })}
    >
      <Labelled label="How many copies" help="Each is whole and rested.">
        <NumberInput name="count" value={1} required autofocus />
      </Labelled>
      <Submit>Copy</Submit>
    </Form>
  </Dialog>
);

export function CasterDialog(opened: { caster: Caster }): JSX.Element {
  const { rules, state } = seat();
  const caster = byId(state.casters, opened.caster.id) ?? opened.caster;
  return (
    <Dialog title={caster.name} gone={ifGone(caster)} wide>
      <Form submit={(data) => sendSteps(stepsFor(caster, data))}>
        <FieldInputs fields={[NAME, ...casterFields(rules)]} values={fieldsOf(caster)} />
        <Choices legend="Mark">
          {MarkOrFine.choices.map((mark) => (
            <Choice key={mark} radio name="mark" value={mark} checked={mark === (caster.mark ?? "fine")}>
              {capital(mark)}
            </Choice>
          ))}
        </Choices>
        <Sight visibility={caster.visibility} />
        <Lessons caster={caster} />
        {rules.learning.map(({ key, label }) => (
          <Choices key={key} legend={label}>
            {caster.learned.map(({ effect, sheet }) => (
              <Choice key={effect} name={`learning.${key}`} value={effect} checked={sheet?.[key] === true}>
                {byId(state.effects, effect)?.name}
              </Choice>
            ))}
          </Choices>
        ))}
        <Submit>Save</Submit>
      </Form>
    </Dialog>
  );
}
