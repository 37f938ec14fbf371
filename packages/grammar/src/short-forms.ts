// Lines that leave out their command, such as `mira -7`.

import type { Named } from "@castlog/core";
import { allById, byName, type Caster, matching, plainSigns, readHours, skillsOf } from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { GROUP_NAMES, longest } from "./spans.ts";
import type { Known } from "./verbs.ts";
import { verbNamed, verbsOf } from "./verbs.ts";

/** Which of `cast` and `check` the words after this caster's name could be meant for, the likelier first. */
export function rollsMeant({ rules, state }: Known, caster: Caster | undefined, words: readonly string[]): string[] {
  if (!caster || !rules.check) return ["cast"];
  // A name that is spelt out counts for more than one that is begun, and a longer one for more than a shorter.
  const fit = (things: readonly Named[]): number => {
    const whole = longest(words, (value) => matching(things, value).whole);
    return whole
      ? whole.length + 0.5
      : (longest(words, (value) => matching(things, value).found.length > 0)?.length ?? 0);
  };
  const effect = fit(
    allById(
      state.effects,
      caster.learned.map((known) => known.effect),
    ),
  );
  // Magic and Mind are everyone's, so they give way to any Effect.
  const skill = fit(byName(effect ? (caster.skills ?? []) : skillsOf(rules, caster)));
  const isInBook = effect === 0 && fit(state.effects) > skill;
  return skill === 0 || effect > skill || isInBook ? ["cast"] : skill > effect ? ["check"] : ["cast", "check"];
}

/** `mira -7` is damage, `mira +5` healing by magic, `mira bolt 62` a cast, and `tom sword 37` a check. */
export function shortForms(view: Known, words: readonly string[]): (readonly string[])[] {
  const { state } = view;
  const caster = longest(
    words.slice(0, -1),
    (value) => matching([...state.casters, ...GROUP_NAMES], value).found.length > 0,
  );
  if (!caster) return [];
  const rest = words.slice(caster.length);
  const [, sign, amount = ""] = /^([+-])([\dd].*|)$/i.exec(plainSigns(rest[0] ?? "")) ?? [];
  if (!sign)
    return rollsMeant(view, matching(state.casters, caster.value).found[0], rest).map((verb) => [verb, ...words]);
  const amounts = [caster.value, ...(amount ? [amount] : []), ...rest.slice(1)];
  if (sign === "+")
    return [["heal", ...amounts, ...(rest.some((word) => word.startsWith("--kind")) ? [] : ["--kind", "magic"])]];
  // In `mira -7 orc -3` each hit has its sign. One that follows dice belongs to them.
  const isHit = (word: string, i: number): boolean =>
    /^-\d/.test(plainSigns(word)) && !/[dwk][\d%]/i.test(amounts[i - 1] ?? "");
  return [["damage", ...amounts.map((word, i) => (isHit(word, i) ? word.slice(1) : word))]];
}

/** `rest 8` takes hours. */
export function withHours(words: readonly string[]): readonly string[] {
  const [name = "", ...rest] = words;
  const hours = words.includes("--hours") ? undefined : longest(rest, (value) => E.isRight(readHours(value)));
  return name.toLowerCase() === "rest" && hours ? [name, "--hours", hours.value, ...rest.slice(hours.length)] : words;
}

/** The line in its long form, for completion. It does not ask whether the rest of the line makes sense. */
export const expand = (view: Known, words: readonly string[]): readonly string[] =>
  verbNamed(verbsOf(view.rules), words[0]) ? withHours(words) : (shortForms(view, words)[0] ?? words);
