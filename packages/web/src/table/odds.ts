// Asking for odds. The table answers; while it cannot be reached, the same code does so here.

import type { Result } from "@castlog/core";
import type { Params, Results } from "@castlog/protocol";
import { useMemo } from "preact/hooks";
import { known } from "../parts/known.ts";
import { onDemand, useLoaded } from "../parts/loading.tsx";
import { connected } from "./connection.ts";
import { placing } from "./orders.ts";
import { seat } from "./seat.ts";

export const OFFLINE_ODDS = onDemand(() => import("./offline-odds.ts"));

type Odds = Results["odds"];

/** The table's last answer about each plain roll. Offline and without the rules, it is all that there is. */
const remembered = new Map<string, Result<Odds>>();

/** Targets do not move the odds of the roll itself. */
function plainRollIn({ command, dice, before }: Params["odds"]): string | undefined {
  if ((command?.type !== "cast" && command?.type !== "check") || command.mods?.length || dice || before)
    return undefined;
  return JSON.stringify([
    command.caster,
    command.type === "cast" ? command.effect : command.skill,
    command.fields ?? {},
  ]);
}

async function ask(params: Params["odds"]): Promise<Result<Odds>> {
  const answer = await seat().calls.odds(params)();
  const roll = plainRollIn(params);
  if (roll && !(params.command && "on" in params.command && params.command.on?.length)) remembered.set(roll, answer);
  return answer;
}

function offline(params: Params["odds"]): Result<Odds> | undefined {
  return known(OFFLINE_ODDS.loaded.value)?.oddsHere(seat(), params) ?? remembered.get(plainRollIn(params) ?? "");
}

/** Asked again when the question changes, or anything in `keys`. With no question, there is no answer. */
export function useOdds(given: Params["odds"] | undefined, ...keys: unknown[]): Result<Odds> | undefined {
  const params = given?.command ? { before: placing.value.before, ...given } : given;
  const isLive = connected.value;
  const changes = [JSON.stringify(params), isLive, ...keys];
  const asked = useLoaded(async () => (params && isLive ? ask(params) : undefined), changes);
  const own = useMemo(() => (params && !isLive ? offline(params) : undefined), changes);
  return params && (isLive ? asked : own);
}
