// Reads files or pasted cells, and has the table try them. What the preview says is what that trial did.

import type { Description, Event, Fault, Result, State, TypedCommand } from "@castlog/core";
import {
  byId,
  fault,
  fieldsOf,
  fold,
  invalid,
  isEvent,
  isSet,
  plural,
  printField,
  series,
  withHouseRules,
} from "@castlog/core";
import type { Table } from "@castlog/protocol";
import {
  casterChanges,
  effectChanges,
  guarded,
  nameIn,
  namesIn,
  printCreature,
  printEffect,
  printMembers,
  type Receipt,
  type View,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { readCaster } from "./caster-file.ts";
import { readText, SHEET_BYTES, type SheetFile, tooLarge } from "./cells.ts";
import { columnsOf } from "./header.ts";
import type { ImportOptions, SheetImport } from "./importing.ts";
import { planImport } from "./importing.ts";
import { printMark } from "./lessons.ts";
import type { Update } from "./updates.ts";

export type Source =
  { readonly name: string; readonly bytes: Uint8Array } | { readonly name: string; readonly text: string };

export interface SheetPreview {
  /** Send it to carry the import out. Nothing, when it would change nothing. */
  readonly command?: TypedCommand;
  /** All that there is to say: the `cautions`, and then each change. */
  readonly lines: readonly string[];
  /** What was left out, what may be a slip, and where the table will still differ from the sheets. */
  readonly cautions: readonly string[];
  /** Whether `match` would change more. */
  readonly differs: boolean;
  /** The headings of the columns that `skills` reads as skills. */
  readonly skillColumns: readonly string[];
}

const RESAVE = 'Save it as "CSV UTF-8", or as .xlsx, and try again.';

const read =
  (source: Source): TaskEither<Fault, SheetFile> =>
  async () => {
    const { name } = source;
    if ("text" in source) return readText(name, source.text);
    if (source.bytes.length > SHEET_BYTES) return tooLarge(name);
    if (/\.(xlsx|xlsm)$/i.test(name)) return (await import("./workbook.ts")).readWorkbook(name, source.bytes)();
    if (/\.(xls|ods|numbers)$/i.test(name))
      return invalid(`${name} is in a format that castlog does not read. ${RESAVE}`);
    const decoded = E.tryCatch(() => new TextDecoder("utf-8", { fatal: true }).decode(source.bytes), String);
    if (E.isLeft(decoded) || decoded.right.includes("\0"))
      return invalid(`${name} is not UTF-8 text, so its names would be garbled. ${RESAVE}`);
    return (/\.json$/i.test(name) ? readCaster : readText)(name, decoded.right);
  };

const MOST_PROBLEMS = 200;
/** The table names one refused row at a time, and each costs a whole trial. */
const MOST_TRIALS = 10;

function rejected(problems: readonly string[]): Result<never> {
  const more = problems.length > MOST_PROBLEMS ? [`And ${problems.length - MOST_PROBLEMS} more.`] : [];
  const lines = [...problems.slice(0, MOST_PROBLEMS), ...more, "Nothing was imported."].map((line) =>
    line.length > 400 ? `${line.slice(0, 400)}…` : line,
  );
  return E.left({ ...fault("invalid", lines.join(" ")), lines });
}

const commandOf = (updates: readonly Update[]): TypedCommand => ({
  type: "batch",
  steps: updates.flatMap(({ steps }) => steps),
});

/** Gives the events of the import, or every problem that the sheets have and that the table finds with them. */
const tryOut =
  (table: Table, { updates, problems: known }: SheetImport): TaskEither<Fault, readonly Event[]> =>
  async () => {
    const problems = [...known];
    let trying = updates.filter((update) => update.steps.length > 0 && update.problems.length === 0);
    for (let trials = 0; trying.length > 0 && trials < MOST_TRIALS; trials++) {
      const tried = await table.send({ command: commandOf(trying), dryRun: true })();
      const step = E.isLeft(tried) ? tried.left.step : undefined;
      const refused = trying.flatMap((update) => update.steps.map(() => update))[step ?? -1];
      if (E.isRight(tried) || !refused)
        return problems.length ? rejected(problems) : E.map(({ events = [] }: Receipt) => events)(tried);
      // An Effect or a creature is unknown only where its own row has been named already.
      if (!["unknown-effect", "unknown-creature"].includes(tried.left.code) || problems.length === 0)
        problems.push(refused.row.problem(tried.left.message));
      trying = trying.filter((update) => update !== refused);
    }
    return problems.length ? rejected(problems) : E.right([]);
  };

function changesIn(rules: Description, before: State, events: readonly Event[]): string[] {
  const after = fold(before, events, { ruling: 0 });
  const effects = after.effects.flatMap((effect) => {
    const old = byId(before.effects, effect.id);
    if (!old) return `New Effect ${effect.name}: ${printEffect(rules, effect, namesIn(after))}`;
    return old === effect ? [] : `Update ${old.name}: ${effectChanges(rules, after, old, effect).join(", ")}`;
  });
  const casters = after.casters.flatMap((caster) => {
    const old = byId(before.casters, caster.id);
    const lessons = events.flatMap((event) => {
      if (!isEvent(event, "EffectLearned") || event.caster !== caster.id) return [];
      const had = old?.learned.find(({ effect }) => effect === event.effect)?.sheet ?? {};
      const marks = Object.entries(event.sheet ?? {}).flatMap(([key, value]) =>
        value === had[key] ? [] : printMark(key, value),
      );
      return [
        nameIn(after, event.effect),
        ...[...marks, ...(event.forced ? ["forced"] : [])].map((mark) => `(${mark})`),
      ].join(" ");
    });
    const learns = lessons.length ? [`${caster.name} learns ${series(lessons, "and", 100)}`] : [];
    if (old) {
      const kept = old.learned.filter(({ effect }) => caster.learned.some((known) => known.effect === effect));
      const changes = casterChanges(rules, old, before, { ...caster, learned: kept }, after);
      return [...(changes.length ? [`Update ${old.name}: ${changes.join(", ")}`] : []), ...learns];
    }
    const values = fieldsOf(caster);
    const pool = (now: number, most: number): string => (now === most ? `${most}` : `${now}/${most}`);
    const details = columnsOf(rules, "casters").flatMap((field) => {
      const value = values[field.key];
      if (field.key === "hp") return `HP ${pool(caster.hp, caster.maxHp)}`;
      if (field.key === "mp") return caster.maxMp ? `MP ${pool(caster.mp, caster.maxMp)}` : [];
      if (["name", "prose"].includes(field.kind) || !value || String(value) === String(field.initial)) return [];
      if (field.kind === "skills") return isSet(value) ? printField(field, value) : [];
      return field.kind === "switch" ? field.label.toLowerCase() : `${field.label} ${printField(field, value)}`;
    });
    const sight = caster.visibility === "open" ? [] : [caster.visibility];
    return [`New caster ${caster.name}: ${[...details, ...sight].join(", ")}`, ...learns];
  });
  const creatures = (after.creatures ?? []).flatMap((creature) => {
    const old = byId(before.creatures, creature.id);
    if (!old) return `New creature ${creature.name}: ${printCreature(rules, creature, namesIn(after))}`;
    return old === creature
      ? []
      : `Update ${old.name}: ${casterChanges(rules, old, before, creature, after).join(", ")}`;
  });
  const encounters = (after.encounters ?? []).flatMap((encounter) => {
    const old = byId(before.encounters, encounter.id);
    return old === encounter
      ? []
      : `${old ? "Update" : "New encounter"} ${encounter.name}: ${printMembers(encounter.members, namesIn(after))}`;
  });
  return [...effects, ...creatures, ...encounters, ...casters];
}

function previewOf(
  { rules, state }: View,
  { updates, notes, skillColumns }: SheetImport,
  events: readonly Event[],
): SheetPreview {
  const left = updates.flatMap((update) => update.left.map((difference) => `Left as it is: ${difference}`));
  const untouched = updates.filter(({ steps, left: differences }) => steps.length + differences.length === 0).length;
  const cautions = [...notes, ...left];
  return {
    command: events.length ? commandOf(updates) : undefined,
    lines: [
      ...cautions,
      ...changesIn(rules, state, events),
      ...(untouched ? [`${plural(untouched, "row")} already as the table has it.`] : []),
    ],
    cautions,
    differs: left.length > 0,
    skillColumns: [...new Set(skillColumns)],
  };
}

/** Nothing is written. */
export const previewSheets = (
  table: Table,
  sources: readonly Source[],
  options: ImportOptions = {},
): TaskEither<Fault, SheetPreview> =>
  pipe(
    TE.traverseSeqArray(read)(sources),
    TE.bindTo("files"),
    TE.bind("view", () => table.view({})),
    TE.bind("planned", ({ files, view }) =>
      TE.fromEither(planImport(withHouseRules(view.rules, view.state), view.state, files, options)),
    ),
    TE.bind("events", ({ planned }) => tryOut(table, planned)),
    TE.map(({ view, planned, events }) => previewOf(view, planned, events)),
    guarded,
  );
