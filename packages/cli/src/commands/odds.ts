import type { Result } from "@castlog/core";
import { type Fields, invalid, matching, must, printable, readNumber, type TypedCommand } from "@castlog/core";
import { type Line, rollsMeant } from "@castlog/grammar";
import type { Results } from "@castlog/protocol";
import { percent, type View } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { columns } from "../columns.ts";
import { type Command, report } from "../command.ts";
import { toned } from "../terminal.ts";

export const odds: Command = {
  usage: "odds CASTER [EFFECT]",
  help: "Show the exact chances of a cast, of a skill given in place of the Effect, or of a concentration check. No die is used",
  example: "odds Mira Silence --mod hard",
  options: [
    { flag: "mod", value: "M", help: "A modifier", repeats: true },
    { flag: "on", value: "CASTER", help: "A target", repeats: true },
    { flag: "extra", value: "N", help: "Extra MP" },
    { flag: "difficulty", value: "N", help: "Of a skill, where the rules need one" },
    { flag: "damage", value: "N", help: "The check after this much damage, in place of a cast" },
  ],
  async run(context, line) {
    const { table, view } = await context.place.table();
    const command = must(commandIn(view, line));
    const found = must(await table.odds({ command })());
    await report(context, found, () => oddsLines(found, command.type === "cast"));
  },
};

function commandIn({ rules, state }: View, line: Line): Result<TypedCommand> {
  const [caster, name, mods, damage] = [line.arg(0), line.args[1], line.all("mod"), line.one("damage")];
  const given = (key: string): Fields | undefined =>
    line.one(key) === undefined ? undefined : { [key]: line.one(key) ?? null };
  if (damage !== undefined && (name !== undefined || mods.length))
    return invalid("--damage is for the check after a hit, so it takes no Effect and no --mod.");
  if (name === undefined) {
    if (damage !== undefined)
      return E.map((amount: number): TypedCommand => ({ type: "damage", hits: [{ caster, amount }] }))(
        readNumber(damage, "--damage"),
      );
    const action = rules.actions.find(({ check }) => check)?.name;
    return action
      ? E.right({ type: "act", action, casters: [caster], mods })
      : invalid("EFFECT is missing: odds CASTER EFFECT.");
  }
  const [roller] = matching(state.casters, caster).found;
  const isSkill = /^\d+$/.test(name) || rollsMeant({ rules, state }, roller, [name])[0] === "check";
  return E.right(
    isSkill
      ? { type: "check", caster, skill: name, mods, on: line.all("on"), fields: given("difficulty") }
      : { type: "cast", caster, effect: name, mods, on: line.all("on"), force: true, fields: given("extra") },
  );
}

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
      ...(lines.length ? lines : ["It needs no roll."]),
      consent ? `Costs ${printable(consent.text)} (--${consent.field} ${consent.value}).` : `Costs ${mp} MP.`,
    ];
  return lines.length ? lines : ["No roll would be called for."];
}
