// An Effect's parts, and a condition's, read back in words.

import type { Duration } from "@castlog/core";
import {
  type Active,
  type Answer,
  type Caster,
  type CasterId,
  chargesOf,
  type Description,
  type Effect,
  type EffectId,
  type Fields,
  isSet,
  type Parts,
  PERMANENT,
  plural,
  printDuration,
  printField,
  type Rollable,
  roundOf,
  type State,
  series,
  signed,
  totalsOf,
  UNTIL_REST,
} from "@castlog/core";

const ROLL_NAMES = new Map([
  ["cast", "casting"],
  ["resist", "resisting"],
]);

/** "+10 to all rolls" */
function printBonus({ bonus, bonusTo }: Pick<Parts, "bonus" | "bonusTo">): string | undefined {
  const rolls = bonusTo ? series(bonusTo.map((roll) => ROLL_NAMES.get(roll) ?? roll)) : "all rolls";
  return bonus === undefined ? undefined : `${signed(bonus)} to ${rolls}`;
}

export type Naming = (id: string) => string | undefined;

/** A time that was written in rounds is told in rounds. Part of a round counts as one. */
export const printSpan = (state: State, seconds: number, inRounds: boolean | undefined): string =>
  inRounds ? plural(Math.ceil(seconds / roundOf(state)), "round") : printDuration(seconds);

const present = (clauses: readonly (string | false | undefined)[]): string[] => clauses.flatMap((one) => one || []);

function printTime(lasts: Duration | undefined): string {
  if (lasts === undefined || lasts === PERMANENT) return "until it is ended";
  return lasts === UNTIL_REST ? printDuration(lasts) : `for ${printDuration(lasts)}`;
}

/** What it does, as the rest of a sentence that starts with "It". */
function printParts(parts: Parts, name?: Naming): string {
  const { damage, heal, mana, ward, damageEach, healEach, lasts, upkeep, perMp, drain, resist, half } = parts;
  const first = totalsOf(parts)[0]?.of;
  const more = (of: Rollable): string => (perMp && of === first ? ` plus ${perMp} for each extra MP` : "");
  const bonus = printBonus(parts);
  const lasting = present([
    parts.summon && `summons ${name?.(parts.summon) ?? "a creature"}`,
    bonus && `gives ${bonus}`,
    ward && `wards off ${ward} damage${more("ward")}`,
    damageEach && `deals ${damageEach} damage each round`,
    healEach && `heals ${healEach} each round`,
  ]);
  const stays = lasting.length > 0 || lasts !== undefined || upkeep !== undefined;
  const does = present([
    damage && `deals ${damage} damage${more("damage")}`,
    drain && "heals its caster by the HP lost",
    heal && `heals ${heal}${more("healing")}`,
    mana && `restores ${mana} MP`,
    stays && `${lasting.pop() ?? "lasts"} ${printTime(lasts)}${upkeep ? `, at ${upkeep} MP a round` : ""}`,
  ]);
  does.splice(stays ? -1 : does.length, 0, ...lasting);
  if (resist === undefined) return series(does);
  if (does.length === 0) return `can be resisted with ${resist}`;
  return `${series(does)}${half ? `, but only half the damage to a target that resists with ${resist}` : `, unless the target resists with ${resist}`}`;
}

/** "3 MP, concentration; wards off 2d6 damage until it is ended". `name` gives that of a creature that it summons. */
export function printEffect(rules: Description, effect: Effect, name?: Naming): string {
  const details = rules.effect.flatMap((field) => {
    const value = effect.sheet[field.key];
    if (field.kind === "text" || field.kind === "prose" || !isSet(value) || value === field.initial) return [];
    if (field.kind === "switch") return field.label.toLowerCase();
    return field.kind === "choice" ? String(value) : `${field.label.toLowerCase()} ${printField(field, value)}`;
  });
  const [head, does] = [
    [`${effect.cost} MP`, ...details, ...(effect.automatic ? ["no roll"] : [])],
    printParts(effect, name),
  ];
  return `${head.join(", ")}${does && `; ${does}`}`;
}

/** What a condition does to this bearer: "+10 to all rolls", "ward 6". */
export function workingsOf(active: Omit<Active, "until">, bearer: CasterId | undefined): string[] {
  const { wards, damageEach, healEach } = active;
  const ward = wards?.[bearer ?? ""];
  return present([
    printBonus(active),
    ward !== undefined && `ward ${ward}`,
    damageEach && `${damageEach} damage a round`,
    healEach && `heals ${healEach} a round`,
  ]);
}

/** "2 of 3 charges", for an Effect that has them. */
export function printCharges(caster: Caster, effect: EffectId): string | undefined {
  const { left, most = 0, recharges } = chargesOf(caster, effect) ?? {};
  return left === undefined ? undefined : `${left} of ${plural(most, "charge")}${recharges ? " a rest" : ""}`;
}

/** How an Effect was learned: "perfect command", "3 charges". */
export const printLearning = (rules: Description, sheet: Fields = {}): string[] =>
  present([
    ...rules.learning.map(({ key, label }) => isSet(sheet[key]) && label.toLowerCase()),
    typeof sheet.charges === "number" && `${plural(sheet.charges, "charge")}${sheet.recharge ? " a rest" : ""}`,
  ]);

/** The numbers that come with a benefit or a side effect. */
export function printTwists({ more, lasts, resistMod, on }: Answer, name: (id: string) => string): string {
  const twists = present([
    more !== undefined && `amount ${signed(more)}`,
    lasts !== undefined && `lasts ${printDuration(lasts)}`,
    resistMod !== undefined && `resistance ${signed(resistMod)}`,
    on && `on ${series(on.map(name))}`,
  ]);
  return twists.length ? ` (${twists.join(", ")})` : "";
}
