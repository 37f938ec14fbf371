// Everyone at the table, a row each. It is also where targets are picked.

import { Crosshair, EyeOff, Minus, Play, Plus, VenetianMask } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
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
  /** Its line in the roster, from 1, where the rows before it may not be drawn. */
  readonly line?: number;
}

const MOST_TAGS = 3;

const RosterRow = pure(({ of: caster, isSelected, isTarget, line }: RowProps) => {
  const { id, name, hp, mp, initiative, isUp, isFoe, visibility } = caster;
  // A foe is masked as a rule, so only what is unusual gets a sign.
  const sight = visibility === "hidden" ? EyeOff : visibility === "masked" && !isFoe ? VenetianMask : undefined;
  /** The whole row presses its name, but for the HP and the plus. */
  const pressed = ({ target }: MouseEvent): void =>
    void (target instanceof Element && !target.closest("button") && pressRow(id));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the name's own button
    <article
      onClick={pressed}
      class={`${classOfRow(caster)} ${isSelected ? "selected" : ""} ${isTarget ? "target" : ""}`}
      style={{ gridRow: line }}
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

/** Of more than this many, only this many are drawn: those around where the roster is scrolled to. */
const MOST_DRAWN = 36;
const STEP = 5;

export function Roster({ standings }: { standings: readonly Standing[] }): JSX.Element {
  const { state } = seat();
  const held = desk();
  const selected = casterInPanel(held, state)?.id;
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.querySelector(".up")?.scrollIntoView({ block: "nearest" }), [state.fight?.turn]);
  const { length } = standings;
  const isHorde = length > MOST_DRAWN;
  const [first, setFirst] = useState(0);
  const scrolled = ({ scrollTop, scrollHeight }: HTMLElement): void =>
    setFirst(Math.max(0, STEP * Math.floor((length * scrollTop) / scrollHeight / STEP) - STEP));
  const isDrawn = ({ id, isUp }: Standing, i: number): boolean =>
    !isHorde || (i >= first && i < first + MOST_DRAWN) || isUp || id === selected;
  return (
    <section
      ref={box}
      class={`roster ${isHorde ? "horde" : length > CROWD ? "crowd" : "few"}`}
      aria-label="Casters"
      data-aiming={held.action && "caster" in held.action && takesTargets(held.action, state) ? "" : undefined}
      style={{ "--rows": isHorde ? length : Math.ceil(length / 2) }}
      onScroll={(event) => isHorde && scrolled(event.currentTarget)}
    >
      {standings.map(
        (one, i) =>
          isDrawn(one, i) && (
            <RosterRow
              key={one.id}
              of={one}
              isSelected={one.id === selected}
              isTarget={held.targets.includes(one.id)}
              line={isHorde ? i + 1 : undefined}
            />
          ),
      )}
      {length === 0 && <Nobody />}
    </section>
  );
}
