// Moves a table, with its seats, from one store to another. It keeps its id, so every link keeps working.

import type { Listing } from "../api/calls.ts";
import { attempting, must, refuse, type Task } from "../data/fault.ts";
import { same } from "../data/same.ts";
import { LISTING_MILLISECONDS } from "../log/records.ts";
import type { Store } from "../log/store.ts";
import type { Host } from "../table/host.ts";

const PAGE = 1024;

export interface Moved {
  readonly commits: number;
  readonly seats: number;
}

/** How far two stores' logs of a table are known to be the same. */
interface Reach {
  readonly from: number;
  readonly to: number;
  readonly commits: number;
}

/** Copies what the target lacks, and compares every commit with what the target then gives back. */
async function copy(
  from: Store,
  to: Store,
  table: string,
  start: Reach,
  progress?: (commits: number) => void,
): Promise<Reach> {
  for (let reach = start; ; progress?.(reach.commits)) {
    const page = must(await from.read(table, reach.from, PAGE)());
    let there = must(await to.read(table, reach.to, PAGE)());
    const agrees = (): boolean => there.every(({ text }, i) => text === page[i]?.text);
    if (agrees() && there.length < page.length) {
      must(
        await to.fill(
          table,
          there.at(-1)?.position ?? reach.to,
          page.slice(there.length).map(({ text }) => text),
        )(),
      );
      there = must(await to.read(table, reach.to, PAGE)());
    }
    if (!agrees() || there.length !== page.length)
      must(
        refuse(
          "diverged",
          "The other store has this table too, with other rulings. Export this one, and import it there under a new name.",
        ),
      );
    const [last, copied] = [page.at(-1), there.at(-1)];
    if (!last || !copied) return reach;
    reach = { from: last.position, to: copied.position, commits: reach.commits + page.length };
  }
}

/** The old copy is archived, not deleted. A move that was cut short, or one back again, goes on from what is there. */
export const moveTable = (from: Host, to: Host, listing: Listing, progress?: (commits: number) => void): Task<Moved> =>
  attempting(async () => {
    const { id } = listing;
    const there = (await to.records.tables()).find((table) => table.id === id);
    if (there && !there.archived && !listing.archived)
      must(refuse("name-taken", `${there.name} is already in play in that store.`));
    if ((await to.records.tableNamed(listing.name))?.id !== id) await to.records.vetName(listing.name);
    const first = await copy(from.store, to.store, id, { from: 0, to: 0, commits: 0 }, progress);
    await from.records.list({ ...listing, archived: true }, listing);
    // Others on the old store notice the archiving within a moment. What they took until then comes along.
    await from.world.sleep(3 * LISTING_MILLISECONDS);
    const { commits } = await copy(from.store, to.store, id, first, progress);
    const [old, moved] = await Promise.all(
      [from, to].map(async (host) => must(await host.keeper(listing).read(async ({ state }) => state)())),
    );
    if (!same(old, moved))
      must(refuse("damaged", "The copy does not replay to the same table. The old one is archived, and whole."));
    const passes = await from.records.passes(id);
    for (const pass of passes) await to.records.grant(pass);
    await to.records.list({ ...listing, archived: false }, there);
    for (const pass of passes) await from.records.revoke(pass);
    return { commits, seats: passes.length };
  });
