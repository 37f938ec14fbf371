// Changing a setting, and using a modifier of the table's own.

import * as E from "fp-ts/lib/Either.js";
import type { StepOf } from "../commands.ts";
import type { Refusal, Result } from "../data/fault.ts";
import { each, unless } from "../data/fault.ts";
import { because } from "../reasons.ts";
import type { RuleContext } from "../ruleset.ts";
import { roundOf, settingFields, withHouseRules } from "../settings.ts";
import type { Value } from "../state.ts";
import { withSums } from "../values/fields.ts";
import { ownModifiersIn } from "../values/house-rules.ts";
import { isNumeric } from "./modifiers.ts";

/** A choice of the table's own, such as a school, cannot go while an Effect has it. */
function checkChoicesKept({ rules, state }: RuleContext, key: string, value: Value): Refusal {
  const { effect: fields } = withHouseRules(rules.description, { settings: { [key]: value } });
  for (const { key: own, choices = [] } of fields.filter(({ extendedBy }) => extendedBy === key)) {
    const effect = state.effects.find(({ sheet }) => sheet[own] && !choices.includes(String(sheet[own])));
    if (effect) return because("choice-in-use", { effect: effect.name, choice: `the ${own} ${effect.sheet[own]}` });
  }
  return undefined;
}

export function changeSetting(play: RuleContext, { key, value: given }: StepOf<"set">): Refusal {
  const { description } = play.rules;
  const was = roundOf(play.state);
  const { [key]: value = null } = withSums(
    settingFields(description),
    { [key]: given },
    { [key]: play.setting(key) ?? null },
  );
  const refusal = checkChoicesKept(play, key, value);
  if (refusal) return refusal;
  const secret = settingFields(description).find((field) => field.key === key)?.secret || undefined;
  play.emit({ type: "SettingChanged", key, value, secret });
  return void retime(play, was);
}

function retime(play: RuleContext, was: number): void {
  const [round, { clock }] = [roundOf(play.state), play.state];
  if (round === was) return;
  // What was written in rounds has as many of them left as it had.
  const scaled = (time: number): number => Math.max(0, clock + Math.round(((time - clock) * round) / was));
  for (const { id, until, inRounds, round: current } of play.state.active)
    if (inRounds || current)
      play.emit({
        type: "Retimed",
        id,
        until: inRounds && until !== null ? scaled(until) : until,
        round: current && { ...current, endsAt: scaled(current.endsAt) },
      });
}

/** The ruleset gets each of the table's own as `key=value`, which `numeric` reads. One that has since gone is refused. */
export function withOwnModifiers(play: RuleContext, mods: readonly string[]): Result<readonly string[]> {
  const own = ownModifiersIn(play.state.settings.modifiers);
  return each(mods, (mod) => {
    const found = own.find(({ key }) => key === mod);
    if (found) return E.right(`${mod}=${found.value}`);
    const isKnown =
      isNumeric(mod) ||
      play.rules.description.modifiers.some(({ key, aliases }) => key === mod || aliases?.includes(mod));
    return unless(isKnown ? undefined : because("no-modifier", { modifier: mod }), mod);
  });
}
