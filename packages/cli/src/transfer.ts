import { readFileSync } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import { realWorld } from "@castlog/client";
import { choose, invalid, must, plural, printable, refuse, series } from "@castlog/core";
import {
  exportTable,
  FORMATS,
  isExport,
  isForSharing,
  previewSheets,
  printCaster,
  printSheet,
  SHEET_BYTES,
  SHEET_KINDS,
} from "@castlog/files";
import type { Line } from "@castlog/grammar";
import { Host, moveTable } from "@castlog/host";
import { openExport } from "@castlog/protocol";
import { type Context, report } from "./command.ts";
import { checkTarget, linesOf, mustAll, sizeOf, writeWhole } from "./disk.ts";
import { isYes } from "./order.ts";
import { openCaster } from "./party.ts";
import { openStore } from "./place.ts";
import { withProgress } from "./progress.ts";
import { color, print, sentence, write } from "./terminal.ts";

const built = (name: string): string => readFileSync(new URL(`web/${name}`, import.meta.url), "utf8");

async function exportCaster(context: Context, line: Line, typed: string): Promise<void> {
  const { view } = await context.place.table();
  const caster = openCaster(view.state, typed);
  const out = line.one("out");
  if (line.args.length || line.one("format") || line.one("session") || (out && extname(out).toLowerCase() !== ".json"))
    must(invalid("One caster exports as it stands now, to a .json file."));
  if (out === undefined) return write(printCaster(view, caster));
  await checkTarget(context, out, line.on("yes"));
  await writeWhole(out, [printCaster(view, caster)], false);
  await report(context, { file: out }, () => [printable(`Wrote ${out}. At another table: castlog import ${out}`)]);
}

export async function exportTo(context: Context, line: Line): Promise<void> {
  const [out, caster] = [line.one("out"), line.one("caster")];
  if (caster !== undefined) return exportCaster(context, line, caster);
  const sheet = line.args.length ? must(choose(SHEET_KINDS, line.arg(0), "something to export")) : undefined;
  const implied = sheet ? "csv" : (FORMATS.find((one) => `.${one}` === extname(out ?? "").toLowerCase()) ?? "jsonl");
  const format = must(choose(FORMATS, line.one("format") ?? implied, "a format"));
  if (sheet && (format !== "csv" || line.one("session")))
    must(invalid(`The ${sheet} export as they stand now, and only as CSV.`));
  if (out !== undefined) await checkTarget(context, out, line.on("yes"));
  const { table, view } = await context.place.table();
  const discreet = view.seat.role === "gm" && isForSharing(format) && !line.on("secrets");
  const source = discreet ? (await context.place.lobby()).table(view.table.id, "players") : table;
  const shell = async (): Promise<{ script: string; style: string }> => ({
    script: built("replay.js"),
    style: built("replay.css"),
  });
  await withProgress("Exporting", async (progress) => {
    const shown = out !== undefined || !process.stdout.isTTY ? progress : undefined;
    const pieces = sheet
      ? [printSheet(view, sheet)]
      : mustAll(
          exportTable(source, { format, session: line.one("session"), full: line.on("full"), shell, progress: shown }),
        );
    if (out !== undefined) return writeWhole(out, pieces, view.seat.role === "gm" && !discreet);
    for await (const piece of pieces)
      await write(process.stdout.isTTY ? piece.split("\n").map(printable).join("\n") : piece);
  });
  if (out !== undefined)
    await report(context, { file: out }, () => [
      printable(`Wrote ${out}${discreet ? ", with only what the players know" : ""}.`),
    ]);
}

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
  if (large) must(invalid(`${large} is larger than the ${SHEET_BYTES / 2 ** 20} MB that a spreadsheet may be.`));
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
