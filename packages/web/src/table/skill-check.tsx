// A skill check or an attack, as a player or the GM makes it.

import type { StepOf } from "@castlog/core";
import { byId, type Caster, inputOf, isRolledByHand, named, skillsOf } from "@castlog/core";
import type { Entered } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { allOf, Dialog, Form, open, textOf } from "../parts/dialog.tsx";
import { changedFields, FieldInputs, Labelled } from "../parts/fields.tsx";
import { Pad } from "../parts/pad.tsx";
import { Modifiers, modsIn, Targets } from "./cast-inputs.tsx";
import { Odds, useOdds } from "./odds.tsx";
import { send } from "./orders.ts";
import { isGm, seat } from "./seat.ts";
/** What only the GM may add to one. */
export interface CheckOverrides {
  readonly Inputs: (props: { on: readonly string[] }) => JSX.Element;
  readonly read: (data: FormData) => readonly Entered[];
}

interface CheckProps {
  readonly caster: Caster;
  /** Without one, the form asks. */
  readonly skill?: string;
  readonly overrides?: CheckOverrides;
}

export const SkillInput = ({ caster, skill }: { caster: Caster | undefined; skill?: string }): JSX.Element => (
  <Labelled label="Skill, or a number">
    <input type="text" name="skill" list="skills" defaultValue={skill} required />
    <datalist id="skills">
      {caster && skillsOf(seat().rules, caster).map(({ name }) => <option key={name} value={name} />)}
    </datalist>
  </Labelled>
);

export function SkillDialog({ skill, overrides, ...opened }: CheckProps): JSX.Element {
  const { rules, state } = seat();
  const caster = byId(state.casters, opened.caster.id) ?? opened.caster;
  const [form, setForm] = useState(new FormData());
  const fields = rules.check ?? [];
  const commandIn = (data: FormData): StepOf<"check"> => ({
    type: "check",
    caster: caster.id,
    skill: skill ?? textOf(data, "skill"),
    mods: modsIn(data),
    on: allOf(data, "on"),
    fields: changedFields(data, fields),
  });
  const command = commandIn(form);
  const odds = useOdds({ command }, caster, state.settings, state.active);
  const { damage } = named(caster.skills ?? [], command.skill) ?? {};
  const die = inputOf(rules, "check");
  const manual = isRolledByHand(rules, state, { kind: "check", caster: caster.id });
  const pad = die && (manual || isGm());
  function submit(data: FormData): ReturnType<typeof send> {
    const roll = textOf(data, "roll");
    const dice = [...(roll && die ? [{ die: die.flag, value: roll }] : []), ...(overrides?.read(data) ?? [])];
    return send({ command: commandIn(data), dice });
  }
  return (
    <Dialog title={`${caster.name} rolls ${skill ?? "a check"}`} wide={pad}>
      <Form submit={submit} onChange={setForm}>
        <div class={pad ? "split" : ""}>
          <div class="stack">
            {skill === undefined && <SkillInput caster={caster} />}
            <FieldInputs fields={fields} />
            <div class="outlook">{odds && E.isRight(odds) && <Odds rolls={odds.right.rolls} />}</div>
            {damage && (
              <Targets legend={`Targets, for ${damage} damage`} casters={[...state.casters, ...state.masked]} />
            )}
            <Modifiers ofSkill />
            {overrides && <overrides.Inputs on={command.on ?? []} />}
          </div>
          {pad && <Pad name="roll" label="Physical roll" entry={die.entry} help={die.help} />}
        </div>
        <footer>
          <button type="submit" class="primary" autofocus={!pad}>
            {command.on?.length ? "Attack" : "Roll"}
            {textOf(form, "roll") === "" && (manual ? ", enter it later" : ", with the app's dice")}
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}

/** A button for each of a caster's own skills. */
export const SkillButtons = ({ caster, overrides }: Omit<CheckProps, "skill">): JSX.Element => (
  <>
    {caster.skills?.map(({ name, value, damage }) => (
      <button
        key={name}
        type="button"
        class="skill"
        aria-label={`Roll ${name} ${value}`}
        onClick={() => open(<SkillDialog caster={caster} skill={name} overrides={overrides} />)}
      >
        {name} <b>{value}</b> {damage}
      </button>
    ))}
  </>
);
