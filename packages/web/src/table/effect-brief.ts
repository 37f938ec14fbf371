import { type Description, type Effect, printDuration, signed } from "@castlog/core";
import type { Naming } from "@castlog/protocol";

/** An Effect in the few words that fit under its name: "10 MP", "4d6", "Dodge halves". */
export function briefOf(rules: Description, effect: Effect, name: Naming): string[] {
  const {
    cost,
    damage,
    heal,
    mana,
    ward,
    bonus,
    damageEach,
    healEach,
    perMp,
    resist,
    half,
    lasts,
    summon,
    upkeep,
    drain,
  } = effect;
  const switches = rules.effect.flatMap(({ key, kind, label }) =>
    kind === "switch" && effect.sheet[key] ? label.toLowerCase() : [],
  );
  const numbers = rules.effect.flatMap(({ key, kind, label }) =>
    kind === "number" && effect.sheet[key] ? `${label.toLowerCase()} ${effect.sheet[key]}` : [],
  );
  const parts = [
    (cost > 0 || !effect.automatic) && `${cost} MP`,
    upkeep && `${upkeep} a round`,
    ...numbers,
    damage && (drain ? `drains ${damage}` : damage),
    heal && `heals ${heal}`,
    mana && `+${mana} MP`,
    ward && `ward ${ward}`,
    perMp && `+${perMp} an MP`,
    bonus && signed(bonus),
    damageEach && `${damageEach} a round`,
    healEach && `heals ${healEach} a round`,
    summon && `summons ${name(summon) ?? "a creature"}`,
    resist && `${resist} ${half ? "halves" : "resists"}`,
    lasts && printDuration(lasts),
    ...switches,
  ];
  return parts.flatMap((part) => part || []);
}
