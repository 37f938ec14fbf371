// The words that occur in a chapter, so that a search can pass over it unread. They are kept by the chapter's bookmark,
// which is replaced whenever a revision changes the chapter or the table before it. They are not stored, since the next
// castlog may put the same ruling in other words.

import type { Ruleset } from "@castlog/core";
import { comparable } from "@castlog/core";
import type { Bookmark, Viewpoint, VisibleRuling } from "@castlog/protocol";
import { textOf } from "@castlog/protocol";

export interface Vocabulary {
  readonly words: string;
  /** How many of its rulings this audience has numbered, and the first and last of those numbers. */
  readonly count: number;
  readonly first?: number;
  readonly last?: number;
}

const FOR_GM = new WeakMap<Bookmark, Vocabulary>();
const FOR_PLAYERS = new WeakMap<Bookmark, Vocabulary>();

export const vocabularies = ({ gm }: Viewpoint): WeakMap<Bookmark, Vocabulary> => (gm ? FOR_GM : FOR_PLAYERS);

export const searchable = (rules: Ruleset, visible: VisibleRuling): string =>
  comparable(`#${visible.number} ${textOf(rules, visible)}`);

export const holdsAll = (text: string, words: readonly string[]): boolean => words.every((word) => text.includes(word));

export function vocabularyOf(texts: readonly string[], numbers: readonly number[]): Vocabulary {
  return {
    words: [...new Set(texts.join(" ").split(" "))].join(" "),
    count: numbers.length,
    first: numbers[0],
    last: numbers.at(-1),
  };
}
