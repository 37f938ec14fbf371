// The words after a cast's caster and Effect, in any order: `hard 62 -10 on orc, goblin 2`.

import type { Result } from "@castlog/core";
import { comparable, type Description, inputOf, invalid, matching, plainSigns } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { modOption } from "./options.ts";
import { castersOf, longest, type Names, namesAt, type Span } from "./spans.ts";

const keyOf = (value: string): string => comparable(value).replace(/,$/, "").replaceAll(" ", "-");

/** After `on goblin`, a small number may be meant for a Goblin 1, or for a Goblin 3 who has left. */
function isNumberedLike(names: Names, target: string, [last = "", next = ""]: readonly string[]): boolean {
  const [{ name = target } = {}] = matching(castersOf(names), target).found;
  const copies = castersOf(names).filter((other) => other.name.replace(/ \d+$/, "") === name).length;
  return copies > 1 && !last.endsWith(",") && /^[1-9]\d*$/.test(next) && Number(next) < copies + 8;
}

/** Gives the options that they stand for. */
export function optionsInCast(
  rules: Description,
  names: Names,
  words: readonly string[],
  isAutomatic = false,
): Result<[string, string][]> {
  const modifiers = modOption(rules).choices ?? [];
  const modifierAt = (rest: readonly string[]): Span | undefined =>
    longest(rest.slice(0, 3), (value) => modifiers.includes(keyOf(value)));
  const options: [string, string][] = [];
  const faces: string[] = [];
  let numbered: string | undefined;
  for (let i = 0; i < words.length;) {
    const word = plainSigns(words[i] ?? "").replace(/,$/, "");
    const modifier = modifierAt(words.slice(i));
    if (word.toLowerCase() === "on") {
      const { values, length } = namesAt(
        castersOf(names),
        words.slice(i + 1),
        (rest) => !modifierAt(rest) && rest[0] !== "on",
      );
      if (length === 0) return invalid('Say on whom, after "on".');
      options.push(...values.map((name): [string, string] => ["on", name]));
      i += length;
      if (isNumberedLike(names, values.at(-1) ?? "", words.slice(i))) numbered = `${values.at(-1)} ${words[i + 1]}`;
    } else if (modifier) {
      options.push(["mod", keyOf(modifier.value)]);
      i += modifier.length - 1;
    } else if (/^[+-]\d+%?$/.test(word)) options.push(["mod", word]);
    else if (/^\d/.test(word)) faces.push(word);
    else return invalid(`"${words[i]}" is not a roll or a modifier. If it is a target, put "on" before it.`);
    i++;
  }
  // A potion has no roll, so its number is the total of its dice.
  const die = inputOf(rules, isAutomatic ? "amount" : "cast");
  if (numbered && faces.length === 1)
    return invalid(
      `Nobody here is called "${numbered}". Leave the number out, or if it is the roll, put it before "on".`,
    );
  if (faces.length > 1 && die?.entry !== "d6")
    return invalid(
      `${faces.join(" and ")} could each be the roll. Give a modifier with its sign, like +${faces.at(-1)}.`,
    );
  return E.right(faces.length && die ? [...options, [die.flag, faces.join(",")]] : options);
}
