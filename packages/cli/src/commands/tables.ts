import { invalid, must, printable, RULESETS } from "@castlog/core";
import { columns } from "../columns.ts";
import { type Command, report } from "../command.ts";
import { color } from "../terminal.ts";

const SYSTEMS = RULESETS.map(({ description }) => description.id);

export const create: Command = {
  usage: "new NAME",
  help: "Make a table, and use it from now on",
  example: "new Friday --rules d100",
  options: [
    { flag: "rules", value: "RULES", help: "Its magic system", choices: SYSTEMS },
    { flag: "starter", help: "With the starter book of Effects" },
    { flag: "fight", help: "With the demo's party in the middle of a fight" },
    { flag: "demo", help: "With that book and a small party, ready to play" },
  ],
  async run(context, line) {
    const rules = line.one("rules") ?? must(invalid(`Say which magic system: --rules ${SYSTEMS.join(" or ")}.`));
    const lobby = await context.place.lobby();
    const table = must(
      await lobby.create({
        name: line.arg(0),
        rules,
        starter: line.on("starter"),
        demo: line.on("demo") ?? line.on("fight"),
        fight: line.on("fight"),
      })(),
    );
    context.place.remember(table.id);
    const view = must(await lobby.table(table.id).view({})());
    const next = view.state.casters.length ? "state" : view.rules.examples.add;
    await report(context, { table }, () => [
      `${printable(table.name)} is ready, with the ${table.rules} rules. Next: castlog ${next}`,
    ]);
  },
};

export const tables: Command = {
  usage: "tables",
  help: "List the tables",
  example: "tables --all",
  options: [{ flag: "all", help: "The archived ones too" }],
  async run(context, line) {
    const found = must(await (await context.place.lobby()).tables({})()).tables.filter(
      ({ archived }) => !archived || line.on("all"),
    );
    await report(context, { tables: found }, () =>
      found.length
        ? columns(
            found.map(({ name, rules, archived }) => [color.bold(printable(name)), rules, archived ? "archived" : ""]),
          )
        : ["There is no table yet. Make one with: castlog new Friday --rules d100"],
    );
  },
};

export const renameTable: Command = {
  usage: "rename-table NAME",
  help: "Rename the table. Its links keep working",
  example: 'rename-table "Friday nights"',
  async run(context, line) {
    const { table: open } = await context.place.table();
    const table = must(await open.rename({ name: line.arg(0) })());
    await report(context, { table }, () => [`The table is now called ${printable(table.name)}.`]);
  },
};

export const archive: Command = {
  usage: "archive",
  help: "Take the table off the list. Nothing is deleted",
  example: "archive --table Friday",
  options: [{ flag: "restore", help: "Put it back" }],
  async run(context, line) {
    const { table: open } = await context.place.table();
    const table = must(await open.archive({ archived: !line.on("restore") })());
    await report(context, { table }, () => [
      `${printable(table.name)} is ${table.archived ? "archived" : "back on the list"}.`,
    ]);
  },
};
