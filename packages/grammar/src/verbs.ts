// Every command that gives a table an order, in groups.

import type { Description } from "@castlog/core";
import type { View } from "@castlog/protocol";
import { bestiary, FIGHTING } from "./fighting.ts";
import type { Option } from "./line.ts";
import { nameOf } from "./line.ts";
import { playing } from "./playing.ts";
import { preparing } from "./preparing.ts";
import { revising } from "./revising.ts";
import { TELLING } from "./telling.ts";
import type { Verb } from "./verb.ts";
import { flag, valued } from "./verb.ts";

const REVISION: readonly Option[] = [
  valued("reason", "TEXT", "Why, for the log. Players read it only on an open caster's cast"),
  valued("keep", "N", "Waive the cost of cast N, so that it does not lapse", true),
  flag("yes", "Commit a revision without asking"),
  valued("confirm", "TOKEN", "Commit only if the result is still that of this preview"),
  flag("dry-run", "Only preview"),
];

const PLACING: readonly Option[] = [
  flag("secret", "Players are not told of it, though they see an open caster's numbers change"),
  valued("share", "CASTER", "Keep it secret, but show it to this seat, or to this caster's", true),
  valued("before", "N", "Insert it before ruling N, as a revision"),
];

export interface Group {
  readonly title: string;
  readonly verbs: readonly Verb[];
}

export function grammar(rules: Description): Group[] {
  const group = (title: string, verbs: readonly Verb[], common: readonly Option[]): Group => ({
    title,
    verbs: verbs.map((verb) => ({
      ...verb,
      options: [...(verb.options ?? []), ...(verb.revises ? REVISION : common)],
    })),
  });
  return [
    group("Prepare", preparing(rules), [...PLACING, ...REVISION]),
    group("Bestiary", bestiary(rules), [...PLACING, ...REVISION]),
    group("Play", playing(rules), [...PLACING, ...REVISION]),
    group("Fight", FIGHTING, [...PLACING, ...REVISION]),
    group("Tell", TELLING, []),
    group("Correct", revising(rules), REVISION),
  ];
}

/** A command bar asks for them several times at every key. */
const knownVerbs = new WeakMap<Description, readonly Verb[]>();

export function verbsOf(rules: Description): readonly Verb[] {
  const all = knownVerbs.get(rules) ?? grammar(rules).flatMap(({ verbs }) => verbs);
  knownVerbs.set(rules, all);
  return all;
}

export type Known = Pick<View, "rules" | "state">;

export const verbNamed = (verbs: readonly Verb[], name = ""): Verb | undefined =>
  verbs.find((verb) => nameOf(verb) === name.toLowerCase());
