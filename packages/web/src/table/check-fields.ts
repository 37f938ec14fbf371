import { type Description, type Fields, isChecked, Value } from "@castlog/core";
import type { Entry } from "@castlog/protocol";

/**
 * What the latest skill check among these rulings was given, such as its difficulty. That seldom changes within a
 * fight, so the next check starts from it. Entries are newest first.
 */
export function lastCheckFields({ check = [] }: Description, entries: readonly Pick<Entry, "events">[]): Fields {
  for (const { events } of check.length ? entries : []) {
    const verdict = events.find((event) => isChecked(event) && !event.resists && !event.masked);
    const given = Object.entries(verdict ?? {}).filter(
      ([key, value]) => check.some((field) => field.key === key) && Value.is(value),
    );
    if (given.length) return Object.fromEntries(given);
  }
  return {};
}
