import type { Caster, Description, StepOf } from "@castlog/core";
import { parseDice } from "@castlog/core";
import { sizeOf } from "@castlog/grammar";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog, Form, Submit, textOf } from "../parts/dialog.tsx";
import { Labelled } from "../parts/fields.tsx";
import { HealingKinds, kindIn } from "../parts/healing-kinds.tsx";
import { NumberInput, wholeIn } from "../parts/number-input.tsx";
import { Pad } from "../parts/pad.tsx";
import { Modifiers, modsIn } from "../table/cast-inputs.tsx";
import { Odds, useOdds } from "../table/odds.tsx";
import { send } from "../table/orders.ts";
import { seat } from "../table/seat.ts";
import { amountsIn, CheckInputs, diceIn } from "./cast-overrides.tsx";

export const hitsIn = (data: FormData): StepOf<"damage">["hits"] =>
  amountsIn(data).map(({ caster, typed }) => ({ caster, ...sizeOf(typed) }));

const Source = (): JSX.Element => (
  <Labelled label="Source (only you see it)">
    <input type="text" name="source" />
  </Labelled>
);

const hurt = (data: FormData, hits: StepOf<"damage">["hits"]): ReturnType<typeof send> =>
  send({ command: { type: "damage", hits, source: textOf(data, "source") || undefined }, dice: diceIn(data) });

function CheckOdds({ command }: { command: StepOf<"damage" | "act"> }): JSX.Element | null {
  const odds = useOdds({ command });
  return odds && E.isRight(odds) ? <Odds rolls={odds.right.rolls} /> : null;
}

export function DamageDialog({ caster }: { caster: Caster }): JSX.Element {
  const [amount, setAmount] = useState(0);
  return (
    <Dialog title={`Damage ${caster.name}`}>
      <Form
        submit={(data) => hurt(data, [{ caster: caster.id, ...sizeOf(textOf(data, "amount")) }])}
        onChange={(data) => setAmount(wholeIn(textOf(data, "amount")))}
      >
        <Pad name="amount" label="Damage" entry="dice" required />
        <div class="fields">
          <CheckInputs state={seat().state} casters={[caster.id]} />
          <Source />
        </div>
        <CheckOdds command={{ type: "damage", hits: [{ caster: caster.id, amount }] }} />
        <Submit>Deal it</Submit>
      </Form>
    </Dialog>
  );
}

export const AmountInputs = ({
  casters,
  hits = [],
}: {
  casters: readonly Caster[];
  hits?: StepOf<"damage">["hits"];
}): JSX.Element => (
  <>
    {casters.flatMap(({ id, name }, i) => {
      const own = hits.filter(({ caster }) => caster === id);
      return (own.length ? own : [undefined]).map((hit) => (
        <Labelled key={id + hit?.hit} label={name}>
          <NumberInput
            name={`amount/${id}`}
            value={hit?.dice ?? hit?.amount}
            read={parseDice}
            letters
            autofocus={i === 0}
          />
        </Labelled>
      ));
    })}
  </>
);

export function BlastDialog(): JSX.Element {
  const { state } = seat();
  const [hit, setHit] = useState<string[]>([]);
  return (
    <Dialog title="Damage several" wide>
      <Form
        submit={(data) => hurt(data, hitsIn(data))}
        onChange={(data) => setHit(amountsIn(data).map(({ caster }) => caster))}
      >
        <p class="muted">
          Give a number or dice to each who is hit. It is one ruling, with a check for each who needs one.
        </p>
        <div class="fields">
          <AmountInputs casters={state.casters} />
        </div>
        <div class="fields">
          <CheckInputs state={state} casters={hit} />
          <Source />
        </div>
        <Submit>Deal it</Submit>
      </Form>
    </Dialog>
  );
}

export const HealDialog = ({ caster }: { caster: Caster }): JSX.Element => (
  <Dialog title={`Heal ${caster.name}`}>
    <Form
      submit={(data) =>
        send({ command: { type: "heal", caster: caster.id, ...sizeOf(textOf(data, "amount")), kind: kindIn(data) } })
      }
    >
      <Pad name="amount" label="Healing" entry="dice" required />
      <HealingKinds />
      <Submit>Heal</Submit>
    </Form>
  </Dialog>
);

export function CheckDialog({
  caster,
  action,
}: {
  caster: Caster;
  action: Description["actions"][number];
}): JSX.Element {
  const [mods, setMods] = useState<string[]>([]);
  const command = { type: "act", action: action.name, casters: [caster.id], mods } as const;
  return (
    <Dialog title={`${action.label} ${caster.name}`}>
      <Form
        submit={(data) => send({ command: { ...command, mods: modsIn(data) }, dice: diceIn(data) })}
        onChange={(data) => setMods(modsIn(data))}
      >
        <Modifiers />
        <div class="fields">
          <CheckInputs state={seat().state} casters={[caster.id]} />
        </div>
        <CheckOdds command={command} />
        <footer>
          <button type="submit" class="primary" autofocus>
            Call for the check
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
