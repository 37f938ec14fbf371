// From an order to the commit that would carry it out. Nothing is stored here.

import { type Order, revises, type Seat } from "../api/calls.ts";
import { decide } from "../casters/decide.ts";
import { HOUR, printDuration } from "../casters/duration.ts";
import { series } from "../casters/names.ts";
import type { State } from "../casters/state.ts";
import { invalid, must, refuse } from "../data/fault.ts";
import { LIMITS } from "../data/limits.ts";
import { digest } from "../dice/derive.ts";
import type { Ledger } from "../log/ledger.ts";
import { commitShownAt, findRuling, findScene, pastOf } from "../log/lookup.ts";
import type { Account } from "../revising/account.ts";
import { type Revision, revise } from "../revising/revision.ts";
import { stage } from "../revising/rewrite.ts";
import { type Commit, type Intent, newRuling, type Stamp } from "../timeline/commit.ts";
import { chapterOf } from "../timeline/head.ts";
import { matches, placeOf, type Ruling } from "../timeline/ruling.ts";
import { gistIn } from "../views/changes.ts";
import { GM_LENS, PLAYERS_LENS } from "../views/lens.ts";
import { nameIn } from "../views/standing.ts";
import { amendIntent, answerIntent, keepEdit, ruleIntent, starterFor, undoIntent } from "./intent.ts";
import { underPresentNames } from "./resolve.ts";

export interface Planning {
  readonly ledger: Ledger;
  readonly seat: Seat;
  readonly order: Order;
  readonly stamp: Stamp;
  /** Fresh and secret, for a new ruling's dice. */
  readonly seed: string;
}

type RuleIntent = Intent & { type: "rule" };

export async function plan(planning: Planning): Promise<Account | Revision> {
  const { ledger, seat, order, seed } = planning;
  const { command } = order;
  if (revises(command) && (order.before !== undefined || order.secret))
    must(invalid(`A new ruling can be secret or inserted, but not ${command.type}.`));
  if (revises(command) && command.type !== "amend" && order.dice?.length)
    must(invalid(`${command.type} takes no dice.`));
  switch (command.type) {
    case "undo":
    case "redo": {
      const intent = await undoIntent(ledger, seat, command.type, command.ruling);
      return seat.role === "gm" ? carryOut(planning, intent) : request(planning, intent);
    }
    case "amend":
      return carryOut(planning, await amendIntent(ledger, command, order));
    case "answer": {
      const intent = await answerIntent(ledger, seat, command);
      const answered = await carryOut(planning, intent);
      return seat.role !== "gm" && "lapses" in answered && answered.lapses.length
        ? request(planning, intent)
        : answered;
    }
    case "grant":
    case "decline":
      return settle(planning, command.request, command.type === "grant");
    default: {
      const intend = (state: State, dice: string): RuleIntent =>
        ruleIntent(
          ledger.rules,
          seat,
          state,
          command.type === "starter" ? starterFor(ledger.rules, state) : command,
          order,
          dice,
        );
      if (order.before !== undefined) return insert(planning, order.before, intend);
      const intent = intend(ledger.state, seed);
      return seat.role !== "gm" && command.type === "rest" ? request(planning, intent) : rule(planning, intent);
    }
  }
}

function judged({ ledger, order }: Planning, state: State, { command, inputs }: RuleIntent, seed: string): Ruling {
  const events = must(decide(ledger.rules, state, command, { seed, inputs }));
  return {
    number: ledger.head.rulings + 1,
    seed,
    command,
    inputs,
    audience: { secret: order.secret || undefined },
    status: "applied",
    events,
  };
}

function rule(planning: Planning, intent: RuleIntent): Account {
  const { ledger, stamp, seed } = planning;
  const { rules, head, state } = ledger;
  const { ruling, after } = stage(rules, judged(planning, state, intent, seed), state, head.shownRulings + 1);
  const shown = stamp.settles || ruling.audience.shownAs !== undefined ? head.shown + 1 : undefined;
  return { commit: { type: "Ruled", shown, ...stamp, ruling }, before: state, after };
}

async function insert(
  planning: Planning,
  before: number,
  intend: (state: State, seed: string) => RuleIntent,
): Promise<Account> {
  const { ledger } = planning;
  const anchor = await findScene(ledger, GM_LENS, before);
  const place = placeOf(anchor.ruling);
  const siblings = (await ledger.timeline(chapterOf(place))).filter(({ ruling }) => ruling.before === before);
  // Derived, not fresh, so that every preview of this insertion shows the dice that its commit will have.
  const seed = digest(`${anchor.ruling.seed}#before/${siblings.length}`, 32);
  const inserted = {
    ...judged(planning, anchor.before, intend(underPresentNames(anchor.before, ledger.state), seed), seed),
    before,
    place,
  };
  return carryOut(planning, { type: "revise", action: "insert", edits: [] }, inserted);
}

async function carryOut(planning: Planning, intent: Intent, inserted?: Ruling): Promise<Account | Revision> {
  if (intent.type === "rule") return rule(planning, intent);
  const { ledger, order, stamp } = planning;
  let { edits } = intent;
  for (const number of new Set(order.keep)) {
    const { ruling } = await findRuling(ledger, GM_LENS, number);
    const index = edits.findIndex((edit) => edit.ruling === number);
    edits = index < 0 ? [...edits, keepEdit(ruling)] : edits.with(index, keepEdit(ruling, edits[index]?.patch));
  }
  return revise(ledger, stamp, { ...intent, edits }, { inserted, reason: order.reason });
}

async function request({ ledger, seat, stamp }: Planning, intent: Intent): Promise<Account> {
  const { head, state } = ledger;
  const text = await wishOf(ledger, intent);
  const waiting = head.requests.filter((open) => open.seat === seat.id);
  if (waiting.some((open) => open.text === text)) must(refuse("already-requested", "The GM has that request already."));
  if (waiting.length >= LIMITS.openRequests)
    must(refuse("too-large", `The GM has ${waiting.length} of your requests to settle first.`));
  return { commit: { ...stamp, type: "Requested", shown: head.shown + 1, text, intent }, before: state, after: state };
}

async function wishOf(ledger: Ledger, intent: Intent): Promise<string> {
  if (intent.type === "rule") {
    const { hours = 0, casters, woken = [] } = intent.command.type === "rest" ? intent.command : {};
    const name = (id: string): string => nameIn(ledger.state, id) ?? "";
    const span = (length: number): string => printDuration(Math.round(length * HOUR));
    const apart = woken.map((one) => `, ${name(one.caster)} ${span(one.hours)}`).join("");
    return `let ${casters ? series(casters.map(name)) : "the party"} rest ${span(hours)}${apart}`;
  }
  const [edit] = intent.edits;
  // All players read a request, so it is worded from what they can see.
  const sighting = PLAYERS_LENS.sight(ledger.rules, await findScene(ledger, GM_LENS, edit?.ruling ?? 0));
  const gist = sighting ? gistIn(ledger.rules, sighting) : "a ruling";
  if (intent.action !== "answer") return `${intent.action} ${edit?.patch.inputs ? "the answer to " : ""}"${gist}"`;
  const [answer] = Object.values(edit?.patch.inputs ?? {});
  return `accept ${answer?.faces?.join(",") ?? answer?.text ?? "the app's roll"} for "${gist}", which changes later play`;
}

async function settle(planning: Planning, id: number, granted: boolean): Promise<Account> {
  const { ledger } = planning;
  const { head, state } = ledger;
  const open = head.requests.find((waiting) => waiting.request === id);
  const asked: Commit | undefined = open && (await commitShownAt(ledger, id));
  if (!open || asked?.type !== "Requested") return must(refuse("unknown-request", `There is no open request ${id}.`));
  const stamp = { ...planning.stamp, settles: { request: id, seat: open.seat, by: open.by } };
  if (!granted) return { commit: { ...stamp, type: "Declined", shown: head.shown + 1 }, before: state, after: state };
  for (const { ruling, was, patch } of asked.intent.type === "revise" ? asked.intent.edits : []) {
    const now = (await findRuling(ledger, GM_LENS, ruling)).ruling;
    if (!matches(now, was) || matches(now, patch))
      must(refuse("stale-request", `#${ruling} is no longer as ${open.by} saw it. Decline the request.`));
  }
  const rested = asked.intent.type === "rule" ? await restSince(ledger, asked.seq) : undefined;
  if (rested)
    must(refuse("stale-request", `The party has rested since ${open.by} asked, at #${rested}. Decline the request.`));
  return carryOut({ ...planning, stamp }, asked.intent);
}

/** The number of a rest of the party that was ruled after this commit, and stands. */
async function restSince(ledger: Ledger, seq: number): Promise<number | undefined> {
  const past = pastOf(ledger);
  for await (const commit of past.backwards()) {
    if (commit.seq <= seq) break;
    const made = newRuling(commit);
    const isParty = made?.command.type === "rest" && !made.command.casters;
    if (isParty && (await past.ruling(made.number))?.status === "applied") return made.number;
  }
  return undefined;
}
