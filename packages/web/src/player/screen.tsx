import type { Caster, Effect } from "@castlog/core";
import { byId, chargesOf, inputOf, isIncapacitated, readHours } from "@castlog/core";
import { chanceOfSuccess, percent, printCharges, printEffect } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Card, Party } from "../parts/caster-card.tsx";
import { Dialog, Form, open, Submit, textOf } from "../parts/dialog.tsx";
import { Labelled } from "../parts/fields.tsx";
import { useLoaded } from "../parts/loading.ts";
import { hoursIn, NumberInput, restHelp } from "../parts/number-input.tsx";
import { Tabs } from "../parts/tabs.tsx";
import { TurnOrder } from "../parts/turn-order.tsx";
import { CastDialog } from "../table/cast.tsx";
import { EndButtons } from "../table/end-buttons.tsx";
import { SayDialog, Unread } from "../table/inbox.tsx";
import { LineDialog } from "../table/line-dialog.tsx";
import { Log } from "../table/log.tsx";
import { NextButton } from "../table/next-button.tsx";
import { useOdds } from "../table/odds.tsx";
import { act, send } from "../table/orders.ts";
import { Prompts } from "../table/prompts.tsx";
import { plays, seat } from "../table/seat.ts";
import { SheetDialog, WhyDialog } from "../table/sheet.tsx";
import { SkillButtons, SkillDialog } from "../table/skill-check.tsx";
import { Status } from "../table/status.tsx";
import { Unsent } from "../table/unsent.tsx";

function EffectRow({ caster, effect }: { caster: Caster; effect: Effect }): JSX.Element {
  const { rules, state } = seat();
  const odds = useOdds(
    { command: { type: "cast", caster: caster.id, effect: effect.id } },
    caster,
    effect,
    state.settings,
    state.active,
  );
  const known = odds && E.isRight(odds) ? odds.right : undefined;
  const chances = known?.rolls[0]?.chances;
  return (
    <li>
      <button
        type="button"
        class="effect"
        disabled={isIncapacitated(caster) || chargesOf(caster, effect.id)?.left === 0}
        onClick={() => open(<CastDialog caster={caster} effect={effect} />)}
      >
        <span>
          <b>{effect.name}</b>
          <small>{printEffect(rules, effect)}</small>
          <small>{printCharges(caster, effect.id)}</small>
          {known?.consent && <small class="dire">Needs {known.consent.value} HP too</small>}
          {odds && E.isLeft(odds) && odds.left.code === "not-enough-mana" && (
            <small class="dire">Not enough mana</small>
          )}
        </span>
        {chances && (
          <span class="chance">
            {percent(chanceOfSuccess(chances))}
            <small>to work</small>
          </span>
        )}
      </button>
    </li>
  );
}

async function openChanges(caster: Caster): Promise<void> {
  const { ChangeDialog } = await import("./changes.tsx");
  open(<ChangeDialog caster={caster} />);
}

function Mine({ caster }: { caster: Caster }): JSX.Element {
  const { rules, state } = seat();
  const effects = caster.learned.flatMap(({ effect }) => byId(state.effects, effect) ?? []);
  return (
    <section class="mine stack" aria-label={`You play ${caster.name}`}>
      <Card rules={rules} state={state} caster={caster}>
        <div class="spells">
          <SkillButtons caster={caster} />
        </div>
        <div class="buttons">
          <EndButtons caster={caster} />
          <button type="button" onClick={() => openChanges(caster)}>
            Change…
          </button>
        </div>
      </Card>
      <Prompts
        only={(pending) =>
          pending.caster === caster.id &&
          (pending.owner === "player" || inputOf(rules, pending.kind)?.entry !== "words")
        }
      />
      <ul class="effects">
        {effects.map((effect) => (
          <EffectRow key={effect.id} caster={caster} effect={effect} />
        ))}
      </ul>
      {effects.length === 0 && !caster.skills?.length && (
        <p class="empty">{caster.name} knows no Effects yet. The GM can teach some.</p>
      )}
      <div class="buttons">
        <button type="button" class="quiet" onClick={() => open(<WhyDialog caster={caster} pool="hp" />)}>
          Why this HP?
        </button>
        {caster.maxMp > 0 && (
          <button type="button" class="quiet" onClick={() => open(<WhyDialog caster={caster} pool="mp" />)}>
            Why this MP?
          </button>
        )}
        {rules.check && (
          <button type="button" class="quiet" onClick={() => open(<SkillDialog caster={caster} />)}>
            Roll a check
          </button>
        )}
        <button type="button" class="quiet" onClick={() => open(<SheetDialog id={caster.id} />)}>
          Sheet
        </button>
      </div>
    </section>
  );
}

const RestDialog = (): JSX.Element => (
  <Dialog title="Ask for a rest">
    <Form submit={(data) => send({ command: { type: "rest", hours: hoursIn(textOf(data, "hours")) } })}>
      <Labelled label="Hours" help={restHelp(seat().state)}>
        <NumberInput name="hours" value={8} read={readHours} required />
      </Labelled>
      <Submit>Ask the GM</Submit>
    </Form>
  </Dialog>
);

function Me(): JSX.Element {
  const { state, requests, seat: own } = seat();
  const casters = state.casters.filter(({ id }) => plays(id));
  return (
    <>
      <h2 class="unseen">Your casters</h2>
      {casters.map((caster) => (
        <Mine key={caster.id} caster={caster} />
      ))}
      {casters.length === 0 && <p class="empty">Your caster is not in view just now. The GM can bring it back.</p>}
      {requests.map(
        ({ request, seat: asker, text }) =>
          asker === own.id && (
            <p key={request} class="waiting">
              You asked the GM to {text}.
            </p>
          ),
      )}
      <div class="buttons">
        <button type="button" onClick={() => open(<LineDialog type="dice" />)}>
          Roll dice
        </button>
        <button type="button" onClick={() => open(<RestDialog />)}>
          Ask for a rest
        </button>
        <button type="button" onClick={() => act({ command: { type: "undo" } })}>
          Ask to undo
        </button>
        <button type="button" onClick={() => open(<SayDialog seats={[{ id: "GM", name: "GM" }]} />)}>
          Messages
        </button>
      </div>
    </>
  );
}

function LookingBack(): JSX.Element | null {
  const loaded = useLoaded(() => import("../replay/live.tsx"), []);
  return loaded ? <loaded.LiveReplay /> : null;
}

const TABS = ["Me", "Table", "Log", "Replay"] as const;

export function PlayerScreen(): JSX.Element {
  const { rules, state, table } = seat();
  const [tab, setTab] = useState<(typeof TABS)[number]>("Me");
  return (
    <div class="phone">
      <header class="top">
        <h1>{table.name}</h1>
        <Status />
      </header>
      <main class="stack">
        <Unsent />
        <Unread />
        {(tab === "Me" || tab === "Table") && (
          <TurnOrder state={state}>
            <NextButton />
          </TurnOrder>
        )}
        {tab === "Me" ? (
          <Me />
        ) : (
          <Prompts only={({ caster, owner }) => tab === "Table" || (plays(caster) && owner === "player")} />
        )}
        {tab === "Table" && (
          <>
            <h2>At the table</h2>
            <Party rules={rules} state={state} />
          </>
        )}
        {tab === "Log" && <Log />}
        {tab === "Replay" && <LookingBack />}
      </main>
      <Tabs tabs={TABS} chosen={tab} choose={setTab} />
    </div>
  );
}
