import type { Fault } from "@castlog/core";
import { must, printable, readNumber } from "@castlog/core";
import type { Frame } from "@castlog/protocol";
import { unreadIn } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { Command } from "../command.ts";
import { partyLines, printRequest } from "../party.ts";
import { color, interrupted, print, sentence } from "../terminal.ts";
import { entryLines } from "./history.ts";
import { messageLines } from "./inbox.ts";

/** `heard` is the cursor of the inbox before this frame. */
export function frameLines(frame: Frame, heard = 0): string[] {
  if (frame.type === "inbox") return messageLines(unreadIn(frame.inbox, heard));
  if (frame.type === "table") return partyLines(frame.view);
  if (frame.type === "status")
    return [color.dim(frame.connected ? "Connected." : "The table cannot be reached. Waiting…")];
  if (frame.type !== "update") return [];
  const { entry, revision, requested, settled, closed = [] } = frame;
  return [
    ...(settled ? [`Request ${settled.request} is ${settled.granted ? "granted" : "declined"}.`] : []),
    ...closed.map(({ request, granted }) => `Request ${request} is ${granted ? "granted too" : "no longer needed"}.`),
    ...(entry ? entryLines(entry, false, false) : []),
    ...(revision?.lines.map((line, i) => `${i ? "  " : ""}${sentence(line)}`) ?? []),
    ...(requested ? [color.yellow(printable(printRequest(requested)))] : []),
  ];
}

export const watch: Command = {
  usage: "watch",
  help: "Follow the table live. With --json, one frame a line",
  example: "watch --json",
  options: [
    { flag: "cursor", value: "N", help: "Start with what came after this frame's cursor" },
    { flag: "time", value: "N", help: "That frame's time. With it, a restored store gives the whole table instead" },
  ],
  async run({ place, json }, line) {
    const [cursor, time] = ["cursor", "time"].map((flag) => {
      const given = line.one(flag);
      if (given === undefined) return undefined;
      return /^\d{7,15}$/.test(given) ? Number(given) : must(readNumber(given, `--${flag}`));
    });
    const stopping = interrupted();
    const { table } = await place.table();
    const closed = Promise.withResolvers<Fault | undefined>();
    let heard = 0;
    const listener = (frame: Frame): void => {
      if (frame.type === "closed") closed.resolve(frame.error);
      else void print(json ? [JSON.stringify(frame)] : frameLines(frame, heard));
      if (frame.type === "inbox") heard = frame.inbox.cursor;
    };
    const stop = table.follow(listener, cursor, time);
    const ended = await Promise.race([closed.promise, stopping.then(() => undefined)]);
    stop();
    if (ended) must(E.left(ended));
  },
};
