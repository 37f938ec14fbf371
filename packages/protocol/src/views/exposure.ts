import type { Description } from "@castlog/core";
import { byId, type Caster, type State, same } from "@castlog/core";
import { playersState } from "./players-state.ts";

/** The players' view, without what any hit, cast or rest may change. */
function withoutNumbers(rules: Description, state: State): unknown {
  const { casters, masked, effects, sessions, settings, fight } = playersState(state);
  const words = rules.caster.filter(({ kind, running }) => kind !== "number" && !running);
  const outline = ({ id, name, foe, dice, mark, learned, skills = [], sheet }: Caster): unknown => {
    const known = [
      learned.map(({ effect, sheet }) => [effect, sheet]),
      skills.map(({ name, damage }) => [name, damage]),
    ];
    return [id, name, foe, dice, mark, known, words.map(({ key }) => sheet[key] || undefined)];
  };
  return [casters.map(outline), masked.map(({ id, name }) => [id, name]), effects, sessions, settings, fight];
}

/** Whether the players would learn more from this change than that some numbers moved, or that something ended. */
export function exposes(rules: Description, before: State, after: State): boolean {
  const held = rules.caster.filter(({ kind }) => kind === "effect");
  const begins = ({ id, sheet }: Caster): boolean =>
    held.some(({ key }) => sheet[key] && sheet[key] !== byId(before.casters, id)?.sheet[key]);
  return playersState(after).casters.some(begins) || !same(withoutNumbers(rules, before), withoutNumbers(rules, after));
}
