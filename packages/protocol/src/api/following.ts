import type { State } from "@castlog/core";
import { evolve, fold, UNNUMBERED } from "@castlog/core";
import type { Frame, Update, View } from "./frames.ts";

function stateAfter(state: State, { entry, revision }: Update): State {
  if (!revision) return entry ? fold(state, entry.events, entry) : state;
  const { seen, effects = state.effects } = revision;
  return { ...(seen ? evolve(state, seen, UNNUMBERED) : state), effects };
}

/** Keeps a view up to date with the frames of `follow`. */
export function applyFrame(view: View | undefined, frame: Frame): View | undefined {
  if (frame.type === "table") return frame.view;
  if (frame.type === "status" && frame.table && view) return { ...view, table: frame.table };
  if (frame.type === "inbox" && view) return { ...view, inbox: frame.inbox };
  if (frame.type !== "update" || !view) return view;
  const { cursor, time, requested, settled, closed = [] } = frame;
  const open = view.requests.filter(({ request }) => ![settled, ...closed].some((one) => one?.request === request));
  return {
    ...view,
    cursor,
    time,
    state: stateAfter(view.state, frame),
    requests: requested ? [...open, requested] : open,
  };
}
