// For each kind of step: the inputs that amend it, and how to read them.

import type { Field, Step } from "@castlog/core";
import {
  capital,
  casterFields,
  creatureFields,
  effectFields,
  learningFields,
  MarkOrFine,
  NAME,
  parseDice,
  printDuration,
} from "@castlog/core";
import { sizeOf } from "@castlog/grammar";
import { textOf } from "../../parts/form.tsx";
import { HealingKinds, kindIn } from "../../parts/healing-kinds.tsx";
import { Choice, Labelled } from "../../parts/inputs.tsx";
import { NumberInput } from "../../parts/number-input.tsx";
import { Modifiers, modsIn } from "../../table/cast-inputs.tsx";
import { seat } from "../../table/seat.ts";
import { InitiativeInput, InitiativeInputs, initiativeIn, initiativesIn } from "../play/fight-dialogs.tsx";
import { CheckInputs } from "../play/gm-inputs.tsx";
import { RestInputs, restIn } from "../play/rest-dialog.tsx";
import { BringInputs, bringingIn, MemberInputs, membersTyped } from "../prepare/bestiary-dialogs.tsx";
import type { Amending, Changes, Context } from "./roll-forms.tsx";
import { Choose, forCast, forCheck, forCondition, forDamage, forFields } from "./roll-forms.tsx";

const forLine = (label: string, value: string, read: (text: string) => Changes): Amending => ({
  inputs: (
    <Labelled label={label}>
      <input type="text" name="line" defaultValue={value} required />
    </Labelled>
  ),
  read: (data) => (textOf(data, "line") === value ? {} : read(textOf(data, "line"))),
});

export function formFor(step: Step, context: Context): Amending | undefined {
  const { rules } = seat();
  const { state, entered } = context;
  const optional = (fields: readonly Field[]): Field[] =>
    fields
      .filter(({ key }) => "fields" in step && key in (step.fields ?? {}))
      // These hold changes to skills, and not a caster's whole list.
      .map((field) => (field.kind === "skills" ? { ...field, kind: "text" } : field));
  switch (step.type) {
    case "cast":
      return forCast(step, context);
    case "check":
      return forCheck(step, context);
    case "condition":
      return forCondition(step, context);
    case "learn":
      return step.fields && forFields(optional(learningFields(rules)), step.fields);
    case "damage":
      return forDamage(step, context);
    case "heal":
      return {
        inputs: (
          <>
            <div class="fields">
              <Choose label="Who" name="caster" among={state.casters} value={step.caster} />
              <Labelled label="Healing">
                <NumberInput name="amount" value={step.dice ?? step.amount} read={parseDice} letters required />
              </Labelled>
            </div>
            <HealingKinds kind={step.kind} />
          </>
        ),
        read: (data) => ({
          caster: textOf(data, "caster"),
          ...sizeOf(textOf(data, "amount")),
          kind: kindIn(data),
        }),
      };
    case "act":
      if (!rules.actions.find(({ name }) => name === step.action)?.check) return undefined;
      return {
        inputs: (
          <>
            <Modifiers mods={step.mods} />
            <div class="fields">
              <CheckInputs state={state} casters={step.casters} entered={entered} />
            </div>
          </>
        ),
        read: (data) => ({ mods: modsIn(data) }),
      };
    case "rest":
      return { inputs: <RestInputs casters={state.casters} rest={step} />, read: restIn };
    case "mark":
      return {
        inputs: (
          <div class="choices">
            <Choose label="Who" name="caster" among={state.casters} value={step.caster} />
            {MarkOrFine.choices.map((mark) => (
              <Choice key={mark} radio name="mark" value={mark} checked={mark === step.mark}>
                {capital(mark)}
              </Choice>
            ))}
          </div>
        ),
        read: (data) => ({
          caster: textOf(data, "caster"),
          mark: MarkOrFine.choices.find((mark) => mark === data.get("mark")),
        }),
      };
    case "add":
      return forFields([NAME, ...casterFields(rules).filter(({ running }) => !running)], {
        ...step.fields,
        name: step.name,
      });
    case "creature":
      return forFields([NAME, ...creatureFields(rules)], { ...step.fields, name: step.name });
    case "edit-creature":
      return forFields(optional([NAME, ...creatureFields(rules)]), step.fields ?? {});
    case "encounter":
      return {
        inputs: <MemberInputs state={state} members={step.members} />,
        read: (data) => ({ members: membersTyped(data) }),
      };
    case "bring":
      return { inputs: <BringInputs step={step} isFight={state.fight !== undefined} />, read: bringingIn };
    case "fight":
      return {
        inputs: <InitiativeInputs state={state} fight={step} />,
        read: (data) => ({ inits: initiativesIn(data) }),
      };
    case "init":
      return {
        inputs: <InitiativeInput name="init" label="Initiative" value={step.init} />,
        read: (data) => ({ init: initiativeIn(data, "init") }),
      };
    case "effect":
      return forFields([NAME, ...effectFields(rules)], { ...step.fields, name: step.name });
    case "adjust":
      return forFields(optional([NAME, ...casterFields(rules)]), step.fields);
    case "edit-effect":
      return forFields(optional([NAME, ...effectFields(rules)]), step.fields);
    case "pass":
      return forLine("How long", printDuration(step.time), (time) => ({ time }));
    case "dice":
      return forLine("Dice", step.dice, (dice) => ({ dice }));
    case "say":
      return forLine("Words", step.text, (text) => ({ text }));
    case "note":
      return forLine("Note", step.text, (text) => ({ text }));
    case "session":
      return forLine("Name", step.name ?? "", (name) => ({ name }));
    default:
      return undefined;
  }
}
