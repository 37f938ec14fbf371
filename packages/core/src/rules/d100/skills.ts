import type { Attempt, RuleContext } from "../../ruleset.ts";
import { check } from "../../shared/check.ts";
import { totalWith } from "../../shared/modifiers.ts";
import { d100 } from "./dice.ts";
import type { D100Event } from "./events.ts";
import { fromLadder, withPenalty } from "./ladder.ts";
import { skillOutcomeOf } from "./outcomes.ts";
import { SETTINGS } from "./sheets.ts";

/** A d100 of at most the skill with its modifiers. The heroic penalty is on all rolls, and so on this one. */
export function attempt(play: RuleContext<D100Event>, attempted: Attempt): boolean | undefined {
  const { slot, caster, skill, value, mods, resisting } = attempted;
  const modifiers = withPenalty([...fromLadder(mods), ...attempted.modifiers], caster);
  const target = totalWith(value, modifiers);
  const wide = SETTINGS.isOn(play.state.settings, "wide-criticals");
  const checked = check(play, {
    ...slot,
    die: d100,
    terms: { target, wide, skill: skill ?? null },
    modified: { term: "target", by: modifiers },
    outcomes: ["success", "critical", "failure", "fumble"],
    judge: ({ faces: [face = 0] }) => skillOutcomeOf(face, target, wide),
  });
  if (!checked) return undefined;
  const { outcome, own, overruled } = checked;
  play.emit({
    type: "Checked",
    caster: caster.id,
    outcome,
    resists: resisting && true,
    skill,
    value,
    modifiers: modifiers.length ? modifiers : undefined,
    target,
    roll: own?.faces[0],
    physical: own?.physical,
    overruled,
  });
  return outcome === "success" || outcome === "critical";
}
