// Fits a line's arguments to the slots of its usage, such as `learn CASTER EFFECT...`, by looking at the table.
//
// Every way of grouping the words has a cost: nothing where each name is spelt out whole, more where it is only begun,
// and most where it is unknown. The cheapest wins, and of equals the one with the longer name first. An unknown name is
// still a way, so that the table can say what is wrong with it.

import type { Result } from "@castlog/core";
import { invalid, knows, matching, type Named } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { type Line, quote, type Syntax, scan } from "./line.ts";
import {
  apart,
  castersOf,
  isAmount,
  LONGEST_VALUE,
  type Names,
  NO_NAMES,
  skillsAt,
  takingFor,
  withoutComma,
} from "./spans.ts";

const COSTS = { begun: 1, unlearned: 2, several: 5, unknown: 50 };

/** Beyond this many words, as from a script, each word is one argument. */
const MOST_WORDS = 100;

export interface Reading {
  readonly args: readonly string[];
  readonly cost: number;
  /** Another grouping that is just as good. */
  readonly rival?: readonly string[];
}

export const isKnown = ({ cost }: Reading): boolean => cost < COSTS.unknown;

interface Slot {
  readonly kind: string;
  readonly optional: boolean;
  /** The slot that follows. One that repeats leads back. */
  readonly next: number;
}

function slotsOf(usage: string): Slot[] {
  const words = usage.split(" ").slice(1);
  return words.flatMap((word, i): Slot[] => {
    const kind = word.replace(/[[\].]/g, "");
    if (word.endsWith("]...")) return [{ kind, optional: false, next: i - 1 }];
    const slot = { kind, optional: word.startsWith("["), next: i + 1 };
    return word.includes("...") ? [slot, { ...slot, optional: true }] : [slot];
  });
}

export interface Fitting {
  readonly usage: string;
  readonly line: Line;
  readonly names: Names;
  /** Whether these words, which are left when the slots are filled, make sense to the command. */
  readonly takesRest?: (words: readonly string[]) => boolean;
}

function nameCost(things: readonly Named[], value: string, isOneWord: boolean): number | undefined {
  const { found, whole } = matching(things, value);
  if (found.length === 0) return isOneWord ? COSTS.unknown : undefined;
  return found.length > 1 ? COSTS.several : whole ? 0 : COSTS.begun;
}

/** The cheapest reading, if there is any. */
export function fit({ usage, line, names, takesRest }: Fitting): Reading | undefined {
  const slots = slotsOf(usage);
  const casters = castersOf(names);
  const isList = /(CASTER|EFFECT|CREATURE)\.\.\./.test(usage);
  const things: Readonly<Record<string, readonly Named[]>> = {
    CASTER: casters,
    EFFECT: names.effects,
    CREATURE: [...(names.creatures ?? []), ...(usage.startsWith("bring") ? (names.encounters ?? []) : [])],
    ENCOUNTER: names.encounters ?? [],
    ...(usage.includes("SKILL") && { SKILL: skillsAt(names) }),
  };
  const all = [...casters, ...names.effects];
  const words =
    isList && line.breaks.size === 0
      ? line.args.flatMap((word) => (word.includes("=") ? word : apart(all, word)))
      : line.args;
  const isFreeText = ({ kind }: Slot): boolean =>
    ["TEXT", "NAME", "TIME", "FACES", "SEAT", "VALUE", "DICE", "CONDITION"].includes(kind);

  function costOf(slot: Slot, value: string, length: number): number | undefined {
    const known = things[slot.kind];
    // A bare number, or one of the skills that a ruleset gives everyone, is not among those known.
    if (known && slot.kind === "SKILL")
      return nameCost(known, value, false) ?? (length === 1 ? COSTS.several : undefined);
    if (known)
      return nameCost(
        known,
        value.replace(/(?<=.)=[^= ]*$/, (given) => (/(CASTER|CREATURE)\.\.\./.test(usage) ? "" : given)),
        length === 1,
      );
    if (slot.kind === "AMOUNT") return isAmount(value) ? 0 : length === 1 ? COSTS.unknown : undefined;
    return length === 1 || isFreeText(slot) ? 0 : undefined;
  }

  const best = new Map<number, Reading | undefined>();
  function from(index: number, at: number): Reading | undefined {
    const key = at * (slots.length + 1) + index;
    if (!best.has(key)) best.set(key, search(index, at));
    return best.get(key);
  }

  function search(index: number, at: number): Reading | undefined {
    const slot = slots[index];
    if (at === words.length) return !slot || slot.optional ? { args: [], cost: 0 } : undefined;
    if (!slot) return takesRest && { args: words.slice(at), cost: takesRest(words.slice(at)) ? 0 : COSTS.unknown };
    const known = things[slot.kind];
    if (
      isList &&
      known &&
      slot.optional &&
      at > 0 &&
      /^(and|&|,)$/i.test(words[at] ?? "") &&
      !matching(known, words[at] ?? "").whole
    )
      return from(index, at + 1);
    let found: Reading | undefined;
    const room = isFreeText(slot) ? words.length - at : LONGEST_VALUE;
    for (let length = 1; length <= room && at + length <= words.length; length++) {
      if (length > 1 && line.breaks.has(at + length - 1)) break;
      const spelt = words.slice(at, at + length).join(" ");
      const value = known ? withoutComma(known, spelt) : spelt;
      const own = costOf(slot, value, length);
      const rest = own === undefined ? undefined : from(slot.next, at + length);
      if (own === undefined || !rest) continue;
      const args = [value, ...rest.args];
      const isCrowded = isList && isFreeText(slot) && length > 1 && rest.cost > 0;
      const cost = own + rest.cost + unlearnedCost(slot, value) + (isCrowded ? COSTS.unknown * length : 0);
      const isTie = cost === 0 && found?.cost === 0 && !slots.some(isFreeText);
      // In `encounter Ambush Goblin Shaman`, the name is no longer than it has to be.
      const isOutdone = cost === found?.cost && isList && isFreeText(slot);
      if (!found || (cost <= found.cost && !isOutdone))
        found = { args, cost, rival: isTie ? found?.args : rest.rival && [value, ...rest.rival] };
    }
    return found;
  }

  /** Of two Effects that the words could spell, one that somebody knows is the likelier to be cast. */
  function unlearnedCost({ kind }: Slot, value: string): number {
    const [effect] = kind === "EFFECT" && takesRest ? matching(names.effects, value).found : [];
    return effect && !names.casters.some((caster) => knows(caster, effect.id)) ? COSTS.unlearned : 0;
  }

  return from(0, 0);
}

const neededBy = (usage: string): string[] =>
  usage
    .split(" ")
    .slice(1)
    .filter((slot) => !/[[\]]/.test(slot));

export const scanFor = ({ usage, options = [] }: Syntax, words: readonly string[], names: Names): Result<Line> =>
  scan(words, options, false, takingFor(names, neededBy(usage).length, /\.\.\.|^(cast|use|check|invent) /.test(usage)));

/** The line with one argument for each slot. Where the words fit in no way, it says which is missing or left over. */
export function fitted({ usage, example, options = [] }: Syntax, fitting: Omit<Fitting, "usage">): Result<Line> {
  const { line } = fitting;
  const reading = line.args.length > MOST_WORDS ? undefined : fit({ usage, ...fitting });
  if (reading?.rival) {
    const [one, other] = [reading.args, reading.rival].map((args) => args.map(quote).join(" "));
    return invalid(
      `That could mean ${one}, or ${other}. Write the first as shown, or the second with a comma after the shorter name.`,
    );
  }
  // In `add Wolf foe` or `effect Zap 2d6`, the last word is more likely an option that lacks its dashes.
  const name = usage.includes("NAME") && !usage.includes("...") ? reading?.args.at(-1) : undefined;
  const isOption = (word: string): boolean =>
    options.some(({ flag }) => flag === word) || (isAmount(word) && /\D/.test(word));
  const stray = name && !line.args.includes(name) ? name.split(" ").slice(1).find(isOption) : undefined;
  if (stray)
    return invalid(
      `If the name is all of "${name}", put it in quotes. Otherwise ${stray} needs an option, with two dashes.`,
    );
  if (reading) return E.right(line.with(reading.args));
  const slots = usage.split(" ").length - 1;
  const missing = neededBy(usage)[line.args.length];
  if (missing) return invalid(`${missing.replace("...", "")} is missing: ${usage}. For example: ${example}`);
  if (line.args.length > slots && !usage.includes("..."))
    return invalid(`"${line.args.at(-1)}" is one word too many for ${usage}. Put a name with spaces in "quotes".`);
  return E.right(line);
}

/** Reads the words after a command's name. With the table's `names`, one with spaces needs no quotes. */
export const parseLine = (syntax: Syntax, words: readonly string[], names = NO_NAMES): Result<Line> =>
  E.flatMap(scanFor(syntax, words, names), (line) => fitted(syntax, { line, names }));
