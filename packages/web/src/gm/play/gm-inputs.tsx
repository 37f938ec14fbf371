// The inputs that are the GM's alone, in a new ruling or an amendment: others' dice, each target's amount, and overrides.

import type { InputKind, State, StepOf } from "@castlog/core";
import {
  AMOUNTS,
  allById,
  byId,
  type Caster,
  capital,
  named,
  type Parts,
  parseDice,
  skillsOf,
  totalsOf,
} from "@castlog/core";
import type { Entered } from "@castlog/protocol";
import { nameIn } from "@castlog/protocol";
import type { JSX } from "preact";
import { allOf, textOf } from "../../parts/form.tsx";
import { Choice, Labelled } from "../../parts/inputs.tsx";
import { NumberInput, wholeIn } from "../../parts/number-input.tsx";
import { placing } from "../../table/orders.ts";
import { seat } from "../../table/seat.ts";

export function DieInput({
  input,
  of,
  label = capital(input.label),
  hint = input.entry === "d6" ? "faces" : undefined,
  entered = [],
}: {
  input: InputKind;
  of?: string;
  label?: string;
  hint?: string;
  entered?: readonly Entered[];
}): JSX.Element {
  const { value, mp } = entered.find((one) => one.die === input.flag && (of === undefined || one.of === of)) ?? {};
  return (
    <>
      <Labelled label={label} wide={input.entry === "words"}>
        <input type="text" name={`die/${input.flag}/${of ?? ""}`} defaultValue={value} placeholder={hint} />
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
        <div key={id} class="own-share">
          <Labelled label={`${nameIn(state, id)}'s own amount`}>
            <NumberInput name={`amount/${id}`} value={cast?.amounts?.find(({ caster }) => caster === id)?.amount} />
          </Labelled>
          <Choice name="resisted" value={id} checked={cast?.resisted?.includes(id)}>
            {nameIn(state, id)} resisted
          </Choice>
        </div>
      ))}
      <div class="choices">
        <Choice name="force" checked={cast?.force}>
          Force past a restriction
        </Choice>
        <Choice name="free" checked={cast?.free}>
          Waive the cost
        </Choice>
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

/** The inputs of a target that was just left out may still be in the form, so only those of `on` count. */
export function optionsIn(
  data: FormData,
  on: readonly string[] = allOf(data, "on"),
): Pick<StepOf<"cast">, "amounts" | "resisted" | "force" | "free"> {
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

export const AmountInputs = ({
  casters,
  hits = [],
}: {
  casters: readonly Caster[];
  hits?: StepOf<"damage">["hits"];
}): JSX.Element => (
  <>
    {casters.flatMap(({ id, name }) => {
      const own = hits.filter(({ caster }) => caster === id);
      return (own.length ? own : [undefined]).map((hit) => (
        <Labelled key={id + hit?.hit} label={name}>
          <NumberInput
            name={`amount/${id}`}
            value={hit?.dice ?? hit?.amount}
            read={parseDice}
            letters
            autofocus={hit && hit === hits[0]}
          />
        </Labelled>
      ));
    })}
  </>
);
