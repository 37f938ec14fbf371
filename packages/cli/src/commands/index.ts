import type { Command } from "../command.ts";
import { effects, log, odds, settings, state, why } from "./reading.ts";
import { invite, revoke, seats, serve } from "./sharing.ts";
import { archive, create, renameTable, tables } from "./tables.ts";
import { watch } from "./watch.ts";

export const GROUPS: readonly { readonly title: string; readonly verbs: readonly Command[] }[] = [
  { title: "Tables", verbs: [create, tables, renameTable, archive] },
  { title: "Look", verbs: [state, log, why, odds, effects, settings, watch] },
  { title: "Share", verbs: [serve, invite, seats, revoke] },
];

export const COMMANDS: readonly Command[] = GROUPS.flatMap(({ verbs }) => verbs);
