import type { Result, TypedStep } from "@castlog/core";
import {
  type Command,
  casterFields,
  castFields,
  type Description,
  each,
  effectFields,
  type Fields,
  find,
  hasSign,
  idMadeBy,
  invalid,
  learningFields,
  merged,
  readChange,
  readFields,
  type State,
  Step,
  type TypedCommand,
  takesSums,
  unlessNone,
  withSums,
} from "@castlog/core";
import type { Amend, Entered, Row, Ruling } from "@castlog/protocol";
import { nameIn } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Changes } from "./amend-targets.ts";
import { amendHits, amendTargets } from "./amend-targets.ts";
import { lastStep } from "./resolve.ts";

/** The ruling being amended, and the table just before it. */
interface Amending {
  readonly rules: Description;
  readonly state: State;
  readonly ruling: number;
}

/** The ruling's command with the amendment's words in it, yet to be resolved. `state` is the table at that ruling. */
export function amended(
  rules: Description,
  state: State,
  old: Ruling,
  { type: _, ruling, ...given }: Amend,
  present: State,
): Result<{ command: TypedCommand; dice: Entered[] }> {
  // A cast's or an attack's amount is the total of its dice, so it is an input and not part of the command.
  const total = given.dice ?? given.amount?.toString();
  const rolled = ["cast", "check"].includes(lastStep(old.command)?.type ?? "") && total !== undefined;
  if (hasSign(total) && (!rolled || total.includes("+")))
    return invalid(`${total} could be the whole amount, or how much it changes. Give the whole amount, with no sign.`);
  const changes = rolled ? { ...given, amount: undefined, dice: undefined } : given;
  const command = amendCommand({ rules, state, ruling }, old.command, rowsOf(old, present), changes);
  return merged({ dice: rolled ? [{ die: "amount", value: total }] : [] }, { command });
}

function amendCommand(
  amending: Amending,
  command: Command,
  rows: readonly Row[],
  changes: Changes,
): Result<TypedCommand> {
  if (command.type !== "batch") return amendStep(amending, command, changes);
  const isOfRow =
    rows.length > 1 || (rows.length === 1 && (changes.caster ?? changes.effect ?? changes.name ?? changes.fields));
  const steps = isOfRow
    ? amendRow(amending, command.steps, rows, changes)
    : amendSteps(amending, command.steps, changes);
  return merged(command, { steps });
}

/** A batch that makes one caster or Effect, and then uses it, takes the options of both. */
function amendSteps(amending: Amending, steps: readonly Step[], changes: Changes): Result<readonly TypedStep[]> {
  const { rules } = amending;
  const last = steps.at(-1);
  const [made, ...more] = steps.filter((step) => step !== last && (step.type === "add" || step.type === "effect"));
  const { name, visibility, fields = {}, ...others } = changes;
  // In an invention, `lasts` is the Effect's.
  const isOfUse = (key: string): boolean =>
    key !== "lasts" && [...castFields(rules), ...learningFields(rules)].some((field) => field.key === key);
  const fieldsOfUse = (wanted: boolean): Fields | undefined => {
    const entries = Object.entries(fields).filter(([key]) => isOfUse(key) === wanted);
    return entries.length ? Object.fromEntries(entries) : undefined;
  };
  const splits = made !== undefined && more.length === 0;
  return each(steps, (step): Result<TypedStep> => {
    if (step === last) return amendStep(amending, step, splits ? { ...others, fields: fieldsOfUse(true) } : changes);
    if (step === made && splits) return amendStep(amending, step, { name, visibility, fields: fieldsOfUse(false) });
    return E.right(
      step.type === "learn" && last?.type === "cast" ? { ...step, caster: changes.caster ?? step.caster } : step,
    );
  });
}

/** None, for a batch that ends in a cast: its options go to the cast and to the Effect that it makes. */
export function rowsOf({ command, seed }: Ruling, present: State): Row[] {
  if (command.type !== "batch" || lastStep(command)?.type === "cast") return [];
  return command.steps.flatMap((step, i): Row[] => {
    const row = (of: Row["of"], id: string, formerly?: string): Row[] => [
      { of, id, step: i, name: nameIn(present, id) ?? formerly ?? id, formerly },
    ];
    if (step.type === "add") return row("caster", idMadeBy(seed, i, "caster"), step.name);
    if (step.type === "effect") return row("effect", idMadeBy(seed, i, "effect"), step.name);
    if (step.type === "creature") return row("caster", idMadeBy(seed, i, "creature"), step.name);
    if (step.type === "edit-creature") return row("caster", step.creature);
    if (step.type === "adjust") return row("caster", step.caster);
    return step.type === "edit-effect" ? row("effect", step.effect) : [];
  });
}

/** Here `caster`, `creature` or `effect` says which row is meant. */
function amendRow(
  amending: Amending,
  steps: readonly Step[],
  rows: readonly Row[],
  { creature, caster = creature, effect, ...changes }: Changes,
): Result<readonly TypedStep[]> {
  const { ruling } = amending;
  const [only] = rows.length === 1 ? rows : [];
  const typed = caster ?? effect ?? only?.id;
  if (typed === undefined || (caster !== undefined && effect !== undefined)) {
    const option = rows.some(({ of }) => of === "caster") ? "caster" : "effect";
    return invalid(`#${ruling} writes several things. Say which one caster or Effect.`, {
      type: "give",
      option,
      example: "NAME",
    });
  }
  const wanted = caster !== undefined ? "caster" : effect !== undefined ? "effect" : only?.of;
  // An import may write an Effect, and come back to it once the creature that it summons is there.
  const candidates = rows.filter((row) => row.of === wanted && rows.find(({ id }) => id === row.id) === row);
  return pipe(
    find(candidates, typed, wanted === "effect" ? "Effect" : "caster"),
    E.mapLeft((why) => ({ ...why, message: `In #${ruling}: ${why.message}` })),
    E.flatMap((row) => {
      const { summon, ...others } = changes.fields ?? {};
      const again = summon === undefined ? row : (rows.findLast(({ id }) => id === row.id) ?? row);
      return each(steps, (step, i) => {
        if (i === row.step) return amendStep(amending, step, again === row ? changes : { ...changes, fields: others });
        return i === again.step ? amendStep(amending, step, { fields: { summon: summon ?? null } }) : E.right(step);
      });
    }),
  );
}

/** Where a ruling made a caster or an Effect, a number with a sign is added to the one that it gave. */
function summed(description: Description, old: Step, changes: Changes): Result<Changes> {
  if ((old.type !== "add" && old.type !== "effect" && old.type !== "creature") || !changes.fields)
    return E.right(changes);
  const known = old.type === "effect" ? effectFields(description) : casterFields(description);
  return E.flatMap(
    readFields(known, changes.fields, old.type === "effect" ? "an Effect" : "a caster", readChange),
    (typed) => {
      const blank = known.find((field) => takesSums(field) && hasSign(typed[field.key]) && !(field.key in old.fields));
      return blank
        ? invalid(`That ruling gave no ${blank.label} to add to. Give the whole number, with no sign.`)
        : E.right({ ...changes, fields: withSums(known, typed, old.fields) });
    },
  );
}

function amendStep({ rules, state, ruling }: Amending, old: Step, changes: Changes): Result<TypedStep> {
  const { required = {}, optional = {} } = Step.members.get(old.type) ?? {};
  return pipe(
    summed(rules, old, changes),
    E.flatMap((given) => withChanges(state, old, given)),
    E.flatMap((step) => {
      const stray = Object.keys(step).find((key) => step[key] !== undefined && !(key in required || key in optional));
      if (stray)
        return invalid(
          `#${ruling} is ${/^[aei]/.test(old.type) ? "an" : "a"} "${old.type}" ruling, which has no ${stray} to amend.`,
        );
      return Step.is(step) ? E.right(step) : invalid(`That does not fit #${ruling}.`);
    }),
  );
}

/** It may have keys that its kind of step does not. */
function withChanges(state: State, old: Step, given: Changes): Result<Record<string, unknown>> {
  const changes: Changes = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  if (old.type === "damage") {
    const { amount, dice, amounts, caster, on, hits, ...rest } = changes;
    return merged({ ...old, ...rest }, { hits: amendHits(state, old, changes) });
  }
  if (
    (old.type === "adjust" || old.type === "edit-effect" || old.type === "edit-creature") &&
    changes.name !== undefined
  )
    return withChanges(state, old, { ...changes, name: undefined, fields: { ...changes.fields, name: changes.name } });
  if (old.type === "check" && changes.fields?.skills !== undefined) {
    const { skills, ...others } = changes.fields;
    return withChanges(state, old, { ...changes, skill: String(skills), fields: others });
  }
  if (old.type === "fight" && changes.inits && old.inits) {
    // Where one caster or creature is given twice, the later number stands.
    const kept = changes.inits.length ? old.inits.filter(({ of }) => nameIn(state, of)) : [];
    return E.right({ ...old, ...changes, inits: [...kept, ...changes.inits] });
  }
  if ((old.type === "bring" || old.type === "init") && changes.inits)
    return invalid("This ruling has one initiative, so give just the number.");
  if (old.type === "end" && (changes.name ?? changes.effect) !== undefined)
    return withChanges(state, old, {
      ...changes,
      name: undefined,
      effect: undefined,
      condition: changes.name ?? changes.effect,
    });
  // Whoever is added hidden is a foe unless told otherwise, and stays one when that is taken back.
  if (
    old.type === "add" &&
    old.visibility === "hidden" &&
    changes.visibility &&
    (changes.fields?.foe ?? old.fields.foe) === undefined
  )
    return withChanges(state, old, { ...changes, fields: { ...changes.fields, foe: true } });
  const fields = changes.fields && { ...("fields" in old && old.fields), ...changes.fields };
  // A new size replaces the old one, whether that was a number or dice. MP that are given anew stay as given.
  const resized = old.type === "heal" && (changes.amount ?? changes.dice) !== undefined;
  const givesMp = (changes.fields?.maxMp ?? (old.type === "add" ? changes.fields?.mp : undefined)) !== undefined;
  const replaced = { ...(resized && { amount: undefined, dice: undefined }), ...(givesMp && { mpFollows: undefined }) };
  const step = { ...old, ...replaced, ...changes, ...(fields && { fields }) };
  const casters = changes.on ?? (changes.caster === undefined ? undefined : [changes.caster]);
  if ((old.type === "act" || old.type === "condition") && casters)
    return E.right({ ...step, on: undefined, caster: undefined, casters });
  if ((old.type === "heal" || old.type === "show" || old.type === "mark") && casters?.length)
    return E.right({ ...step, on: undefined, caster: casters[0], others: unlessNone(casters.slice(1)) });
  if (old.type !== "cast" && old.type !== "check") return E.right(step);
  return E.map((targets: object) => ({ ...step, ...targets }))(amendTargets(state, old, changes));
}
