// What the command bar makes of a line.

import type { Result } from "@castlog/core";
import { byId, type Fault, fault } from "@castlog/core";
import { parseOrder, printFault, split, withWhoeverIsUp } from "@castlog/grammar";
import type { Order, View } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { wordsOf } from "../../table/refusals.ts";

/** The terminal's commands that give no ruling, and where the page has each. */
const ELSEWHERE = new Map(
  Object.entries({
    state: "The roster shows the table as it stands, and Replay as it stood.",
    log: "The log is beside the roster, with a search.",
    why: 'Select the caster. "Why this HP?" and "Why this MP?" are in the menu beside their name.',
    odds: "Select the caster. Each Effect and skill shows its odds.",
    effects: "The Effects are under Book.",
    bestiary: "The creatures and the encounters are under Bestiary.",
    sheet: 'Select the caster. "Sheet" is in the menu beside their name.',
    settings: "The settings are under Settings.",
    invite: "Invite players under Seats.",
    import: "Import under Book, or drop the file on this page.",
    export: "Export under Replay.",
  }),
);

export function readLine(view: Pick<View, "rules" | "state">, line: string): Result<Order> {
  const words = split(line);
  const elsewhere = ELSEWHERE.get(words[0] ?? "");
  return E.mapLeft((why: Fault) => (elsewhere ? fault("invalid", elsewhere) : why))(
    parseOrder(view, withWhoeverIsUp(view, words)),
  );
}

/** An option that is missing from a line is named as it would be typed. All else is in the page's words. */
export const wordsForLine = (refusal: Fault): string =>
  refusal.fix?.type === "give" || refusal.fix?.type === "raise" ? printFault(refusal) : wordsOf(refusal, true);

/** A line that works at this table, to show how one is written. */
export function exampleLine({ rules, state }: Pick<View, "rules" | "state">): string {
  const first = (name: string): string => name.toLowerCase().split(" ")[0] ?? "";
  const up = byId(state.casters, state.fight?.turn);
  const caster = up ?? state.casters.find(({ learned }) => learned.length);
  const what = byId(state.effects, caster?.learned[0]?.effect)?.name ?? caster?.skills?.[0]?.name;
  if (!caster || !what) return state.casters[0] ? `${first(state.casters[0].name)} -7` : rules.examples.add;
  const foe = state.casters.find((other) => other.foe !== caster.foe && other.visibility !== "hidden");
  return [!up && first(caster.name), first(what), rules.examples.roll.split(" ").at(-1), foe && `on ${first(foe.name)}`]
    .filter(Boolean)
    .join(" ");
}
