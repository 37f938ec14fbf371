import type { Ruleset } from "@castlog/core";
import { EMPTY, HOUR, printDuration, series } from "@castlog/core";
import type { OpenRequest } from "../commits/head.ts";
import type { Request, Wish } from "../commits/wish.ts";
import { printGist, reportOf } from "./narration.ts";
import { printTwists } from "./parts.ts";
import { sentenceOf } from "./report.ts";

const span = (hours: number): string => printDuration(Math.round(hours * HOUR));

/** It follows "Mira asks to". */
function printWish(rules: Ruleset, wish: Wish): string {
  if (wish.type === "words") return wish.words;
  if (wish.type === "rest") {
    const apart = wish.woken.map(({ caster, hours }) => `, ${caster} ${span(hours)}`).join("");
    return `let ${wish.casters ? series(wish.casters) : "the party"} rest ${span(wish.hours)}${apart}`;
  }
  const ruling = `"${wish.ruling ? printGist(rules, wish.ruling) : "a ruling"}"`;
  if (wish.type !== "answer") return `${wish.type} ${wish.ofAnswer ? "the answer to " : ""}${ruling}`;
  const { faces, text = "the app's roll" } = wish.answer;
  const { before = EMPTY, events, names } = wish.result ?? {};
  const result = events ? `: ${sentenceOf(reportOf(rules, before, events, names)).replace(/\.$/, "")}` : "";
  const { mp } = wish.answer;
  const numbers = printTwists(wish.answer, (name) => name) + (mp ? ` (${mp} MP)` : "");
  return `accept ${faces?.join(",") ?? text}${numbers} for ${ruling}${numbers ? "" : ", which changes later play"}${result}`;
}

export const requestInWords = (rules: Ruleset, { wish, ...open }: OpenRequest): Request => ({
  ...open,
  text: printWish(rules, wish),
});
