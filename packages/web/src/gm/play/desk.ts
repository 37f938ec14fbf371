// What the GM has in hand: the caster in the panel, and the action whose targets are being picked from the roster.
import { byId, type Caster, type State } from "@castlog/core";
import type { Rolling } from "../../table/rolling.ts";
import { aimOf, isPossible } from "../../table/rolling.ts";

export type Action =
  | Rolling
  | { readonly type: "damage" | "heal" | "condition" }
  /** One of the ruleset's own checks, such as a distraction. */
  | { readonly type: "act"; readonly action: string };

export interface Desk {
  /** A choice lasts for the turn in which it was made. After that, the panel shows whoever is up. */
  readonly selected?: { readonly id: string; readonly turn: string };
  readonly action?: Action;
  readonly targets: readonly string[];
}

export const AT_REST: Desk = { targets: [] };

const turnOf = ({ fight }: State): string => `${fight?.round} ${fight?.turn}`;

export function casterInPanel({ selected }: Desk, state: State): Caster | undefined {
  const chosen = selected?.turn === turnOf(state) ? byId(state.casters, selected.id) : undefined;
  return chosen ?? byId(state.casters, state.fight?.turn) ?? state.casters.find(({ foe }) => !foe) ?? state.casters[0];
}

/** Without whatever has left the table since. */
export function withoutRemoved(desk: Desk, state: State): Desk {
  const { action } = desk;
  if (action && "caster" in action && !isPossible(state, action)) return finish(desk);
  return { ...desk, targets: desk.targets.filter((id) => byId(state.casters, id)) };
}

export const takesTargets = (action: Action | undefined, state: State): boolean =>
  action !== undefined && (!("caster" in action) || aimOf(state, action) !== undefined);

export const begin = (desk: Desk, action: Action, targets: readonly string[] = []): Desk => ({
  ...desk,
  action,
  targets,
});

export const finish = ({ selected }: Desk): Desk => ({ selected, targets: [] });

/** A row is pressed. While an action takes targets, it joins them or leaves them. Otherwise it comes into the panel. */
export function press(desk: Desk, state: State, id: string): Desk {
  const { action, targets } = desk;
  if (!takesTargets(action, state)) return { selected: { id, turn: turnOf(state) }, targets: [] };
  // An attack has one target, so another row is a change of mind.
  const others = action?.type === "check" ? [] : targets.filter((target) => target !== id);
  return { ...desk, targets: targets.includes(id) ? others : [...others, id] };
}

/** A row's HP or its plus is pressed. While something else is being aimed, the whole row is one target. */
export function pressPool(desk: Desk, state: State, id: string, type: "damage" | "heal"): Desk {
  const { action } = desk;
  const isAiming = takesTargets(action, state) && action?.type !== "damage" && action?.type !== "heal";
  return isAiming ? press(desk, state, id) : begin(desk, { type }, [id]);
}
