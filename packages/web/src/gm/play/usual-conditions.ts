// The conditions that the GM can put on with one press.

import type { StepOf } from "@castlog/core";
import { isEvent, named, partsIn, plural } from "@castlog/core";
import type { Entry } from "@castlog/protocol";

export type Usual = Pick<StepOf<"condition">, "name" | "fields">;

/** They are only names. What each means is the table's to rule. */
const COMMON = ["Prone", "Stunned", "Blinded", "Poisoned", "Held", "Afraid", "Asleep", "Invisible"];

const MOST = 10;

/** Those that the GM gave in these rulings, newest first and with their parts, and then some common ones. */
export function usualConditions(entries: readonly Pick<Entry, "events">[], round: number): Usual[] {
  const given = entries.flatMap(({ events }) =>
    events.flatMap((event): Usual[] => {
      if (!isEvent(event, "EffectBegan") || event.caster !== undefined || event.name === undefined) return [];
      const { name, bonus, bonusTo, damageEach, healEach, wards = {}, lasts, inRounds, untilRest } = event;
      const time = untilRest ? "rest" : lasts && inRounds ? plural(Math.ceil(lasts / round), "round") : lasts;
      const parts = { bonus, bonusTo, damageEach, healEach, ward: Object.values(wards)[0]?.toString(), lasts: time };
      return [
        {
          name,
          fields: partsIn(Object.fromEntries(Object.entries(parts).map(([key, value]) => [key, value ?? null]))),
        },
      ];
    }),
  );
  const all = [...given, ...COMMON.map((name) => ({ name }))];
  return all.filter((one) => named(all, one.name) === one).slice(0, MOST);
}
