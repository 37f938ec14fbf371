// The table's state, as an aligned party table.

import type { Caster, Named, State } from "@castlog/core";
import {
  byId,
  conditionsOf,
  find,
  type MaskedCaster,
  must,
  plural,
  printable,
  printDuration,
  refuse,
} from "@castlog/core";
import type { Request, View } from "@castlog/protocol";
import {
  activeOn,
  badges,
  healthBand,
  inTurnOrder,
  markedWoundsOf,
  nameIn,
  printActive,
  printTurns,
  promptOf,
  stillAsking,
  unreadIn,
  withOwnRolls,
} from "@castlog/protocol";
import { columns } from "./columns.ts";
import { color } from "./terminal.ts";

export type Shown = Pick<View, "rules" | "state"> & Partial<Pick<View, "requests" | "inbox">>;

/** One whose numbers this seat may read. */
export function openCaster(state: State, typed: string): Caster {
  const { id, name } = must(find<Named>([...state.casters, ...state.masked], typed, "caster"));
  return byId(state.casters, id) ?? must(refuse("forbidden", `Only the GM knows the numbers of ${name}.`));
}

export const printRequest = ({ request, by, text }: Request): string => `Request ${request}: ${by} asks to ${text}`;

const BAR = 10;

/** `wounds` points are drawn apart, at the far end. Only a full pool fills the bar, and only an empty one empties it. */
function bar(value: number, maximum: number, paint: (text: string) => string, wounds = 0): string {
  const filled = value === maximum ? BAR : Math.min(BAR - 1, Math.ceil((BAR * value) / maximum));
  const scars = Math.min(BAR - filled, Math.ceil((BAR * wounds) / maximum));
  return paint("█".repeat(filled)) + color.dim("░".repeat(BAR - filled - scars)) + color.magenta("×".repeat(scars));
}

function row({ rules, state }: Shown, caster: Caster): string[] {
  const { id, name, hp, maxHp, mp, maxMp, foe, visibility, dice } = caster;
  const wounds = markedWoundsOf(rules, caster);
  const standing = [foe && "foe", visibility !== "open" && visibility, dice === "manual" && "physical dice"]
    .filter(Boolean)
    .join(", ");
  const notes = [
    ...badges(rules, state, caster),
    ...activeOn(state, id).map((active) => printActive(state, active, id)),
  ];
  return [
    color.bold(printable(name)),
    bar(hp, maxHp, { well: color.green, hurt: color.yellow, low: color.red }[healthBand(hp, maxHp)], wounds),
    `${hp}/${maxHp}`,
    maxMp ? bar(mp, maxMp, color.blue) : "",
    maxMp ? `${mp}/${maxMp}` : "",
    [...notes.map(printable), ...(standing ? [color.dim(`(${standing})`)] : [])].join(" · "),
  ];
}

function maskedRow(state: State, { id, name, health }: MaskedCaster): string[] {
  const borne = conditionsOf(state, id).map((active) => printable(printActive(state, active, id)));
  return [color.bold(printable(name)), health, "", "", "", borne.join(" · ")];
}

export function partyLines(shown: Shown): string[] {
  const { state, requests = [] } = shown;
  if (state.casters.length + state.masked.length === 0)
    return [`Nobody is at the table yet. Try: castlog ${shown.rules.examples.add}`];
  const casters = inTurnOrder<Caster | MaskedCaster>(state, [
    ...state.casters.toSorted((a, b) => Number(a.foe) - Number(b.foe)),
    ...state.masked,
  ]);
  const { fight } = state;
  const initiatives = new Map(fight?.order.map(({ caster, initiative }) => [caster, String(initiative ?? "")]));
  const turn = (id: string): string[] =>
    fight ? [id === fight.turn ? color.bold("▶") : "", color.dim(initiatives.get(id) ?? "")] : [];
  const table = columns(
    [
      [...turn(""), ...["", "HP", "", "MP", "", ""].map((title) => title && color.dim(title))],
      ...casters.map((caster) => [
        ...turn(caster.id),
        ...("hp" in caster ? row(shown, caster) : maskedRow(state, caster)),
      ]),
    ],
    fight ? [1, 4, 6] : [2, 4],
  );
  const waiting = stillAsking(withOwnRolls(state, shown.inbox), requests).map((pending) => {
    const who = `${pending.owner === "gm" ? "the GM, for " : ""}${nameIn(state, pending.caster)}`;
    return `${pending.ruling ? `#${pending.ruling}` : "A secret ruling"} waits for ${who}: ${promptOf(shown.rules, state, pending)}`;
  });
  const unread = unreadIn(shown.inbox).length;
  const asked = [...requests.map(printRequest), ...(unread ? [`${plural(unread, "message")} to read: inbox`] : [])];
  const clock = state.clock ? [color.dim(`Game time: ${printDuration(state.clock)}`)] : [];
  const round = fight ? [color.bold(printable(printTurns(state) ?? ""))] : [];
  return [...round, ...table, ...clock, ...[...waiting, ...asked].map((line) => color.yellow(printable(line)))];
}
