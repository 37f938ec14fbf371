import {
  choose,
  type Entry,
  invalid,
  knows,
  type Line,
  must,
  type Params,
  percent,
  printable,
  printEffect,
  printField,
  type Results,
  readNumber,
  rulingOf,
  signed,
} from "@castlog/core";
import { columns } from "../columns.ts";
import { type Command, type Context, report } from "../command.ts";
import { partyLines, stateJson } from "../party.ts";
import { color, print, sentence, toned, write } from "../terminal.ts";

export const state: Command = {
  usage: "state",
  help: "Show the party, and who owes a roll",
  example: "state --at 14",
  options: [{ flag: "at", value: "N", help: "As it stood just after ruling N" }],
  async run(context, line) {
    const { table, view: present } = await context.place.table();
    const at = line.one("at");
    const view = at === undefined ? present : { ...must(await table.view({ at: rulingOf(at) })()), requests: [] };
    const title = `${color.bold(printable(view.table.name))} ${color.dim(`(${view.rules.id}${at ? `, after #${rulingOf(at)}` : ""})`)}`;
    await report(context, { table: view.table.name, ...stateJson(view) }, () => [title, ...partyLines(view)]);
  },
};

const DONE = { undo: "Undone", redo: "Redone", amend: "Amended", answer: "Answered", insert: "Inserted" };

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
      printable(`    ${DONE[action]} by ${who}${reason ? ` ("${reason}")` : ""}${summary ? `: ${summary}` : ""}`),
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
    for (let after: number | undefined = 0; after !== undefined; ) {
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
      const { entry } = must(await table.ruling({ ruling: rulingOf(line.arg(0)), players: line.on("players") })());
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

export const odds: Command = {
  usage: "odds CASTER [EFFECT]",
  help: "Show the exact chances and the price of a cast, or of a check. No die is used",
  example: "odds Mira Silence --mod hard",
  options: [
    { flag: "mod", value: "M", help: "A modifier", repeats: true },
    { flag: "on", value: "CASTER", help: "A target", repeats: true },
    { flag: "damage", value: "N", help: "The check after this much damage, in place of a cast" },
  ],
  async run(context, line) {
    const { table, view } = await context.place.table();
    const [caster, effect, mods, damage] = [line.arg(0), line.args[1], line.all("mod"), line.one("damage")];
    const action = view.rules.actions.find(({ check }) => check)?.name;
    const command: Params["odds"]["command"] =
      effect !== undefined
        ? { type: "cast", caster, effect, mods, on: line.all("on"), force: true }
        : damage !== undefined
          ? { type: "damage", hits: [{ caster, amount: must(readNumber(damage, "--damage")) }] }
          : {
              type: "act",
              action: action ?? must(invalid("EFFECT is missing: odds CASTER EFFECT.")),
              casters: [caster],
              mods,
            };
    const found = must(await table.odds({ command })());
    await report(context, found, () => oddsLines(found, effect !== undefined));
  },
};

function oddsLines({ mp, consent, rolls }: Results["odds"], cast: boolean): string[] {
  const lines = rolls.flatMap(({ caster, text, chances }) => [
    printable(`${caster}: ${text}`),
    ...columns(
      chances.map(({ label, chance, tone, hp }) => [
        `  ${toned(tone, printable(label))}`,
        percent(chance),
        hp ? `and ${hp} HP` : "",
      ]),
      [1],
    ),
  ]);
  if (cast)
    return [
      ...lines,
      consent ? `Costs ${printable(consent.text)} (--${consent.field} ${consent.value}).` : `Costs ${mp} MP.`,
    ];
  return lines.length ? lines : ["No roll would be called for."];
}

export const effects: Command = {
  usage: "effects",
  help: "List the book of Effects, and who knows each",
  example: "effects",
  async run(context) {
    const { rules, state: table } = (await context.place.table()).view;
    const book = table.effects.map((effect) => ({
      ...effect,
      knownBy: table.casters.filter((caster) => knows(caster, effect.id)).map(({ name }) => name),
    }));
    await report(context, { effects: book }, () =>
      book.length
        ? columns(
            book.map((effect) => [
              color.bold(printable(effect.name)),
              printable(printEffect(rules, effect)),
              color.dim(printable(effect.knownBy.join(", "))),
            ]),
          )
        : [`The book is empty. Try: castlog starter, or castlog ${rules.examples.effect}`],
    );
  },
};

export const settings: Command = {
  usage: "settings",
  help: "List the table's settings",
  example: "settings",
  async run(context) {
    const { rules, state: table } = (await context.place.table()).view;
    const all = rules.settings.map((field) => ({ field, value: table.settings[field.key] ?? field.initial }));
    await report(context, { settings: Object.fromEntries(all.map(({ field, value }) => [field.key, value])) }, () =>
      columns(all.map(({ field, value }) => [field.key, printable(printField(field, value)), color.dim(field.label)])),
    );
  },
};
