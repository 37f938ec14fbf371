// Everyone at the table, a row each. It is also where targets are picked.

import { Crosshair, EyeOff, Minus, Play, Plus, VenetianMask } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Monogram } from "../../casters/monogram.tsx";
import { classOfRow, Meter, Tags } from "../../casters/row.tsx";
import type { Standing } from "../../casters/standing.ts";
import { open } from "../../parts/dialog.tsx";
import { Icon, IconButton } from "../../parts/icon.tsx";
import { pure } from "../../parts/pure.ts";
import { seat } from "../../table/seat.ts";
import { NewCasterDialog } from "../prepare/caster-dialogs.tsx";
import { openImport } from "../prepare/file-drop.ts";
import { casterInPanel, takesTargets } from "./desk.ts";
import { desk, pressRow } from "./hand.ts";

interface RowProps {
  readonly of: Standing;
  /** It is in the panel, and so the one row that Tab stops at. */
  readonly isSelected: boolean;
  readonly isTarget: boolean;
}

const MOST_TAGS = 3;

const RosterRow = pure(({ of: caster, isSelected, isTarget }: RowProps) => {
  const { id, name, hp, mp, initiative, isUp, isFoe, visibility } = caster;
  // A foe is masked as a rule, so only what is unusual gets a sign.
  const sight = visibility === "hidden" ? EyeOff : visibility === "masked" && !isFoe ? VenetianMask : undefined;
  return (
    <article
      class={`${classOfRow(caster)} ${isSelected ? "selected" : ""} ${isTarget ? "target" : ""}`}
      aria-label={name}
      aria-current={isUp ? "step" : undefined}
    >
      <span class="place">{isTarget ? <Icon of={Crosshair} /> : isUp ? <Icon of={Play} /> : initiative}</span>
      <button
        type="button"
        class="who"
        data-caster={id}
        title={name}
        tabIndex={isSelected ? 0 : -1}
        aria-pressed={isTarget}
        onClick={() => pressRow(id)}
      >
        <Monogram of={caster} />
        <b class="name">{name}</b>
        {sight && <Icon of={sight} />}
      </button>
      <button type="button" class="hit" tabIndex={-1} title={`Damage ${name}`} onClick={() => pressRow(id, "damage")}>
        <span class="unseen">Damage {name}, </span>
        {hp && <Meter pool={hp} of="HP" />}
        <Icon of={Minus} />
      </button>
      <IconButton
        icon={Plus}
        class="quiet square mend"
        label={`Heal ${name}`}
        tabIndex={-1}
        onClick={() => pressRow(id, "heal")}
      />
      {mp && <Meter pool={mp} of="MP" />}
      <Tags
        tags={visibility === "hidden" ? [{ text: "Hidden", kind: "plain" }, ...caster.tags] : caster.tags}
        most={MOST_TAGS}
      />
    </article>
  );
});

const Nobody = (): JSX.Element => (
  <div class="empty stack">
    <p>Nobody is at the table yet. A caster is anyone with hit points, magical or not.</p>
    <p class="buttons">
      <button type="button" class="primary" onClick={() => open(<NewCasterDialog foe={false} />)}>
        Add a caster
      </button>
      <button type="button" onClick={openImport}>
        Import a spreadsheet
      </button>
    </p>
  </div>
);

/** More than this many go in two columns on a tablet, where a row must be tall enough for a finger. */
const CROWD = 9;

export function Roster({ standings }: { standings: readonly Standing[] }): JSX.Element {
  const { state } = seat();
  const held = desk();
  const selected = casterInPanel(held, state)?.id;
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.querySelector(".up")?.scrollIntoView({ block: "nearest" }), [state.fight?.turn]);
  return (
    <section
      ref={box}
      class={`roster ${standings.length > CROWD ? "crowd" : ""}`}
      aria-label="Casters"
      data-aiming={
        held.action && takesTargets(held.action, state) ? ("caster" in held.action ? "roll" : "") : undefined
      }
      style={{ "--half": Math.ceil(standings.length / 2) }}
    >
      {standings.map((one) => (
        <RosterRow key={one.id} of={one} isSelected={one.id === selected} isTarget={held.targets.includes(one.id)} />
      ))}
      {standings.length === 0 && <Nobody />}
    </section>
  );
}
