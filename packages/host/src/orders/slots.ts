// The inputs that a step could call for.

import type { Slot, StepOf } from "@castlog/core";
import {
  byId,
  type CasterId,
  EventCollector,
  type InputKind,
  inputOf,
  isEvent,
  judge,
  named,
  SELF,
  skillsOf,
  slotOf,
  TARGET,
} from "@castlog/core";
import { nameIn } from "@castlog/protocol";
import type { Filing } from "./entered.ts";
import { lastStep } from "./resolve.ts";
import { effectIn } from "./totals.ts";

/** Those of its targets that roll to resist. Whether a masked one does is not for the sender to find out. */
function resisters(filing: Filing, cast: StepOf<"cast">, diverted: readonly CasterId[]): CasterId[] {
  const resist = effectIn(filing, cast)?.resist;
  const canResist = (id: CasterId): boolean => {
    const target = byId(filing.state.casters, id);
    return !target || named(skillsOf(filing.rules.description, target), resist ?? "") !== undefined;
  };
  return resist === undefined ? [] : [...new Set([...(cast.on ?? []), ...diverted])].filter(canResist);
}

export function slotsFor(filing: Filing, { kind, per }: InputKind): Slot[] {
  const step = lastStep(filing.command);
  const onTargets = (ids: readonly CasterId[] = []): Slot[] => ids.map((caster) => ({ kind, caster, hit: TARGET }));
  switch (step?.type) {
    case "cast": {
      const diverted = Object.values(filing.dice.inputs ?? {}).flatMap(({ on = [] }) => on);
      if (per === "target") return onTargets(resisters(filing, step, diverted));
      if (per !== "hit") return per === "cast" ? [{ kind, caster: step.caster }] : [];
      return [...onTargets([...new Set([...(step.on ?? []), ...diverted])]), { kind, caster: step.caster, hit: SELF }];
    }
    case "check":
      if (per === "hit") return onTargets(step.on);
      return per === "check" || kind === "amount" ? [{ kind, caster: step.caster }] : [];
    case "damage":
      return per === "hit" ? step.hits.map(({ caster, hit }) => ({ kind, caster, hit })) : [];
    case "act":
      return per === "hit" ? step.casters.map((caster) => ({ kind, caster, hit: "1" })) : [];
    case "pass":
    case "rest":
      // Only the ticks that fall in it can say which hits it has.
      return per === "hit"
        ? tried(filing)
            .asked.map((key) => slotOf(key))
            .filter((slot) => slot.kind === kind)
        : [];
    default:
      return [];
  }
}

/** Why a step has no such input, where that is not plain. */
export function whyNoSlot(filing: Filing, { label, per }: InputKind, of: CasterId | undefined): string {
  const step = lastStep(filing.command);
  const whose = nameIn(filing.state, of);
  const effect = step?.type === "cast" && per === "target" ? effectIn(filing, step) : undefined;
  if (effect && effect.resist === undefined) return `${effect.name} cannot be resisted, so it has no ${label}.`;
  if (effect && step?.type === "cast" && step.on?.includes(of ?? step.on[0] ?? ""))
    return `${whose ?? "No target"} has ${whose ? "no " : ""}${effect.resist}, so there is no ${label}.`;
  return `This ruling has no ${label}${whose ? ` for ${whose}` : ""}.`;
}

/** The keys of the dice that the rules call for, and whether the command's own dice leave it open what follows. */
export function tried({ rules, state, command, dice }: Filing): { asked: readonly string[]; isOpen: boolean } {
  const trial = new EventCollector(rules, state, dice);
  judge(trial, command);
  const awaited = trial.events.flatMap((event) =>
    isEvent(event, "RollAwaited") ? inputOf(rules.description, event.kind) : [],
  );
  return {
    asked: trial.asked,
    isOpen: awaited.some((input) => input && input.per !== "hit" && input.entry !== "words"),
  };
}
