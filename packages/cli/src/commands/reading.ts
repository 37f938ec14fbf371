import { knows, must, printable, printField, refuse, settingFields } from "@castlog/core";
import { rulingOf } from "@castlog/grammar";
import { namesIn, printCreature, printEffect, printMembers } from "@castlog/protocol";
import { columns } from "../columns.ts";
import { type Command, report } from "../command.ts";
import { openCaster, partyLines } from "../party.ts";
import { sheetLines } from "../sheet.ts";
import { casterJson, stateJson } from "../state-json.ts";
import { color } from "../terminal.ts";

export const state: Command = {
  usage: "state",
  help: "Show the party, and who owes a roll",
  example: "state --at 14",
  options: [{ flag: "at", value: "N", help: "As it stood just after ruling N" }],
  async run(context, line) {
    const { table, view: present } = await context.place.table();
    const at = line.one("at");
    const view =
      at === undefined
        ? present
        : { ...must(await table.view({ at: must(rulingOf(at)) })()), requests: [], inbox: undefined };
    const title = `${color.bold(printable(view.table.name))} ${color.dim(`(${view.rules.id}${at ? `, after #${must(rulingOf(at))}` : ""})`)}`;
    await report(context, { table: view.table.name, ...stateJson(view) }, () => [title, ...partyLines(view)]);
  },
};

export const sheet: Command = {
  usage: "sheet CASTER",
  help: "Show one caster's numbers, skills, conditions and Effects",
  example: "sheet Mira",
  async run(context, line) {
    const { rules, state: table } = (await context.place.table()).view;
    const caster = openCaster(table, line.arg(0));
    await report(context, casterJson(rules, table, caster), () => sheetLines(rules, table, caster));
  },
};

export const effects: Command = {
  usage: "effects",
  help: "List the book of Effects, and who knows each",
  example: "effects",
  async run(context) {
    const { rules, state: table } = (await context.place.table()).view;
    const book = table.effects.map((effect) => ({
      ...effect,
      text: printEffect(rules, effect, namesIn(table)),
      knownBy: table.casters.filter((caster) => knows(caster, effect.id)).map(({ name }) => name),
    }));
    await report(context, { effects: book }, () =>
      book.length
        ? columns(
            book.map((effect) => [
              color.bold(printable(effect.name)),
              printable(effect.text),
              color.dim(printable(effect.knownBy.join(", "))),
            ]),
          )
        : [`The book is empty. Try: castlog starter, or castlog ${rules.examples.effect}`],
    );
  },
};

export const bestiary: Command = {
  usage: "bestiary",
  help: "List the creatures and the encounters",
  example: "bestiary",
  async run(context) {
    const { rules, state: table, seat } = (await context.place.table()).view;
    if (seat.role !== "gm") must(refuse("forbidden", "Only the GM sees the bestiary."));
    const { creatures = [], encounters = [] } = table;
    const name = namesIn(table);
    const json = {
      creatures: creatures.map((creature) => casterJson(rules, table, creature)),
      encounters: encounters.map((one) => ({
        ...one,
        members: one.members.map(({ creature, count }) => ({ creature: name(creature), count })),
      })),
    };
    const rows = [
      ...creatures.map((one) => [color.bold(printable(one.name)), printable(printCreature(rules, one, name))]),
      ...encounters.map((one) => [
        color.bold(printable(one.name)),
        printable(`An encounter of ${printMembers(one.members, name)}`),
      ]),
    ];
    await report(context, json, () =>
      rows.length ? columns(rows) : ["The bestiary is empty. Try: castlog creature Goblin --hp 9"],
    );
  },
};

export const settings: Command = {
  usage: "settings",
  help: "List the table's settings",
  example: "settings",
  async run(context) {
    const { rules, state: table, seat } = (await context.place.table()).view;
    const all = settingFields(rules)
      .filter(({ secret }) => !secret || seat.role === "gm")
      .map((field) => ({ field, value: table.settings[field.key] ?? field.initial }));
    await report(context, { settings: Object.fromEntries(all.map(({ field, value }) => [field.key, value])) }, () =>
      columns(all.map(({ field, value }) => [field.key, printable(printField(field, value)), color.dim(field.label)])),
    );
  },
};
