// Reads what a person enters for one die or one description.

import type { Duration, Refusal, Result, Ruleset } from "@castlog/core";
import {
  type Answer,
  allById,
  byId,
  type CasterId,
  canGive,
  fault,
  type InputKind,
  ifGiven,
  inputOf,
  invalid,
  isSameName,
  LIMITS,
  merged,
  type Pending,
  parseDice,
  plainSigns,
  rangeOf,
  readLasting,
  readNumber,
  refuse,
  type State,
  slotOf,
  sum,
  textIn,
  unless,
  unlessNone,
} from "@castlog/core";
import type { Reply } from "@castlog/protocol";
import { type Numbers, nameIn, type Seat } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { casterNamed, castersNamed } from "./names.ts";
import { checkAnswer, checkOwn } from "./permission.ts";
import { checkTwists } from "./twists.ts";

function readWords(
  state: State,
  input: InputKind,
  text: string,
  { mp, more, lasts, resistMod, on }: Numbers,
): Result<Answer> {
  if (text === "") return invalid(`Describe the ${input.label}.`);
  const suggested = input.suggestions?.find((one) => isSameName(one.text, text));
  return merged(
    { text, mp: mp ?? suggested?.mp, more: more || undefined, resistMod: resistMod || undefined },
    {
      lasts: ifGiven(lasts, (typed) => E.map((length: Duration | null) => length ?? undefined)(readLasting(typed))),
      on: E.map((ids: readonly CasterId[]) => unlessNone([...new Set(ids)]))(castersNamed(state, on)),
    },
  );
}

/** Null takes an earlier answer away. */
export function readAnswer(
  rules: Ruleset,
  state: State,
  input: InputKind,
  given: Numbers & { readonly value: string },
): Result<Answer | null> {
  const { value } = given;
  const word = value.trim().toLowerCase();
  if (word === "none") return E.right(null);
  if (word === "waive") return E.right({ waived: true });
  if (input.entry === "words") return readWords(state, input, value.trim(), given);
  if (word === "auto") return E.right({ auto: true });
  const die = rules.dice[input.kind];
  if (die) return die.read(plainSigns(value));
  const parts = /^\d{1,4}( ?\+ ?\d{1,4})+$|^\d( ?, ?\d)+$/.test(word) ? word.split(/[+,]/).map(Number) : undefined;
  return pipe(
    readNumber(parts ? sum(parts) : value, "A total", -LIMITS.number),
    E.orElse(() => readNumber(value, "A total")),
    E.map((total) => ({ faces: [Math.max(0, total)] })),
  );
}

/** It is checked on entry alone: a stored total stands, whatever a revision does to its dice. */
export function checkTotal(dice: string | undefined, answer: Answer | null | undefined, mayForce: boolean): Refusal {
  const [notation, total] = [dice === undefined ? undefined : parseDice(dice), answer?.faces?.[0]];
  if (!notation || E.isLeft(notation) || total === undefined || canGive(notation.right, total)) return undefined;
  const { least, most } = rangeOf(notation.right);
  const range = total > least && total < most ? `${least} to ${most}, but never ${total}` : `${least} to ${most}`;
  return fault("invalid", `${dice} gives ${least === most ? least : range}.`, mayForce ? { type: "force" } : undefined);
}

/** The pending inputs that the reply could answer, oldest first. */
function promptsFor(rules: Ruleset, seat: Seat, state: State, reply: Reply): Result<readonly Pending[]> {
  const { prompt, caster, ruling, words = false } = reply;
  if (prompt !== undefined) return E.right(allById(state.pending, [prompt]));
  if (caster === undefined) return invalid("Say whose roll this answers.");
  const named = E.flatMap(casterNamed(state, caster), (id) => unless(checkOwn(seat, state, id), id));
  if (E.isLeft(named)) return named;
  const owed = state.pending.filter(
    (one) =>
      one.caster === named.right &&
      one.ruling === (ruling ?? one.ruling) &&
      (inputOf(rules.description, one.kind)?.entry === "words") === words &&
      (seat.role === "gm" || one.owner === "player"),
  );
  const name = nameIn(state, named.right);
  const where = ruling === undefined ? "" : ` at #${ruling}`;
  const nothing = words
    ? `Nothing of ${name}'s waits for words${where}.`
    : `${name} owes no roll${where || ": all is settled"}.`;
  return owed.length ? E.right(owed) : refuse("nothing-pending", nothing);
}

export interface Answered {
  readonly pending: Pending;
  readonly answer: Answer;
}

function readFor(rules: Ruleset, seat: Seat, state: State, pending: Pending, reply: Reply): Result<Answered> {
  const input = inputOf(rules.description, pending.kind);
  if (!input) return invalid(`The rules do not describe a ${pending.kind}.`);
  const dice = reply.force ? undefined : textIn(pending.terms, "dice");
  return pipe(
    readAnswer(rules, state, input, reply),
    E.tap((read) => unless(read ? checkTwists(byId(state.effects, pending.effect), read) : undefined, null)),
    E.flatMap((read) =>
      unless(checkTotal(dice, read, seat.role === "gm"), { pending, answer: read ?? { waived: true } }),
    ),
  );
}

/** The oldest pending input that the reply fits. If it fits none, the refusal is the oldest one's. */
export const readReply = (rules: Ruleset, seat: Seat, state: State, reply: Reply): Result<Answered> =>
  pipe(
    promptsFor(rules, seat, state, reply),
    E.map((prompts) => prompts.map((pending) => readFor(rules, seat, state, pending, reply))),
    E.flatMap((tried) => tried.find(E.isRight) ?? tried[0] ?? refuse("nothing-pending", "That is already settled.")),
    E.tap(({ pending, answer }) =>
      unless(checkAnswer(rules, seat, state, slotOf(pending.key, pending.caster), answer), null),
    ),
  );
