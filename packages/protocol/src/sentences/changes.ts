// What a revision changes, in the table's words.

import type { Ruleset, State } from "@castlog/core";
import {
  byId,
  byIdNear,
  type Caster,
  type CasterId,
  type Description,
  type Event,
  fold,
  isEvent,
  same,
  UNNUMBERED,
} from "@castlog/core";
import type { Excerpt } from "../commits/excerpt.ts";
import { eventsAgainst } from "../commits/ruling.ts";
import { gistOf, turnTakenIn } from "../views/gist.ts";
import type { VisibleRuling } from "../views/viewpoint.ts";
import { casterChanges, conditionChanges } from "./differences.ts";
import { printTurns } from "./fight-phrases.ts";
import type { Clause } from "./narration.ts";
import { clauses, printGist, withLists } from "./narration.ts";
import { withFullStop } from "./report.ts";
import { printLapse, textOf } from "./ruling.ts";

export const looksTheSame = (a: VisibleRuling | undefined, b: VisibleRuling | undefined): boolean =>
  a?.status === b?.status && same(a?.lapse, b?.lapse) && same(a?.events, b?.events);

const TURNS = ["TurnEnded", "TurnBegan", "FightUnderway", "RoundReached", "TimePassed"];

/** Whether it is a `next` in which nothing differs but whose turns it plays. */
export function differsOnlyInTurns(old: VisibleRuling | undefined, now: VisibleRuling): boolean {
  if (old?.status !== "applied" || now.status !== "applied" || !(turnTakenIn(old.events) ?? turnTakenIn(now.events)))
    return false;
  const [was, is] = [old, now].map(({ events }) => events.filter(({ type }) => !TURNS.includes(type)));
  return same(was, is);
}

export function movesTurns(old: VisibleRuling | undefined, now: VisibleRuling): boolean {
  const [was, is] = [old, now].map((one) => one?.events.filter((event) => isEvent(event, "TurnBegan")));
  return !same(was, is);
}

/** Of a ruling that applies, or as it was when it last did. */
export function gistIn({ status, events, before, gist }: VisibleRuling): Excerpt | undefined {
  return status === "applied" ? gistOf({ before: before(), after: fold(before(), events, UNNUMBERED), events }) : gist;
}

/** How one ruling changes, without its number: "(Mira takes 7 damage) now: check 55 against 57 holds; Silence continues." */
export function changeIn(rules: Ruleset, old: VisibleRuling | undefined, now: VisibleRuling): string {
  if (!old) return `is new: ${textOf(rules, now)}`;
  const gist = printGist(rules, gistIn(now.status === "applied" && now.events.length === 0 ? old : now));
  if (now.status === "struck") return `is struck: ${withFullStop(gist)}`;
  if (now.status === "lapsed") return `(${gist}) lapses: ${printLapse(rules, now.lapse)}`;
  if (old.status !== "applied") return `comes back: ${textOf(rules, now)}`;
  const { first, last } = sameEnds(old.events, now.events);
  const between = ({ before, events }: VisibleRuling): readonly Clause[] =>
    clauses(rules, fold(before(), events.slice(0, first), UNNUMBERED), events.slice(first, events.length - last));
  const [was, is] = [between(old), between(now)];
  const parts = differingClauses(was, is);
  if (parts.length === 0) return `now reads: ${textOf(rules, now)}`;
  return withFullStop(`${parts[0] === gist ? "" : `(${gist}) `}now: ${parts.slice(0, 12).join("; ")}`);
}

/** With more events than this, a ruling is an import, and only the rows that differ are worth putting into words. */
const MANY_EVENTS = 500;

function sameEnds(was: readonly Event[], is: readonly Event[]): { readonly first: number; readonly last: number } {
  const { events, kept } = eventsAgainst(was.length > MANY_EVENTS ? was : [], is);
  return kept && events.length ? kept : { first: 0, last: 0 };
}

function differingClauses(was: readonly Clause[], is: readonly Clause[]): string[] {
  const lacking = (some: readonly Clause[], others: readonly Clause[]): Clause[] =>
    some.filter((a) => a.text && !others.some((b) => a.caster === b.caster && a.lead === b.lead && a.text === b.text));
  const added = lacking(is, was);
  const dropped = lacking(was, is).filter(
    (a) => !added.some((b) => a.event.type === b.event.type && a.caster === b.caster),
  );
  // What merely followed from something else that is gone needs no mention: with no check, nothing "continues".
  const follows = (clause: Clause): boolean =>
    !clause.named && dropped.some((cause) => cause === was[was.indexOf(clause) - 1]);
  const gone = dropped
    .filter((clause) => !follows(clause))
    .map((clause) => ({ ...clause, lead: undefined, text: clause.undone ?? `no longer "${whole(clause)}"` }));
  let subject = is[0]?.caster;
  return withLists([...added, ...gone]).flatMap((clause) => {
    if (!clause.text) return [];
    const introduces = !clause.named && clause.caster !== subject;
    subject = clause.caster;
    return introduces ? `${clause.who}: ${clause.text}` : clause.text;
  });
}

const whole = ({ lead, text }: Clause): string => (lead ? `${lead} ${text}` : text);

/** One caster at two versions of the table, with all that differs: "HP 3 → 11", and so on. */
export interface CasterDiff {
  readonly id: CasterId;
  readonly name: string;
  readonly was?: Caster;
  readonly now?: Caster;
  readonly changes: readonly string[];
}

export function casterDiffs(rules: Description, was: State, is: State): CasterDiff[] {
  const present = is.casters.flatMap((now, i) => {
    const old = byIdNear(was.casters, i, now.id);
    const changes = old
      ? [...casterChanges(rules, old, was, now, is), ...conditionChanges(now.id, was, is)]
      : ["at the table"];
    return changes.length ? { id: now.id, name: now.name, was: old, now, changes } : [];
  });
  const gone = was.casters
    .filter(({ id }, i) => !byIdNear(is.casters, i, id) && !byId(is.masked, id))
    .map((old) => ({ id: old.id, name: old.name, was: old, changes: ["not at the table"] }));
  return [...present, ...gone];
}

export const turnChange = (was: State, is: State): string[] =>
  printTurns(was) === printTurns(is) ? [] : [`${printTurns(is) ?? "There is no fight"}.`];

/** How the table as it now stands changes: "Mira: HP 3 → 11." */
export function totals({ description }: Ruleset, was: State, is: State): string[] {
  const lines = casterDiffs(description, was, is).map(({ name, changes }) => `${name}: ${changes.join(", ")}.`);
  const looks = is.masked.filter(({ id, health }, i) => (byIdNear(was.masked, i, id)?.health ?? health) !== health);
  return [...lines, ...looks.map(({ name, health }) => `${name} looks ${health}.`), ...turnChange(was, is)];
}
