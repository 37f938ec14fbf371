import { type CasterId, casterOf, type Event, isDeclaration, isEvent } from "@castlog/core";

export function castersIn(events: readonly Event[]): CasterId[] {
  const ids: CasterId[] = [];
  for (const event of events) {
    const id = isEvent(event, "CasterAdded") ? event.added.id : casterOf(event);
    if (id !== undefined) ids.push(id);
    if (isDeclaration(event) || isEvent(event, "EffectBegan")) ids.push(...(event.targets ?? []));
    if (isEvent(event, "BearerFreed")) ids.push(event.bearer);
    if (isEvent(event, "Seen"))
      for (const seen of [...(event.casters ?? []), ...(event.masked ?? [])]) ids.push(seen.id);
  }
  return ids;
}
