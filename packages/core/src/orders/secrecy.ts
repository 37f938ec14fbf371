// A secret ruling hides a cause, never the table: an open caster's numbers stay true. So a ruling whose very point the
// players would see is refused, and the GM never takes for secret what is not.
import { type Command, mapSteps, stepsOf } from "../casters/commands.ts";
import { judge } from "../casters/decide.ts";
import { Judging } from "../casters/judging.ts";
import type { Ruleset } from "../casters/ruleset.ts";
import { byId, type State } from "../casters/state.ts";
import { must, refuse } from "../data/fault.ts";
import { exposes } from "../views/exposure.ts";
import { difference, look } from "../views/look.ts";
import { narrate } from "../views/narration.ts";

const cannot = (why: string): never => must(refuse("not-secret", `That cannot be kept secret. ${why}`));

/** Whoever joins in secret is hidden. */
export const inSecret = (command: Command): Command =>
  mapSteps(command, (step) => (step.type === "add" ? { ...step, visibility: "hidden" } : step));

/** No die is rolled, so that a refusal never depends on one. */
export function vetSecret(rules: Ruleset, before: State, command: Command, seed: string): void {
  const play = new Judging(rules, before, { seed, withheld: true });
  if (judge(play, command)) return;
  const seen = difference(look(before), look(play.state));
  if (seen && exposes(rules.description, before, play.state))
    cannot(`Players would read: ${narrate(rules, look(before), [seen])}`);
  const cast = stepsOf(command).find((step) => step.type === "cast");
  const [caster, effect] = [byId(play.state.casters, cast?.caster), byId(play.state.effects, cast?.effect)];
  const held = rules.description.caster.some(({ kind, key }) => kind === "effect" && effect?.sheet[key]);
  if (held && caster?.visibility === "open")
    cannot(`Players see what an open caster holds, so they would see ${effect?.name} on ${caster.name}.`);
}
