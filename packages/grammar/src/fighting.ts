// Commands of the bestiary and of a fight.

import type { Result, StepOf } from "@castlog/core";
import {
  creatureFields,
  type Description,
  each,
  ifGiven,
  invalid,
  LIMITS,
  merged,
  NAME,
  readNumber,
  type Visibility,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import type { Line } from "./line.ts";
import { fieldOptions, fieldsIn, listIn, ofAndValue, unlessEmpty } from "./options.ts";
import type { Verb } from "./verb.ts";
import { flag, orderFor, ordering, valued } from "./verb.ts";

export const KNOWS = valued("knows", "EFFECT", "An Effect that it knows", true);
export const COUNT = valued("count", "N", "How many");
export const INITS = valued(
  "init",
  "NAME=N",
  "An initiative, in place of the roll. A creature's serves all its copies",
  true,
);

export const countOf = (word: string): Result<number> => readNumber(word, "The count", 1, LIMITS.copies);
export const initiativeOf = (word: string): Result<number> => readNumber(word, "An initiative", -LIMITS.number);

export const initiativesIn = (words: readonly string[]): Result<readonly { of: string; value: number }[]> =>
  each(words.map(ofAndValue), ({ of, value }) =>
    of === undefined
      ? invalid(`Say whose initiative ${value} is, like Goblin=${value}.`)
      : merged({ of }, { value: initiativeOf(value) }),
  );

export const membersIn = (words: readonly string[]): Result<StepOf<"encounter">["members"]> =>
  each(words.map(ofAndValue), ({ of, value }) =>
    of === undefined ? E.right({ creature: value }) : merged({ creature: of }, { count: countOf(value) }),
  );

export const visibilityIn = (line: Line): Visibility | undefined =>
  line.on("hidden") === undefined ? undefined : line.on("hidden") ? "hidden" : "masked";

export function bestiary(rules: Description): Verb[] {
  const fields = creatureFields(rules);
  const hidden = flag("hidden", "Its copies join hidden, where they are otherwise masked");
  const foe = flag("foe", "A creature is a foe anyway");
  return [
    {
      usage: "creature NAME",
      help: "Write a creature into the bestiary. It is not at the table until it is brought in",
      example: 'creature Goblin --hp 9 --skill "Spear 45 1d6"',
      options: [
        ...fieldOptions(fields),
        KNOWS,
        hidden,
        foe,
        valued("from", "CASTER", "Start from this caster, whole and rested"),
      ],
      order: (line) =>
        orderFor({
          type: "creature",
          name: line.arg(0),
          fields: fieldsIn(line, fields),
          knows: listIn(line, "knows"),
          from: line.one("from"),
          visibility: visibilityIn(line),
        }),
    },
    {
      usage: "edit-creature CREATURE",
      help: "Change a creature, for the copies to come. --knows gives all that it then knows",
      example: "edit-creature Goblin --hp 11",
      options: [...fieldOptions([NAME, ...fields]), KNOWS, hidden],
      order: (line) =>
        orderFor({
          type: "edit-creature",
          creature: line.arg(0),
          fields: unlessEmpty(fieldsIn(line, [NAME, ...fields])),
          knows: listIn(line, "knows"),
          visibility: visibilityIn(line),
        }),
    },
    {
      usage: "remove-creature CREATURE",
      help: "Take a creature out of the bestiary. Its copies stay",
      example: "remove-creature Goblin",
      order: (line) => orderFor({ type: "remove-creature", creature: line.arg(0) }),
    },
    {
      usage: "encounter NAME CREATURE...",
      help: "Name a group of creatures, or write one anew. Goblin=3 gives a count",
      example: "encounter Ambush Goblin=3 Shaman",
      order: (line) =>
        ordering(merged({ type: "encounter", name: line.arg(0) }, { members: membersIn(line.args.slice(1)) })),
    },
    {
      usage: "remove-encounter ENCOUNTER",
      help: "Take an encounter out of the bestiary",
      example: "remove-encounter Ambush",
      order: (line) => orderFor({ type: "remove-encounter", encounter: line.arg(0) }),
    },
  ];
}

export const FIGHTING: readonly Verb[] = [
  {
    usage: "fight [ENCOUNTER]",
    help: "Bring an encounter in, roll initiative and start round 1",
    example: "fight Ambush --init Mira=15",
    options: [INITS, flag("end", "End the fight")],
    order(line) {
      if (!line.on("end"))
        return ordering(merged({ type: "fight", encounter: line.args[0] }, { inits: initiativesIn(line.all("init")) }));
      return line.args.length || line.one("init")
        ? invalid("--end takes no encounter and no initiative.")
        : orderFor({ type: "end-fight" });
    },
  },
  { usage: "next", help: "Go on to the next turn", example: "next", order: () => orderFor({ type: "next" }) },
  {
    usage: "init CASTER N",
    help: "Move a caster in the order, from now on",
    example: "init Tom 14",
    order: (line) => ordering(merged({ type: "init", caster: line.arg(0) }, { init: initiativeOf(line.arg(1)) })),
  },
  {
    usage: "bring CREATURE",
    help: "Bring fresh copies of a creature to the table, or a whole encounter",
    example: "bring Goblin --count 2",
    options: [COUNT, valued("init", "N", "Their initiative, in a fight")],
    order: (line) =>
      ordering(
        merged(
          { type: "bring", creature: line.arg(0) },
          { count: ifGiven(line.one("count"), countOf), init: ifGiven(line.one("init"), initiativeOf) },
        ),
      ),
  },
  {
    usage: "clear",
    help: "Take the fallen foes off the table",
    example: "clear --all",
    options: [flag("all", "Every foe, hidden ones too")],
    order: (line) => orderFor({ type: "clear", all: line.on("all") }),
  },
];
