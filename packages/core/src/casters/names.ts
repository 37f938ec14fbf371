import { distance } from "fastest-levenshtein";
import * as E from "fp-ts/lib/Either.js";
import { invalid, type Result, refuse } from "../data/fault.ts";
import { memo } from "../data/memo.ts";
import { byId } from "./state.ts";

// Letters that people think of as accented, but that Unicode does not decompose.
const PLAIN: Readonly<Record<string, string>> = { ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i", ς: "σ" };

/** The form in which two names are compared: without case, accents, odd spacing or curly apostrophes. */
export const plain = (name: string): string =>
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
}

const plainName = memo(plain);

export function named<A extends Named>(items: readonly A[], name: string): A | undefined {
  const wanted = plainName(name);
  return items.find((item) => plainName(item.name) === wanted);
}

/** Finds a thing by its id, its name or a unique prefix of its name. */
export function find<A extends Named>(items: readonly A[], typed: string, noun: string): Result<A> {
  const exact =
    byId(items, typed) ??
    named(items, typed) ??
    items.find(({ formerly }) => formerly && plain(formerly) === plain(typed));
  if (exact) return E.right(exact);
  const prefix = plain(typed);
  const begun = prefix ? items.filter((item) => plainName(item.name).startsWith(prefix)) : [];
  // "orc2" is Orc 2.
  const candidates = begun.length ? begun : items.filter((item) => plainName(item.name).replaceAll(" ", "") === prefix);
  if (candidates[0] && candidates.length === 1) return E.right(candidates[0]);
  const names = (candidates.length ? candidates : items).map(({ name }) => name);
  if (candidates.length) return refuse("ambiguous-name", `"${typed}" could be ${series(names, "or")}.`);
  return refuse(`unknown-${noun.toLowerCase()}`, `There is no ${noun} called "${typed}".${didYouMean(typed, names)}`);
}

/** Picks one of a fixed set of words, as forgivingly as a name. */
export function choose<A extends string>(choices: readonly A[], typed: string, what: string): Result<A> {
  const exact = choices.find((choice) => choice === typed);
  if (exact) return E.right(exact);
  const wanted = plain(typed).replace(/[ _]/g, "-");
  const begun = choices.filter((choice) => wanted && plain(choice).startsWith(wanted));
  const chosen = begun.find((choice) => plain(choice) === wanted) ?? (begun.length === 1 ? begun[0] : undefined);
  if (chosen) return E.right(chosen);
  const hint = didYouMean(typed, choices) || (choices.length ? ` Use ${series(choices, "or", 20)}.` : "");
  return invalid(`"${typed}" is not ${what}.${hint}`);
}

export function didYouMean(typed: string, names: readonly string[]): string {
  const wanted = plain(typed).slice(0, 100);
  const letters = (word: string): string => [...word].sort().join("");
  const gap = (name: string): number => (letters(name) === letters(wanted) ? 1 : distance(wanted, name));
  const [best] = names.map((name) => ({ name, gap: gap(plain(name)) })).sort((a, b) => a.gap - b.gap);
  return best && best.gap <= Math.max(1, Math.floor(wanted.length / 2.5)) ? ` Did you mean ${best.name}?` : "";
}

export function series(words: readonly string[], conjunction = "and", most = 8): string {
  const shown = words.length > most ? [...words.slice(0, most - 1), `${words.length - most + 1} more`] : words;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}` : shown.join("");
}

export const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function readName(typed: string): Result<string> {
  const name = typed.normalize().replace(/\s+/g, " ").trim();
  return plain(name) ? E.right(name) : invalid("A name cannot be empty.");
}
