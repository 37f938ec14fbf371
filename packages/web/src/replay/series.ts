// Each caster's HP and MP over a replay, thinned to what a chart can draw.

import type { Tone } from "@castlog/core";
import { byId, casterOf, fold, isEvent } from "@castlog/core";
import type { Replay } from "@castlog/protocol";

export type Mark = Tone | "rest";

type Point = [at: number, hp: number, mp: number];

export interface Series {
  name: string;
  maxHp: number;
  maxMp: number;
  /** Where the numbers change: the step of the replay, then HP and MP. */
  points: Point[];
  readonly marks: Map<number, Mark>;
  /** The steps at which its numbers went out of sight, as when it was masked or left the table. */
  readonly ends: number[];
}

const COLUMNS = 400;
const MARKS = 80;
const WEIGHT: readonly (Mark | undefined)[] = [undefined, "bad", "good", "rest", "great", "dire"];

/** Beyond this many rulings a column holds whole fights, and their ups and downs would fill the chart. */
export const AVERAGED_BEYOND = 2000;
const STRETCHES = 40;

function averaged(points: readonly Point[], length: number): Point[] {
  const ends = points.filter(([at], i) => points[i + 1]?.[0] !== at);
  const stretches = new Map<number, Point[]>();
  for (const point of ends) {
    const stretch = Math.min(STRETCHES - 1, Math.floor((point[0] * STRETCHES) / length));
    stretches.set(stretch, [...(stretches.get(stretch) ?? []), point]);
  }
  return [...stretches.values()].map((some) => {
    const mean = (pool: 1 | 2): number => Math.round(some.reduce((sum, point) => sum + point[pool], 0) / some.length);
    return [some[0]?.[0] ?? 0, mean(1), mean(2)];
  });
}

export function seriesOf(replay: Replay): Map<string, Series> {
  const all = new Map<string, Series>();
  const { length } = replay.entries;
  const bucket = (at: number, count: number): number =>
    length <= count ? at : (Math.round((at * count) / length) * length) / count;
  let state = replay.at(0);
  let previous: typeof state.casters = [];
  const sample = (at: number): void => {
    for (const [i, caster] of state.casters.entries()) {
      if (caster === previous[i]) continue;
      const { id, name, hp, mp, maxHp, maxMp } = caster;
      const series: Series = all.get(id) ?? { name, maxHp, maxMp, points: [], marks: new Map(), ends: [] };
      all.set(
        id,
        Object.assign(series, { name, maxHp: Math.max(series.maxHp, maxHp), maxMp: Math.max(series.maxMp, maxMp) }),
      );
      const x = bucket(at, COLUMNS);
      const [lowest, last] = [series.points.at(-2), series.points.at(-1)];
      // A column keeps two points: the least that it reached, so no close call is thinned away, and where it ended.
      if (lowest?.[0] === x && last)
        series.points.splice(-2, 2, [x, Math.min(lowest[1], last[1]), Math.min(lowest[2], last[2])], [x, hp, mp]);
      else series.points.push([x, hp, mp]);
    }
    const isReordered = previous.some(({ id }, i) => id !== state.casters[i]?.id);
    for (const { id } of isReordered ? previous : [])
      if (!byId(state.casters, id)) all.get(id)?.ends.push(bucket(at, COLUMNS));
    previous = state.casters;
  };
  sample(0);
  for (const [i, entry] of replay.entries.entries()) {
    state = fold(state, entry.events, entry);
    sample(i + 1);
    for (const event of entry.events) {
      const mark = isEvent(event, "CastDeclared")
        ? entry.tone
        : isEvent(event, "Rested") && event.full
          ? "rest"
          : undefined;
      const marks = all.get(casterOf(event) ?? "")?.marks;
      const x = bucket(i + 1, MARKS);
      if (mark && WEIGHT.indexOf(mark) > WEIGHT.indexOf(marks?.get(x))) marks?.set(x, mark);
    }
  }
  if (length > AVERAGED_BEYOND) for (const series of all.values()) series.points = averaged(series.points, length);
  return all;
}
