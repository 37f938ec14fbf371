import type { Fault } from "@castlog/core";
import type { Story } from "@castlog/protocol";
import { type LogPage, Replay, storyOf } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Labelled } from "../parts/inputs.tsx";
import { Awaiting, onDemand, openFrom, useLoaded } from "../parts/loading.tsx";
import { seat } from "../table/seat.ts";
import { ReplayPlayer } from "./player.tsx";
import { SessionOptions, sessionNumber } from "./sessions.tsx";

const LATEST = "latest";
const WHOLE = "whole";
const LATEST_RULINGS = 1000;

/** `goOn` is told how many rulings have come, and says whether more are wanted. */
export const replayOf =
  ({ start, pages }: Story, goOn: (count: number) => boolean): TaskEither<Fault, Replay> =>
  async () => {
    const replay = new Replay(start);
    for await (const page of pages) {
      if (E.isLeft(page)) return page;
      if (!goOn(replay.add(page.right).entries.length)) break;
    }
    return E.right(replay);
  };

const EXPORT = onDemand(() => import("./export.tsx"));
const RECAP = onDemand(() => import("./recap.tsx"));

export function LiveReplay(): JSX.Element {
  const { calls, rules, state, cursor } = seat();
  const [asOf, setAsOf] = useState(cursor);
  const [chosen, setPart] = useState(LATEST);
  const session = sessionNumber(state, chosen);
  const part = session !== undefined || chosen === WHOLE ? chosen : LATEST;
  const [count, setCount] = useState(0);
  const wanted = useRef(part);
  useEffect(() => {
    wanted.current = part;
    return () => {
      wanted.current = "";
    };
  }, [part]);
  const progress = (done: number): boolean => {
    setCount(done);
    return wanted.current === part;
  };
  const replaying =
    part === LATEST
      ? TE.map(({ start = state, entries }: LogPage) => new Replay(start).add(entries))(
          calls.log({ limit: LATEST_RULINGS, start: true }),
        )
      : TE.flatMap(storyOf(calls, session), (story) => replayOf(story, progress));
  const loaded = useLoaded(TE.map((replay: Replay) => ({ part, replay }))(replaying), [part, asOf]);
  const ofSession = session && part;
  const ready = loaded && E.isRight(loaded) && loaded.right.part === part ? loaded.right.replay : undefined;
  return (
    <>
      <div class="toolbar">
        <Labelled label="Replay">
          <select value={part} onChange={(event) => setPart(event.currentTarget.value)}>
            <option value={LATEST}>The latest {LATEST_RULINGS} rulings</option>
            <option value={WHOLE}>The whole campaign</option>
            <SessionOptions chosen={part} />
          </select>
        </Labelled>
        {asOf !== cursor && (
          <button type="button" onClick={() => setAsOf(cursor)}>
            Include the new rulings
          </button>
        )}
        <button type="button" onClick={() => openFrom(RECAP, ({ RecapDialog }) => <RecapDialog chosen={ofSession} />)}>
          Recap…
        </button>
        <button
          type="button"
          onClick={() => openFrom(EXPORT, ({ ExportDialog }) => <ExportDialog chosen={ofSession} />)}
        >
          Export…
        </button>
      </div>
      {ready ? (
        <ReplayPlayer key={part + ready.entries.length} rules={rules} replay={ready} />
      ) : (
        <>
          <Awaiting answer={loaded && E.isLeft(loaded) ? loaded : undefined} />
          {count > 0 && <p class="muted">{count} rulings so far</p>}
        </>
      )}
    </>
  );
}
