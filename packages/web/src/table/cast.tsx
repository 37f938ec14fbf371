import type { Caster, Effect, StepOf } from "@castlog/core";
import { byId, castFields, consenting, inputOf, isRolledByHand } from "@castlog/core";
import type { Entered } from "@castlog/protocol";
import { namesIn, printEffect } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { allOf, Dialog, Form, textOf } from "../parts/dialog.tsx";
import { changedFields, FieldInputs } from "../parts/fields.tsx";
import { Pad } from "../parts/pad.tsx";
import { askedFields, Modifiers, modsIn, Targets } from "./cast-inputs.tsx";
import { Odds, useOdds } from "./odds.tsx";
import { send, wordsOf } from "./orders.ts";
import { connected, isGm, seat } from "./seat.ts";

type CastCommand = StepOf<"cast">;

/** What only the GM may add to a cast. */
export interface CastOverrides {
  readonly Inputs: (props: { caster: Caster; effect: Effect; on: readonly string[] }) => JSX.Element;
  readonly read: (data: FormData) => { readonly options: Partial<CastCommand>; readonly dice: readonly Entered[] };
}

export function CastDialog({
  overrides,
  ...opened
}: {
  caster: Caster;
  effect: Effect;
  overrides?: CastOverrides;
}): JSX.Element {
  const { rules, state } = seat();
  // Either may be changed by someone else while this is open.
  const caster = byId(state.casters, opened.caster.id) ?? opened.caster;
  const effect = byId(state.effects, opened.effect.id) ?? opened.effect;
  const [form, setForm] = useState(new FormData());
  const fields = askedFields(effect);
  const commandIn = (data: FormData): CastCommand => ({
    type: "cast",
    caster: caster.id,
    effect: effect.id,
    mods: modsIn(data),
    on: allOf(data, "on"),
    fields: changedFields(data, castFields(rules)),
    ...overrides?.read(data).options,
  });
  const odds = useOdds({ command: commandIn(form) }, caster, effect, state.settings, state.active);
  const known = odds && E.isRight(odds) ? odds.right : undefined;
  const consent = known?.consent;
  const die = inputOf(rules, "cast");
  const manual = !effect.automatic && isRolledByHand(rules, state, { kind: "cast", caster: caster.id });
  const rolled = textOf(form, "roll") !== "";

  function submit(data: FormData): ReturnType<typeof send> {
    const command = commandIn(data);
    const roll = textOf(data, "roll");
    return send({
      // The consent is to the price on the button, and to no more.
      command: consent ? consenting(command, consent) : command,
      dice: [...(roll && die ? [{ die: die.flag, value: roll }] : []), ...(overrides?.read(data).dice ?? [])],
    });
  }

  const cost = known?.mp ?? effect.cost;
  const use = effect.automatic ? `Use it${cost ? ` for ${cost} MP` : ""}` : `Cast for ${cost} MP`;
  const price = consent ? `Pay ${consent.value} HP and cast` : use;
  const pad = die && !effect.automatic && (manual || isGm());
  const needsTarget = effect.damage ?? effect.damageEach ?? (effect.automatic ? undefined : effect.heal);
  return (
    <Dialog title={`${caster.name} ${effect.automatic ? "uses" : "casts"} ${effect.name}`} wide={pad}>
      <Form submit={submit} onChange={setForm}>
        <div class={pad ? "split" : ""}>
          <div class="stack">
            <p class="muted prose brief">
              {printEffect(rules, effect, namesIn(state))}. {effect.description}
            </p>
            <div class="outlook">
              {!odds && !connected.value && (
                <p class="muted">The odds come back with the connection. You can still cast.</p>
              )}
              {odds &&
                (E.isRight(odds) ? <Odds rolls={odds.right.rolls} /> : <p class="error">{wordsOf(odds.left)}</p>)}
            </div>
            <Targets legend="Targets" casters={[...state.casters, ...state.masked]} />
            {effect.perMp && <FieldInputs fields={fields.filter(({ key }) => key === "extra")} />}
            <details open={isGm() && innerWidth > 640}>
              <summary>Modifiers</summary>
              <Modifiers />
              <FieldInputs fields={fields.filter(({ key }) => key !== "extra")} />
            </details>
            {overrides && <overrides.Inputs caster={caster} effect={effect} on={allOf(form, "on")} />}
          </div>
          {pad && <Pad name="roll" label="Physical roll" entry={die.entry} help={die.help} />}
        </div>
        <footer>
          {needsTarget && !form.has("on") && <p class="muted">No target is chosen.</p>}
          {consent && (
            <p class="price">
              Not enough mana. {rules.cast.find(({ key }) => key === consent.field)?.label} costs <b>{consent.text}</b>.
            </p>
          )}
          <button type="submit" class={consent ? "primary danger" : "primary"} autofocus={!pad}>
            {price}
            {!rolled && !effect.automatic && (manual ? ", roll later" : ", the app rolls")}
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
