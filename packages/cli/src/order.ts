import { setTimeout as sleep } from "node:timers/promises";
import type { Fault, Preview, Result } from "@castlog/core";
import { consenting, must, printable, series } from "@castlog/core";
import { parseOrder } from "@castlog/grammar";
import type { Environment, Order, Receipt, Table, View } from "@castlog/protocol";
import { reportingProgress } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { type Context, report } from "./command.ts";
import { withProgress } from "./progress.ts";
import { color, print, sentence } from "./terminal.ts";

const cautions = (warnings: readonly string[] = []): string[] =>
  warnings.map((line) => color.yellow(`! ${printable(line)}`));

export function previewLines({ lines, warnings, keepable, comparison }: Preview): string[] {
  const keep = keepable.slice(0, 5).map((number) => `--keep ${number}`);
  return [
    color.dim("Preview; nothing is stored yet:"),
    ...lines.map((line) => `  ${sentence(line)}`),
    ...(comparison.groups.length ? [`In all, ${series(comparison.groups.map(({ text }) => text))}.`] : []),
    ...cautions(warnings),
    ...(keep.length ? [`To waive the cost of a lapsing cast, add ${keep.join(" ")}.`] : []),
  ];
}

function receiptLines({ status, lines, warnings, tone, preview }: Receipt): string[] {
  if (preview) return previewLines(preview);
  const told = [...lines.map((line, i) => (i ? `  ${sentence(line)}` : sentence(line, tone))), ...cautions(warnings)];
  return status === "preview"
    ? [color.dim("A dry run; nothing is stored, and the app's dice will be rolled anew:"), ...told]
    : told;
}

export const isYes = (answer: string): boolean => /^\s*y(es)?\s*$/i.test(answer);

/** The order with the user's consent added, where the refusal was for want of that and the user gives it. */
async function consented(
  { ask }: Context,
  order: Order,
  { preview, remedy, code, message }: Fault,
): Promise<Order | "declined" | undefined> {
  if (!ask) return undefined;
  if (preview) {
    await print([...(code === "preview-changed" ? [message] : []), ...previewLines(preview)]);
    const answer = await ask(`Commit this? [y/N${preview.keepable.length ? ", or k to keep the lapsing casts" : ""}] `);
    if (/^\s*k/i.test(answer) && preview.keepable.length)
      return { ...order, keep: [...(order.keep ?? []), ...preview.keepable], confirm: undefined };
    return isYes(answer) ? { ...order, confirm: preview.token } : "declined";
  }
  const { command } = order;
  // A retry under the same id has to be the same order.
  if (!remedy || order.id !== undefined || (command.type !== "cast" && command.type !== "batch")) return undefined;
  if (!isYes(await ask(`Not enough mana. Pay ${printable(remedy.text)}? [y/N] `))) return "declined";
  return { ...order, command: consenting(command, remedy) };
}

/** Once a revision shows its progress, Ctrl+C cancels it. A server would otherwise go on and store it. */
function sendWatched(table: Table, order: Order): Promise<Result<Receipt>> {
  const { id } = order;
  const withdraw = (): void => void table.withdraw({ id })();
  let isLong = false;
  return withProgress("Judging again", (progress) =>
    reportingProgress(table, id, table.send(order)(), PATIENT_CLOCK, (share) => {
      if (!isLong) process.once("SIGINT", withdraw);
      isLong = true;
      progress(share, 1);
    }).finally(() => process.off("SIGINT", withdraw)),
  );
}

/** Its timers do not keep the program from ending. */
const PATIENT_CLOCK: Pick<Environment, "sleep"> = {
  sleep: (milliseconds) => sleep(milliseconds, undefined, { ref: false }),
};

export async function giveOrder(
  context: Context,
  { table, view }: { table: Table; view: View },
  words: readonly string[],
  others: readonly string[],
): Promise<Receipt> {
  let order: Order = { ...must(parseOrder(view, words, others)), id: context.id };
  for (;;) {
    const sent = await sendWatched(table, order);
    if (E.isRight(sent)) {
      await report(context, sent.right, () => receiptLines(sent.right));
      return sent.right;
    }
    const next = await consented(context, order, sent.left);
    if (next === "declined") return must(E.left({ code: "declined", message: "Nothing was changed." }));
    order = next ?? must(sent);
  }
}
