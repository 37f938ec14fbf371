// Odds come from the rules themselves: the command is judged with every die withheld, and the ruleset weighs the rolls
// that it then waits for. So asking consumes and reveals no die.

import type { Result, Ruleset } from "@castlog/core";
import {
  byId,
  type Card,
  type Command,
  capital,
  consenting,
  decide,
  declaredIn,
  type Event,
  type Fault,
  inputOf,
  invalid,
  isEvent,
  isShared,
  type Pending,
  type Remedy,
  refuse,
  type State,
  type Step,
  sum,
  withAnswers,
} from "@castlog/core";
import type { Params, Results } from "@castlog/protocol";
import { hasOdds, nameIn, promptOf, tellRuling } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { fileDice } from "../orders/entered.ts";
import { resolve } from "../orders/resolve.ts";

type Odds = Results["odds"];

const WITHHELD = { seed: "", withheld: true };

function weigh(rules: Ruleset, state: State, awaited: Omit<Pending, "ruling">): Odds["rolls"] {
  const { caster, kind, terms } = awaited;
  const outcomes = inputOf(rules.description, kind)?.outcomes;
  const chances = rules.chances(kind, terms).map((chance) => {
    const { label = capital(chance.outcome.replace("-", " ")), tone } =
      outcomes?.find(({ key }) => key === chance.outcome) ?? {};
    return { ...chance, label, tone };
  });
  const text = promptOf(rules.description, state, awaited);
  return chances.length ? [{ caster: nameIn(state, caster) ?? "", kind, text, chances }] : [];
}

/** `state` is the table as the asker may see it. */
export function odds(
  rules: Ruleset,
  state: State,
  { prompt, command: typed, dice: entered }: Params["odds"],
): Result<Odds> {
  if (prompt !== undefined) {
    const pending = byId(state.pending, prompt);
    if (!pending) return refuse("nothing-pending", "That is already settled.");
    return E.right({ mp: 0, hp: 0, rolls: weigh(rules, state, pending) });
  }
  if (!typed || !hasOdds(typed))
    return invalid("Odds are given for a cast, a check, a hit, a healing, a distraction or a pending roll.");
  return pipe(
    resolve(rules, state, typed, ""),
    E.bindTo("command"),
    E.bind("filed", ({ command }) => fileDice({ rules, state, command, dice: WITHHELD }, entered ?? [])),
    E.flatMap(({ command, filed }) => {
      const dice = { ...WITHHELD, inputs: withAnswers({}, filed) };
      const tried = decide(rules, state, command, dice);
      const { code, remedy }: Partial<Fault> = E.isLeft(tried) ? tried.left : {};
      if (code === "unknown-caster") return refuse("forbidden", "Only the GM knows a masked caster's odds.");
      const agreed = remedy ? consenting<Step>(command, remedy) : command;
      return pipe(
        remedy ? decide(rules, state, agreed, dice) : tried,
        E.map((events) => ({
          ...oddsIn(
            rules,
            state,
            entered?.length ? events : [...events, ...resistancesTo(rules, state, agreed, events)],
            remedy,
          ),
          card: entered && cardSoFar(rules, state, events),
        })),
      );
    }),
  );
}

/** Dice that cannot be awaited show 1 while they are withheld. So the card stops before the first of those. */
function cardSoFar(rules: Ruleset, before: State, all: readonly Event[]): Card | undefined {
  const unknown = all.findIndex((event) => isEvent(event, "AmountRolled") && !event.physical);
  const events = all.slice(0, unknown < 0 ? undefined : unknown).filter((event) => !isEvent(event, "RollAwaited"));
  const visible = { number: 0, status: "applied", events, before: () => before, showsReasons: true } as const;
  return events.length ? tellRuling(rules, visible).card : undefined;
}

/** The rolls that the targets would make if the cast worked. A player's table has no masked caster to make one. */
function resistancesTo(rules: Ruleset, state: State, command: Command, known: readonly Event[]): readonly Event[] {
  const { effect, targets, automatic } = declaredIn(known) ?? {};
  if (!targets || automatic || byId(state.effects, effect)?.resist === undefined) return [];
  const decided = decide(rules, state, command, { ...WITHHELD, inputs: { cast: { waived: true } } });
  return E.isLeft(decided)
    ? []
    : decided.right.filter((event) => isEvent(event, "RollAwaited") && event.kind === "resist");
}

function oddsIn(rules: Ruleset, state: State, events: readonly Event[], consent: Remedy | undefined): Odds {
  return {
    mp: sum(events.map((event) => (isEvent(event, "ManaSpent") ? event.amount : 0))),
    hp: 0 - sum(events.map((event) => (isShared(event) ? 0 : (event.change?.hp ?? 0)))),
    consent,
    rolls: events.flatMap((event) => (isEvent(event, "RollAwaited") ? weigh(rules, state, event) : [])),
  };
}
