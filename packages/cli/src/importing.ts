import { open, readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import { invalid, must, plural, printable, refuse, series } from "@castlog/core";
import { isExport, previewSheets, SHEET_BYTES, tooLarge } from "@castlog/files";
import type { Line } from "@castlog/grammar";
import { openExport } from "@castlog/protocol";
import type { Context } from "./command.ts";
import { report } from "./command.ts";
import { linesOf, mustAll, sizeOf } from "./disk.ts";
import { isYes } from "./order.ts";
import { withProgress } from "./progress.ts";
import { color, print, sentence } from "./terminal.ts";

async function startOf(file: string): Promise<string> {
  sizeOf(file);
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(64)).finally(() => handle.close());
  return buffer.toString();
}

export async function importFrom(context: Context, line: Line): Promise<void> {
  const file = line.arg(0);
  if (!isExport(await startOf(file)) && extname(file) !== ".jsonl") return importSheets(context, line);
  if (line.args.length > 1) must(invalid("Import one table at a time."));
  // A pass of its own, so that a damaged file leaves nothing at all in the store.
  const commits = await withProgress("Checking", async (progress) => {
    let count = 0;
    for await (const _ of mustAll(must(await openExport(linesOf(file, progress))()).body)) count++;
    return count;
  });
  if (line.on("dry-run"))
    return report(context, { commits }, () => [
      `The file is whole, with ${plural(commits, "commit")}. Nothing was imported.`,
    ]);
  const lobby = await context.place.lobby();
  const table = must(
    await withProgress("Importing", (progress) => lobby.import(linesOf(file, progress), line.one("name"))()),
  );
  context.place.remember(table.id);
  await report(context, { table }, () => [`${printable(table.name)} is imported, with all its history.`]);
}

async function importSheets(context: Context, line: Line): Promise<void> {
  const large = line.args.find((file) => sizeOf(file) > SHEET_BYTES);
  if (large) must(tooLarge(large));
  const { table } = await context.place.table();
  const sources = await Promise.all(
    line.args.map(async (file) => ({ name: basename(file), bytes: await readFile(file) })),
  );
  const { command, lines, cautions, differs, skillColumns } = must(
    await previewSheets(table, sources, { match: line.on("match"), skills: line.on("skills") })(),
  );
  const advice = [
    ...(skillColumns.length && !line.on("skills") ? [`To read ${series(skillColumns)} as skills, add --skills.`] : []),
    ...(differs ? ["To make the table match the sheet there too, add --match."] : []),
  ];
  if (!context.json)
    await print([
      ...[...cautions, ...advice].map((one) => color.yellow(printable(one))),
      ...lines.slice(cautions.length).map(printable),
    ]);
  if (!command || line.on("dry-run"))
    return report(context, { status: "preview", lines }, () => [
      command ? "Nothing was imported." : "There is nothing to import.",
    ]);
  if (context.ask && !line.on("yes") && !isYes(await context.ask("Import this? [y/N] ")))
    must(refuse("declined", "Nothing was imported."));
  const receipt = must(await table.send({ command, id: context.id })());
  await report(context, { ...receipt, warnings: cautions.length ? cautions : undefined }, () => [
    sentence(`#${receipt.ruling} Imported. "undo" takes it all back.`),
  ]);
}
