// A caster's colour and monogram. They come from what every seat knows, so they are the same on every screen.
import type { State } from "@castlog/core";

/** Far enough apart to be told from each other, also as lines in a chart. */
const HUES = [28, 200, 140, 275, 52, 335, 172, 232, 92, 4];

const slotOf = (text: string): number =>
  [...text].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 7) % HUES.length;

/** By id, the hues of the party that the players can see. Each takes the one that its id gives, or else the next free one. */
export function partyHues({ casters }: State): Record<string, number> {
  const hues: Record<string, number> = {};
  const taken = new Set<number>();
  for (const { id, foe, visibility } of casters) {
    if (foe || visibility !== "open") continue;
    if (taken.size === HUES.length) taken.clear();
    let slot = slotOf(id);
    while (taken.has(slot)) slot = (slot + 1) % HUES.length;
    taken.add(slot);
    hues[id] = HUES[slot] ?? 0;
  }
  return hues;
}

const COPY = / (\d+)$/;

/** Anyone else's goes by their name, so that the copies of one creature look alike. */
export const hueOfName = (name: string): number => HUES[slotOf(name.replace(COPY, ""))] ?? 0;

/** "Mi" for Mira, "BT" for Bog troll, and "G2" for Goblin 2. */
export function monogramOf(name: string): string {
  const [, copy] = COPY.exec(name) ?? [];
  const words = (name.replace(/^the /i, "").match(/[\p{L}\p{N}]+/gu) ?? [name]).map((word) => [...word]);
  const [[first = "?", second = ""] = [], [other] = []] = words;
  return first.toUpperCase() + (copy?.slice(-2) ?? other?.toUpperCase() ?? second);
}
