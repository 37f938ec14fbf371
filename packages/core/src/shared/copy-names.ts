// The names of copies: Goblin, Goblin 2 and so on. A number must not betray a hidden copy, so those make way.

import { LIMITS } from "../data/limits.ts";
import type { RuleContext } from "../ruleset.ts";
import { byId, type Caster } from "../state.ts";
import type { Named } from "../values/names.ts";
import { comparableName, named } from "../values/names.ts";

const stemOf = (name: string): string => name.replace(/ \d+$/, "").slice(0, LIMITS.name - 5);

/** "Goblin" gives "Goblin 2", and then "Goblin 3". */
export function nextName(others: readonly Named[], name: string): string {
  const [stem, taken] = [stemOf(name), new Set(others.map((other) => comparableName(other.name)))];
  let number = 2;
  while (taken.has(comparableName(`${stem} ${number}`))) number++;
  return `${stem} ${number}`;
}

const firstFree = (others: readonly Named[], name: string): string =>
  named(others, name) ? nextName(others, name) : name;

const isInView = ({ visibility }: Caster): boolean => visibility !== "hidden";

function rename(play: RuleContext, { id }: Caster, name: string): void {
  play.emit({ type: "CasterAdjusted", caster: id, set: { name }, sheet: {} });
}

/** The name for a new copy. One in view gets the first that nobody in view has. */
export function claimName(play: RuleContext, copy: Caster): string {
  const { casters } = play.state;
  const name = firstFree(isInView(copy) ? casters.filter(isInView) : casters, copy.name);
  const holder = named(casters, name);
  if (holder) rename(play, holder, nextName(casters, name));
  return name;
}

/** A hidden copy that is about to be revealed swaps names with the first that stays hidden. */
export function renumber(play: RuleContext, copy: Caster): void {
  const { casters, creatures } = play.state;
  const stem = byId(creatures, copy.creature)?.name ?? stemOf(copy.name);
  if (copy.creature === undefined || stemOf(copy.name) !== stemOf(stem)) return;
  const name = firstFree(casters.filter(isInView), stem);
  const holder = named(casters, name);
  if (holder?.id === copy.id) return;
  if (holder) rename(play, holder, copy.name);
  rename(play, copy, name);
}
