// Asking for odds. The table answers; while it cannot be reached, the same code does so here.

import type { Result } from "@castlog/core";
import type { Params, Results } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { useMemo } from "preact/hooks";
import { onDemand, useLoaded } from "../parts/loading.tsx";
import { connected } from "./connection.ts";
import { placing } from "./orders.ts";
import { seat } from "./seat.ts";

export const OFFLINE_ODDS = onDemand(() => import("./offline-odds.ts"));

type Odds = Results["odds"];

/** Asked again when the question changes, or anything in `keys`. With no question, there is no answer. */
export function useOdds(given: Params["odds"] | undefined, ...keys: unknown[]): Result<Odds> | undefined {
  const params = given?.command ? { before: placing.value.before, ...given } : given;
  const [question, isLive, here] = [JSON.stringify(params), connected.value, OFFLINE_ODDS.loaded.value];
  const asked = useLoaded(
    async () => ({ question, odds: params && isLive ? await seat().calls.odds(params)() : undefined }),
    [question, isLive, ...keys],
  );
  const own = useMemo(
    () => (params && !isLive && here && E.isRight(here) ? here.right.oddsHere(seat(), params) : undefined),
    [question, isLive, here, ...keys],
  );
  // Without the rules, the last answer still holds for as long as its question does.
  const last = useMemo((): { odds?: Result<Odds> } => ({}), [question]);
  if (asked?.question === question) last.odds = asked?.odds ?? last.odds;
  return params && (isLive ? (asked?.odds ?? last.odds) : (own ?? last.odds));
}

export const known = <A>(answer: Result<A> | undefined): A | undefined =>
  answer && E.isRight(answer) ? answer.right : undefined;
