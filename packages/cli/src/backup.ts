// A backup is a castlog database in one file, whichever store it was made from.

import { chmodSync, copyFileSync, existsSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { sqliteStore } from "@castlog/adapters-sqlite";
import { realWorld } from "@castlog/client";
import { type Fault, fault, must, plural, printable, refuse, series } from "@castlog/core";
import type { Line } from "@castlog/grammar";
import type { Copied, Store } from "@castlog/host";
import { copyTables, Host } from "@castlog/host";
import * as E from "fp-ts/lib/Either.js";
import { type Context, report } from "./command.ts";
import { checkTarget, sizeOf, withFolder, writing } from "./disk.ts";
import { withProgress } from "./progress.ts";

async function copy(label: string, store: Store, pair: (opened: Host) => [from: Host, to: Host]): Promise<Copied> {
  const opened = new Host(store, realWorld);
  return must(
    await withProgress(label, (progress) => copyTables(...pair(opened), progress)()).finally(() => opened.close()),
  );
}

const namesOf = (tables: Copied["tables"]): string => series(tables.map(({ name }) => name));

const summary = ({ tables, commits, seats }: Copied): string =>
  `${namesOf(tables)}, with ${plural(commits, "commit")} and ${plural(seats, "seat")}`;

/** Fails where some tables were left out, and says which, and what was done all the same. */
function checkWhole({ failed }: Copied, done = ""): void {
  const causes = failed.map(({ table, error }) => `${table.name} is left out. ${error.message}`);
  if (failed[0]) must(refuse(failed[0].error.code, [...causes, done].join(" ").trim()));
}

export async function backup(context: Context, line: Line): Promise<void> {
  const file = line.args[0] ?? `castlog-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-")}.db`;
  await checkTarget(context, file, line.on("yes"));
  const host = await context.place.host();
  const copied = await writing(file, () =>
    withFolder(dirname(file), async (folder) => {
      const scratch = join(folder, "backup");
      const made = await copy("Backing up", must(await sqliteStore(scratch)()), (opened) => [host, opened]);
      if (made.tables.length === 0) checkWhole(made);
      if (made.tables.length === 0) must(refuse("no-table", "There is no table to back up."));
      renameSync(scratch, file);
      return made;
    }),
  );
  checkWhole(copied, `${file} has only ${namesOf(copied.tables)}.`);
  await report(context, { file, ...copied }, () => [
    printable(`Wrote ${file}: ${summary(copied)}.`),
    "It holds all of the GM's secrets. To bring it back: castlog restore FILE",
  ]);
}

export async function restore(context: Context, line: Line): Promise<void> {
  const file = line.arg(0);
  sizeOf(file);
  const host = await context.place.host();
  // Opening a database writes to it, and the backup may be on a disk that is read-only.
  const copied = await withFolder(tmpdir(), async (folder) => {
    const scratch = join(folder, basename(file));
    // The database of a castlog that was killed has its latest rulings in the journal beside it.
    for (const ending of ["", "-wal"].filter((one) => existsSync(file + one))) {
      copyFileSync(file + ending, scratch + ending);
      chmodSync(scratch + ending, 0o600);
    }
    const opened = await sqliteStore(scratch)();
    const named = (why: Fault): Fault =>
      why.code === "damaged"
        ? fault("damaged", `${file} is damaged, or is not a castlog backup.`)
        : fault(
            why.code,
            why.message.replace(scratch, () => file),
          );
    return copy("Restoring", must(E.mapLeft(named)(opened)), (backup) => [backup, host]);
  });
  const { tables, kept } = copied;
  checkWhole(copied, tables.length ? `Restored ${summary(copied)}.` : "");
  if (tables.length + kept.length === 0) must(refuse("no-table", `${file} holds no table.`));
  const left = `This store already has ${namesOf(kept)}, and a restore never writes over a table. To go back to the backup, restore it into an empty folder with --data.`;
  if (tables.length === 0) must(refuse("name-taken", left));
  await report(context, copied, () => [`Restored ${summary(copied)}.`, ...(kept.length ? [left] : [])].map(printable));
}
