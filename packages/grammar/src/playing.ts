// Commands of play.

import type { Result, StepOf, TypedStepOf } from "@castlog/core";
import {
  CONDITION,
  choose,
  type Description,
  each,
  Healing,
  invalid,
  MarkOrFine,
  merged,
  parseCondition,
  readHours,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import type { Line } from "./line.ts";
import {
  diceIn,
  diceOptions,
  fieldOptions,
  fieldsIn,
  listIn,
  modOption,
  ofAndValue,
  sizeOf,
  unlessEmpty,
} from "./options.ts";
import { answering, rolling } from "./rolling.ts";
import { flag, orderFor, ordering, type Verb, valued } from "./verb.ts";

export const SOURCE = valued("source", "TEXT", "What dealt it; only the GM sees this");
export const HOURS = valued("hours", "HOURS", "How long, in hours or as a time such as 7d");

export const WOKEN = valued("woken", "NAME=N", "A caster who rests other hours", true);

const LIFT = flag("lift", "The GM ends one that cannot be dismissed, such as a curse");

function hitsOf({ args }: Line): Result<TypedStepOf<"damage">["hits"]> {
  if (args.length % 2)
    return invalid(`Each caster needs an amount, like: damage Mira 8 Orc 5. "${args.at(-1)}" is left over.`);
  const healed = args.findIndex((word, i) => i > 1 && i % 2 === 1 && word.startsWith("+"));
  if (healed > 0)
    return invalid(`${args[healed - 1]} ${args[healed]} would be a healing. Give that on a line of its own.`);
  return E.right(args.flatMap((caster, i) => (i % 2 ? [] : { caster, ...sizeOf(args[i + 1] ?? "") })));
}

export function wokenIn(words: readonly string[]): Result<readonly { caster: string; hours: number }[]> {
  return each(words.map(ofAndValue), ({ of, value }) =>
    of === undefined
      ? invalid(`--woken ${value} needs a caster and their hours, like Tom=4.`)
      : merged({ caster: of }, { hours: readHours(value) }),
  );
}

export const markOf = (word: string): Result<StepOf<"mark">["mark"]> => choose(MarkOrFine.choices, word, "a mark");

export const healingOf = (word: string): Result<Healing> => choose(Healing.choices, word, "a kind of healing");

export function playing(rules: Description): Verb[] {
  const actions = rules.actions.map(
    ({ name, help, example, check }): Verb => ({
      usage: `${name} CASTER${check ? "..." : ""}`,
      help,
      example,
      options: check ? [modOption(rules), ...diceOptions(rules, "hit")] : [],
      order: (line) =>
        orderFor({ type: "act", action: name, casters: line.args, mods: listIn(line, "mod") }, diceIn(line, rules)),
    }),
  );
  return [
    ...rolling(rules),
    {
      usage: "damage CASTER AMOUNT [CASTER AMOUNT]...",
      help: "Deal damage, as a number or as dice. Each hit calls for its own check",
      example: "damage Mira 8 Orc 5",
      options: [SOURCE, ...diceOptions(rules, "hit")],
      order: (line) =>
        ordering(merged({ type: "damage", source: line.one("source") }, { hits: hitsOf(line) }), diceIn(line, rules)),
    },
    {
      usage: "heal CASTER AMOUNT",
      help: "Heal a caster or a group, by a number or by dice",
      example: "heal Mira 6 --kind magic",
      options: [{ ...valued("kind", "KIND", "How"), choices: Healing.choices }],
      order(line) {
        const typed = line.one("kind");
        if (typed === undefined) return invalid("Say how: --kind magic, natural or medicine.");
        const kind = healingOf(typed);
        return ordering(merged({ type: "heal", caster: line.arg(0), ...sizeOf(line.arg(1)) }, { kind }));
      },
    },
    ...actions,
    ...answering(rules),
    {
      usage: "dice DICE",
      help: "Roll dice, and change nothing",
      example: "dice 2d6+3",
      order: (line) => orderFor({ type: "dice", dice: line.arg(0) }),
    },
    {
      usage: "condition CASTER CONDITION",
      help: "Put a condition on a caster. A bonus and a time may follow its name. With no time, it lasts until it is ended",
      example: "condition Tom Prone --bonus -20 --bonus-to Sword",
      options: [...fieldOptions(CONDITION.fields), valued("on", "CASTER", "Another who bears it", true)],
      order: (line) =>
        E.flatMap(parseCondition(line.arg(1)), ({ name, bonus, lasts }) => {
          const fields = { ...(bonus && { bonus }), ...(lasts && { lasts }), ...fieldsIn(line, CONDITION.fields) };
          return orderFor({
            type: "condition",
            casters: [line.arg(0), ...line.all("on")],
            name,
            fields: unlessEmpty(fields),
          });
        }),
    },
    {
      usage: "end CASTER CONDITION",
      help: "End a condition or an Effect on this bearer alone",
      example: "end Tom Prone",
      options: [LIFT],
      order: (line) => orderFor({ type: "end", caster: line.arg(0), condition: line.arg(1), lift: line.on("lift") }),
    },
    {
      usage: "dismiss CASTER EFFECT",
      help: "End an Effect that this caster cast, on all who bear it",
      example: "dismiss Mira Ward",
      options: [valued("on", "CASTER", "End it only on this bearer", true), LIFT],
      order: (line) =>
        orderFor({
          type: "dismiss",
          caster: line.arg(0),
          effect: line.arg(1),
          on: listIn(line, "on"),
          lift: line.on("lift"),
        }),
    },
    {
      usage: "rest [CASTER...]",
      help: "Rest the party, or these casters. NAME=4 gives one of them other hours",
      example: "rest --hours 8 Tom=4",
      options: [HOURS, WOKEN],
      order(line) {
        const typed = line.one("hours");
        if (typed === undefined) return invalid("Say how long: --hours 8.");
        const casters = line.args.filter((word) => !word.includes("="));
        const woken = wokenIn([...line.args.filter((word) => word.includes("=")), ...line.all("woken")]);
        return ordering(merged({ type: "rest", casters }, { hours: readHours(typed), woken }));
      },
    },
    {
      usage: "pass TIME...",
      help: "Move game time, by a length or by dice such as 1d4 hours. In a fight, by whole rounds",
      example: "pass 10m",
      options: diceOptions(rules, "hit"),
      order: (line) => orderFor({ type: "pass", time: line.args.join(" ") }, diceIn(line, rules)),
    },
    {
      usage: "mark CASTER MARK",
      help: "Mark a caster unconscious, incapacitated or dead, or fine again",
      example: "mark Mira unconscious",
      order: (line) => ordering(merged({ type: "mark", caster: line.arg(0) }, { mark: markOf(line.arg(1)) })),
    },
    {
      usage: "session [NAME...]",
      help: "Start a game session, which can then be exported by itself",
      example: 'session "The sunken mill"',
      order: (line) => orderFor({ type: "session", name: line.args.join(" ") || undefined }),
    },
    {
      usage: "note TEXT...",
      help: "Put a note in the log that only the GM sees",
      example: 'note "The lich heard that"',
      order: (line) => orderFor({ type: "note", text: line.args.join(" ") }),
    },
  ];
}
