// Closes the requests that a commit answers, on purpose or by the way, and tells each player who asked.

import type { StepOf } from "@castlog/core";
import { byId, type CasterId, type Fault, type Step, same, stepsOf } from "@castlog/core";
import { type Edit, GM_ADDRESS, type Letter, type RequestOutcome, type Ruling } from "@castlog/protocol";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { TableLog } from "../log/table-log.ts";
import type { Transition } from "../revising/transition.ts";
import { withLetters } from "./mail.ts";
import { subjectsOf } from "./own-caster.ts";
import type { Requested } from "./requests.ts";
import { openRequests } from "./requests.ts";

/** An unbroken rest of the party fulfils any that is no longer than it. Another rest fulfils only its like. */
function restVerdict(wanted: StepOf<"rest">, { command, audience }: Ruling): RequestOutcome | undefined {
  if (command.type !== "rest" || audience.secret) return undefined;
  if (same(command, wanted)) return "granted";
  if (command.casters || wanted.casters) return undefined;
  return command.hours >= wanted.hours && !command.woken ? "granted" : "overtaken";
}

function verdictOn({ intent, wish }: Requested, { commit, after }: Transition): RequestOutcome | undefined {
  if (intent.type === "rule") {
    const isGone = (id: CasterId): boolean => byId(after.casters, id)?.visibility !== "open";
    if (wish.type === "change")
      return stepsOf<Step>(intent.command).flatMap(subjectsOf).some(isGone) ? "overtaken" : undefined;
    const made = commit.type === "Ruled" ? commit.ruling : undefined;
    return made && intent.command.type === "rest" ? restVerdict(intent.command, made) : undefined;
  }
  const changesOf = (edits: readonly Edit[]): unknown => edits.map(({ ruling, patch }) => [ruling, patch]);
  if (commit.type === "Revised" && same(changesOf(commit.edits), changesOf(intent.edits))) return "granted";
  return wish.type === "answer" && wish.prompt && !byId(after.pending, wish.prompt) ? "overtaken" : undefined;
}

/** `reason` is the GM's, which the player reads only with a refusal. */
export function withVerdicts(log: TableLog, transition: Transition, reason?: string): TaskEither<Fault, Transition> {
  const { commit } = transition;
  // What the players are not told of closes nothing, or they would learn of it.
  if (log.head.requests.length === 0 || commit.shown === undefined) return TE.right(transition);
  const decided = commit.type === "Declined" ? "declined" : "granted";
  return TE.map((open: readonly Requested[]) => {
    const closed = open.flatMap((asked) => {
      const request = asked.shown ?? 0;
      const verdict = request === commit.settles?.request ? decided : verdictOn(asked, transition);
      return verdict ? { request, asked, verdict } : [];
    });
    const closes = closed.flatMap(({ request, verdict }) =>
      request === commit.settles?.request ? [] : { request, granted: verdict === "granted" },
    );
    const letters = closed.map(
      ({ asked: { seat, by = "", wish }, verdict }): Letter => ({
        type: "verdict",
        from: GM_ADDRESS,
        to: [{ seat, name: by }],
        wish,
        verdict,
        reason: verdict === "declined" ? reason : undefined,
      }),
    );
    return withLetters(closes.length ? { ...transition, commit: { ...commit, closes } } : transition, letters);
  })(openRequests(log));
}
