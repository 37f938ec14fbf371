import type { State } from "@castlog/core";
import { Count, fold, isDeclaration, isEvent, parseAs, refuse, shape } from "@castlog/core";
import type { Entry, Story, Stream, Table } from "@castlog/protocol";
import { castersIn, FORMAT, lineWriter, nameIn, outcomeIn, storyOf, type View } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { BOM, printRows } from "./cells.ts";
import { highlightsPrinter } from "./highlights.ts";
import type { Printer } from "./printer.ts";
import { recapPrinter } from "./recap.ts";

export const FORMATS = ["jsonl", "md", "csv", "html"] as const;
export type Format = (typeof FORMATS)[number];

/** These are made to be passed around, so they are of the players' view unless the GM asks for the secrets. */
export const isForSharing = (format: Format): boolean => format === "md" || format === "html";

/** The replay page's script and style, which an HTML export carries within it. */
interface Shell {
  readonly script: string;
  readonly style: string;
}

export interface Exporting {
  readonly format: Format;
  readonly session?: string;
  /** A recap then tells every ruling of play, with its numbers, and how each caster fared. */
  readonly full?: boolean;
  readonly shell: () => Promise<Shell>;
  /** Told how many rulings or commits are written, and of how many where that is known. */
  readonly progress?: (done: number, total?: number) => void;
}

const Timed = shape({ time: Count });

/** Gives the file in pieces, of whatever this seat may see. */
export async function* exportTable(table: Table, exporting: Exporting): Stream<string> {
  const { format, session, progress } = exporting;
  const view = await table.view({})();
  if (E.isLeft(view)) return yield view;
  const { seat, cursor } = view.right;
  if (format === "jsonl" && seat.role === "gm" && session === undefined)
    return yield* printLog(table, view.right, progress);
  const story = await storyOf(table, session)();
  if (E.isLeft(story)) return yield story;
  const printer =
    format === "html"
      ? htmlPrinter(story.right, await exporting.shell())
      : { jsonl: storyPrinter, md: exporting.full ? recapPrinter : highlightsPrinter, csv: csvPrinter }[format](
          story.right,
        );
  yield E.right(printer.start);
  let done = 0;
  for await (const page of story.right.pages) {
    if (E.isLeft(page)) return yield page;
    yield E.right(printer.page(page.right));
    done += page.right.length;
    progress?.(done, session === undefined ? Math.max(done, cursor) : undefined);
  }
  yield E.right(printer.end());
}

/** Every commit up to the view's. */
async function* printLog(
  table: Table,
  { table: { name, rules }, cursor, time }: View,
  progress: Exporting["progress"],
): Stream<string> {
  const line = lineWriter();
  yield E.right(line("castlog", JSON.stringify({ format: FORMAT, holds: "log", name, rules })));
  for (let after = 0; after < cursor; progress?.(after, cursor)) {
    const read = await table.commits({ after })();
    if (E.isLeft(read)) return yield read;
    const commits = read.right.commits.slice(0, cursor - after);
    after += commits.length;
    if (commits.length === 0 || (after === cursor && parseAs(Timed.is, commits.at(-1) ?? "")?.time !== time))
      return yield refuse("other-history", "The store went back to an earlier state during the export. Export again.");
    yield E.right(commits.map((commit) => line("commit", commit)).join(""));
  }
  yield E.right(line("end", JSON.stringify({ commits: cursor })));
}

function storyPrinter({ title: name, rules: description, start }: Story): Printer {
  const line = lineWriter();
  let entries = 0;
  return {
    start: line(
      "castlog",
      JSON.stringify({ format: FORMAT, holds: "story", name, rules: description.id, description, start }),
    ),
    page(page) {
      entries += page.length;
      return page.map((entry) => line("entry", JSON.stringify(entry))).join("");
    },
    end: () => line("end", JSON.stringify({ entries })),
  };
}

function csvRow(
  { rules }: Story,
  state: State,
  { ruling, time, by, status, text, events }: Entry,
): (string | number)[] {
  const declared = events.find(isDeclaration);
  const total = (type: "ManaSpent" | "DamageTaken" | "Healed"): number | string =>
    events.reduce(
      (sum, event) => sum + (isEvent(event, type) ? ("gained" in event ? event.gained : event.amount) : 0),
      0,
    ) || "";
  const caster = nameIn(state, declared?.caster ?? castersIn(events)[0]) ?? "";
  const effect = (declared?.type === "CastDeclared" ? nameIn(state, declared.effect) : declared?.skill) ?? "";
  const session = state.sessions.at(-1)?.name ?? "";
  return [
    ruling,
    new Date(time).toISOString(),
    session,
    by,
    status,
    caster,
    effect,
    outcomeIn(rules, events)?.key ?? "",
    total("ManaSpent"),
    total("DamageTaken"),
    total("Healed"),
    text,
  ];
}

const HEADINGS = "Ruling,Time,Session,By,Status,Caster,Effect,Outcome,MP spent,Damage,Healing,What happened".split(",");

function csvPrinter(story: Story): Printer {
  let state = story.start;
  const rowOf = (entry: Entry): (string | number)[] => {
    state = fold(state, entry.events, entry);
    return csvRow(story, state, entry);
  };
  return { start: BOM + printRows([HEADINGS]), page: (entries) => printRows(entries.map(rowOf)), end: () => "" };
}

/** Its policy lets the file reach nothing outside itself. */
function htmlPrinter({ title, rules, start }: Story, { script, style }: Shell): Printer {
  const data = (value: unknown): string =>
    `<script type="application/json">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>\n`;
  return {
    start: `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>castlog replay</title><style>${style}</style></head><body>\n${data({ title, rules, start })}`,
    page: (entries) => data(entries.filter(({ status }) => status === "applied")),
    end: () => `<script>${script}</script></body></html>\n`,
  };
}
