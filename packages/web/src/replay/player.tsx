import type { Description } from "@castlog/core";
import type { Replay } from "@castlog/protocol";
import { Recap } from "@castlog/protocol";
import { ChevronLeft, ChevronRight, type IconNode, Pause, Play, SkipBack, SkipForward } from "lucide";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Colours } from "../casters/monogram.tsx";
import { TableView } from "../casters/table-view.tsx";
import { EntryCard } from "../log/card.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";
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
  const step = (icon: IconNode, label: string, to: number): JSX.Element => (
    <IconButton icon={icon} label={label} onClick={() => setAt(Math.max(0, Math.min(length, to)))} />
  );
  const { rounds } = replay;
  return (
    <Colours of={replay.at(length)}>
      <div class="replay">
        <div class="transport" data-repeats>
          {rounds.length > 0 && step(SkipBack, "Round back", rounds.findLast((count) => count < at) ?? 0)}
          {step(ChevronLeft, "Step back", at - 1)}
          <button type="button" class="primary" onClick={toggle}>
            <Icon of={playing ? Pause : Play} /> {playing ? "Pause" : "Play"}
          </button>
          {step(ChevronRight, "Step forward", at + 1)}
          {rounds.length > 0 && step(SkipForward, "Round on", rounds.find((count) => count > at) ?? length)}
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
        <div class="stack">
          <div class="moment" aria-live="polite">
            {entry ? <EntryCard entry={entry} /> : <p class="empty">Before the first ruling.</p>}
          </div>
          <TableView rules={rules} state={replay.at(at)} />
        </div>
        <div class="stack">
          <h2>HP and MP</h2>
          <Chart rules={rules} series={series} length={length} at={at} />
        </div>
        <div class="stack fared">
          <h2>How each caster fared</h2>
          {summary}
        </div>
      </div>
    </Colours>
  );
}
