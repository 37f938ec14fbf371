// What the command bar makes of a line.

import type { Result } from "@castlog/core";
import { byId, type CasterId, type Fault, fault, knows, matching, named, roundOf } from "@castlog/core";
import { type Known, parseOrder, printFault, split, withWhoeverIsUp } from "@castlog/grammar";
import type { Entry, Order, OrderCommand } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { lastCheckFields } from "../../table/check-fields.ts";
import { wordsOf } from "../../table/refusals.ts";
import { needsTarget } from "../../table/rolling.ts";
import { usualConditions } from "./usual-conditions.ts";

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
    help: "Type mira -7 for damage, mira +5 to heal, mira bolt 62 on orc to cast, or orc prone for a condition. Tab completes.",
  }),
);

/** `orc prone` reads as a cast. Where the book has no such Effect, it is one of the usual conditions. */
function asCondition({ state }: Known, command: OrderCommand, entries: readonly Entry[]): OrderCommand | undefined {
  if (command.type !== "cast" || matching(state.effects, command.effect).found.length > 0) return undefined;
  const usual = named(usualConditions(entries, roundOf(state)), command.effect);
  return usual && { type: "condition", casters: [command.caster], ...usual };
}

/** A line may leave out what the panel's forms offer from the latest rulings, which are newest first. */
export function readLine(view: Known, line: string, entries: readonly Entry[]): Result<Order> {
  const words = split(line);
  const elsewhere = ELSEWHERE.get(words[0] ?? "");
  const filled = (command: OrderCommand): OrderCommand =>
    command.type === "check"
      ? { ...command, fields: { ...lastCheckFields(view.rules, entries), ...command.fields } }
      : (asCondition(view, command, entries) ?? command);
  return pipe(
    parseOrder(view, withWhoeverIsUp(view, words)),
    E.bimap(
      (why) => (elsewhere ? fault("invalid", elsewhere) : why),
      (order) => ({ ...order, command: filled(order.command) }),
    ),
  );
}

export const withTurnOf = ({ rules, state }: Known, turn: CasterId | undefined): Known => ({
  rules,
  state: state.fight && turn !== state.fight.turn ? { ...state, fight: { ...state.fight, turn } } : state,
});

export function isAtNobody({ state }: Known, { command }: Order): boolean {
  if (command.type !== "cast" || command.on?.length || command.amounts?.length) return false;
  const [caster] = matching(state.casters, command.caster).found;
  return matching(state.effects, command.effect).found.some(
    (effect) => caster && knows(caster, effect.id) && needsTarget(effect),
  );
}

/** An option that is missing from a line is named as it would be typed. All else is in the page's words. */
export const wordsForLine = (refusal: Fault): string =>
  refusal.fix?.type === "give" || refusal.fix?.type === "raise" ? printFault(refusal) : wordsOf(refusal, true);

/** A line that works at this table, to show how one is written. */
export function exampleLine({ rules, state }: Known): string {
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
