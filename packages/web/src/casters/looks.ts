// A caster's colour and monogram. They come from what every seat knows, so they are the same on every screen.
import type { State } from "@castlog/core";

/** A small party gets those of the first row, which are the easiest to tell apart. */
const HUES = [
  [26, 205, 135, 272, 52, 335],
  [172, 235, 88, 2, 302, 188],
];
const IN_A_ROW = 6;

const hashOf = (text: string): number =>
  [...text].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 7);

/** By id, the hues of the party that the players can see. Each takes the one that its id gives, or else the next free one. */
export function partyHues({ casters }: State): Record<string, number> {
  const hues: Record<string, number> = {};
  const taken = new Set<number>();
  const party = casters.filter(({ foe, visibility }) => !foe && visibility === "open");
  for (const [i, { id }] of party.entries()) {
    if (taken.size === IN_A_ROW) taken.clear();
    let slot = hashOf(id) % IN_A_ROW;
    while (taken.has(slot)) slot = (slot + 1) % IN_A_ROW;
    taken.add(slot);
    hues[id] = HUES[Math.floor(i / IN_A_ROW) % HUES.length]?.[slot] ?? 0;
  }
  return hues;
}

const COPY = / (\d+)$/;

/** Anyone else's goes by their name, so that the copies of one creature look alike. */
export const hueOfName = (name: string): number => (hashOf(name.replace(COPY, "")) * 47) % 360;

/** "Mi" for Mira, "BT" for Bog troll, and "G2" for Goblin 2. */
export function monogramOf(name: string): string {
  const [, copy] = COPY.exec(name) ?? [];
  const words = (name.replace(/^the /i, "").match(/[\p{L}\p{N}]+/gu) ?? [name]).map((word) => [...word]);
  const [[first = "?", second = ""] = [], [other] = []] = words;
  return first.toUpperCase() + (copy?.slice(-2) ?? other?.toUpperCase() ?? second);
}
