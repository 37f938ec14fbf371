// Damage, healing, and the ruleset's own checks, for those who are picked in the roster.

import type { StepOf } from "@castlog/core";
import { allById, unlessNone } from "@castlog/core";
import { sizeOf } from "@castlog/grammar";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Form, Submit, textOf } from "../../parts/form.tsx";
import { HealingKinds, kindIn } from "../../parts/healing-kinds.tsx";
import { Labelled } from "../../parts/inputs.tsx";
import { known } from "../../parts/known.ts";
import { Pad } from "../../parts/pad.tsx";
import { Modifiers, modsIn } from "../../table/cast-inputs.tsx";
import { useOdds } from "../../table/odds.ts";
import { OddsBar } from "../../table/odds-bar.tsx";
import { send } from "../../table/orders.ts";
import { seat } from "../../table/seat.ts";
import { AmountInputs, CheckInputs, diceIn } from "./gm-inputs.tsx";
import { finishAction } from "./hand.ts";
import { NO_TARGET, Picked } from "./picked.tsx";

interface Aimed {
  readonly targets: readonly string[];
}

function CheckOdds({ command }: { command: StepOf<"damage" | "act"> }): JSX.Element {
  const { rolls = [] } = known(useOdds({ command }, seat().state)) ?? {};
  return <OddsBar rolls={rolls} />;
}

export function DamageForm({ targets }: Aimed): JSX.Element {
  const { state } = seat();
  const [form, setForm] = useState(new FormData());
  const hitsIn = (data: FormData): StepOf<"damage">["hits"] =>
    targets.map((caster) => ({ caster, ...sizeOf(textOf(data, `amount/${caster}`) || textOf(data, "amount")) }));
  const submit = async (data: FormData): ReturnType<typeof send> =>
    targets.length === 0
      ? NO_TARGET
      : send({
          command: { type: "damage", hits: hitsIn(data), source: textOf(data, "source") || undefined },
          dice: diceIn(data),
        });
  return (
    <Form class="acting" submit={submit} onChange={setForm} done={finishAction}>
      <Picked targets={targets} />
      <Pad name="amount" label={targets.length > 1 ? "Damage to each" : "Damage"} entry="dice" />
      {targets.length > 1 && (
        <fieldset>
          <legend>Or an amount of their own</legend>
          <div class="fields">
            <AmountInputs casters={allById(state.casters, targets)} />
          </div>
        </fieldset>
      )}
      <div class="fields">
        <CheckInputs state={state} casters={targets} />
        <Labelled label="Source, for you alone">
          <input type="text" name="source" />
        </Labelled>
      </div>
      {targets.length === 1 && <CheckOdds command={{ type: "damage", hits: hitsIn(form) }} />}
      <Submit>Deal it</Submit>
    </Form>
  );
}

export function HealForm({ targets }: Aimed): JSX.Element {
  const [caster, ...others] = targets;
  const submit = async (data: FormData): ReturnType<typeof send> =>
    caster === undefined
      ? NO_TARGET
      : send({
          command: {
            type: "heal",
            caster,
            others: unlessNone(others),
            ...sizeOf(textOf(data, "amount")),
            kind: kindIn(data),
          },
        });
  return (
    <Form class="acting" submit={submit} done={finishAction}>
      <Picked targets={targets} />
      <Pad name="amount" label="Healing" entry="dice" />
      <HealingKinds />
      <Submit>Heal</Submit>
    </Form>
  );
}

export function ActForm({ action, targets }: Aimed & { action: string }): JSX.Element {
  const [mods, setMods] = useState<string[]>([]);
  const command = { type: "act", action, casters: targets, mods } as const;
  const submit = async (data: FormData): ReturnType<typeof send> =>
    targets.length ? send({ command: { ...command, mods: modsIn(data) }, dice: diceIn(data) }) : NO_TARGET;
  return (
    <Form class="acting" submit={submit} onChange={(data) => setMods(modsIn(data))} done={finishAction}>
      <Picked targets={targets} />
      <Modifiers />
      <div class="fields">
        <CheckInputs state={seat().state} casters={targets} />
      </div>
      <CheckOdds command={command} />
      <Submit>Call for the check</Submit>
    </Form>
  );
}
