import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { choose, invalid, must, printable } from "@castlog/core";
import { exportTable, FORMATS, isForSharing, printCaster, printSheet, SHEET_KINDS } from "@castlog/files";
import type { Line } from "@castlog/grammar";
import { type Context, report } from "./command.ts";
import { checkTarget, mustAll, writeWhole } from "./disk.ts";
import { openCaster } from "./party.ts";
import { withProgress } from "./progress.ts";
import { write } from "./terminal.ts";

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
