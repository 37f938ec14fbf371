import type { Ruleset } from "@castlog/core";
import {
  type Answer,
  CONDITION,
  casterFields,
  type Description,
  effectFields,
  type Field,
  type Fields,
  HOUR,
  NAME,
  printDuration,
  printField,
  type Step,
  series,
  stepsOf,
} from "@castlog/core";
import type { OpenRequest } from "../commits/head.ts";
import type { Request, Wish } from "../commits/wish.ts";
import { hasNumbers } from "../commits/wish.ts";
import { printExcerpt, printGist } from "./narration.ts";
import { printLearning, printTwists } from "./parts.ts";

const span = (hours: number): string => printDuration(Math.round(hours * HOUR));

function printFields(known: readonly Field[], given: Fields = {}): string {
  const parts = known.flatMap((field) => {
    const value = given[field.key];
    if (value === undefined) return [];
    if (field.kind === "switch") return `${value ? "" : "not "}${field.label}`;
    return `${field.label} ${printField(field, value)}`;
  });
  return parts.join(", ");
}

const inBrackets = (words: string): string => words && ` (${words})`;

function printStep(rules: Description, step: Step, name: (id: string) => string): string {
  switch (step.type) {
    case "adjust":
      return `change ${name(step.caster)}: ${printFields([NAME, ...casterFields(rules)], step.fields)}`;
    case "learn":
    case "forget": {
      const how = "fields" in step ? printLearning(rules, step.fields).join(", ") : "";
      return `let ${name(step.caster)} ${step.type} ${series(step.effects.map(name))}${inBrackets(how)}`;
    }
    case "effect":
      return `invent ${step.name}${inBrackets(printFields(effectFields(rules), step.fields))}`;
    case "cast":
      return `cast ${name(step.effect)}${step.on ? ` on ${series(step.on.map(name))}` : ""}`;
    case "damage":
      return `deal ${series(step.hits.map((hit) => `${hit.dice ?? hit.amount} damage to ${name(hit.caster)}`))}`;
    case "heal":
      return `heal ${series([step.caster, ...(step.others ?? [])].map(name))} by ${step.dice ?? step.amount} (${step.kind})`;
    case "condition":
      return `put ${step.name} on ${series(step.casters.map(name))}${inBrackets(printFields(CONDITION.fields, step.fields))}`;
    case "end":
      return `end ${name(step.condition)} on ${name(step.caster)}`;
    case "mark":
      return `mark ${series([step.caster, ...(step.others ?? [])].map(name))} as ${step.mark}`;
    default:
      return step.type;
  }
}

function printAnswerWish(rules: Ruleset, wish: Wish & { type: "answer" }, ruling: string): string {
  const result = wish.result ? `: ${printExcerpt(rules, wish.result).replace(/\.$/, "")}` : "";
  const why = hasNumbers(wish.answer) ? "" : ", which changes later play";
  return `accept ${printAnswer(wish.answer)} for ${ruling}${why}${result}`;
}

/** Its targets are given by name. */
export function printAnswer(answer: Answer): string {
  const { faces, text = "the app's roll", mp } = answer;
  return (faces?.join(",") ?? text) + printTwists(answer, (name) => name) + (mp ? ` (${mp} MP)` : "");
}

/** It follows "Mira asks to". */
export function printWish(rules: Ruleset, wish: Wish): string {
  if (wish.type === "words") return wish.words;
  if (wish.type === "rest") {
    const apart = wish.woken.map(({ caster, hours }) => `, ${caster} ${span(hours)}`).join("");
    return `let ${wish.casters ? series(wish.casters) : "the party"} rest ${span(wish.hours)}${apart}`;
  }
  if (wish.type === "change") {
    const name = (id: string): string => (Object.hasOwn(wish.names, id) && wish.names[id]) || id;
    return series(stepsOf<Step>(wish.command).map((step) => printStep(rules.description, step, name)));
  }
  const ruling = `"${wish.ruling ? printGist(rules, wish.ruling) : "a ruling"}"`;
  return wish.type === "answer"
    ? printAnswerWish(rules, wish, ruling)
    : `${wish.type} ${wish.ofAnswer ? "the answer to " : ""}${ruling}`;
}

export const requestInWords = (rules: Ruleset, { wish, ...open }: OpenRequest): Request => ({
  ...open,
  text: printWish(rules, wish),
  prompt: wish.type === "answer" ? wish.prompt : undefined,
});
