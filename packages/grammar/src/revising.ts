// Commands that change the past.

import type { Result } from "@castlog/core";
import {
  casterFields,
  castFields,
  type Description,
  effectFields,
  type Field,
  ifGiven,
  learningFields,
  merged,
  readHours,
} from "@castlog/core";
import type { Amend } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { COUNT, countOf, INITS, initiativeOf, initiativesIn, KNOWS, membersIn, visibilityIn } from "./fighting.ts";
import type { Line } from "./line.ts";
import {
  amountsIn,
  diceIn,
  diceOptions,
  distinct,
  fieldOptions,
  fieldsIn,
  listIn,
  rulingOf,
  sizeOf,
  unlessEmpty,
} from "./options.ts";
import { HOURS, healingOf, markOf, SOURCE, WOKEN, wokenIn } from "./playing.ts";
import { HIDDEN } from "./preparing.ts";
import { castOptions } from "./rolling.ts";
import { flag, ordering, type Verb, valued } from "./verb.ts";

const allFields = (rules: Description): Field[] => [
  ...casterFields(rules),
  ...effectFields(rules),
  ...learningFields(rules),
  ...castFields(rules),
  ...(rules.check ?? []),
];

function amendment(rules: Description, line: Line): Result<Amend> {
  const amounts = amountsIn(line);
  if (E.isLeft(amounts)) return amounts;
  const { total, own } = amounts.right;
  const all = allFields(rules);
  // `--kind` is a healing's, unless the ruleset's Effects have one too and this is not a kind of healing.
  const kind = ifGiven(line.one("kind"), healingOf);
  const isOfEffect = E.isLeft(kind) && all.some(({ key }) => key === "kind");
  const inits = listIn(line, "init");
  const [bare] = inits?.length === 1 && !inits[0]?.includes("=") ? inits : [];
  return merged(
    {
      type: "amend",
      caster: line.one("caster"),
      effect: line.one("effect"),
      name: line.one("name"),
      mods: listIn(line, "mod"),
      on: listIn(line, "on"),
      resisted: listIn(line, "resisted"),
      halve: listIn(line, "halve"),
      ...(total !== undefined && sizeOf(total)),
      amounts: own.length ? own.map(({ caster, typed }) => ({ caster, ...sizeOf(typed) })) : undefined,
      force: line.on("force"),
      free: line.on("free"),
      source: line.one("source"),
      fields: unlessEmpty(fieldsIn(line, isOfEffect ? all : all.filter(({ key }) => key !== "kind"))),
      time: line.one("time"),
      value: line.one("value"),
      text: line.one("text"),
      visibility: visibilityIn(line),
      creature: line.one("creature"),
      encounter: line.one("encounter"),
      knows: listIn(line, "knows"),
      all: line.on("all"),
    },
    {
      ruling: rulingOf(line.arg(0)),
      kind: isOfEffect ? E.right(undefined) : kind,
      hours: ifGiven(line.one("hours"), readHours),
      woken: line.all("woken").length ? wokenIn(line.all("woken")) : E.right(undefined),
      count: ifGiven(line.one("count"), countOf),
      init: ifGiven(bare, initiativeOf),
      inits: ifGiven(bare === undefined ? inits : undefined, initiativesIn),
      members: ifGiven(listIn(line, "with"), membersIn),
      mark: ifGiven(line.one("mark"), markOf),
    },
  );
}

export function revising(rules: Description): Verb[] {
  const options = [
    ...castOptions(rules),
    valued("caster", "CASTER", "Who it was; of an import, which caster to correct"),
    valued("effect", "EFFECT", "What was cast; of an import, which Effect to correct"),
    valued("halve", "CASTER", "Halve this target's share of the damage, rounded down", true),
    SOURCE,
    HOURS,
    WOKEN,
    valued("kind", "KIND", "The kind of healing, or of Effect"),
    valued("time", "TIME", "The time that passed"),
    valued("mark", "MARK", "The mark"),
    valued("value", "VALUE", "The setting's value"),
    valued("text", "TEXT", "The note"),
    valued("name", "NAME", "The name"),
    HIDDEN,
    valued("creature", "CREATURE", "What was brought in"),
    valued("encounter", "ENCOUNTER", "What the fight began with"),
    valued("with", "CREATURE=N", "An encounter's creatures", true),
    flag("all", "Every foe was cleared"),
    KNOWS,
    COUNT,
    INITS,
    ...fieldOptions(allFields(rules)),
    ...diceOptions(rules, "check"),
  ];
  return [
    {
      usage: "undo [N]",
      help: "Take back your latest action, or strike ruling N",
      example: "undo 14",
      order: (line) => ordering(merged({ type: "undo" }, { ruling: ifGiven(line.args[0], rulingOf) })),
    },
    {
      usage: "redo [N]",
      help: "Reverse your latest undo, or restore ruling N",
      example: "redo",
      order: (line) => ordering(merged({ type: "redo" }, { ruling: ifGiven(line.args[0], rulingOf) })),
    },
    {
      usage: "amend N",
      help: "Correct ruling N with the options of its command. `none` clears a list, a die or an overruling",
      example: 'amend 14 --amount 7 --reason "She had cover"',
      options: distinct(options),
      order: (line) => ordering(amendment(rules, line), diceIn(line, rules)),
    },
    {
      usage: "grant N",
      help: "Grant a player's request",
      example: "grant 31",
      order: (line) => ordering(merged({ type: "grant" }, { request: rulingOf(line.arg(0)) })),
    },
    {
      usage: "decline N",
      help: "Decline a player's request. That player reads any --reason",
      example: "decline 31",
      order: (line) => ordering(merged({ type: "decline" }, { request: rulingOf(line.arg(0)) })),
    },
  ];
}
