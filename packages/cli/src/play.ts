// An interactive table: the party stays in view above the prompt, and others' rulings arrive as they happen.

import { clearScreenDown, createInterface, moveCursor } from "node:readline";
import type { Fault } from "@castlog/core";
import { faultIn, invalid, must, printable } from "@castlog/core";
import { complete, nameOf, parseLine, printFault, split, withWhoeverIsUp } from "@castlog/grammar";
import type { Frame, View } from "@castlog/protocol";
import { applyFrame } from "@castlog/protocol";
import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import * as E from "fp-ts/lib/Either.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { Command, Context } from "./command.ts";
import { frameLines } from "./commands/watch.ts";
import { giveOrder } from "./order.ts";
import { partyLines } from "./party.ts";
import { color, print, printThrough } from "./terminal.ts";

const { stdin, stdout } = process;

export async function play(outer: Context, commands: readonly Command[]): Promise<void> {
  if (!outer.ask) must(invalid("play needs a terminal. To follow a table from a script, use watch --json."));
  const seated = await outer.place.table();
  const wrapped = (line: string): string => wrapAnsi(line, stdout.columns, { hard: true, trim: false });
  printThrough(wrapped);
  let view: View = seated.view;
  /** How many rows of the screen the party takes, while it and the prompt are showing. */
  let drawn: number | undefined;
  /** What arrives while a command is running waits for it to end. */
  let arrived: Frame[] = [];
  let ended: Fault | undefined;
  /** The cursors of the commits that were made here, and whose receipts have been printed. */
  const told = new Set<number>();

  let heard = 0;

  const completer = (typed: string): [string[], string] => {
    const { partial, choices } = complete(view, typed, commands);
    return [choices.map((choice) => `${printable(choice)} `), partial];
  };
  const prompt = createInterface({
    input: stdin,
    output: stdout,
    completer,
    historySize: 500,
    prompt: color.bold("› "),
  });
  const rowsOf = (lines: readonly string[]): number =>
    lines.reduce((rows, line) => rows + Math.max(1, Math.ceil(stringWidth(line) / stdout.columns)), 0);

  function erase(promptRows: number): void {
    if (drawn === undefined) return;
    stdout.write("\r");
    moveCursor(stdout, 0, -(drawn + promptRows));
    clearScreenDown(stdout);
    drawn = undefined;
  }

  function draw(): void {
    const isOwn = (frame: Frame): boolean => frame.type === "update" && told.delete(frame.cursor);
    const news = arrived.flatMap((frame) => {
      const lines = isOwn(frame) ? [] : frameLines(frame, heard);
      if (frame.type === "inbox") heard = frame.inbox.cursor;
      return lines;
    });
    arrived = [];
    const party = partyLines(view).flatMap((line) => wrapped(line).split("\n"));
    const room = Math.max(3, stdout.rows - 8);
    const panel = [
      color.dim("─".repeat(stdout.columns)),
      ...(party.length > room ? [...party.slice(0, room), color.dim("… `state` shows the rest")] : party),
    ];
    stdout.write([...news.map(wrapped), ...panel, ""].join("\n") + "\n".repeat(prompt.getCursorPos().rows));
    drawn = rowsOf(panel);
    prompt.prompt(true);
  }

  const stop = seated.table.follow(
    (frame) => {
      view = applyFrame(view, frame) ?? view;
      if (frame.type === "closed") {
        ended = frame.error;
        prompt.close();
      } else if (frame.type !== "online") arrived.push(frame);
      if (drawn === undefined || ended) return;
      erase(prompt.getCursorPos().rows);
      draw();
    },
    view.cursor,
    view.time,
  );

  const context: Context = {
    ...outer,
    id: undefined,
    ask: (question) => new Promise((answer) => prompt.question(question, answer)),
  };
  async function run(words: readonly string[]): Promise<void> {
    const [first = "", ...rest] = words;
    const name = first.toLowerCase();
    const command = commands.find((known) => nameOf(known) === name);
    if (name === "help" || rest.includes("--help")) return print(outer.help(name === "help" ? rest[0] : name));
    if (command) return command.run(context, must(parseLine(command, rest, view.state)));
    const { cursor } = await giveOrder(
      context,
      { table: seated.table, view },
      withWhoeverIsUp(view, words),
      commands.map(nameOf),
    );
    if (cursor !== undefined) told.add(cursor);
  }

  await print([
    color.dim(
      `${printable(view.table.name)}. Type a command, or "mira bolt 62". Tab completes, "help" lists, "quit" leaves.`,
    ),
  ]);
  draw();
  for await (const typed of prompt) {
    const words = split(typed);
    if (/^(quit|exit)$/i.test(words[0] ?? "")) break;
    erase(rowsOf([`› ${typed}`]));
    if (words.length) {
      await print([color.dim(`› ${printable(typed)}`)]);
      const outcome = await TE.tryCatch(() => run(words), faultIn)();
      if (E.isLeft(outcome)) await print([color.red(printable(printFault(outcome.left)))]);
    }
    draw();
  }
  stop();
  prompt.close();
  if (ended) must(E.left(ended));
}
