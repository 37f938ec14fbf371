import type { Description } from "@castlog/core";
import { type IconNode, Moon } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Monogram, useHue } from "../casters/monogram.tsx";
import { SIGNS } from "../log/card.tsx";
import { Icon } from "../parts/icon.tsx";
import { AVERAGED_BEYOND, type Mark, type Series } from "./series.ts";

const MARK_SIGNS: Readonly<Record<Mark, IconNode>> = { ...SIGNS, rest: Moon };
const MOST = 40;

function Lines({
  id,
  series: { name, points, marks, ends, maxHp, maxMp },
  length,
}: {
  id: string;
  series: Series;
  length: number;
}): JSX.Element {
  const { hue } = useHue({ id, name });
  const x = (at: number): number => (100 * at) / Math.max(1, length);
  /** Each point holds until the next, or until the caster goes out of sight. */
  const path = (pool: 1 | 2, max: number): string => {
    let isBroken = true;
    const steps = points.map((point, i) => {
      const [at, next] = [point[0], points[i + 1]?.[0]];
      const y = (100 - (100 * point[pool]) / max).toFixed(1);
      const start = isBroken ? `M${x(at).toFixed(2)} ${y}` : `V${y}`;
      const end = ends.find((gone) => gone >= at && gone < (next ?? Number.POSITIVE_INFINITY));
      isBroken = end !== undefined;
      return `${start}H${x(end ?? next ?? length).toFixed(2)}`;
    });
    return steps.join("");
  };
  const least = (pool: 1 | 2): number => Math.min(...points.map((point) => point[pool]));
  return (
    <figure style={{ "--hue": hue }}>
      <figcaption>
        <Monogram of={{ id, name }} /> {name}{" "}
        <small>
          HP to {maxHp}
          {maxMp > 0 && `, MP to ${maxMp}`}
        </small>
      </figcaption>
      <div class="plot">
        <div class="marks" aria-hidden="true">
          {[...marks].map(([at, mark]) => (
            <span key={at} class={mark} style={{ left: `${x(at)}%` }}>
              <Icon of={MARK_SIGNS[mark]} />
            </span>
          ))}
        </div>
        <svg
          viewBox="0 -4 100 108"
          preserveAspectRatio="none"
          role="img"
          aria-label={`The lowest points of ${name}'s lines are ${least(1)} HP and ${least(2)} MP.`}
        >
          {maxMp > 0 && <path class="mp" d={path(2, maxMp)} />}
          <path class="hp" d={path(1, maxHp)} />
        </svg>
      </div>
    </figure>
  );
}

export function Chart({
  rules,
  series,
  length,
  at,
}: {
  rules: Description;
  series: ReadonlyMap<string, Series>;
  length: number;
  at: number;
}): JSX.Element {
  const drawn = useMemo(
    () =>
      [...series]
        .toSorted(([, a], [, b]) => Number(b.points.length > 1) - Number(a.points.length > 1))
        .slice(0, MOST)
        .map(([id, one]) => <Lines key={id} id={id} series={one} length={length} />),
    [series],
  );
  return (
    <section class="chart" aria-label="HP and MP over time" style={{ "--at": `${(100 * at) / Math.max(1, length)}%` }}>
      <ul class="legend">
        <li>
          <i class="hp" /> HP
        </li>
        <li>
          <i class="mp" /> MP
        </li>
        {rules.inputs
          .find(({ kind }) => kind === "cast")
          ?.outcomes?.map(({ key, label, tone }) => (
            <li key={key}>
              <span class={tone}>
                <Icon of={SIGNS[tone]} />
              </span>{" "}
              {label}
            </li>
          ))}
        <li>
          <Icon of={MARK_SIGNS.rest} /> Full rest
        </li>
      </ul>
      {length > AVERAGED_BEYOND && <p class="muted">These are averages. Replay one session to see every ruling.</p>}
      {drawn}
      {series.size > MOST && <p class="muted">And {series.size - MOST} more casters, who are not charted.</p>}
    </section>
  );
}
