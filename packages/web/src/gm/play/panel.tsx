// The selected caster, with all that they can do. While an action is being made ready, its form is here instead.

import { type Caster, capital, type Visibility } from "@castlog/core";
import { badges, sheetNumbers } from "@castlog/protocol";
import { Ellipsis, Eye, X } from "lucide";
import type { JSX } from "preact";
import { Monogram } from "../../casters/monogram.tsx";
import { open } from "../../parts/dialog.tsx";
import { Icon, IconButton, Key } from "../../parts/icon.tsx";
import type { MenuItem } from "../../parts/menu.tsx";
import { Menu } from "../../parts/menu.tsx";
import { Abilities } from "../../table/abilities.tsx";
import { Lasting } from "../../table/lasting.tsx";
import { act, placing } from "../../table/orders.ts";
import { RollForm, titleOfRolling } from "../../table/roll-form.tsx";
import { seat } from "../../table/seat.ts";
import { SheetDialog } from "../../table/sheet.tsx";
import { WhyDialog } from "../../table/why-dialog.tsx";
import { CasterDialog, CopyDialog } from "../prepare/caster-dialogs.tsx";
import { ChargesDialog } from "../prepare/charges-dialog.tsx";
import { EffectDialog } from "../prepare/effect-dialog.tsx";
import { ConditionForm } from "./condition-form.tsx";
import type { Action } from "./desk.ts";
import { casterInPanel, takesTargets } from "./desk.ts";
import { beginAction, desk, finishAction } from "./hand.ts";
import { OVERRIDES } from "./overrides.tsx";
import { Picked } from "./picked.tsx";
import { ActForm, DamageForm, HealForm } from "./pool-forms.tsx";

function itemsFor(caster: Caster): (MenuItem | false | undefined)[] {
  const { rules } = seat();
  const { id, name, learned, maxMp, visibility, summoner } = caster;
  const show = (label: string, wanted: Visibility): MenuItem | false =>
    visibility !== wanted &&
    !summoner && { label, run: () => act({ command: { type: "show", caster: id, visibility: wanted } }) };
  return [
    { label: "Invent an Effect", run: () => open(<EffectDialog inventor={caster} />) },
    rules.check && { label: "Roll a check", run: () => beginAction({ type: "check", caster: id }) },
    learned.length > 0 && { label: "Charges", run: () => open(<ChargesDialog caster={caster} />) },
    { label: "Why this HP?", run: () => open(<WhyDialog caster={caster} pool="hp" />) },
    maxMp > 0 && { label: "Why this MP?", run: () => open(<WhyDialog caster={caster} pool="mp" />) },
    { label: "Sheet", run: () => open(<SheetDialog caster={caster} />) },
    show("Show its numbers", "open"),
    show("Show only its rough health", "masked"),
    show("Hide it", "hidden"),
    { label: "Copy", run: () => open(<CopyDialog caster={caster} />) },
    { label: "Save as a creature", run: () => act({ command: { type: "creature", name, fields: {}, from: id } }) },
    { label: "Remove", run: () => act({ command: { type: "remove", caster: id } }) },
  ];
}

function CasterPanel({ caster }: { caster: Caster }): JSX.Element {
  const { rules, state } = seat();
  const { id, name, sheet, notes, visibility, learned, skills = [] } = caster;
  const numbers = sheetNumbers(rules, state, caster).map((pair) => pair.join(" "));
  const about = [
    ...numbers,
    ...badges(rules, state, caster),
    visibility !== "open" && visibility,
    caster.dice === "manual" && "physical dice",
  ];
  const checks = rules.actions.filter(({ check, needs }) => check && (!needs || sheet[needs] || placing.value.before));
  const starter = (label: string, key: string, action: Action): JSX.Element => (
    <button key={label} type="button" aria-keyshortcuts={key || undefined} onClick={() => beginAction(action, [id])}>
      {label} {key && <Key of={key} />}
    </button>
  );
  return (
    <>
      <header>
        <Monogram of={caster} />
        <div>
          <h2>{name}</h2>
          <small>{about.filter(Boolean).join(" · ")}</small>
        </div>
        <button type="button" aria-label={`Edit ${name}`} onClick={() => open(<CasterDialog caster={caster} />)}>
          Edit
        </button>
        <Menu label={`More for ${name}`} class="quiet square" items={() => itemsFor(caster)}>
          <Icon of={Ellipsis} />
        </Menu>
      </header>
      <div class="body">
        <div class="buttons">
          {starter("Damage", "-", { type: "damage" })}
          {starter("Heal", "+", { type: "heal" })}
          {starter("Condition", "*", { type: "condition" })}
          {checks.map(({ name: action, label }) => starter(label, "", { type: "act", action }))}
          {visibility === "hidden" && !caster.summoner && (
            <button type="button" onClick={() => act({ command: { type: "show", caster: id } })}>
              <Icon of={Eye} /> Reveal
            </button>
          )}
        </div>
        <Abilities caster={caster} pick={(rolling) => beginAction(rolling)} />
        {learned.length + skills.length === 0 && (
          <p class="muted">{name} has no Effects or skills. Edit gives them some.</p>
        )}
        <Lasting caster={caster} />
        {notes && (
          <section>
            <h3>Notes</h3>
            <p class="prose">{notes}</p>
          </section>
        )}
      </div>
    </>
  );
}

function titleOfAction(action: Action): string {
  const { rules, state } = seat();
  if ("caster" in action) return titleOfRolling(state, action);
  return action.type === "act"
    ? (rules.actions.find(({ name }) => name === action.action)?.label ?? "")
    : capital(action.type);
}

function ActionForm({ action, targets }: { action: Action; targets: readonly string[] }): JSX.Element {
  switch (action.type) {
    case "cast":
    case "check":
      return (
        <RollForm rolling={action} on={targets} overrides={OVERRIDES} done={finishAction}>
          {takesTargets(action, seat().state) && <Picked targets={targets} />}
        </RollForm>
      );
    case "damage":
      return <DamageForm targets={targets} />;
    case "heal":
      return <HealForm targets={targets} />;
    case "condition":
      return <ConditionForm targets={targets} />;
    case "act":
      return <ActForm action={action.action} targets={targets} />;
  }
}

export function Panel(): JSX.Element {
  const held = desk();
  const { action, targets } = held;
  const caster = casterInPanel(held, seat().state);
  // The caster stays drawn behind an action, so that their odds are there at once when it is over.
  return (
    <>
      <section class="panel" aria-label="Selected caster" hidden={action !== undefined}>
        {caster ? (
          <CasterPanel key={caster.id} caster={caster} />
        ) : (
          <p class="muted body">A caster's Effects and skills will show here.</p>
        )}
      </section>
      {action && (
        <section class="panel busy" aria-label="Action">
          <header>
            <h2>{titleOfAction(action)}</h2>
            <IconButton icon={X} label="Cancel" onClick={finishAction} />
          </header>
          <div class="body">
            <ActionForm key={JSON.stringify(action)} action={action} targets={targets} />
          </div>
        </section>
      )}
    </>
  );
}
