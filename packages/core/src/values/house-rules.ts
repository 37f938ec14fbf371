// The values of two settings: a table's own modifiers, and a condition in a few words.

import * as E from "fp-ts/lib/Either.js";
import type { Result } from "../data/fault.ts";
import { each, ifGiven, invalid, merged } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { signed } from "../dice/notation.ts";
import type { Value } from "../state.ts";
import type { Duration } from "./duration.ts";
import { parseLasting } from "./duration.ts";
import { comparable, readName } from "./names.ts";
import { plainSigns, readNumber } from "./numbers.ts";

/** `Cover -20, High ground +10` gives `cover -20` and `high-ground +10`. */
export function readOwnModifiers(typed: string): Result<readonly string[]> {
  const parts = plainSigns(typed)
    .split(/[,;\n]/)
    .filter((part) => part.trim());
  if (parts.length > LIMITS.skills) return invalid(`A table has at most ${LIMITS.skills} modifiers of its own.`);
  const keys = new Set<string>();
  return each(parts, (part) => {
    const [, name, value] = /^([^\d=:+-][^=:]{0,59}?)[ =:]+([+-]?\d+)%?$/.exec(part.trim()) ?? [];
    if (name === undefined)
      return invalid(`"${part.trim()}" is not a modifier. Give its name and its number, like Cover -20.`);
    const key = comparable(name).replace(/[ _]+/g, "-");
    if (keys.size === keys.add(key).size) return invalid(`The modifier ${name} is given twice.`);
    const print = (number: number): string => `${key} ${signed(number)}`;
    return E.map(print)(readNumber(value, name, -LIMITS.number));
  });
}

export const ownModifiersIn = (list: Value | undefined): { key: string; value: number }[] =>
  (Array.isArray(list) ? list : []).map((one: string) => {
    const [key = "", value] = one.split(" ");
    return { key, value: Number(value) };
  });

/** `Dazed -2 for 3r`: a name, and then any bonus and any time. */
export function parseCondition(typed: string): Result<{ name: string; bonus?: number; lasts?: Duration }> {
  const words = plainSigns(typed).trim().slice(0, LIMITS.text);
  const parts = words.split(/\s+/).slice(0, 20);
  const at = parts.findIndex(
    (word, i) => i > 0 && /^(\d|for$|until$|d\d)/i.test(word) && E.isRight(parseLasting(parts.slice(i).join(" "))),
  );
  const [head, time] = at < 0 ? [words] : [parts.slice(0, at).join(" ").replace(/,$/, ""), parts.slice(at).join(" ")];
  const [, name = head, bonus] = /^(.*?),? ([+-]\d+)$/.exec(head) ?? [];
  if (/(^| )[+-]\d+( |$)| for \d/.test(name))
    return invalid(
      `"${words}" is not a condition. Give its name, then any bonus, then any time, like Dazed -2 for 3r.`,
    );
  return merged(
    {},
    {
      name: readName(name),
      bonus: ifGiven(bonus, (given) => readNumber(given, "A bonus", -LIMITS.number)),
      lasts: ifGiven(time, (given) => E.map((lasts: Duration | null) => lasts ?? undefined)(parseLasting(given))),
    },
  );
}
