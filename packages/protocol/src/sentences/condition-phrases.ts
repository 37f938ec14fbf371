// Conditions beginning and ending, in words.

import type { EventOf } from "@castlog/core";
import { byId, series } from "@castlog/core";
import { printSpan, workingsOf } from "./parts.ts";
import { nameIn } from "./standing.ts";
import type { Moment, Wording } from "./wording.ts";

const ENDS: Readonly<Record<string, string>> = {
  "run out": "runs out",
  "used up": "is used up",
  dismissed: "is dismissed",
  replaced: "makes way",
  unpaid: "ends for want of mana",
};

export function began(event: EventOf<"EffectBegan">, { before, name }: Moment): Wording {
  const { caster, effect, targets, lasts, inRounds, untilRest, upkeep, wards = {} } = event;
  const what = event.name ?? name(effect ?? "");
  const length = untilRest
    ? " until a full rest"
    : lasts === undefined
      ? ""
      : ` for ${printSpan(before, lasts, inRounds)}`;
  const isEven = new Set(Object.values(wards)).size === 1;
  const workings = [
    ...workingsOf(event, isEven ? Object.keys(wards)[0] : undefined),
    ...(upkeep ? [`${upkeep} MP a round`] : []),
  ];
  const how = workings.length ? ` (${workings.join(", ")})` : "";
  const isOwn = targets.length === 1 && targets[0] === caster;
  const on = isOwn ? "" : ` on ${series(targets.map(name)) || "nobody"}`;
  // With no Effect to name, no cast has been told either.
  if (effect === undefined) {
    const whose = caster === undefined ? "" : `${name(caster)}'s `;
    return { text: `${whose}${what} is${on}${length}${how}`, named: true, undone: `no ${what}${on}` };
  }
  return { text: `${what} is active${on}${length}${how}`, undone: `no ${what}${on}` };
}

export function ended(event: EventOf<"EffectEnded" | "BearerFreed">, { reasons, before, name }: Moment): Wording {
  const { id, caster, effect, cause = "" } = event;
  const ending = reasons?.[cause]?.words ?? ENDS[cause] ?? "ends";
  const bearers = event.type === "BearerFreed" ? [event.bearer] : (byId(before.active, id)?.targets ?? []);
  const isOwn = event.type === "EffectEnded" && bearers.every((bearer) => bearer === caster);
  const [what, on] = [name(effect ?? id), isOwn ? "" : ` on ${series(bearers.map(name))}`];
  const whose = caster === undefined ? "" : `${name(caster)}'s `;
  return ending
    ? { text: `${whose}${what}${on} ${ending}`, named: true, undone: `${what}${on} does not end then` }
    : { text: "" };
}

/** The conditions that a `Seen` takes off casters who are still in view. One whose caster has gone from view may go on. */
export function endedUnseen({ before, after, name }: Moment): string[] {
  return before.active.flatMap(({ id, caster, targets }) => {
    const still = byId(after.active, id)?.targets ?? [];
    const freed = targets.filter((bearer) => !still.includes(bearer) && byId(after.casters, bearer));
    const isInView = caster === undefined || nameIn(after, caster) !== undefined;
    return freed.length && isInView ? `${name(id)} on ${series(freed.map(name))} ends` : [];
  });
}
