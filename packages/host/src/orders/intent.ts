// Pins an order down against the table as it stands: which casters, which ruling, which pending roll.

import type { Refusal, Result, Ruleset } from "@castlog/core";
import {
  byId,
  CAST_NUMBERS,
  type Command,
  type Fault,
  invalid,
  mapSteps,
  named,
  type RulingNumber,
  refuse,
  type State,
  type Step,
  same,
  slotOf,
  type TypedCommand,
  unless,
  withAnswers,
  withHouseRules,
} from "@castlog/core";
import type { Amend, Reply, RevisionIntent } from "@castlog/protocol";
import {
  type Edit,
  type Entered,
  editOf,
  GM_VIEWPOINT,
  hasNumbers,
  type Intent,
  matches,
  type Order,
  type Patch,
  patched,
  playersState,
  printLapse,
  type Ruling,
  type Seat,
  secretRolls,
  viewpointOf,
  withOwnRolls,
} from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { findInContext, findRuling } from "../log/lookup.ts";
import type { TableLog } from "../log/table-log.ts";
import { amended } from "./amendment.ts";
import { readReply } from "./answers.ts";
import type { Filed, Filing } from "./entered.ts";
import { fileDice } from "./entered.ts";
import { withHalves } from "./halving.ts";
import { underPresentNames } from "./names.ts";
import { withWanted } from "./own-caster.ts";
import { checkAnswer, checkCommand, forbidden } from "./permission.ts";
import { lastStep, resolve } from "./resolve.ts";
import { checkSecret, inSecret } from "./secrecy.ts";
import { checkTotals } from "./totals.ts";
import { bareIntent } from "./undo.ts";

export type RuleIntent = Intent & { type: "rule" };

/** An order for a new ruling. */
export interface NewRuling {
  readonly rules: Ruleset;
  readonly seat: Seat;
  readonly order: Order;
  readonly command: TypedCommand | { readonly type: "starter" };
}

/** The Effects of the ruleset's starter book that the table does not have yet. */
function starterFor(rules: Ruleset, state: State): Result<TypedCommand> {
  const steps = rules.starter.filter(({ name }) => !named(state.effects, name));
  return steps.length
    ? E.right({ type: "batch", steps })
    : refuse("no-change", "The table already has the whole starter book.");
}

export function ruleIntent(
  { rules, seat, order, command: sent }: NewRuling,
  table: State,
  seed: string,
): Result<RuleIntent> {
  const state = seat.role === "gm" || sent.type === "starter" ? table : withWanted(playersState(table), sent);
  const by = seat.role === "gm" ? undefined : seat.name;
  const permit = (command: Command): Refusal =>
    checkCommand(rules, seat, state, command) ?? (order.secret ? checkSecret(rules, state, command, seed) : undefined);
  return pipe(
    sent.type === "starter" ? starterFor(rules, table) : E.right(sent.type === "say" ? { ...sent, by } : sent),
    E.flatMap((typed) => resolve(rules, state, order.secret ? inSecret(typed) : typed, seed)),
    E.flatMap((command) => unless(permit(command), command)),
    E.flatMap((command) => withDice({ rules, state, command, dice: { seed, withheld: true } }, seat, order.dice)),
  );
}

function withDice(filing: Filing, seat: Seat, entered: readonly Entered[] | undefined): Result<RuleIntent> {
  const { rules, state, command } = filing;
  if (!entered?.length && lastStep(command)?.type !== "check") return E.right({ type: "rule", command });
  const casting = "caster" in command ? command.caster : undefined;
  return E.flatMap(fileDice(filing, entered ?? []), (filed) => {
    const answers = Object.entries(filed).map(([key, answer]) =>
      answer && hasNumbers(answer) && seat.role !== "gm"
        ? forbidden("Numbers wait for the GM, so give them once the roll has called for words.")
        : checkAnswer(rules, seat, state, slotOf(key, casting), answer),
    );
    const refusal = answers.find(Boolean) ?? checkTotals(filing, filed, seat.role === "gm");
    return unless<RuleIntent>(refusal, { type: "rule", command, inputs: withAnswers({}, filed) });
  });
}

export function undoIntent(
  log: TableLog,
  seat: Seat,
  action: "undo" | "redo",
  number?: number,
): TaskEither<Fault, RevisionIntent> {
  if (number === undefined)
    return TE.flatMapEither(bareIntent(log, seat, action), (intent) =>
      intent ? E.right(intent) : refuse(`nothing-to-${action}`, `There is nothing of yours to ${action}.`),
    );
  const viewpoint = viewpointOf(seat);
  const struck = action === "undo";
  return TE.flatMapEither(findInContext(log, viewpoint, number), (found): Result<RevisionIntent> => {
    // To a player the answer follows what they see. Whether it can be done is for the GM to find out.
    const { status, lapse } = viewpoint.sight(log.rules, found) ?? {};
    if ((status === "struck") !== struck)
      return E.right({ type: "revise", action, edits: [editOf(found.ruling, { struck })] });
    const lapsed = lapse ? ` It lapsed: ${printLapse(log.rules, lapse)} It comes back by itself once it can.` : "";
    return refuse("no-change", `#${number} is ${struck ? "already" : "not"} struck.${lapsed}`);
  });
}

/** What an amendment makes of a ruling's command. One that stays as it was is not resolved again. */
function amendedCommand(rules: Ruleset, state: State, ruling: Ruling, typed: TypedCommand): Result<Command> {
  if (same(typed, ruling.command)) return E.right(ruling.command);
  return E.flatMap(resolve(rules, state, typed, ruling.seed), (command) =>
    unless(ruling.audience.secret && checkSecret(rules, state, command, ruling.seed), command),
  );
}

/** New words keep the numbers of the old ones. A number that is amended on the cast takes the place of the words' own. */
function withNumbers({ inputs = {} }: Ruling, filed: Filed, { fields = {} }: Amend): Filed {
  const amendedKeys = CAST_NUMBERS.fields.flatMap(({ key }) => (key in fields ? [[key, undefined]] : []));
  const worded = Object.entries(inputs).flatMap(([key, old]) => {
    const now = key in filed ? filed[key] : old;
    if (old.text === undefined || now?.text === undefined) return [];
    const { more = old.more, lasts = old.lasts, resistMod = old.resistMod, on = old.on } = now;
    return [[key, { ...now, more, lasts, resistMod, on, ...Object.fromEntries(amendedKeys) }]];
  });
  return { ...filed, ...Object.fromEntries(worded) };
}

function patchFor(filing: Filing, ruling: Ruling, amend: Amend, entered: readonly Entered[]): Result<Patch> {
  return E.flatMap(fileDice(filing, entered), (filed) => {
    const changed = Object.entries(withNumbers(ruling, filed, amend)).filter(
      ([key, answer]) => !same(ruling.inputs?.[key] ?? null, answer),
    );
    const inputs = Object.fromEntries(changed);
    const command = same(filing.command, ruling.command) ? undefined : filing.command;
    return unless(checkTotals(filing, inputs, true), { command, inputs: changed.length ? inputs : undefined });
  });
}

export const amendIntent = (log: TableLog, amend: Amend, { dice = [] }: Order): TaskEither<Fault, RevisionIntent> =>
  TE.flatMapEither(findInContext(log, GM_VIEWPOINT, amend.ruling), ({ ruling, before }) => {
    const { rules } = log;
    const { number } = ruling;
    if (ruling.status === "struck")
      return refuse("struck", `#${number} is struck. Restore it first, with redo ${number}.`);
    const state = underPresentNames(before, log.state);
    return pipe(
      withHalves(state, ruling, amend),
      E.flatMap((whole) => amended(withHouseRules(rules.description, state), state, ruling, whole, log.state)),
      E.bindTo("typed"),
      E.bind("command", ({ typed }) => amendedCommand(rules, state, ruling, typed.command)),
      E.flatMap(({ typed, command }) =>
        patchFor({ rules, state, command, dice: ruling }, ruling, amend, [...typed.dice, ...dice]),
      ),
      E.flatMap(
        (patch): Result<RevisionIntent> =>
          matches(ruling, patch)
            ? refuse("no-change", `That leaves #${number} as it is.`)
            : E.right({ type: "revise", action: "amend", edits: [editOf(ruling, patch)] }),
      ),
    );
  });

/** The table as the seat sees it, with any secret rolls that it is asked for. The oldest roll stays first. */
export function stateFor({ head, state }: TableLog, seat: Seat): State {
  const seen = withOwnRolls(viewpointOf(seat).state(state), { rolls: secretRolls(head, state, seat) });
  return { ...seen, pending: state.pending.flatMap(({ id }) => byId(seen.pending, id) ?? []) };
}

/** An initiative counts from when it is given, so it is a ruling of its own. Any other answer revises the ruling that waited. */
export function answerIntent(log: TableLog, seat: Seat, reply: Reply): TaskEither<Fault, Intent> {
  return TE.flatMap(TE.fromEither(readReply(log.rules, seat, stateFor(log, seat), reply)), ({ pending, answer }) => {
    const { id, kind, caster, key } = pending;
    const inputs = { [key]: answer };
    if (kind === "initiative")
      return TE.right<Fault, Intent>({ type: "rule", command: { type: "init", caster }, inputs });
    return pipe(
      findRuling(log, GM_VIEWPOINT, byId(log.state.pending, id)?.ruling ?? 0),
      TE.map(({ ruling }): Intent => ({ type: "revise", action: "answer", edits: [editOf(ruling, { inputs })] })),
    );
  });
}

/** The edits, with this cast's cost waived so that it does not lapse. */
function keeping(edits: readonly Edit[], ruling: Ruling): Result<readonly Edit[]> {
  const index = edits.findIndex((edit) => edit.ruling === ruling.number);
  const { patch = {} } = edits[index] ?? {};
  const { command } = patched(ruling, patch);
  if (lastStep(command)?.type !== "cast")
    return invalid(`#${ruling.number} is not a cast, so it has no cost to waive.`);
  const free = mapSteps<Step>(command, (step) => (step.type === "cast" ? { ...step, free: true } : step));
  const edit = editOf(ruling, { ...patch, steps: undefined, command: free });
  return E.right(index < 0 ? [...edits, edit] : edits.with(index, edit));
}

export const withKept =
  (log: TableLog, intent: RevisionIntent, keep: readonly RulingNumber[] = []): TaskEither<Fault, RevisionIntent> =>
  async () => {
    let { edits } = intent;
    for (const number of new Set(keep)) {
      const kept = E.flatMap(await findRuling(log, GM_VIEWPOINT, number)(), ({ ruling }) => keeping(edits, ruling));
      if (E.isLeft(kept)) return kept;
      edits = kept.right;
    }
    return E.right({ ...intent, edits });
  };
