import { didYouMean, faultIn, invalid, must } from "@castlog/core";
import { nameOf, parseLine, scan } from "@castlog/grammar";
import * as E from "fp-ts/lib/Either.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import manifest from "../../../package.json" with { type: "json" };
import type { Context } from "./command.ts";
import { COMMANDS } from "./commands/index.ts";
import { EXIT, fail } from "./failure.ts";
import { commandNames, helpFor, overview } from "./help.ts";
import { giveOrder } from "./order.ts";
import { GLOBAL_OPTIONS, Place } from "./place.ts";
import { ask, isInteractive, print, warn } from "./terminal.ts";

const unknown = (name: string): never =>
  must(invalid(`"${name}" is not a command.${didYouMean(name, commandNames()) || " See: castlog --help"}`));

const help = (topic?: string): string[] =>
  topic === undefined ? overview() : (helpFor(topic.toLowerCase()) ?? unknown(topic));

async function run(words: readonly string[]): Promise<void> {
  const globals = must(
    scan(
      words.map((word) => (word === "-h" ? "--help" : word)),
      GLOBAL_OPTIONS,
      true,
    ),
  );
  const [name, ...rest] = globals.args;
  if (globals.on("version")) return print([manifest.version]);
  if (name === undefined || name === "help" || globals.on("help")) return print(help(name === "help" ? rest[0] : name));
  const place = new Place(globals);
  const json = globals.on("json") ?? false;
  const context: Context = {
    place,
    json,
    help,
    id: globals.one("id"),
    ask: !json && isInteractive() ? ask : undefined,
  };
  try {
    const command = COMMANDS.find((known) => nameOf(known) === name.toLowerCase());
    if (command) {
      const mayName =
        rest.length > 1 &&
        [command.usage, ...(command.options ?? []).map(({ value }) => value)].join().includes("CASTER");
      const names = mayName ? (await place.table()).view.state : undefined;
      return await command.run(context, must(parseLine(command, rest, names)));
    }
    const seated = await TE.tryCatch(() => place.table(), faultIn)();
    // With a table, the first word may be a caster's name. Without one it can only be a slip.
    if (E.isLeft(seated) && seated.left.code === "no-table" && !commandNames().includes(name.toLowerCase()))
      unknown(name);
    await giveOrder(context, must(seated), globals.args, COMMANDS.map(nameOf));
  } finally {
    await place.close();
  }
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader of a pipe may have all it wants, as `head` does.
  if (error.code === "EPIPE") process.exit();
  warn(`Cannot write the output: ${error.message}.`);
  process.exit(EXIT.failed);
});

const words = process.argv.slice(2);
void TE.tryCatch(() => run(words), faultIn)().then(async (outcome) => {
  if (E.isLeft(outcome)) process.exitCode = await fail(outcome.left, words.includes("--json"));
});
