import {
  allById,
  byId,
  comparable,
  conditionsOf,
  find,
  knows,
  MarkOrFine,
  matching,
  nameOfActive,
  ROLLS,
  settingFields,
  skillsOf,
  withHouseRules,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { nameOf, quote, type Syntax, split } from "./line.ts";
import { expand } from "./short-forms.ts";
import { skillsAt } from "./spans.ts";
import type { Known } from "./verbs.ts";
import { verbsOf } from "./verbs.ts";

export interface Completion {
  /** The part of the line that a choice replaces. */
  readonly partial: string;
  /** Ready to insert: a name with spaces is quoted. */
  readonly choices: readonly string[];
  /** The command being written, once it is known. */
  readonly syntax?: Syntax;
}

export function complete(view: Known, typed: string, others: readonly Syntax[] = []): Completion {
  const inQuotes = typed.split('"').length % 2 === 0;
  const partial = inQuotes
    ? typed.slice(typed.lastIndexOf('"'))
    : (/(?:"[^"]*"|\S*)$/.exec(typed.slice(-200))?.[0] ?? "");
  const done = split(typed.slice(0, typed.length - partial.length));
  const syntaxes = [...verbsOf(withHouseRules(view.rules, view.state)), ...others];
  const [name = "", ...words] = expand(view, [...done, "…"]).slice(0, -1);
  const syntax = syntaxes.find((known) => nameOf(known) === name.toLowerCase());
  const all =
    done.length === 0
      ? [...namesFor(view, "CASTER"), ...ofWhoeverIsUp(view), ...syntaxes.map(nameOf)]
      : syntax
        ? candidates(view, syntax, words, partial)
        : [];
  // After a caster's name alone, a skill may come in place of an Effect.
  const [only] =
    done.length === 1 && name === "cast" && done[0] !== name ? matching(view.state.casters, done[0] ?? "").found : [];
  const skills = only?.skills?.map((skill) => skill.name) ?? [];
  const wanted = comparable(partial.replaceAll('"', ""));
  return {
    partial,
    syntax,
    choices: [...all, ...skills].filter((choice) => comparable(choice).startsWith(wanted)).map(quote),
  };
}

function candidates(
  view: Known,
  { usage, options = [] }: Syntax,
  words: readonly string[],
  partial: string,
): readonly string[] {
  const optionFor = (word: string | undefined): (typeof options)[number] | undefined =>
    options.find(({ flag }) => `--${flag}` === word);
  if (partial.startsWith("-")) return options.map(({ flag }) => `--${flag}`);
  const open = optionFor(words.at(-1));
  if (open?.value) return open.choices ?? namesFor(view, open.value);
  const args = words.filter((word, i) => !word.startsWith("--") && !optionFor(words[i - 1])?.value);
  const slots = usage.split(" ").slice(1);
  const repeated = usage.endsWith("]...") ? slots[args.length % 2] : usage.includes("...") ? slots.at(-1) : undefined;
  const slot = (slots[args.length] ?? repeated ?? "").replace(/[[\].]/g, "");
  const isOwn = ["EFFECT", "SKILL", "CONDITION"].includes(slot) && slots[0] === "CASTER";
  const caster = isOwn ? find(view.state.casters, args[0] ?? "", "caster") : undefined;
  if (!caster || E.isLeft(caster)) return namesFor(view, slot);
  if (slot === "SKILL") return skillsOf(view.rules, caster.right).map(({ name }) => name);
  if (slot === "CONDITION")
    return [...new Set(conditionsOf(view.state, caster.right.id).map((active) => nameOfActive(view.state, active)))];
  const learning = usage.startsWith("learn");
  return view.state.effects.filter(({ id }) => knows(caster.right, id) !== learning).map(({ name }) => name);
}

/** In a fight, a line may start with an Effect or a skill of the caster who is up. */
function ofWhoeverIsUp({ state }: Known): string[] {
  const { learned = [], skills = [] } = byId(state.casters, state.fight?.turn) ?? {};
  return [
    ...allById(
      state.effects,
      learned.map(({ effect }) => effect),
    ),
    ...skills,
  ].map(({ name }) => name);
}

function namesFor({ rules, state }: Known, slot: string): readonly string[] {
  if (slot === "CASTER") return [...state.casters, ...state.masked].map(({ name }) => name);
  if (slot === "EFFECT") return state.effects.map(({ name }) => name);
  if (slot === "SKILL") return [...ROLLS, ...skillsAt(state).map(({ name }) => name)];
  if (slot === "CREATURE") return state.creatures?.map(({ name }) => name) ?? [];
  if (slot === "ENCOUNTER") return state.encounters?.map(({ name }) => name) ?? [];
  if (slot === "KEY") return settingFields(rules).map(({ key }) => key);
  return slot === "MARK" ? MarkOrFine.choices : [];
}
