// Casters leaving the table, and coming into or going out of the players' sight.

import type { StepOf } from "../commands.ts";
import type { Refusal } from "../data/fault.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { type Active, byId, type Caster, type Visibility } from "../state.ts";
import { closePending } from "./context.ts";
import { renumber } from "./copy-names.ts";
import { checkEnding, endEffects } from "./lasting.ts";

export const remove = (play: RuleContext, caster: Caster, step: StepOf<"remove">): Refusal =>
  checkEnding(play, caster, play.state.effects) ?? void leave(play, caster, step);

/** What it cast ends, unless that cannot be dismissed, as a curse on another cannot. So does what only it bore. */
export function leave(play: RuleContext, caster: Caster, { keepsActive }: { readonly keepsActive?: true } = {}): void {
  const stays = ({ effect: id, targets }: Active): boolean => {
    const effect = byId(play.state.effects, id);
    return (
      targets.some((target) => target !== caster.id) && effect !== undefined && !!play.rules.checkDismissal?.(effect)
    );
  };
  const isLastBearer = ({ targets }: Active): boolean =>
    !keepsActive && targets.length === 1 && targets[0] === caster.id;
  endEffects(play, "gone", (active) => (active.caster === caster.id && !stays(active)) || isLastBearer(active));
  closePending(play, caster, () => true);
  play.emit({ type: "CasterRemoved", caster: caster.id });
}

export const revealed = ({ foe, visibility }: Caster): Visibility =>
  foe && visibility === "hidden" ? "masked" : "open";

/** Of several, those who are already so are passed over. */
export function show(
  play: RuleContext,
  caster: Caster,
  { visibility = revealed(caster), others }: StepOf<"show">,
): Refusal {
  const summoner = byId(play.state.casters, caster.summoner);
  if (summoner)
    return others ? undefined : because("follows-summoner", { caster: caster.name, summoner: summoner.name });
  if (caster.visibility === visibility)
    return others ? undefined : because("same-visibility", { caster: caster.name, visibility });
  return void setVisibility(play, caster, visibility);
}

function setVisibility(play: RuleContext, caster: Caster, visibility: Visibility): void {
  if (caster.visibility === "hidden") renumber(play, play.now(caster));
  play.emit({ type: "VisibilityChanged", caster: caster.id, visibility });
  for (const other of play.state.casters) if (other.summoner === caster.id) setVisibility(play, other, visibility);
}

/** A summoned creature and its Effect each end with the other. */
export function endSummons(play: RuleContext): void {
  endEffects(play, "gone", ({ summoned }) => summoned !== undefined && !byId(play.state.casters, summoned));
  for (const caster of play.state.casters)
    if (caster.summoner && !play.state.active.some(({ summoned }) => summoned === caster.id)) leave(play, caster);
}
