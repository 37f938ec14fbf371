// Turns what format 1 stored into what today's format stores, as it is read.
//
// Format 1 kept English where format 2 keeps facts. Its sentences can never change, so here they are read back.
import { isObject, memo } from "@castlog/core";

type Json = Record<string, unknown>;

const objectsIn = (value: unknown): Json[] =>
  Array.isArray(value) ? value.filter(isObject) : isObject(value) ? [value] : [];

const REFUSALS = Object.entries({
  "no-caster": "Its caster is not at the table.",
  "no-effect": "Its Effect is not in the book.",
  "name-taken": "The name {name} is taken.",
  "too-many-casters": "A table holds at most {most} casters.",
  "too-many-effects": "A table holds at most {most} Effects.",
  "over-max-hp": "{caster} has at most {most} HP. Raise the maximum with --max-hp.",
  "over-max-mp": "{caster} has at most {most} MP. Raise the maximum with --max-mp.",
  "no-hp": "A caster needs at least 1 HP.",
  "same-visibility": "{caster} is already {visibility}.",
  fallen: "{caster} is at 0 HP and cannot cast.",
  marked: "{caster} is {mark} and cannot cast.",
  "not-learned": "{caster} has not learned {effect}.",
  "heroic-unasked":
    "{effect} needs {cost} MP, {caster} has {mp}. Heroic Casting would take {} MP + {hp} HP, -{penalty}% until a full rest (--heroic {}).",
  "heroic-too-dear": "{effect} needs {cost} MP, {caster} has {mp}. Heroic Casting would take {hp} HP, of only {left}.",
  "not-enough-mana": "{effect} needs {cost} MP, {caster} has {mp}.",
  "not-active": "{caster} has no active {effect}.",
  "not-concentrating": "{caster} is not concentrating.",
  "no-mind": "A caster with Magic needs a Mind: add --mind.",
  "white-closed": "{effect} is white magic, which is closed to anyone evil or selfish, like {caster}. The GM can{}",
  "psychic-barred": "{effect} cannot be cast on anything mindless, animal or magical, like {target}. The GM can{}",
  "protects-evil": "{effect} cannot be cast on anything evil, like {target}. The GM can{}",
  "metal-blade": "{effect} needs a blade that is not metal, such as{}",
  "lift-first": "{effect} is a curse, which stays until the GM lifts it. Lift it first, or leave {caster} as they are.",
  curse: "{effect} is a curse, which stays until the GM lifts it.",
});

const NUMBERS = ["most", "cost", "mp", "hp", "penalty", "left"];
const LONGEST_REFUSAL = 600;

const patternOf = memo((template) => {
  const escaped = template.replace(/[.+()]/g, "\\$&").replaceAll("{}", ".+");
  return new RegExp(
    `^${escaped.replace(/\{(\w+)\}/g, (_, gap) => `(?<${gap}>${NUMBERS.includes(gap) ? "\\d+" : ".+"})`)}$`,
  );
});

/** A message that none of the built-in rules wrote stays as it is. */
function upcastRefusal(refusal: Json): Json {
  const message = String(refusal.message).slice(0, LONGEST_REFUSAL);
  for (const [reason, template] of REFUSALS) {
    const found = patternOf(template).exec(message);
    if (!found) continue;
    const facts = Object.entries(found.groups ?? {}).map(([gap, fact]) => [
      gap,
      NUMBERS.includes(gap) ? Number(fact) : fact,
    ]);
    return { code: refusal.code, reason, facts: Object.fromEntries(facts) };
  }
  return refusal;
}

const REASONS = new Map<unknown, string>([
  ["the dead do not heal", "dead-heal"],
  ["the dead do not rest", "dead-rest"],
  ["magic cannot close heroic wounds", "heroic-wounds"],
  ["an illusion needs an intelligent mind", "needs-mind"],
]);

function upcastAwaited(event: Json, cast: Json | undefined, isBuiltIn: boolean): void {
  const text = String(event.text);
  const [terms = {}] = objectsIn(event.terms);
  if (event.kind === "amount" || event.kind === "healing") terms.of = / (damage|healing) for /.exec(text)?.[1];
  if (isBuiltIn && event.kind === "side-effect") terms.strength = text.split(" ")[1];
  if (isBuiltIn && event.kind === "fatal-result") terms.row = Number(text.split(" ")[2]);
  if (cast && !String(event.key).includes("/")) event.effect = cast.effect;
  delete event.text;
}

function upcastEvents(events: unknown, rules: string): void {
  const isBuiltIn = rules === "d100" || rules === "2d6";
  let cast: Json | undefined;
  for (const event of objectsIn(events)) {
    if (event.type === "CastDeclared") cast = event;
    else if (event.type === "RollAwaited") upcastAwaited(event, cast, isBuiltIn);
    // An Effect with no target was borne by its caster.
    else if (event.type === "EffectBegan" && cast && !cast.targets && String(event.targets) === "")
      event.targets = [event.caster];
    else if (event.type === "SettingChanged" && rules === "2d6" && String(event.key).startsWith("fatal-"))
      event.secret = true;
    else if (event.type === "Unaffected") event.why = REASONS.get(event.why) ?? event.why;
    else if (event.type === "Healed" && event.limit) event.limit = REASONS.get(event.limit) ?? event.limit;
    else if (isBuiltIn && event.modifiers)
      event.modifiers = objectsIn(event.modifiers).map(({ label, value }) => ({
        key: String(label).toLowerCase().replaceAll(" ", "-"),
        value,
      }));
  }
}

/** By the type of a step, the flag that says what format 1 meant by it. `commands.ts` explains each. */
const MEANINGS = new Map<unknown, string>([
  ["add", "mpFollows"],
  ["adjust", "mpFollows"],
  ["cast", "stacks"],
  ["copy", "skipsHidden"],
  ["dismiss", "newest"],
  ["remove", "keepsActive"],
]);

function upcastCommand(command: unknown): void {
  for (const step of objectsIn(command)) {
    const flag = MEANINGS.get(step.type);
    if (flag) step[flag] = true;
    if (step.type === "batch") upcastCommand(step.steps);
  }
}

const inWords = (words: unknown): Json | undefined =>
  words === undefined ? undefined : { events: [], names: {}, words };

function upcastGist(holder: unknown): void {
  if (isObject(holder) && holder.gist !== undefined) holder.gist = inWords(holder.gist);
}

function upcastRuling(ruling: Json, rules: string): void {
  upcastCommand(ruling.command);
  upcastEvents(ruling.events, rules);
  upcastGist(ruling);
  upcastGist(ruling.audience);
  if (isObject(ruling.refusal)) ruling.refusal = upcastRefusal(ruling.refusal);
}

/** Changes a commit that has just been parsed, and is yet to be checked. One of another format is left as it is. */
export function upcastCommit(commit: unknown, rules: string): void {
  if (!isObject(commit) || commit.v !== 1) return;
  for (const key of ["ruling", "inserted", "changes"])
    for (const ruling of objectsIn(commit[key])) upcastRuling(ruling, rules);
  if (commit.type === "Ruled") return;
  if (commit.type === "Requested") commit.wish = { type: "words", words: commit.text };
  for (const { edits } of objectsIn(commit.intent ?? commit))
    for (const edit of objectsIn(edits)) {
      for (const { command } of objectsIn([edit.patch, edit.was])) upcastCommand(command);
      edit.context = inWords(edit.summary);
    }
}

/** The same for an entry of an exported story. */
export function upcastEntry(
  entry: unknown,
  { format, rules }: { readonly format: number; readonly rules: string },
): void {
  if (!isObject(entry) || format !== 1) return;
  upcastEvents(entry.events, rules);
  const [headline, physical] = String(entry.text).split(/ \[physical: ([^\]]*)\]$| Struck\.$/);
  entry.report = { headline, outcomes: [], physical: physical?.split(", ") };
}
