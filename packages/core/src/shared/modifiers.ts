import * as t from "io-ts";
import { Integer, list, shape } from "../data/codec.ts";
import { signed } from "../dice/notation.ts";
import { byId, type Caster, nameOfActive, type State } from "../state.ts";
import { comparableName, isSameName } from "../values/names.ts";
import { capital } from "../values/words.ts";

/**
 * One named term of a roll's arithmetic, such as `very-hard`. A condition's bonus has that condition's `name`, and is
 * `unnamed` where players must not learn it.
 */
export const Modifier = shape({ key: t.string, value: Integer }, { name: t.string, unnamed: t.literal(true) });
export type Modifier = t.TypeOf<typeof Modifier>;

export const Modifiers = list(Modifier);

/** Those of a ruleset's event, which by convention are under the key `modifiers`. */
export const modifiersIn = (event: object): readonly Modifier[] =>
  "modifiers" in event && Modifiers.is(event.modifiers) ? event.modifiers : [];

/** Whether it brings its own number: it is one, or it is one of the table's own, as `cover=-20`. */
export const isNumeric = (mod: string): boolean => /^(.+=)?[+-]?\d+$/.test(mod);

export function numeric(mod: string): Modifier {
  const [key = "", value] = mod.split("=");
  return value === undefined ? { key: "modifier", value: Number(mod) } : { key, value: Number(value) };
}

export const labelOf = (key: string): string => capital(key.replaceAll("-", " "));

export const nameOfModifier = ({ key, name }: Modifier): string => name ?? labelOf(key);

export const totalWith = (base: number, modifiers: readonly Modifier[]): number =>
  modifiers.reduce((total, { value }) => total + value, base);

/** "Magic 60, Challenging -10" */
export const arithmetic = (base: string, modifiers: readonly Modifier[] = []): string =>
  [base, ...modifiers.map((modifier) => `${nameOfModifier(modifier)} ${signed(modifier.value)}`)].join(", ");

/** What a caster's conditions add to a roll. `rolls` are its names, such as `resist` and a skill's. */
export function bonusesTo(state: State, { id }: Caster, ...rolls: readonly string[]): Modifier[] {
  const byName = new Map<string, Modifier>();
  for (const active of state.active) {
    const { bonus: value, bonusTo, targets, secret, caster } = active;
    if (!value || !targets.includes(id)) continue;
    if (bonusTo && !bonusTo.some((wanted) => rolls.some((roll) => isSameName(roll, wanted)))) continue;
    const name = nameOfActive(state, active);
    const unnamed = secret || byId(state.casters, caster)?.visibility === "hidden" || undefined;
    // One name counts once, at its strongest. Of equals, the one that players can see.
    const rival = byName.get(comparableName(name));
    const lead = rival ? Math.abs(value) - Math.abs(rival.value) : 1;
    if (lead > 0 || (lead === 0 && rival?.unnamed && !unnamed))
      byName.set(comparableName(name), { key: "condition", value, name, unnamed });
  }
  return [...byName.values()];
}
