// Commands that set a table up.

import type { Result } from "@castlog/core";
import {
  casterFields,
  type Description,
  effectFields,
  ifGiven,
  invalid,
  learningFields,
  merged,
  NAME,
  unlessNone,
} from "@castlog/core";
import * as E from "fp-ts/lib/Either.js";
import { COUNT, countOf } from "./fighting.ts";
import type { Line } from "./line.ts";
import { fieldOptions, fieldsIn, unlessEmpty } from "./options.ts";
import { flag, orderFor, ordering, type Verb } from "./verb.ts";

export const HIDDEN = flag("hidden", "A foe that the players do not know of");
export const FORCE = flag("force", "Override a restriction; this is recorded");

/** In `copy Orc 2`, the 2 is far more likely part of a name, or a count, than a new name. */
const newName = (word: string): Result<string> =>
  /^\d+$/.test(word)
    ? invalid(`A bare ${word} makes a confusing name. For that many copies, add --count ${word}.`)
    : E.right(word);

const shownIn = ({ args: [caster = "", ...others] }: Line): { caster: string; others?: readonly string[] } => ({
  caster,
  others: unlessNone(others),
});

export function preparing(rules: Description): Verb[] {
  const caster = casterFields(rules);
  const effect = effectFields(rules);
  return [
    {
      usage: "add NAME",
      help: "Add a caster. A foe starts masked: players see only its name and rough health",
      example: rules.examples.add,
      options: [...fieldOptions(caster.filter(({ key, running }) => !running || key.startsWith("max"))), HIDDEN],
      order: (line) =>
        orderFor({
          type: "add",
          name: line.arg(0),
          fields: fieldsIn(line, caster),
          visibility: line.on("hidden") ? "hidden" : undefined,
        }),
    },
    {
      usage: "adjust CASTER",
      help: "Set any of a caster's numbers or details. A number with a sign is added, and a skill set to `none` is removed. This is not damage, and calls for no check",
      example: "adjust Mira --hp 15 --max-mp 12",
      options: fieldOptions([NAME, ...caster]),
      order: (line) => orderFor({ type: "adjust", caster: line.arg(0), fields: fieldsIn(line, [NAME, ...caster]) }),
    },
    {
      usage: "rename CASTER NAME",
      help: "Rename a caster",
      example: 'rename Mira "Mira the Grey"',
      order: (line) => orderFor({ type: "adjust", caster: line.arg(0), fields: { name: line.arg(1) } }),
    },
    {
      usage: "copy CASTER [NAME]",
      help: "Add fresh copies of a caster",
      example: "copy Goblin --count 3",
      options: [COUNT],
      order: (line) =>
        ordering(
          merged(
            { type: "copy", caster: line.arg(0) },
            { name: ifGiven(line.args[1], newName), count: countOf(line.one("count") ?? "1") },
          ),
        ),
    },
    {
      usage: "remove CASTER",
      help: "Take a caster off the table",
      example: "remove Goblin",
      order: (line) => orderFor({ type: "remove", caster: line.arg(0) }),
    },
    {
      usage: "effect NAME",
      help: "Write an Effect into the table's book",
      example: rules.examples.effect,
      options: fieldOptions(effect),
      order: (line) => orderFor({ type: "effect", name: line.arg(0), fields: fieldsIn(line, effect) }),
    },
    {
      usage: "edit-effect EFFECT",
      help: "Change or rename an Effect from now on. `none` takes a part away",
      example: "edit-effect Bolt --cost 4 --name Spark",
      options: fieldOptions([NAME, ...effect]),
      order: (line) =>
        orderFor({ type: "edit-effect", effect: line.arg(0), fields: fieldsIn(line, [NAME, ...effect]) }),
    },
    {
      usage: "copy-effect EFFECT [NAME]",
      help: "Copy an Effect",
      example: 'copy-effect Bolt "Great Bolt"',
      order: (line) => orderFor({ type: "copy-effect", effect: line.arg(0), name: line.args[1] }),
    },
    {
      usage: "remove-effect EFFECT",
      help: "Take an Effect out of the book, and from all who know it",
      example: "remove-effect Bolt",
      order: (line) => orderFor({ type: "remove-effect", effect: line.arg(0) }),
    },
    {
      usage: "starter",
      help: "Add the starter book of Effects",
      example: "starter",
      order: () => orderFor({ type: "starter" }),
    },
    {
      usage: "learn CASTER EFFECT...",
      help: "Teach a caster Effects, or give them a potion or a wand",
      example: "learn Mira Bolt Silence",
      options: [...fieldOptions(learningFields(rules)), FORCE],
      order: (line) =>
        orderFor({
          type: "learn",
          caster: line.arg(0),
          effects: line.args.slice(1),
          fields: unlessEmpty(fieldsIn(line, learningFields(rules))),
          force: line.on("force"),
        }),
    },
    {
      usage: "forget CASTER EFFECT...",
      help: "Take Effects from a caster",
      example: "forget Mira Bolt",
      order: (line) => orderFor({ type: "forget", caster: line.arg(0), effects: line.args.slice(1) }),
    },
    {
      usage: "set KEY VALUE",
      help: "Change a table setting, for later play. A switch is on or off",
      example: "set gm-dice manual",
      order: (line) => orderFor({ type: "set", key: line.arg(0), value: line.arg(1) }),
    },
    {
      usage: "reveal CASTER...",
      help: "Show the players more: a hidden foe becomes masked, a masked one open. Its past stays hidden",
      example: "reveal Lich",
      options: [flag("open", "Show its numbers at once")],
      order: (line) => orderFor({ type: "show", ...shownIn(line), visibility: line.on("open") ? "open" : undefined }),
    },
    {
      usage: "mask CASTER...",
      help: "Show the players only a caster's name and rough health",
      example: "mask Troll",
      order: (line) => orderFor({ type: "show", ...shownIn(line), visibility: "masked" }),
    },
    {
      usage: "hide CASTER...",
      help: "Take a caster out of the players' sight",
      example: "hide Lich",
      order: (line) => orderFor({ type: "show", ...shownIn(line), visibility: "hidden" }),
    },
  ];
}
