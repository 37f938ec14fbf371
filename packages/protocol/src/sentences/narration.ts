// From a ruling's events to its report.

import type { Ruleset } from "@castlog/core";
import {
  byId,
  type CasterId,
  capital,
  casterOf,
  EMPTY,
  type Event,
  evolve,
  fold,
  inputOf,
  isEvent,
  isShared,
  isVerdict,
  modifiersIn,
  nameOfModifier,
  type RuleEvent,
  type State,
  series,
  UNNUMBERED,
} from "@castlog/core";
import type { Excerpt } from "../commits/excerpt.ts";
import { isSuccess } from "../views/chances.ts";
import { turnTakenIn } from "../views/gist.ts";
import { phrase } from "./phrases.ts";
import { type Report, sentenceOf, withFullStop } from "./report.ts";
import { nameIn } from "./standing.ts";
import { isTick, runsOfTicks, tickInRun } from "./ticks.ts";
import type { Moment, Wording } from "./wording.ts";

export interface Clause extends Wording {
  readonly event: Event;
  readonly caster?: CasterId;
  readonly who?: string;
  /** "MP 10 → 7" */
  readonly totals?: string;
  /** The table just after its event. */
  readonly after: State;
}

/** `names` are for the casters and Effects that the table does not have. */
export function clauses(rules: Ruleset, start: State, events: readonly Event[], names?: Excerpt["names"]): Clause[] {
  let state = start;
  let end: State | undefined;
  // Players may be told of a cast before the `Seen` that shows them its new Effect.
  const late = (id: string): string | undefined => {
    end ??= fold(start, events, UNNUMBERED);
    return nameIn(end, id);
  };
  const runs = runsOfTicks(events);
  // Of turns that begin one after another, only the last is told. Its round says that time has moved.
  const turn = events.findLast((event) => isEvent(event, "TurnBegan"));
  const isUntold = (event: Event): boolean =>
    turn !== undefined && event !== turn && (isEvent(event, "TurnBegan") || isEvent(event, "TimePassed"));
  return events.map((event) => {
    const before = state;
    const after = evolve(before, event, UNNUMBERED);
    state = after;
    const name = (id: string): string => nameIn(before, id) ?? names?.[id] ?? late(id) ?? "someone";
    const moment = { rules: rules.description, reasons: rules.reasons, events, before, after, name };
    const run = runs?.get(event);
    const wording: Wording = isUntold(event)
      ? { text: "" }
      : run
        ? tickInRun(event, run, moment)
        : isShared(event)
          ? phrase(event, moment)
          : ownPhrase(rules, event, moment);
    const caster = casterOf(event);
    const totals = caster === undefined || wording.totalled ? undefined : poolChange(caster, before, after);
    return { event, caster, who: caster && name(caster), totals, after, ...wording };
  });
}

/** A ruleset's own event. Of a masked caster's check, players are told only how it came out. */
function ownPhrase(rules: Ruleset, event: RuleEvent, { name }: Moment): Wording {
  if (!event.masked && !event.resists) return rules.tell(event, name);
  const who = name(event.caster);
  if (!event.masked) {
    const told = rules.tell(event, name);
    return { ...told, text: `${who} tries to resist: ${told.text}`, named: true, undone: `${who} makes no roll` };
  }
  const { tone, label = "" } =
    inputOf(rules.description, "check")?.outcomes?.find(({ key }) => key === event.outcome) ?? {};
  if (!event.resists) return { text: `${who} makes a check: ${label.toLowerCase()}`, named: true };
  // An `EffectResisted` follows a success.
  return { text: isSuccess(tone) ? "" : `${who} fails to resist`, named: true };
}

function poolChange(id: CasterId, before: State, after: State): string | undefined {
  const [old, now] = [byId(before.casters, id), byId(after.casters, id)];
  if (!old || !now) return undefined;
  if (old.hp !== now.hp) return `HP ${old.hp} → ${now.hp}`;
  return old.mp === now.mp ? undefined : `MP ${old.mp} → ${now.mp}`;
}

/** Makes one list of neighbours that share a lead. */
export function withLists(clauses: readonly Clause[]): Clause[] {
  const joined: Clause[] = [];
  let items: string[] = [];
  const all = clauses.filter(({ text, totals }) => text || totals);
  for (const [i, clause] of all.entries()) {
    if (!clause.lead) joined.push(clause);
    else if (items.push(clause.text) && all[i + 1]?.lead !== clause.lead) {
      const caster = items.length === 1 ? clause.caster : undefined;
      joined.push({ ...clause, caster, text: `${clause.lead} ${series(items)}` });
      items = [];
    }
  }
  return joined;
}

type Part = { text: string; readonly caster?: CasterId };

/** A clause names its caster unless the one before it was about the same. */
function sentencesOf(all: readonly Clause[]): Part[] {
  const sentences: Part[] = [];
  for (const { text, totals, quiet, named, caster, who } of withLists(all)) {
    const said = quiet ? "" : text;
    const words = said && totals ? `${said}. ${totals}` : said || totals;
    if (!words) continue;
    const isSameCaster = caster === sentences.at(-1)?.caster;
    sentences.push({ text: named ? words : isSameCaster ? capital(words) : `${who}: ${words}`, caster });
  }
  return sentences;
}

function byCaster(sentences: readonly Part[]): Part[] {
  const parts: Part[] = [];
  for (const sentence of sentences) {
    const last = parts.at(-1);
    if (last && last.caster === sentence.caster) last.text = `${withFullStop(last.text)} ${sentence.text}`;
    else parts.push(sentence);
  }
  return parts;
}

function rollOf({ text, event }: Clause): Report["roll"] {
  const modifiers = modifiersIn(event).map((modifier) => ({ label: nameOfModifier(modifier), value: modifier.value }));
  return { text, modifiers };
}

const MOST_SENTENCES = 60;

export const reportOf = (rules: Ruleset, before: State, events: readonly Event[], names?: Excerpt["names"]): Report =>
  reportFrom(events, clauses(rules, before, events, names));

export function reportFrom(events: readonly Event[], all: readonly Clause[]): Report {
  const roll = all.find(({ event, text }) => isVerdict(event) && !event.masked && text !== "");
  // A `next` is known by the turn that it comes to, whatever happens on the way.
  const turn = turnTakenIn(events);
  const told = [
    ...all.filter(({ event }) => event === turn),
    ...all.filter((clause) => clause !== roll && clause.event !== turn),
  ];
  const sentences = sentencesOf(told);
  // The night's ticks come before the rest itself, and would make a poor headline.
  const rested = told.findIndex(({ event }) => isEvent(event, "Rested"));
  if (told.slice(0, Math.max(0, rested)).some(({ event }) => isTick(event)))
    sentences.unshift({ text: "A rest begins" });
  const more = sentences.splice(MOST_SENTENCES).length;
  if (more) sentences.push({ text: `And ${more} more` });
  // An Effect may be written and learned before it is cast, all in one ruling. The headline runs up to the cast.
  const declared = told.findIndex(({ event }) => isEvent(event, "CastDeclared"));
  const leading = sentences.splice(0, declared > 0 ? sentencesOf(told.slice(0, declared + 1)).length : 1);
  const physical = [...new Set(all.flatMap((clause) => clause.physical ?? []))];
  return {
    headline:
      leading.map(({ text }, i) => (i < leading.length - 1 ? withFullStop(text) : text)).join(" ") || "Nothing changes",
    roll: roll && rollOf(roll),
    outcomes: byCaster(sentences),
    physical: physical.length ? physical : undefined,
  };
}

export const printExcerpt = (rules: Ruleset, { before = EMPTY, events, names }: Excerpt): string =>
  sentenceOf(reportOf(rules, before, events, names));

/** A ruling in a few words: "Mira casts Silence". */
export function printGist(rules: Ruleset, gist: Excerpt | undefined): string {
  const { before = EMPTY, events = [], names, cut, words = "A ruling" } = gist ?? {};
  const [main] = withLists(clauses(rules, before, events, names).filter(({ text }) => text));
  const text = main ? (main.named ? main.text : `${main.who}: ${main.text}`) : words;
  return text.length > 120 ? `${[...text].slice(0, 110).join("")}…` : cut ? `${text}…` : text;
}
