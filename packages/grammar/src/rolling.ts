// Commands that roll against a number: casts and skill checks, and the answers that they wait for.

import type { Result, TypedStepOf } from "@castlog/core";
import {
  CAST_NUMBERS,
  castFields,
  type Description,
  each,
  effectFields,
  type Field,
  ifGiven,
  LIMITS,
  merged,
  readNumber,
} from "@castlog/core";
import type { Entered } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Line, Option } from "./line.ts";
import {
  amountOf,
  amountsIn,
  diceIn,
  diceOptions,
  distinct,
  fieldOptions,
  fieldsIn,
  listIn,
  modOption,
  rulingOf,
  unlessEmpty,
} from "./options.ts";
import { FORCE } from "./preparing.ts";
import type { Verb } from "./verb.ts";
import { flag, orderFor, ordering, valued } from "./verb.ts";

const ON = valued("on", "CASTER", "A target", true);

export const castOptions = (rules: Description): Option[] => [
  modOption(rules),
  ON,
  valued("resisted", "CASTER", "A target that resisted, with no roll", true),
  ...fieldOptions(castFields(rules)),
  FORCE,
  flag("free", "Waive the cost, and any charge"),
  ...diceOptions(rules, "cast", "target", "hit"),
];

/** What a cast and an attack have in common. */
const aimOf = (
  rules: Description,
  line: Line,
): Result<{ aim: Pick<TypedStepOf<"cast">, "caster" | "mods" | "on" | "amounts" | "force">; dice: Entered[] }> =>
  pipe(
    amountsIn(line),
    E.bind("amounts", ({ own }) => each(own, ({ caster, typed }) => merged({ caster }, { amount: amountOf(typed) }))),
    E.map(({ total, amounts }) => ({
      aim: {
        caster: line.arg(0),
        mods: listIn(line, "mod"),
        on: listIn(line, "on"),
        amounts: amounts.length ? amounts : undefined,
        force: line.on("force"),
      },
      dice: [...diceIn(line, rules), ...(total === undefined ? [] : [{ die: "amount", value: total }])],
    })),
  );

const castOf = (
  rules: Description,
  line: Line,
  fields = castFields(rules),
): Result<{ command: TypedStepOf<"cast">; dice: Entered[] }> =>
  pipe(
    aimOf(rules, line),
    E.map(({ aim, dice }) => ({
      command: {
        type: "cast",
        ...aim,
        effect: line.arg(1),
        resisted: listIn(line, "resisted"),
        free: line.on("free"),
        fields: unlessEmpty(fieldsIn(line, fields)),
      },
      dice,
    })),
  );

const checkVerb = (rules: Description, fields: readonly Field[]): Verb => ({
  usage: "check CASTER SKILL",
  help: "Roll a skill, or a bare number. With targets it is an attack. The roll and `on` may follow, as for a cast",
  example: rules.examples.check ?? "check Tom Climb",
  rolls: "check",
  options: [
    modOption({ ...rules, modifiers: rules.modifiers.filter(({ casting }) => !casting) }),
    ON,
    ...fieldOptions(fields),
    flag("force", "Take a total that the dice cannot give"),
    ...diceOptions(rules, "check", "hit"),
  ],
  order: (line) =>
    E.flatMap(aimOf(rules, line), ({ aim, dice }) =>
      orderFor({ type: "check", ...aim, skill: line.arg(1), fields: unlessEmpty(fieldsIn(line, fields)) }, dice),
    ),
});

export function rolling(rules: Description): Verb[] {
  const cast: Verb = {
    usage: "cast CASTER EFFECT",
    help: "Cast an Effect. The roll, modifiers and `on` with its targets may follow, in any order",
    example: rules.examples.cast,
    rolls: "cast",
    options: castOptions(rules),
    order: (line) => castOf(rules, line),
  };
  const invent: Verb = {
    usage: "invent CASTER NAME",
    help: "Name, price, teach and cast a new Effect, as one ruling",
    example: rules.examples.effect.replace("effect", "invent Mira"),
    options: distinct([...fieldOptions(effectFields(rules)), ...castOptions(rules)]),
    order(line) {
      const ofCast = castFields(rules).filter(({ key }) => key !== "lasts");
      return E.flatMap(castOf(rules, line, ofCast), ({ command, dice }) => {
        const effect = { type: "effect", name: command.effect, fields: fieldsIn(line, effectFields(rules)) } as const;
        const learn = {
          type: "learn",
          caster: command.caster,
          effects: [command.effect],
          force: command.force,
        } as const;
        return orderFor({ type: "batch", steps: [effect, learn, command] }, dice);
      });
    },
  };
  const use = {
    ...cast,
    usage: "use CASTER EFFECT",
    help: "Use a potion, a wand or a power. It is another word for cast",
    example: "use Mira Tonic",
  };
  return [cast, use, invent, ...(rules.check ? [checkVerb(rules, rules.check)] : [])];
}

const FOR = valued("for", "N", "The ruling that it answers, where several wait");

const signedIn = (line: Line, name: string): Result<number | undefined> =>
  ifGiven(line.one(name), (typed) => readNumber(typed, `--${name}`, -LIMITS.number));

export const answering = (rules: Description): Verb[] => [
  {
    usage: "roll CASTER FACES",
    revises: true,
    help: "Answer the oldest of a caster's pending rolls that this fits. `auto` lets the app roll, and the GM may `waive` it",
    example: rules.examples.roll,
    options: [FOR, flag("force", "Take a total that the dice cannot give")],
    order(line) {
      const reply = { type: "answer", caster: line.arg(0), value: line.arg(1), force: line.on("force") } as const;
      return ordering(merged(reply, { ruling: ifGiven(line.one("for"), rulingOf) }));
    },
  },
  {
    usage: "describe CASTER TEXT...",
    revises: true,
    help: "Answer a caster's oldest open benefit or side effect, or `waive` it. Its numbers act at the moment of the cast",
    example: 'describe Mira "Deep and slow" --more 3 --lasts 3r',
    options: [
      ...fieldOptions(CAST_NUMBERS.fields.filter(({ key }) => key !== "extra")),
      valued("on", "CASTER", "A benefit's further target, or the target that a side effect strikes instead", true),
      valued("mp", "N", "Extra MP that a side effect costs"),
      FOR,
    ],
    order: (line) =>
      ordering(
        merged(
          {
            type: "answer",
            caster: line.arg(0),
            words: true,
            value: line.args.slice(1).join(" "),
            lasts: line.one("lasts"),
            on: listIn(line, "on"),
          },
          {
            ruling: ifGiven(line.one("for"), rulingOf),
            mp: ifGiven(line.one("mp"), (typed) => readNumber(typed, "--mp")),
            more: signedIn(line, "more"),
            resistMod: signedIn(line, "resist-mod"),
          },
        ),
      ),
  },
];
