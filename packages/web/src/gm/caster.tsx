import type { Caster, Fault, Step } from "@castlog/core";
import { byId, capital, casterFields, fieldsOf, knows, MarkOrFine, NAME, same } from "@castlog/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { allOf, close, Dialog, Form, open, Submit, textOf } from "../parts/dialog.tsx";
import { Chip, changedFields, FieldInputs, Labelled } from "../parts/fields.tsx";
import { NumberInput, wholeIn } from "../parts/number-input.tsx";
import { act, placing, send } from "../table/orders.ts";
import { seat } from "../table/seat.ts";
import { SheetDialog, WhyDialog } from "../table/sheet.tsx";
import { SkillDialog } from "../table/skill-check.tsx";
import { EffectDialog } from "./book.tsx";
import { CHECK_OVERRIDES } from "./cast-overrides.tsx";
import { ChargesDialog } from "./charges-dialog.tsx";
import { Lessons } from "./lessons.tsx";

const SIGHTS = {
  open: "Open: all its numbers",
  masked: "Masked: name and rough health",
  hidden: "Hidden: nothing",
} as const;
const sightIn = (data: FormData): Caster["visibility"] =>
  (["open", "masked", "hidden"] as const).find((one) => one === data.get("visibility")) ?? "hidden";

const Sight = ({ visibility }: Pick<Caster, "visibility">): JSX.Element => (
  <fieldset>
    <legend>What the players see</legend>
    <div class="chips">
      {Object.entries(SIGHTS).map(([key, label]) => (
        <Chip key={key} radio name="visibility" value={key} checked={key === visibility}>
          {label}
        </Chip>
      ))}
    </div>
  </fieldset>
);

const sendSteps = async (steps: readonly Step[]): Promise<Fault | undefined> =>
  steps[0] && send({ command: steps.length > 1 ? { type: "batch", steps } : steps[0] });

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
  const force = data.has("force") || undefined;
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
      : [{ type: "learn", caster: id, effects: [effect], fields: wanted, force }];
  });
  const steps: (Step | false)[] = [
    Object.keys(fields).length > 0 && { type: "adjust", caster: id, fields },
    gained.length > 0 && { type: "learn", caster: id, effects: gained, force },
    lost.length > 0 && { type: "forget", caster: id, effects: lost },
    ...relearned,
    mark !== (caster.mark ?? "fine") && { type: "mark", caster: id, mark },
    visibility !== caster.visibility && { type: "show", caster: id, visibility },
  ];
  return steps.filter((step) => step !== false);
}

const CopyDialog = ({ caster }: { caster: Caster }): JSX.Element => (
  <Dialog title={`Copy ${caster.name}`}>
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

export function CasterDialog({ id }: { id: string }): JSX.Element | null {
  const { rules, state } = seat();
  // As it was when the form opened: only what the GM changes here is sent.
  const [caster] = useState(byId(state.casters, id));
  if (!caster) return null;
  const remove = (): void => {
    act({ command: { type: "remove", caster: id } });
    close();
  };
  return (
    <Dialog title={caster.name} wide>
      <div class="buttons">
        <button type="button" onClick={() => open(<EffectDialog inventor={caster} />)}>
          Invent an Effect
        </button>
        {rules.check && (
          <button type="button" onClick={() => open(<SkillDialog caster={caster} overrides={CHECK_OVERRIDES} />)}>
            Roll a check
          </button>
        )}
        {caster.learned.length > 0 && (
          <button type="button" onClick={() => open(<ChargesDialog caster={caster} />)}>
            Charges
          </button>
        )}
        <button type="button" onClick={() => open(<WhyDialog caster={caster} pool="hp" />)}>
          Why this HP?
        </button>
        <button type="button" onClick={() => open(<WhyDialog caster={caster} pool="mp" />)}>
          Why this MP?
        </button>
        <button type="button" onClick={() => open(<SheetDialog id={id} />)}>
          Sheet
        </button>
        <button type="button" onClick={() => open(<CopyDialog caster={caster} />)}>
          Copy
        </button>
        <button
          type="button"
          onClick={() => act({ command: { type: "creature", name: caster.name, fields: {}, from: id } })}
        >
          Save as a creature
        </button>
        <button type="button" onClick={remove}>
          Remove
        </button>
      </div>
      <Form submit={(data) => sendSteps(stepsFor(caster, data))}>
        <FieldInputs fields={[NAME, ...casterFields(rules)]} values={fieldsOf(caster)} />
        <fieldset>
          <legend>Mark</legend>
          <div class="chips">
            {MarkOrFine.choices.map((mark) => (
              <Chip key={mark} radio name="mark" value={mark} checked={mark === (caster.mark ?? "fine")}>
                {capital(mark)}
              </Chip>
            ))}
          </div>
        </fieldset>
        <Sight visibility={caster.visibility} />
        <Lessons caster={caster} />
        {rules.learning.map(({ key, label }) => (
          <fieldset key={key}>
            <legend>{label}</legend>
            <div class="chips">
              {caster.learned.map(({ effect, sheet }) => (
                <Chip key={effect} name={`learning.${key}`} value={effect} checked={sheet?.[key] === true}>
                  {byId(state.effects, effect)?.name}
                </Chip>
              ))}
            </div>
          </fieldset>
        ))}
        <footer>
          <Chip name="force">Teach past a restriction</Chip>
          <button type="submit" class="primary">
            Save
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
