import type { RuleEvent } from "../../events.ts";
import type { Phrase } from "../../ruleset.ts";
import { arithmetic } from "../../shared/modifiers.ts";
import { capital, plural } from "../../values/words.ts";
import { printFace } from "./dice.ts";
import { type Cause, D100Event } from "./events.ts";

const ENDINGS: Readonly<Record<Cause, string>> = {
  replaced: "ends to make room",
  dropped: "is dropped",
  incapacitated: "ends",
  check: "ends",
  rest: "ends with the rest",
  ended: "is no longer held",
};

const against = (roll: number | undefined, target: number): string =>
  `${roll === undefined ? "no roll" : printFace(roll)} against ${target}`;

export function tell(event: RuleEvent, effectName: (id: string) => string): Phrase {
  if (!D100Event.is(event)) return { text: "" };
  switch (event.type) {
    case "EffectCast":
    case "Checked": {
      const outcome = event.overruled ? `Overruled: ${event.outcome}` : capital(event.outcome);
      if (event.type === "EffectCast" && event.automatic) return { text: event.overruled ? outcome : "" };
      const base = event.type === "Checked" ? `${event.skill ?? "Skill"} ${event.value}` : `Magic ${event.magic}`;
      const isResistance = event.type === "Checked" && event.resists;
      return {
        text: `${against(event.roll, event.target)} (${arithmetic(base, event.modifiers)}). ${outcome}`,
        physical: event.physical && [isResistance ? "resist-roll" : "roll"],
        die: event.roll === undefined ? undefined : printFace(event.roll),
        against: event.target,
      };
    }
    case "ConcentrationChecked": {
      const sum = arithmetic(`Mind ${event.mind} × 5`, event.modifiers);
      const verdict = `${event.held ? "holds" : "fails"}${event.overruled ? ", overruled" : ""}`;
      return {
        text: `check ${against(event.roll, event.target)} (${sum}) ${verdict}`,
        undone: "no check",
        physical: event.physical && ["check"],
        brief: event.held ? `keeps ${effectName(event.effect)}` : undefined,
      };
    }
    case "ConcentrationBegan":
      return { text: "concentrating", undone: "not concentrating on it" };
    case "ConcentrationBroken": {
      const name = effectName(event.effect);
      const isLost = event.cause === "check" || event.cause === "incapacitated";
      return {
        brief: isLost ? `loses ${name}` : `lets go of ${name}`,
        alarm: isLost,
        text: `${name} ${ENDINGS[event.cause]}`,
        undone: `${name} ${event.cause === "check" ? "continues" : "does not end here"}`,
      };
    }
    case "Distracted":
      return { text: event.concentrating ? "distracted" : "distracted, but holding nothing" };
    case "HeroicPricePaid":
      return {
        text: `Heroic Casting: ${event.amount} HP, -${event.penalty}% until a full rest`,
        undone: "no HP paid",
        brief: `heroic −${event.penalty}%`,
      };
    case "HeroicWoundsClosed":
      return { text: `${plural(event.amount, "heroic wound")} closed` };
    case "HeroicPenaltyCleared":
      return { text: "the heroic penalty clears", undone: "no heroic penalty to clear" };
    case "BacklashSuffered":
      return { text: `the backlash costs ${event.amount} HP` };
  }
}
