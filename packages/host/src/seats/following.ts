// Joins a listener to a table's followers, and keeps trying while the store cannot be reached.

import type { Fault } from "@castlog/core";
import type { Stop } from "@castlog/protocol";
import { type Frame, guarded, viewpointOf } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { Follower } from "../table/followers.ts";
import type { Host } from "../table/host.ts";
import type { Sitting } from "./sitting.ts";
import { viewOf } from "./sitting.ts";

const RETRY_MILLISECONDS = 1000;

export function follow(
  host: Host,
  sitting: TaskEither<Fault, Sitting>,
  { listener, cursor, time }: Pick<Follower, "listener" | "cursor" | "time">,
): Stop {
  let stopped = false;
  let leave: Stop | undefined;
  const stop = (): void => {
    stopped = true;
    leave?.();
  };
  const tell = (frame: Frame): void => void (stopped || listener(frame));
  const join = TE.flatMap(sitting, (sat) => {
    const table = host.open(sat.listing);
    const follower: Follower = {
      seat: sat.seat,
      viewpoint: viewpointOf(sat.seat),
      listener: tell,
      view: (log) => viewOf(sat, log),
      cursor,
      time,
    };
    const unwatch = table.watch(host.store, sat.listing.id);
    leave?.();
    leave = () => {
      table.followers.remove(follower);
      unwatch();
    };
    if (stopped) leave();
    return table.read(sat.seat.id, (log) => table.followers.add(log, follower, () => !stopped));
  });
  void (async () => {
    for (let waited = false; !stopped; waited = true) {
      const joined = await guarded(join)();
      if (E.isRight(joined)) return void (waited && tell({ type: "status", connected: true }));
      if (joined.left.code !== "unreachable") {
        tell({ type: "closed", error: joined.left });
        return stop();
      }
      if (!waited) tell({ type: "status", connected: false });
      await host.environment.sleep(RETRY_MILLISECONDS);
    }
  })();
  return stop;
}
