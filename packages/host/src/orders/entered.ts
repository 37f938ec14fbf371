// Files each die that a person enters under the key that the rules will ask for.

import type { Result, Ruleset } from "@castlog/core";
import {
  type Answer,
  type Command,
  choose,
  comparable,
  type Dice,
  type InputKind,
  ifGiven,
  inputOf,
  invalid,
  keyOf,
  merged,
  OVERRULE,
  type Slot,
  type State,
  slotOf,
  TARGET,
  withAnswers,
} from "@castlog/core";
import type { Entered, Ruling } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { readAnswer } from "./answers.ts";
import { casterNamed } from "./names.ts";
import { lastStep } from "./resolve.ts";
import { slotsFor, tried, whyNoSlot } from "./slots.ts";

const OUTCOME = "outcome";

/** By key. Null takes an earlier answer away. */
export type Filed = Record<string, Answer | null>;

export interface Filing {
  readonly rules: Ruleset;
  /** The table as the sender may see it. */
  readonly state: State;
  readonly command: Command;
  /** `withheld` for a new ruling: if a refusal here could depend on the app's dice, trying again would reroll them. */
  readonly dice: Dice;
}

export function fileDice(filing: Filing, entered: readonly Entered[]): Result<Filed> {
  const { inputs } = filing.rules.description;
  const filed: Filed = {};
  const turn = ({ die }: Entered): number => {
    const per = inputs.find(({ flag }) => flag === die)?.per;
    return per === "target" ? 1 : per === "hit" || per === undefined ? 2 : 0;
  };
  // The ruling's own dice go first, and then the resistances: they decide which checks are called for.
  for (const one of entered.toSorted((a, b) => turn(a) - turn(b))) {
    const more = one.die === OUTCOME ? fileOverruling(filing, one, filed) : fileDie(filing, one, filed);
    if (E.isLeft(more)) return more;
    for (const [key, answer] of more.right) filed[key] = answer;
  }
  return E.right(filed);
}

type Keyed = readonly [key: string, answer: Answer | null];

function fileDie(filing: Filing, one: Entered, filed: Filed): Result<readonly Keyed[]> {
  const { rules, state } = filing;
  const { id, inputs } = rules.description;
  return E.flatMap(
    choose([...new Set(inputs.map(({ flag }) => flag))], one.die, `a die of the ${id} rules`),
    (flag) => {
      // `--roll` is the casting roll of a cast, and the skill roll of a check.
      const flagged = inputs.filter((input) => input.flag === flag);
      const input =
        flagged.length > 1 ? (flagged.find((kind) => slotsFor(filing, kind).length) ?? flagged[0]) : flagged[0];
      if (!input) return E.right([]);
      return pipe(
        merged({}, { answer: readAnswer(rules, state, input, one), key: keyFor(filing, input, one, filed, "") }),
        E.map(({ key, answer }): Keyed[] => [[key, answer]]),
      );
    },
  );
}

function fileOverruling(filing: Filing, one: Entered, filed: Filed): Result<readonly Keyed[]> {
  const overruled = Object.keys(filing.dice.inputs ?? {}).filter((key) => key.startsWith(OVERRULE));
  if (comparable(one.value) === "none") return E.right(overruled.map((key) => [key, null]));
  const possible = filing.rules.description.inputs.filter((input) => input.outcomes && slotsFor(filing, input).length);
  const outcomesOf = ({ outcomes = [] }: InputKind): string[] => outcomes.map(({ key }) => key);
  const all = [...new Set(possible.flatMap(outcomesOf))];
  return E.flatMap(choose(all, one.value, "an outcome of this ruling"), (text) => {
    // A bare success is the cast's, and `Orc=success` that target's resistance.
    const fitting = possible.filter((input) => outcomesOf(input).includes(text));
    const input = (one.of === undefined ? undefined : fitting.find(({ per }) => per === "target")) ?? fitting[0];
    return input
      ? E.map((key: string): Keyed[] => [[key, { text }]])(keyFor(filing, input, one, filed, OVERRULE))
      : E.right([]);
  });
}

/** Of these hits, those that call for their die. While a cast's outcome is open, those that would if they did any harm. */
function callingForDice(filing: Filing, slots: readonly Slot[]): Slot[] {
  const { asked, isOpen } = tried(filing);
  if (!isOpen) return slots.filter((slot) => asked.includes(keyOf(slot)));
  const hits = slots.map(({ caster, hit }) => ({ caster, hit, amount: 1 }));
  const grazed = tried({ ...filing, command: { type: "damage", hits } }).asked;
  const possible = slots.filter((slot) => grazed.includes(keyOf(slot)));
  const targets = possible.filter(({ hit }) => hit === TARGET);
  return targets.length ? targets : possible;
}

/** Where it could be one of several hits, a die goes to the one that calls for it. */
function keyFor(
  filing: Filing,
  input: InputKind,
  { of, value }: Entered,
  filed: Filed,
  prefix: string,
): Result<string> {
  const { state, command, dice } = filing;
  const step = lastStep(command);
  const owner = ifGiven(of, (name) => casterNamed(state, name));
  if (E.isLeft(owner)) return owner;
  const theirs = slotsFor(filing, input).filter(({ caster }) => caster === (owner.right ?? caster));
  let slots = theirs.filter((slot) => !(prefix + keyOf(slot) in filed));
  if (slots.length > 1 && input.per === "hit") {
    const { seed, withheld, inputs } = dice;
    const asked = callingForDice({ ...filing, dice: { seed, withheld, inputs: withAnswers(inputs, filed) } }, slots);
    // With one target and no check called for, the die is the target's.
    slots = asked.length ? asked : step?.type === "cast" && step.on?.length === 1 ? slots.slice(0, 1) : slots;
  }
  const [slot] = slots;
  if (!slot && theirs.length) return invalid(`There is one ${input.label} too many.`);
  if (!slot) return invalid(whyNoSlot(filing, input, owner.right));
  if (slots.some(({ caster }) => caster !== slot.caster))
    return invalid(`Say whose ${input.label} that is, like NAME=${value}.`);
  return E.right(prefix + keyOf(slot));
}

/** A ruling's inputs as they would be entered, for a form to start from. */
export function enteredIn(rules: Ruleset, { inputs = {} }: Ruling): Entered[] {
  return Object.entries(inputs).map(([key, { faces, worth, text, waived, mp, more, lasts, resistMod, on }]) => {
    const { kind, caster } = slotOf(key);
    const value =
      text ?? (faces ? `${faces.join(",")}${worth === undefined ? "" : `=${worth}`}` : waived ? "waive" : "auto");
    return {
      die: inputOf(rules.description, kind)?.flag ?? OUTCOME,
      value,
      of: caster || undefined,
      mp,
      more,
      lasts,
      resistMod,
      on,
    };
  });
}
