import type { Event, Fault, Result, RulingNumber } from "@castlog/core";
import { decide, EMPTY, refuse, State, same, unless } from "@castlog/core";
import type { Listing } from "@castlog/protocol";
import { after, guarded } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { ChapterCache } from "../log/chapter-cache.ts";
import { memoryStore } from "../log/memory.ts";
import { needsRules } from "../log/missing-rules.ts";
import { TableLog } from "../log/table-log.ts";
import { drifts } from "../revising/warnings.ts";
import type { Host } from "../table/host.ts";
import { GM } from "../table/open-table.ts";
import { eventsFit } from "./fitting.ts";

export interface Verdict {
  readonly commits: number;
  readonly rulings: number;
  /** Rulings with an app die that their seed does not give. */
  readonly wrongDice: readonly number[];
  /** Rulings that today's rules would judge otherwise. */
  readonly differing: readonly number[];
}

/** Every die in an event, which by convention is under a key `roll` or `faces`. */
const facesIn = (value: unknown): unknown[] =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, member]) =>
        key === "roll" || key === "faces" ? (member ?? []) : facesIn(member),
      )
    : [];

/** Compares the two only as far as they tell of the same rolls. */
function diceDiffer(stored: readonly Event[], today: readonly Event[]): boolean {
  const [was, is] = [stored, today].map((events) => events.filter((event) => facesIn(event).length > 0));
  const index = was?.findIndex((event, i) => !same(event, is?.[i])) ?? -1;
  const [a, b] = [was?.[index], is?.[index]];
  return a !== undefined && a.type === b?.type && !same(facesIn(a), facesIn(b));
}

const misfit = (ruling: number): Result<never> =>
  refuse(
    "damaged",
    `The events of #${ruling} do not fit the table as it stood, so its numbers are wrong from there on. To have it judged again, strike and restore it: undo ${ruling}, then redo ${ruling}.`,
  );

type Progress = (done: number, total: number) => void;

/** Gives the verdict, and the table that the log comes to. */
async function judgeAgain(log: TableLog, progress?: Progress): Promise<Result<{ verdict: Verdict; state: State }>> {
  const { rules, head } = log;
  const wrongDice: RulingNumber[] = [];
  const differing: RulingNumber[] = [];
  let state = EMPTY;
  for (let chapter = 0; chapter <= log.last; chapter++) {
    const timeline = await log.timeline(chapter)();
    if (E.isLeft(timeline)) return timeline;
    for (const { ruling } of timeline.right) {
      const before = state;
      state = after(before, ruling);
      // What today's rules give for this very table fits it, so only a ruling that differs can fail to.
      if (!drifts(rules, { ruling, before, after: state })) continue;
      if (!eventsFit(rules, before, ruling.events)) return misfit(ruling.number);
      const today = decide(rules, before, ruling.command, ruling);
      (E.isRight(today) && diceDiffer(ruling.events, today.right) ? wrongDice : differing).push(ruling.number);
    }
    progress?.(chapter + 1, log.last + 1);
  }
  return E.right({ verdict: { commits: head.seq, rulings: head.rulings, wrongDice, differing }, state });
}

/** Reads every commit with no help from any cache, and judges every ruling again. It writes nothing. */
export function verifyTable(host: Host, listing: Listing, progress?: Progress): TaskEither<Fault, Verdict> {
  const { loadSnapshot, saveSnapshot, indexCommands } = memoryStore();
  const store = { ...host.store, loadSnapshot, saveSnapshot, indexCommands };
  return pipe(
    TE.fromEither(host.rulesOf(listing.rules)),
    TE.flatMapEither((rules) => unless(rules.description.missing && needsRules(listing.rules), rules)),
    TE.map((rules) => new TableLog(store, listing.id, rules, new ChapterCache(8))),
    TE.tap((log) => log.readThrough()),
    TE.flatMap((log) => guarded(() => judgeAgain(log, progress))),
    TE.bind("cached", ({ verdict }) => host.open(listing).read(GM.id, (live) => live.stateAsOf(verdict.commits))),
    TE.flatMapEither(({ verdict, state, cached }) =>
      State.is(state) && same(cached, state)
        ? E.right(verdict)
        : refuse("damaged", "The log does not replay to the table that its snapshots hold."),
    ),
  );
}
