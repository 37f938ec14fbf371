import type { Command } from "../command.ts";
import { backup, exporting, importing, move, replay, restore, verify } from "./files.ts";
import { log, why } from "./history.ts";
import { inbox } from "./inbox.ts";
import { odds } from "./odds.ts";
import { bestiary, effects, settings, sheet, state } from "./reading.ts";
import { invite, revoke, seats, serve } from "./sharing.ts";
import { archive, create, renameTable, tables } from "./tables.ts";
import { watch } from "./watch.ts";

const play: Command = {
  usage: "play",
  help: "Play at an interactive table, with the party in view and others' rulings arriving live",
  example: "play",
  run: async (context) =>
    (await import("../play.ts")).play(context, [
      state,
      sheet,
      log,
      why,
      odds,
      effects,
      bestiary,
      settings,
      inbox,
      invite,
      seats,
      revoke,
    ]),
};

export const GROUPS: readonly { readonly title: string; readonly verbs: readonly Command[] }[] = [
  { title: "Tables", verbs: [create, tables, renameTable, archive, move] },
  { title: "Look", verbs: [state, sheet, log, why, odds, effects, bestiary, settings, inbox, watch, play] },
  { title: "Files", verbs: [exporting, importing, replay, verify, backup, restore] },
  { title: "Share", verbs: [serve, invite, seats, revoke] },
];

export const COMMANDS: readonly Command[] = GROUPS.flatMap(({ verbs }) => verbs);
