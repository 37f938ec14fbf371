// A caster on one line. The GM's roster, the phone, the shared screen and the replay all draw with these.

import { healthBand } from "@castlog/protocol";
import { Focus, Hourglass, type IconNode, Skull } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { pure } from "../parts/pure.ts";
import { Monogram } from "./monogram.tsx";
import type { Pool, Standing, Tag } from "./standing.ts";

/** A larger maximum has no room beside its value. */
const WIDEST = 999;

export function Meter({ pool: { value, max, wounds = 0 }, of }: { pool: Pool; of: "HP" | "MP" }): JSX.Element {
  const share = (part: number): string => `${(100 * part) / max}%`;
  const level = of === "MP" ? "mana" : healthBand(value, max);
  return (
    <span class={`meter ${of.toLowerCase()}`}>
      <span class="bar" aria-hidden="true">
        <i class={level} style={{ width: share(value) }} />
        {wounds > 0 && <i class="scar" style={{ width: share(wounds) }} />}
      </span>
      <span class="count">
        <b>{value}</b>
        <span class={max > WIDEST ? "spoken" : ""}>/{max}</span>
        <span class="unit"> {of}</span>
        {wounds > 0 && <span class="spoken">, {wounds} not to be healed by magic</span>}
      </span>
    </span>
  );
}

const TAG_SIGNS: Partial<Record<Tag["kind"], IconNode>> = { held: Focus, awaited: Hourglass, alarm: Skull };

export function Tags({ tags, most = tags.length }: { tags: readonly Tag[]; most?: number }): JSX.Element {
  const [shown, others] = [tags.slice(0, most), tags.slice(most)];
  return (
    <span class="tags">
      {shown.map(({ text, lead = "", kind }) => {
        const sign = TAG_SIGNS[kind];
        return (
          <span key={lead + text} class={`tag ${kind}`} title={lead + text}>
            {sign && <Icon of={sign} />}
            <span>
              {lead && <span class="spoken">{lead}</span>}
              {text}
            </span>
          </span>
        );
      })}
      {others.length > 0 && (
        <span class="tag more" title={others.map(({ text }) => text).join(", ")}>
          +{others.length}
        </span>
      )}
    </span>
  );
}

export const classOfRow = ({ isUp, isDown, visibility }: Standing): string =>
  `row ${isUp ? "up" : ""} ${isDown ? "down" : ""} ${visibility === "hidden" ? "unrevealed" : ""}`;

/** With nothing to press. */
const Row = pure(({ of: caster }: { of: Standing }) => (
  <article class={classOfRow(caster)} aria-label={caster.name} aria-current={caster.isUp ? "step" : undefined}>
    <span class="who">
      <Monogram of={caster} />
      <b class="name">{caster.name}</b>
    </span>
    {caster.hp ? (
      <Meter pool={caster.hp} of="HP" />
    ) : (
      <span class={`health ${caster.health?.replace(" ", "-")}`}>Looks {caster.health}</span>
    )}
    {caster.mp && <Meter pool={caster.mp} of="MP" />}
    <Tags tags={caster.visibility === "hidden" ? [{ text: "Hidden", kind: "plain" }, ...caster.tags] : caster.tags} />
  </article>
));

export const Rows = ({ of: standings }: { of: readonly Standing[] }): JSX.Element => (
  <div class="rows">
    {standings.map((one) => (
      <Row key={one.id} of={one} />
    ))}
  </div>
);
