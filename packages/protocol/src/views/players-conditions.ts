// What the players know of conditions: those on an open caster, and those that an open caster put on a masked one.
// Of one from a hidden caster or a secret ruling they know nothing.

import type { EventOf } from "@castlog/core";
import {
  type Active,
  type ActiveId,
  byId,
  type CasterId,
  type Event,
  evolve,
  nameOfActive,
  type State,
  UNNUMBERED,
  type Visibility,
  wardsOn,
} from "@castlog/core";

export type Sight = (caster: CasterId) => Visibility;

/** This is an allow-list. Of a masked caster's Effect they get the name, since their book does not have it. */
export function shownActive(state: State, active: Active, sight: Sight): Active | undefined {
  const { id, caster, effect, until, untilRest, inRounds, bonus, bonusTo, damageEach, healEach, upkeep, secret } =
    active;
  const source = caster === undefined ? undefined : sight(caster);
  if (secret || source === "hidden") return undefined;
  const open = active.targets.filter((bearer) => sight(bearer) === "open");
  const isOpen = source === "open";
  if (!isOpen && open.length === 0) return undefined;
  return {
    id,
    caster,
    effect: isOpen ? effect : undefined,
    name: isOpen ? undefined : nameOfActive(state, active),
    targets: isOpen ? active.targets.filter((bearer) => sight(bearer) !== "hidden") : open,
    until,
    untilRest,
    inRounds,
    bonus,
    bonusTo,
    damageEach,
    healEach,
    upkeep: isOpen ? upkeep : undefined,
    wards: wardsOn(active, open),
  };
}

export type ConditionEvent = EventOf<"EffectBegan" | "EffectEnded" | "BearerFreed" | "WardUsed" | "RoundReached">;

const TYPES = new Set(["EffectBegan", "EffectEnded", "BearerFreed", "WardUsed", "RoundReached"]);

export const isConditionEvent = (event: Event): event is ConditionEvent => TYPES.has(event.type);

/** Any other cause would tell of a masked caster's mana or concentration. */
const PLAIN_CAUSES = ["run out", "used up", "replaced"];

/** Follows the conditions through one ruling, and tells each event as the change that the players can see. */
export class ShownConditions {
  private state: State;

  constructor(
    before: State,
    private readonly after: State,
    private readonly sight: Sight,
  ) {
    this.state = before;
  }

  find(id: ActiveId): Active | undefined {
    const active = byId(this.state.active, id);
    return active && shownActive(this.after, active, this.sight);
  }

  tell(event: ConditionEvent): Event | undefined {
    if (event.type === "RoundReached") return undefined;
    const was = this.find(event.id);
    this.state = evolve(this.state, event, UNNUMBERED);
    const is = this.find(event.id);
    if (event.type === "EffectBegan") {
      if (!is) return undefined;
      const { until: _, ...began } = is;
      return { type: "EffectBegan", ...began, lasts: event.lasts };
    }
    if (!was) return undefined;
    if (event.type === "WardUsed") return was.wards?.[event.caster] === undefined ? undefined : event;
    const { id, caster, effect } = was;
    const { cause: given = "ended" } = event;
    const cause = caster === undefined || effect !== undefined || PLAIN_CAUSES.includes(given) ? given : "ended";
    if (!is) return { type: "EffectEnded", id, caster, effect, cause };
    return event.type === "BearerFreed" && was.targets.includes(event.bearer) ? { ...event, effect, cause } : undefined;
  }
}
