import { blame, must, printable } from "@castlog/core";
import { type Message, printMessage, unreadIn } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { Command } from "../command.ts";
import { report } from "../command.ts";
import { printRequest } from "../party.ts";
import { color } from "../terminal.ts";

export const messageLines = (messages: readonly Message[]): string[] =>
  messages.map((message) => (message.unread ? color.magenta : color.dim)(printable(printMessage(message))));

export const inbox: Command = {
  usage: "inbox",
  help: "Read your whispers and the answers to your requests. The GM also sees what each open request would do",
  example: "inbox",
  options: [{ flag: "all", help: "Also the latest that you have read or sent" }],
  async run(context, line) {
    const { table, view } = await context.place.table();
    const unread = unreadIn(view.inbox);
    const messages = line.on("all") ? (view.inbox?.messages ?? []) : unread;
    const requests = await Promise.all(
      (view.seat.role === "gm" ? view.requests : []).map(async (one) => ({
        ...one,
        ...must(await table.request({ request: one.request })()),
      })),
    );
    const asked = requests.flatMap(({ lines, grantable, ...request }) => [
      color.yellow(printable(printRequest(request))),
      ...lines.map((told, i) =>
        printable(`  ${i ? "" : grantable ? "If granted: " : "It cannot be granted: "}${told}`),
      ),
    ]);
    const lines = [...messageLines(messages), ...asked];
    await report(context, { messages, requests }, () => (lines.length ? lines : ["There is nothing new."]));
    // Where it is refused, as at an archived table or through another seat's eyes, they simply stay unread.
    const marked = unread.length
      ? await table.send({ command: { type: "read", upTo: view.inbox?.cursor } })()
      : undefined;
    if (marked && E.isLeft(marked) && blame(marked.left) === "failed") must(marked);
  },
};
