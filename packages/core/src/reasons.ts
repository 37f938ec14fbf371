// Why the rules refuse a command, or hold something back. Events and lapsed rulings store a reason's key and its facts,
// so the words here can change freely.

import type { FaultCode } from "./data/codes.ts";
import { type Fault, type Fix, fault } from "./data/fault.ts";
import type { GapsOf } from "./data/template.ts";
import { type Facts, fill } from "./data/template.ts";

export interface Reason {
  readonly words: string;
  /** The code with which it refuses a command, if not `against-the-rules`. */
  readonly code?: FaultCode;
  /** It speaks only of the caster, so players may read it when an open caster's cast lapses. */
  readonly told?: boolean;
}

/** By key. */
export type Reasons = Readonly<Record<string, Reason>>;

type Refusing<R extends Reasons> = <Key extends keyof R & string>(
  reason: Key,
  facts: Readonly<Record<GapsOf<R[Key]["words"]>, string | number>>,
  fix?: Fix,
) => Fault;

/** Gives a function that refuses for one of these reasons. It does not compile without every fact that the words need. */
export const refusing =
  <const R extends Reasons>(reasons: R): Refusing<R> =>
  (reason, facts: Facts, fix) => ({
    ...fault(reasons[reason]?.code ?? "against-the-rules", wordsIn(reasons, reason, facts), fix),
    reason,
    facts,
  });

const wordsIn = (reasons: Reasons, key: string, facts: Facts): string =>
  fill(reasons[key]?.words ?? key, (gap) => facts[gap]);

const SHARED = {
  "no-caster": { code: "unknown-caster", words: "Its caster is not at the table." },
  "no-effect": { code: "unknown-effect", words: "Its Effect is not in the book." },
  "name-taken": { code: "name-taken", words: "The name {name} is taken." },
  "too-many-casters": { code: "too-large", words: "A table holds at most {most} casters." },
  "too-many-effects": { code: "too-large", words: "A table holds at most {most} Effects." },
  "over-max-hp": { code: "over-maximum", words: "{caster} has at most {most} HP." },
  "over-max-mp": { code: "over-maximum", words: "{caster} has at most {most} MP." },
  "no-hp": { code: "invalid", words: "A caster needs at least 1 HP." },
  "same-visibility": { code: "no-change", words: "{caster} is already {visibility}." },
  fallen: { code: "incapacitated", words: "{caster} is at 0 HP and cannot cast." },
  marked: { code: "incapacitated", words: "{caster} is {mark} and cannot cast." },
  "not-learned": { code: "not-learned", words: "{caster} has not learned {effect}." },
  "not-enough-mana": { code: "not-enough-mana", words: "{effect} needs {cost} MP, {caster} has {mp}." },
  "not-active": { code: "not-active", words: "{caster} has no active {effect}." },
  "lift-first": {
    code: "against-the-rules",
    words: "{effect} stays until the GM lifts it. Lift it first, or leave {caster} as they are.",
  },
  "not-on": { code: "not-active", words: "{caster}'s {effect} is not on {bearer}." },
  "not-borne": { code: "not-active", words: "{caster} does not bear that condition." },
  "too-many-conditions": { code: "too-large", words: "A table holds at most {most} conditions at once." },
  "too-many-skills": { code: "too-large", words: "A caster has at most {most} skills." },
  "still-ticking": {
    code: "too-large",
    words: "{condition} would still be at work after {most} rounds. End it first, or let less time pass.",
  },
  "too-many-ticks": {
    code: "too-large",
    words: "{condition} and the other conditions would act over {most} times. Let less time pass at once.",
  },
  "no-charges": { code: "no-charges", words: "{caster}'s {effect} has no charges left.", told: true },
  "no-skill": { code: "unknown-skill", words: "{caster} has no skill called {skill}." },
  "cannot-check": { code: "incapacitated", words: "{caster} is {standing} and makes no checks." },
  "no-checks": { code: "invalid", words: "These rules have no skill checks, and so no resistance rolls." },
  "part-alone": { code: "invalid", words: "{name} has {part}, which does nothing without {needs}." },
  "no-field": { code: "invalid", words: "{name} needs its {field}." },
  "no-extra": { code: "invalid", words: "{effect} does no more for extra MP. The Effect needs dice per extra MP." },
  "too-much-extra": { code: "invalid", words: "{extra} extra MP would take {effect} past the limits on one roll." },
  "no-modifier": { code: "invalid", words: "The table has no modifier called {modifier}." },
  "no-creature": { code: "unknown-creature", words: "Its creature is not in the bestiary." },
  "no-encounter": { code: "unknown-encounter", words: "Its encounter is not in the bestiary." },
  "too-many-creatures": {
    code: "too-large",
    words: "A bestiary holds at most {most} creatures, and as many encounters.",
  },
  "in-encounter": { code: "in-use", words: "{creature} is in the encounter {user}. Take it out of that first." },
  "is-summoned": { code: "in-use", words: "{creature} is summoned by {user}. Change or remove that Effect first." },
  "choice-in-use": { code: "in-use", words: "{effect} still has {choice}. Change or remove that Effect first." },
  "follows-summoner": { code: "in-use", words: "{caster} is as visible as {summoner}, who summoned it." },
  "no-fight": { code: "no-fight", words: "There is no fight.", told: true },
  "in-fight": { code: "in-fight", words: "A fight is already on, in round {round}. End that one first." },
  "nobody-stands": { code: "incapacitated", words: "Nobody is standing who could take a turn." },
  "no-turn": { code: "no-fight", words: "{caster} is hidden, and has no turn until it is revealed." },
  "part-of-round": { code: "invalid", words: "In a fight, time passes only in whole rounds of {round}." },
  "dead-heal": { words: "the dead do not heal" },
  "dead-rest": { words: "the dead do not rest" },
} as const satisfies Reasons;

/** Refuses for a reason that all rulesets share. */
export const because = refusing(SHARED);

const reasonFor = (own: Reasons | undefined, key: string): Reasons => (own && key in own ? own : SHARED);

/** Whether players may read why a ruling of an open caster lapsed. */
export const isTold = (own: Reasons | undefined, key: string): boolean => reasonFor(own, key)[key]?.told === true;

/** A stored reason in today's words. A key that nobody knows is shown as it is. */
export const reasonInWords = (own: Reasons | undefined, key: string, facts: Facts = {}): string =>
  wordsIn(reasonFor(own, key), key, facts);
