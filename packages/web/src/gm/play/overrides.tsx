// What the GM's form of a cast or a check has beside a player's.

import type { StepOf } from "@castlog/core";
import { byId, capital, type Effect, type InputKind, named, totalsOf } from "@castlog/core";
import type { JSX } from "preact";
import { FieldInputs } from "../../parts/fields.tsx";
import { Folded } from "../../parts/folded.tsx";
import { known } from "../../parts/known.ts";
import { numbersFor } from "../../table/cast-inputs.tsx";
import { useOdds } from "../../table/odds.ts";
import type { Overrides } from "../../table/roll-form.tsx";
import { seat } from "../../table/seat.ts";
import { Forecast } from "./forecast.tsx";
import {
  CheckInputs,
  castInputs,
  checkInputs,
  DieInput,
  diceIn,
  optionsIn,
  ResistInputs,
  TargetInputs,
} from "./gm-inputs.tsx";

const effectOf = (command: StepOf<"cast" | "check">): Effect | undefined =>
  command.type === "cast" ? byId(seat().state.effects, command.effect) : undefined;

export const OVERRIDES: Overrides = {
  Dice({ command, dice }) {
    const effect = effectOf(command);
    const skills = byId(seat().state.casters, command.caster)?.skills ?? [];
    const totals = totalsOf(
      effect ?? { damage: command.type === "check" ? named(skills, command.skill)?.damage : undefined },
    );
    const inputs = effect ? castInputs(effect) : checkInputs(totals.length > 0);
    // The ruleset's rarer dice are asked for if they are needed.
    const usual = (input: InputKind): JSX.Element | false => {
      const total = totals.find(({ kind }) => kind === input.kind);
      if (total)
        return <DieInput key={input.kind} input={input} label={`${capital(total.of)} rolled`} hint={total.dice} />;
      return input.opposes === true && <DieInput key={input.kind} input={input} />;
    };
    const { card } = known(useOdds(dice.length ? { command, dice } : undefined, seat().state)) ?? {};
    return (
      <>
        {card?.verdict && <Forecast card={card} />}
        <div class="fields">{inputs.map(usual)}</div>
      </>
    );
  },
  Others({ command }) {
    const { state } = seat();
    const [effect, on] = [effectOf(command), command.on ?? []];
    return (
      <Folded summary="Other dice, amounts and overrides">
        <div class="fields">
          <ResistInputs state={state} effect={effect} on={on} />
          <CheckInputs state={state} casters={effect ? [...on, command.caster] : on} />
        </div>
        {effect && <FieldInputs fields={numbersFor(effect).filter(({ key }) => key !== "extra")} />}
        {effect && <TargetInputs state={state} on={on} />}
      </Folded>
    );
  },
  read: (data, command) => ({
    command: command.type === "cast" ? { ...command, ...optionsIn(data, command.on) } : command,
    // The inputs of a target that was just left out may still be in the form.
    dice: diceIn(data).filter(({ of }) => of === undefined || of === command.caster || command.on?.includes(of)),
  }),
};
