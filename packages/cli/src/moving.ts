import { realWorld } from "@castlog/client";
import { invalid, must, plural, printable } from "@castlog/core";
import type { Line } from "@castlog/grammar";
import { Host, moveTable } from "@castlog/host";
import type { Context } from "./command.ts";
import { report } from "./command.ts";
import { openStore } from "./place.ts";
import { withProgress } from "./progress.ts";

export async function move(context: Context, line: Line): Promise<void> {
  const [nats, data] = [line.one("to-nats"), line.one("to-data")];
  if (!nats === !data) must(invalid("Say where to: --to-nats URL or --to-data DIR."));
  const from = await context.place.host();
  const { view } = await context.place.table();
  const to = new Host(await openStore(nats ? "nats" : "data", nats ?? data ?? ""), realWorld, from.rulesets);
  const moved = must(
    await withProgress("Moving", (progress) =>
      moveTable(from, to, view.table, (done) => progress(done, view.cursor))(),
    ).finally(() => to.close()),
  );
  await report(context, moved, () => [
    `${printable(view.table.name)} has moved, with ${plural(moved.commits, "commit")} and ${plural(moved.seats, "seat")}. Every commit was read back and compared.`,
    `The old copy is archived. From now on, use ${nats ? "--nats" : "--data"}.`,
  ]);
}
