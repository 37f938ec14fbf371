import { distance } from "fastest-levenshtein";
import * as E from "fp-ts/lib/Either.js";
import { printable } from "../data/codec.ts";
import { invalid, type Result, refuse } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { memo } from "../data/memo.ts";
import { byId } from "../state.ts";
import { series } from "./words.ts";

// Letters that people think of as accented, but that Unicode does not decompose.
const PLAIN: Readonly<Record<string, string>> = { ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i", ς: "σ" };

/** The form in which two names are compared: without case, accents, odd spacing or curly apostrophes. */
export const comparable = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\u200b\ufeff]/g, "")
    .replace(/[ßøłđæœıς]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s+/g, " ")
    .trim();

export interface Named {
  readonly id: string;
  readonly name: string;
  /** What it was called at the ruling being revised. */
  readonly formerly?: string;
  /** It answers only to its whole name. */
  readonly isExact?: boolean;
}

export const comparableName = memo(comparable);

export const isSameName = (a: string, b: string): boolean => a === b || comparableName(a) === comparableName(b);

export function named<A extends { readonly name: string }>(items: readonly A[], name: string): A | undefined {
  const wanted = comparableName(name);
  return items.find((item) => comparableName(item.name) === wanted);
}

/** For things that have no id but their name. */
export const byName = <A extends { readonly name: string }>(items: readonly A[]): (A & Named)[] =>
  items.map((item) => ({ ...item, id: item.name }));

// These two are text, since as literals they would be parsed at every start, which takes half a millisecond each.
const SIGNS_AT_ENDS = String.raw`^[^\p{L}\p{N}]+|[^\p{L}\p{N})]+$`;
const INVISIBLE = String.raw`[\p{Default_Ignorable_Code_Point}\p{M}\p{C}\s\u2800]`;

const without = (pattern: string, name: string): string => name.replace(new RegExp(pattern, "gu"), "");

/** A name without what people leave off when they type it: an emoji or other signs before it, or "the". */
const bareName = memo((name) => {
  const whole = comparableName(name);
  return (/^[a-z\d].*[a-z\d]$/.test(whole) ? whole : without(SIGNS_AT_ENDS, whole)).replace(/^the /, "");
});

/** The things that these words could mean, and whether they spell the whole of a name. */
export function matching<A extends Named>(items: readonly A[], typed: string): { found: A[]; whole: boolean } {
  const wanted = comparable(typed);
  const exact =
    byId(items, typed) ??
    named(items, typed) ??
    items.find(({ formerly }) => formerly && comparable(formerly) === wanted);
  if (exact || wanted === "") return { found: exact ? [exact] : [], whole: exact !== undefined };
  const those = (fits: (name: string) => boolean): A[] => items.filter(({ name, isExact }) => !isExact && fits(name));
  const bare = those((name) => bareName(name) === wanted);
  if (bare.length) return { found: bare, whole: true };
  const begun = those((name) => comparableName(name).startsWith(wanted));
  // "orc2" is Orc 2.
  const isLoosely = (name: string): boolean =>
    bareName(name).startsWith(wanted) || bareName(name).replaceAll(" ", "") === wanted;
  return { found: begun.length ? begun : those(isLoosely), whole: false };
}

/** The words that stand for several casters. */
export const GROUPS = ["party", "foes", "all"] as const;

const UNKNOWN = {
  caster: "unknown-caster",
  Effect: "unknown-effect",
  skill: "unknown-skill",
  creature: "unknown-creature",
  encounter: "unknown-encounter",
  condition: "not-active",
  session: "unknown-session",
  seat: "unknown-seat",
  table: "unknown-table",
} as const;

/** Finds a thing by its id, its name or a unique prefix of its name. */
export function find<A extends Named>(items: readonly A[], typed: string, noun: keyof typeof UNKNOWN): Result<A> {
  const { found: candidates } = matching(items, typed);
  if (candidates[0] && candidates.length === 1) return E.right(candidates[0]);
  const names = (candidates.length ? candidates : items).map(({ name }) => name);
  if (candidates.length) return refuse("ambiguous-name", `"${typed}" could be ${series(names, "or")}.`);
  // A page names things by their ids, which mean nothing to its user.
  if (/^[\da-f]{10}$/.test(typed)) return refuse(UNKNOWN[noun], `That ${noun} is no longer there.`);
  return refuse(UNKNOWN[noun], `There is no ${noun} called "${typed}".${didYouMean(typed, names)}`);
}

/** Picks one of a fixed set of words, as forgivingly as a name. */
export function choose<A extends string>(choices: readonly A[], typed: string, what: string): Result<A> {
  const exact = choices.find((choice) => choice === typed);
  if (exact) return E.right(exact);
  const dashed = (words: string): string => comparable(words).replace(/[ _]/g, "-");
  const wanted = dashed(typed);
  const begun = choices.filter((choice) => wanted && dashed(choice).startsWith(wanted));
  const chosen = begun.find((choice) => dashed(choice) === wanted) ?? (begun.length === 1 ? begun[0] : undefined);
  if (chosen) return E.right(chosen);
  const hint = didYouMean(typed, choices) || (choices.length ? ` Use ${series(choices, "or", 20)}.` : "");
  return invalid(`"${typed}" is not ${what}.${hint}`);
}

/** The one of these names that the typed one is most likely a slip for, if any. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const wanted = comparable(typed).slice(0, 100);
  const letters = (word: string): string => [...word].sort().join("");
  let best: string | undefined;
  let least = Math.max(1, Math.floor(wanted.length / 2.5)) + 1;
  for (const name of names) {
    const other = comparableName(name);
    const gap = other.length === wanted.length && letters(other) === letters(wanted) ? 1 : distance(wanted, other);
    if (gap < least) [best, least] = [name, gap];
  }
  return best;
}

export function didYouMean(typed: string, names: readonly string[]): string {
  const wanted = comparable(typed);
  const hasSuchAWord = (name: string): boolean => nearest(wanted, comparableName(name).split(" ")) !== undefined;
  const meant = nearest(typed, names) ?? (wanted.length > 3 ? names.find(hasSuchAWord) : undefined);
  return meant === undefined ? "" : ` Did you mean ${meant}?`;
}

export function readName(typed: string): Result<string> {
  const name = typed.normalize().replace(/\s+/g, " ").trim();
  if (name.length > LIMITS.name) return invalid(`A name has at most ${LIMITS.name} characters.`);
  const shows = without(INVISIBLE, comparable(name)) !== "";
  return shows ? E.right(printable(name)) : invalid("A name cannot be empty.");
}
