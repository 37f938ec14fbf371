// The parts of a ruling that are the GM's alone: others' dice, each target's amount, and overriding the rules.

import type { InputKind, State, StepOf } from "@castlog/core";
import { AMOUNTS, allById, byId, capital, named, type Parts, skillsOf, totalsOf } from "@castlog/core";
import type { Entered } from "@castlog/protocol";
import { nameIn } from "@castlog/protocol";
import type { JSX } from "preact";
import { allOf, textOf } from "../parts/dialog.tsx";
import { Chip, FieldInputs, Labelled } from "../parts/fields.tsx";
import { NumberInput, wholeIn } from "../parts/number-input.tsx";
import type { CastOverrides } from "../table/cast.tsx";
import { numbersFor } from "../table/cast-inputs.tsx";
import { placing } from "../table/orders.ts";
import { seat } from "../table/seat.ts";
import type { CheckOverrides } from "../table/skill-check.tsx";

export function DieInput({
  input,
  of,
  label = capital(input.label),
  entered = [],
}: {
  input: InputKind;
  of?: string;
  label?: string;
  entered?: readonly Entered[];
}): JSX.Element {
  const { value, mp } = entered.find((one) => one.die === input.flag && (of === undefined || one.of === of)) ?? {};
  return (
    <>
      <Labelled label={label} wide={input.entry === "words"}>
        <input
          type="text"
          name={`die/${input.flag}/${of ?? ""}`}
          defaultValue={value}
          placeholder={input.entry === "d6" ? "faces" : undefined}
        />
      </Labelled>
      {input.entry === "words" && (
        <Labelled label="Extra MP for it">
          <NumberInput name={`mp/${input.flag}`} value={mp} />
        </Labelled>
      )}
    </>
  );
}

/** With `entered`, only what differs from it, and a die that was cleared is taken away. */
export function diceIn(data: FormData, entered: readonly Entered[] = []): Entered[] {
  return [...data].flatMap(([name, typed]) => {
    const [prefix, die = "", of] = name.split("/");
    const [value, mp] = [String(typed).trim(), wholeIn(textOf(data, `mp/${die}`))];
    const was = entered.find((one) => one.die === die && (!of || one.of === of));
    const changed = value !== (was?.value ?? "") || mp !== (was?.mp ?? 0);
    return prefix === "die" && changed
      ? { die, of: of || undefined, value: value || "none", mp: (mp || was?.mp) === undefined ? undefined : mp }
      : [];
  });
}

const checksOf = (): InputKind[] => seat().rules.inputs.filter(({ per }) => per === "hit");

/** A die for each check that a hit on these casters could call for. */
export const CheckInputs = ({
  state,
  casters,
  entered,
}: {
  state: State;
  casters: readonly string[];
  entered?: readonly Entered[];
}): JSX.Element => (
  <>
    {checksOf().flatMap((input) =>
      [...new Set(casters)].map(
        (id) =>
          (entered || placing.value.before || byId(state.casters, id)?.sheet[input.kind]) && (
            <DieInput
              key={input.kind + id}
              input={input}
              of={id}
              entered={entered}
              label={`${nameIn(state, id)}'s ${input.flag}`}
            />
          ),
      ),
    )}
  </>
);

/** A die for each target that can resist this Effect. */
export function ResistInputs(props: {
  state: State;
  effect: Parts | undefined;
  on: readonly string[];
  entered?: readonly Entered[];
}): JSX.Element {
  const { rules } = seat();
  const resisters = allById(props.state.casters, props.on).filter((target) =>
    named(skillsOf(rules, target), props.effect?.resist ?? ""),
  );
  return (
    <>
      {resisters.flatMap(({ id, name }) =>
        rules.inputs.map(
          (input) =>
            input.per === "target" && (
              <DieInput
                key={input.kind + id}
                input={input}
                of={id}
                entered={props.entered}
                label={`${name}: ${input.label}`}
              />
            ),
        ),
      )}
    </>
  );
}

export function TargetInputs({
  state,
  on,
  cast,
}: {
  state: State;
  on: readonly string[];
  cast?: StepOf<"cast">;
}): JSX.Element {
  return (
    <>
      {on.map((id) => (
        <div key={id} class="target">
          <Labelled label={`${nameIn(state, id)}'s own amount`}>
            <NumberInput name={`amount/${id}`} value={cast?.amounts?.find(({ caster }) => caster === id)?.amount} />
          </Labelled>
          <Chip name="resisted" value={id} checked={cast?.resisted?.includes(id)}>
            {nameIn(state, id)} resisted
          </Chip>
        </div>
      ))}
      <div class="chips">
        <Chip name="force" checked={cast?.force}>
          Force past a restriction
        </Chip>
        <Chip name="free" checked={cast?.free}>
          Waive the cost
        </Chip>
      </div>
    </>
  );
}

/** As they were typed. */
export const amountsIn = (data: FormData): { caster: string; typed: string }[] =>
  [...data].flatMap(([name, value]) => {
    const typed = String(value).trim();
    return name.startsWith("amount/") && typed !== "" ? { caster: name.slice("amount/".length), typed } : [];
  });

export function optionsIn(data: FormData): Pick<StepOf<"cast">, "amounts" | "resisted" | "force" | "free"> {
  // The inputs of a target that was just taken off the list may still be in the form.
  const on = allOf(data, "on");
  const amounts = amountsIn(data).flatMap(({ caster, typed }) =>
    on.includes(caster) ? { caster, amount: wholeIn(typed) } : [],
  );
  return {
    amounts,
    resisted: allOf(data, "resisted").filter((id) => on.includes(id)),
    force: data.has("force"),
    free: data.has("free"),
  };
}

/** All that a cast of this Effect could call for once. */
export function castInputs(effect: Parts = {}): InputKind[] {
  const totals = totalsOf(effect).map(({ kind }) => kind);
  return seat().rules.inputs.filter(({ per, kind, entry }) => {
    if (AMOUNTS.some((amount) => amount.kind === kind)) return totals.includes(kind);
    return per === "cast" && (entry === "words" || !effect.automatic);
  });
}

/** The same for a skill check. Only an attack has an amount. */
export const checkInputs = (isAttack: boolean): InputKind[] =>
  seat().rules.inputs.filter(({ per, kind }) => per === "check" || (isAttack && kind === "amount"));

export const CHECK_OVERRIDES: CheckOverrides = {
  Inputs: ({ on }) => (
    <div class="fields">
      {checkInputs(on.length > 0).map((input) => input.kind !== "check" && <DieInput key={input.kind} input={input} />)}
      <CheckInputs state={seat().state} casters={on} />
    </div>
  ),
  read: (data) => diceIn(data),
};

export const CAST_OVERRIDES: CastOverrides = {
  Inputs({ caster, effect, on }) {
    const { state } = seat();
    return (
      <details>
        <summary>Other dice, amounts and overrides</summary>
        <div class="stack">
          <div class="fields">
            {castInputs(effect).map(
              (input) =>
                input.kind !== "cast" && input.entry !== "words" && <DieInput key={input.kind} input={input} />,
            )}
            <ResistInputs state={state} effect={effect} on={on} />
            <CheckInputs state={state} casters={[...on, caster.id]} />
          </div>
          <FieldInputs fields={numbersFor(effect).filter(({ key }) => key !== "extra")} />
          <TargetInputs state={state} on={on} />
        </div>
      </details>
    );
  },
  read: (data) => ({ options: optionsIn(data), dice: diceIn(data) }),
};
