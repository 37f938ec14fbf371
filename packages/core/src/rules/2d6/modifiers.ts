import type { Cast } from "../../ruleset.ts";
import { isNumeric, type Modifier, numeric } from "../../shared/modifiers.ts";
import { CASTER, EFFECT } from "./sheets.ts";

export const OMISSIONS: readonly string[] = ["no-formula", "no-sign", "insufficient-feat"];
const OMISSION = -10;

/** From the mildest to the worst. */
export const DISRUPTIONS = [
  { key: "minor", aliases: ["riding", "walking", "noise"], spell: -5, mental: 0 },
  { key: "medium", aliases: ["fighting", "running"], spell: -10, mental: -5 },
  { key: "extreme", aliases: ["fall", "explosion"], spell: -15, mental: -10 },
];

const ARMOR: Readonly<Record<string, number>> = { light: -2, medium: -4, heavy: -6 };
const LEVELS_COVERED: Readonly<Record<string, number>> = { basic: 3, fluent: Number.POSITIVE_INFINITY };
const PER_UNCOVERED_LEVEL = -2;

export function modifiersOf({ caster, effect, command: { mods = [] } }: Cast, language: boolean): Modifier[] {
  const mental = EFFECT.has(effect.sheet, "kind", "mental");
  const lacking = CASTER.isOn(caster.sheet, "insufficientFeat") ? ["insufficient-feat"] : [];
  const omitted = mental ? [] : OMISSIONS.filter((mod) => mods.includes(mod) || lacking.includes(mod));
  const armored = EFFECT.has(effect.sheet, "tags", "S") || EFFECT.has(effect.sheet, "tags", "R");
  const covered = LEVELS_COVERED[CASTER.text(caster.sheet, "language") ?? ""] ?? 0;
  const spoken = language && EFFECT.has(effect.sheet, "kind", "spell");
  const uncovered = spoken ? Math.max(0, EFFECT.number(effect.sheet, "level") - covered) : 0;
  return [
    ...omitted.map((key) => ({ key, value: OMISSION })),
    ...worstDisruption(mods, mental),
    { key: "armor", value: armored ? (ARMOR[CASTER.text(caster.sheet, "armor") ?? ""] ?? 0) : 0 },
    { key: "language", value: uncovered * PER_UNCOVERED_LEVEL },
    ...mods.filter(isNumeric).map(numeric),
  ].filter(({ value }) => value !== 0);
}

function worstDisruption(mods: readonly string[], mental: boolean): Modifier[] {
  for (const { key, aliases, ...penalty } of DISRUPTIONS.toReversed()) {
    const mod = mods.find((given) => given === key || aliases.includes(given));
    if (mod) return [{ key: mod === key ? `${key}-disruption` : mod, value: mental ? penalty.mental : penalty.spell }];
  }
  return [];
}
