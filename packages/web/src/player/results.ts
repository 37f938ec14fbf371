import { castersIn, type Entry } from "@castlog/protocol";

/** The latest ruling of play that one of these casters made, or that touched one of them. Entries are newest first. */
export const latestFor = (entries: readonly Entry[], isMine: (caster: string) => boolean): Entry | undefined =>
  entries.find(
    ({ card, status, events }) => status === "applied" && card?.weight === "play" && castersIn(events).some(isMine),
  );
