import { choose, must, printable, readNumber, signed } from "@castlog/core";
import type { Line } from "@castlog/grammar";
import { rulingOf } from "@castlog/grammar";
import type { Entry, Params } from "@castlog/protocol";
import { REVISED } from "@castlog/protocol";
import { columns } from "../columns.ts";
import { type Command, type Context, report } from "../command.ts";
import { color, print, sentence, write } from "../terminal.ts";

export function entryLines(
  { ruling, text, tone, status, by, revisions = [], shownAs, secret }: Entry,
  gm: boolean,
  history: boolean,
): string[] {
  const seen = !gm || shownAs === ruling ? "" : shownAs === undefined ? "unseen" : `players' #${shownAs}`;
  const marks = [
    by !== "GM" && `by ${by}`,
    secret && "secret",
    history && seen,
    !history && revisions.some(({ action }) => action === "amend") && "amended",
  ];
  const aside = marks.some(Boolean) ? color.dim(printable(` (${marks.filter(Boolean).join(", ")})`)) : "";
  const told = status === "applied" ? sentence(`#${ruling} ${text}`, tone) : color.dim(printable(`#${ruling} ${text}`));
  const past = revisions.map(({ action, by: who, reason, summary }) =>
    color.dim(
      printable(`    ${REVISED[action]} by ${who}${reason ? ` ("${reason}")` : ""}${summary ? `: ${summary}` : ""}`),
    ),
  );
  return [told + aside, ...(history ? past : [])];
}

/** On a terminal, the latest rulings. In a pipe, all of them. */
function lastOf({ json }: Context, line: Line, usual: number): number | undefined {
  const last = line.one("last");
  if (last !== undefined) return must(readNumber(last, "--last", 1));
  return process.stdout.isTTY && !json && !line.on("all") ? usual : undefined;
}

/** Gives the pages of a listing in timeline order: all of them as they come, or only the last so many items. */
async function* pages<A>(
  last: number | undefined,
  fetch: (paging: Params["log"]) => Promise<{ items: readonly A[]; next?: number }>,
): AsyncGenerator<{ items: readonly A[]; cut?: boolean }> {
  if (last === undefined) {
    for (let after: number | undefined = 0; after !== undefined;) {
      const page = await fetch({ after, limit: 1000 });
      yield page;
      after = page.next;
    }
    return;
  }
  let page = await fetch({ limit: Math.min(last, 1000) });
  let { items } = page;
  while (page.next !== undefined && items.length < last) {
    page = await fetch({ before: page.next, limit: Math.min(last - items.length, 1000) });
    items = [...page.items, ...items];
  }
  yield { items, cut: page.next !== undefined };
}

const LAST = { flag: "last", value: "N", help: "Only the latest N" };
const EARLIER = "There may be more before these: add --all, or --last N.";

async function list<A>(
  context: Context,
  key: string,
  found: AsyncIterable<{ items: readonly A[]; cut?: boolean }>,
  lines: (items: readonly A[]) => string[],
): Promise<void> {
  let count = 0;
  for await (const { items, cut } of found) {
    if (context.json)
      await write(items.map((item, i) => `${count + i ? "," : `{"${key}":[`}${JSON.stringify(item)}`).join(""));
    else await print([...(cut ? [color.dim(EARLIER)] : []), ...lines(items)]);
    count += items.length;
  }
  if (context.json) await write(`${count ? "" : `{"${key}":[`}]}\n`);
  else if (count === 0) await print(["There are no such rulings yet."]);
}

export const log: Command = {
  usage: "log [N]",
  help: "Tell the rulings in timeline order, or ruling N with its history",
  example: "log --caster Mira --last 10",
  options: [
    { flag: "all", help: "Every ruling, with the struck and lapsed ones, and each one's revisions" },
    LAST,
    { flag: "caster", value: "CASTER", help: "Only those about this caster" },
    { flag: "search", value: "TEXT", help: "Only those with these words" },
    { flag: "players", help: "N is the players' number for the ruling" },
  ],
  async run(context, line) {
    const { table, view } = await context.place.table();
    const gm = view.seat.role === "gm";
    if (line.args.length) {
      const { entry } = must(
        await table.ruling({ ruling: must(rulingOf(line.arg(0))), players: line.on("players") })(),
      );
      return report(context, { rulings: [entry] }, () => entryLines(entry, gm, true));
    }
    const all = line.on("all") ?? false;
    const filter: Params["log"] = { all, caster: line.one("caster"), search: line.one("search"), asOf: view.cursor };
    const found = pages(lastOf(context, line, 40), async (paging) => {
      const { entries, next } = must(await table.log({ ...filter, ...paging })());
      return { items: entries, next };
    });
    await list(context, "rulings", found, (entries) => entries.flatMap((entry) => entryLines(entry, gm, all)));
  },
};

export const why: Command = {
  usage: "why CASTER hp|mp",
  help: "Show how a caster's HP or MP came to be, with running totals",
  example: "why Mira mp",
  options: [{ flag: "all", help: "From the very start" }, LAST],
  async run(context, line) {
    const pool = must(choose(["hp", "mp"] as const, line.arg(1), "a pool"));
    const { table, view } = await context.place.table();
    const found = pages(lastOf(context, line, 20), async (paging) => {
      const { rows, next } = must(await table.why({ ...paging, asOf: view.cursor, caster: line.arg(0), pool })());
      return { items: rows, next };
    });
    await list(context, "rows", found, (rows) =>
      columns(
        rows.map(({ ruling, change, total, text }) => [
          signed(change),
          color.bold(`= ${total} ${pool.toUpperCase()}`),
          sentence(`#${ruling} ${text}`),
        ]),
        [0, 1],
      ),
    );
  },
};
