// The form of a cast or a skill check, for a player or the GM.

import type { StepOf } from "@castlog/core";
import {
  byId,
  type Caster,
  capital,
  castFields,
  consenting,
  type Effect,
  inputOf,
  isRolledByHand,
  type State,
  skillsOf,
} from "@castlog/core";
import type { Results } from "@castlog/protocol";
import { type Entered, nameIn, namesIn, printEffect } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { READING_MILLISECONDS } from "../parts/double-tap.ts";
import { changedFields } from "../parts/field-values.ts";
import { FieldInputs } from "../parts/fields.tsx";
import { Folded } from "../parts/folded.tsx";
import { allOf, Form, textOf } from "../parts/form.tsx";
import { Labelled } from "../parts/inputs.tsx";
import { known } from "../parts/known.ts";
import { Pad } from "../parts/pad.tsx";
import { askedFields, Modifiers, modsIn } from "./cast-inputs.tsx";
import { lastCheckFields } from "./check-fields.ts";
import { connected } from "./connection.ts";
import { useOdds } from "./odds.ts";
import { OddsBar } from "./odds-bar.tsx";
import { send } from "./orders.ts";
import { priceOf, wordsOf } from "./refusals.ts";
import type { Rolling } from "./rolling.ts";
import { needsTarget } from "./rolling.ts";
import { isGm, loadedLog, seat } from "./seat.ts";

type RollCommand = StepOf<"cast" | "check">;

/** What only the GM may add. `Dice` are beside the roll, and `Others` are folded away. */
export interface Overrides {
  readonly Dice: (props: { command: RollCommand; dice: readonly Entered[] }) => JSX.Element;
  readonly Others: (props: { command: RollCommand }) => JSX.Element;
  readonly read: (data: FormData, command: RollCommand) => { command: RollCommand; dice: readonly Entered[] };
}

interface RollProps {
  readonly rolling: Rolling;
  /** The targets, where they are picked outside the form. */
  readonly on?: readonly string[];
  readonly overrides?: Overrides;
  readonly done: () => void;
  /** Where the targets are shown or picked. */
  readonly children: ComponentChildren;
}

export const SkillInput = ({ caster, skill }: { caster: Caster | undefined; skill?: string }): JSX.Element => (
  <Labelled label="Skill, or a number">
    <input type="text" name="skill" list="skills" defaultValue={skill} required />
    <datalist id="skills">
      {caster && skillsOf(seat().rules, caster).map(({ name }) => <option key={name} value={name} />)}
    </datalist>
  </Labelled>
);

function orderIn(
  data: FormData | undefined,
  { rolling, on, overrides }: RollProps,
): { command: RollCommand; dice: Entered[] } {
  const { rules } = seat();
  const typed = data ?? new FormData();
  const given = { mods: modsIn(typed), on: on ?? allOf(typed, "on") };
  const own: RollCommand =
    rolling.type === "cast"
      ? { ...rolling, ...given, fields: changedFields(typed, castFields(rules)) }
      : {
          ...rolling,
          ...given,
          skill: rolling.skill ?? textOf(typed, "skill"),
          fields: data ? changedFields(data, rules.check ?? []) : lastCheckFields(rules, loadedLog.peek().entries),
        };
  const { command, dice } = overrides?.read(typed, own) ?? { command: own, dice: [] };
  const [value, die] = [textOf(typed, "roll"), inputOf(rules, rolling.type)?.flag];
  return { command, dice: [...(value && die ? [{ die, value }] : []), ...dice] };
}

export function titleOfRolling(state: State, rolling: Rolling): string {
  const who = nameIn(state, rolling.caster);
  if (rolling.type === "check") return `${who} rolls ${rolling.skill ?? "a check"}`;
  const { name, automatic } = byId(state.effects, rolling.effect) ?? {};
  return `${who} ${automatic ? "uses" : "casts"} ${name}`;
}

/** The button says what it will cost. */
function labelOfButton(command: RollCommand, effect: Effect | undefined, odds: Results["odds"] | undefined): string {
  if (!effect) return command.on?.length ? "Attack" : "Roll";
  if (odds?.consent) return `Pay ${priceOf(odds.consent)} and cast`;
  const cost = odds?.mp ?? effect.cost;
  return effect.automatic ? `Use it${cost ? ` for ${cost} MP` : ""}` : `Cast for ${cost} MP`;
}

export function RollForm(props: RollProps): JSX.Element {
  const { rolling, overrides, done, children } = props;
  const { rules, state } = seat();
  const caster = byId(state.casters, rolling.caster);
  const effect = rolling.type === "cast" ? byId(state.effects, rolling.effect) : undefined;
  const [form, setForm] = useState<FormData>();
  const [usual] = useState(() => lastCheckFields(rules, loadedLog.peek().entries));
  const { command, dice } = orderIn(form, props);
  const odds = useOdds({ command }, state);
  const { consent, rolls = [] } = known(odds) ?? {};
  const die = effect?.automatic ? undefined : inputOf(rules, rolling.type);
  const isManual = isRolledByHand(rules, state, { kind: rolling.type, caster: rolling.caster });
  const hasPad = die && (isManual || isGm());
  const asked = effect ? askedFields(effect) : [];

  function submit(data: FormData): ReturnType<typeof send> {
    const order = orderIn(data, props);

    // The consent is to the price on the button, and to no more.
    return send(consent ? { ...order, command: consenting(order.command, consent) } : order);
  }

  const isUnaimed = effect !== undefined && needsTarget(effect) && !command.on?.length;
  const button = useRef<HTMLButtonElement>(null);
  /** Enter alone neither pays HP nor casts at nobody. It leads to the button that says so, too late for a double press. */
  function pressed(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || !(consent || isUnaimed)) return;
    event.preventDefault();
    setTimeout(() => button.current?.focus(), READING_MILLISECONDS);
  }

  return (
    <Form class="acting" submit={submit} onChange={setForm} onKeyDown={pressed} done={done}>
      {effect && <p class="muted">{capital(printEffect(rules, effect, namesIn(state)))}.</p>}
      {rolling.type === "check" && rolling.skill === undefined && <SkillInput caster={caster} />}
      {children}
      <FieldInputs
        fields={effect ? asked.filter(({ key }) => key === "extra") : (rules.check ?? [])}
        values={effect ? undefined : usual}
      />
      {hasPad && <Pad name="roll" label="Physical roll" entry={die.entry} help={die.help} />}
      {overrides && <overrides.Dice command={command} dice={dice} />}
      <OddsBar rolls={rolls} />
      {odds && E.isLeft(odds) && (effect || odds.left.code !== "invalid") && (
        <p class="error">{wordsOf(odds.left, isGm())}</p>
      )}
      {!odds && !connected.value && <p class="muted">The odds come back with the connection. You can still roll.</p>}
      <Folded summary="Modifiers" open={isGm() && !matchMedia("(pointer: coarse)").matches}>
        <Modifiers ofSkill={!effect} />
        <FieldInputs fields={asked.filter(({ key }) => key !== "extra")} />
      </Folded>
      {overrides && <overrides.Others command={command} />}
      {effect?.description && <p class="muted prose brief">{effect.description}</p>}
      <footer>
        {consent && (
          <p class="price">
            Not enough mana. {rules.cast.find(({ key }) => key === consent.field)?.label} costs <b>{consent.text}</b>.
          </p>
        )}
        <button ref={button} type="submit" class={consent ? "primary danger" : "primary"}>
          {labelOfButton(command, effect, known(odds))}
          {isUnaimed && " at nobody"}
          {die && !form?.get("roll") && (isManual ? ", roll later" : ", the app rolls")}
        </button>
      </footer>
    </Form>
  );
}
