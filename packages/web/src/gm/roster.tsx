// The party and the foes, with what the GM does most often one click away.

import { byId, type Caster, chargesOf, printDuration } from "@castlog/core";
import { inTurnOrder } from "@castlog/protocol";
import type { JSX } from "preact";
import { Card } from "../parts/caster-card.tsx";
import { open } from "../parts/dialog.tsx";
import { CastDialog } from "../table/cast.tsx";
import { EndButtons } from "../table/end-buttons.tsx";
import { LineDialog } from "../table/line-dialog.tsx";
import { act, placing } from "../table/orders.ts";
import { seat } from "../table/seat.ts";
import { SkillButtons } from "../table/skill-check.tsx";
import { openImport } from "./book.tsx";
import { CAST_OVERRIDES, CHECK_OVERRIDES } from "./cast-overrides.tsx";
import { CasterDialog, NewCasterDialog } from "./caster.tsx";
import { ConditionDialog } from "./condition-dialog.tsx";
import { BlastDialog, CheckDialog, DamageDialog, HealDialog } from "./damage-dialogs.tsx";
import { FightDialog } from "./fight.tsx";
import { RestDialog } from "./rest-dialog.tsx";
import { MessagesDialog, ShareNext } from "./telling.tsx";

function GmCard({ caster }: { caster: Caster }): JSX.Element {
  const { rules, state } = seat();
  const { id, name, learned, sheet, visibility } = caster;
  const title = (
    <button type="button" class="link" title="Edit, teach, copy, hide…" onClick={() => open(<CasterDialog id={id} />)}>
      {name}
    </button>
  );
  return (
    <Card rules={rules} state={state} caster={caster} title={title}>
      <div class="spells">
        {learned.map((known) => {
          const effect = byId(state.effects, known.effect);
          const charges = chargesOf(caster, known.effect);
          return (
            effect && (
              <button
                key={effect.id}
                type="button"
                class={effect.cost > caster.mp || charges?.left === 0 ? "dear" : ""}
                aria-label={`Cast ${effect.name}, ${effect.cost} MP`}
                onClick={() => open(<CastDialog caster={caster} effect={effect} overrides={CAST_OVERRIDES} />)}
              >
                {effect.name} <b>{effect.cost}</b> {charges && `(${charges.left} left)`}
              </button>
            )
          );
        })}
        <SkillButtons caster={caster} overrides={CHECK_OVERRIDES} />
      </div>
      <div class="buttons">
        <button type="button" onClick={() => open(<DamageDialog caster={caster} />)}>
          Damage
        </button>
        <button type="button" onClick={() => open(<HealDialog caster={caster} />)}>
          Heal
        </button>
        <button type="button" onClick={() => open(<ConditionDialog caster={caster} />)}>
          Condition
        </button>
        <EndButtons caster={caster} />
        {rules.actions.map(
          (action) =>
            action.check &&
            (!action.needs || sheet[action.needs] || placing.value.before) && (
              <button
                key={action.name}
                type="button"
                onClick={() => open(<CheckDialog caster={caster} action={action} />)}
              >
                {action.label}
              </button>
            ),
        )}
        {visibility === "hidden" && !caster.summoner && (
          <button type="button" onClick={() => act({ command: { type: "show", caster: id } })}>
            Reveal
          </button>
        )}
      </div>
    </Card>
  );
}

function Toolbar(): JSX.Element {
  const { state } = seat();
  const { before, secret } = placing.value;
  return (
    <>
      <div class="buttons tools">
        {!state.fight && (
          <button type="button" onClick={() => open(<FightDialog />)}>
            Start a fight
          </button>
        )}
        <button type="button" onClick={() => open(<BlastDialog />)}>
          Damage several
        </button>
        <button type="button" onClick={() => open(<RestDialog />)}>
          Rest
        </button>
        <button type="button" onClick={() => act({ command: { type: "pass", time: "1r" } }, true)}>
          Next round
        </button>
        <button type="button" onClick={() => open(<LineDialog type="pass" />)}>
          Pass time
        </button>
        <button type="button" onClick={() => open(<LineDialog type="dice" />)}>
          Roll dice
        </button>
        <button type="button" onClick={() => open(<LineDialog type="note" />)}>
          Note
        </button>
        <button type="button" onClick={() => open(<MessagesDialog />)}>
          Say or whisper
        </button>
        <button type="button" onClick={() => open(<LineDialog type="session" />)}>
          New session
        </button>
        <button
          type="button"
          aria-pressed={secret ?? false}
          onClick={() => (placing.value = { before, secret: secret ? undefined : true })}
        >
          Next in secret
        </button>
        <span class="muted">
          {[state.sessions.at(-1)?.name, state.clock && `game time ${printDuration(state.clock)}`]
            .filter(Boolean)
            .join(", ")}
        </span>
      </div>
      {secret && <ShareNext />}
      {before !== undefined && (
        <p class="banner">
          Your next ruling goes in before #{before}.
          <button type="button" onClick={() => (placing.value = { ...placing.value, before: undefined })}>
            Cancel
          </button>
        </p>
      )}
    </>
  );
}

export function Roster(): JSX.Element {
  const { state } = seat();
  const side = (foe: boolean): JSX.Element => {
    const casters = inTurnOrder(state, state.casters).filter((caster) => caster.foe === foe);
    const hasFallen = casters.some(({ fallen, mark }) => fallen || mark === "dead");
    return (
      <section class="stack" aria-label={foe ? "Foes" : "The party"}>
        <header class="heading">
          <h2>{foe ? "Foes" : "The party"}</h2>
          {foe && casters.length > 0 && (
            <button type="button" class="quiet" onClick={() => act({ command: { type: "clear", all: !hasFallen } })}>
              {hasFallen ? "Clear the fallen" : "Clear all foes"}
            </button>
          )}
          <button type="button" class="quiet" onClick={() => open(<NewCasterDialog foe={foe} />)}>
            + Add a {foe ? "foe" : "caster"}
          </button>
        </header>
        <div class="cards">
          {casters.map((caster) => (
            <GmCard key={caster.id} caster={caster} />
          ))}
        </div>
        {casters.length === 0 && (
          <p class="empty">
            {foe
              ? "Players see only a foe's name and rough health, and nothing at all of a hidden one."
              : "A caster is anyone with hit points, magical or not. Add one, or "}
            {!foe && (
              <button type="button" class="link" onClick={openImport}>
                import a spreadsheet.
              </button>
            )}
          </p>
        )}
      </section>
    );
  };
  return (
    <>
      <Toolbar />
      {side(false)}
      {side(true)}
    </>
  );
}
