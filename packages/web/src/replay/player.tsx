import type { Description } from "@castlog/core";
import type { Replay } from "@castlog/protocol";
import { Recap } from "@castlog/protocol";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Party } from "../parts/caster-card.tsx";
import { Sentence } from "../parts/sentence.tsx";
import { TurnOrder } from "../parts/turn-order.tsx";
import { Chart } from "./chart.tsx";
import { seriesOf } from "./series.ts";

function Summary({ rules, replay }: { rules: Description; replay: Replay }): JSX.Element | null {
  const recap = new Recap(rules, replay.at(0));
  for (const entry of replay.entries) recap.add(entry);
  const [head = [], ...rows] = recap.table();
  if (rows.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone, and the keyboard must reach that
    <section class="sideways" aria-label="Recap" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, i) => (
                <td key={head[i + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A slider over a story, with the table as it stood at each moment. */
export function ReplayPlayer({ rules, replay }: { rules: Description; replay: Replay }): JSX.Element {
  const { length } = replay.entries;
  const [at, setAt] = useState(length);
  const [playing, setPlaying] = useState(false);
  const series = useMemo(() => seriesOf(replay), [replay]);
  const summary = useMemo(() => <Summary rules={rules} replay={replay} />, [replay]);
  useEffect(() => {
    if (playing && at >= length) setPlaying(false);
    const timer = playing ? setTimeout(() => setAt(at + 1), 900) : undefined;
    return () => clearTimeout(timer);
  }, [playing, at]);
  const entry = replay.entries[at - 1];
  if (length === 0)
    return (
      <p class="empty">
        There is nothing to replay yet. Once there are rulings, a slider here goes back to any moment.
      </p>
    );
  const toggle = (): void => {
    if (!playing && at >= length) setAt(0);
    setPlaying(!playing);
  };
  return (
    <div class="replay stack">
      <div class="transport">
        <div class="controls">
          <button type="button" aria-label="Step back" onClick={() => setAt(Math.max(0, at - 1))}>
            ‹
          </button>
          <button type="button" class="primary" onClick={toggle}>
            {playing ? "Pause" : "Play"}
          </button>
          <button type="button" aria-label="Step forward" onClick={() => setAt(Math.min(length, at + 1))}>
            ›
          </button>
          {replay.rounds.length > 0 && (
            <>
              <button type="button" onClick={() => setAt(replay.rounds.findLast((count) => count < at) ?? 0)}>
                Round back
              </button>
              <button type="button" onClick={() => setAt(replay.rounds.find((count) => count > at) ?? length)}>
                Round on
              </button>
            </>
          )}
          <input
            type="range"
            aria-label="Moment"
            aria-valuetext={entry ? `After ruling ${entry.ruling}` : "The start"}
            min={0}
            max={length}
            value={at}
            onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
          />
        </div>
        <p class="entry" aria-live="polite">
          {entry ? <Sentence entry={entry} /> : <span class="told">Before the first ruling.</span>}
        </p>
      </div>
      <div class="halves">
        <div class="stack">
          <h2>The table at that moment</h2>
          <TurnOrder state={replay.at(at)} />
          <Party rules={rules} state={replay.at(at)} />
          <h2>How each caster fared</h2>
          {summary}
        </div>
        <div class="stack">
          <h2>HP and MP</h2>
          <Chart rules={rules} series={series} length={length} at={at} />
        </div>
      </div>
    </div>
  );
}
