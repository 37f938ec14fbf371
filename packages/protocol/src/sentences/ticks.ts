// A long wait can hold hundreds of ticks. Those of one condition on one caster are told as one clause.

import type { EventOf } from "@castlog/core";
import { byId, type Event, isEvent, plural, sum } from "@castlog/core";
import type { Moment, Wording } from "./wording.ts";

type Tick = EventOf<"DamageTaken" | "Healed" | "ManaSpent">;

export const isTick = (event: Event): event is Tick =>
  (isEvent(event, "DamageTaken") || isEvent(event, "Healed") || isEvent(event, "ManaSpent")) &&
  event.condition !== undefined;

const keyOfTick = ({ type, caster, condition }: Tick): string => `${type} ${caster} ${condition}`;

/** For each tick that is one of several, all of them. */
export function runsOfTicks(events: readonly Event[]): ReadonlyMap<Event, readonly Tick[]> | undefined {
  const ticks = events.filter(isTick);
  if (ticks.length < 2) return undefined;
  const runs = new Map<string, Tick[]>();
  for (const tick of ticks) {
    const run = runs.get(keyOfTick(tick)) ?? [];
    runs.set(keyOfTick(tick), run);
    run.push(tick);
  }
  return new Map([...runs.values()].flatMap((run) => (run.length > 1 ? run.map((tick) => [tick, run] as const) : [])));
}

/** The last tick speaks for its run. */
export function tickInRun(event: Event, run: readonly Tick[], { after, name }: Moment): Wording {
  const last = run.at(-1);
  if (event !== last) return { text: "", totalled: true };
  const [who, what, rounds] = [name(last.caster), name(last.condition ?? ""), plural(run.length, "round")];
  const { hp, mp } = byId(after.casters, last.caster) ?? {};
  const total = sum(run.map((tick) => (tick.type === "Healed" ? tick.gained : tick.amount)));
  const warded = sum(run.map((tick) => (tick.type === "DamageTaken" ? (tick.absorbed ?? 0) : 0)));
  const texts = {
    DamageTaken: `${who} takes ${total} damage from ${what} in ${rounds}${warded ? `, ${warded} of it warded off` : ""}, and has ${hp} HP`,
    Healed: `${who} heals ${total} by ${what} in ${rounds}, and has ${hp} HP`,
    ManaSpent: `${who} keeps ${what} up for ${rounds}, and has ${mp} MP`,
  };
  return { text: texts[last.type], named: true, totalled: true };
}
