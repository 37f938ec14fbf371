import { fold } from "../casters/evolve.ts";
import type { Frame, View } from "./api.ts";

/** Keeps a view up to date with the frames of `follow`. */
export function applyFrame(view: View | undefined, frame: Frame): View | undefined {
  if (frame.type === "table") return frame.view;
  if (frame.type === "status" && frame.table && view) return { ...view, table: frame.table };
  if (frame.type !== "update" || !view) return view;
  const { cursor, entry, revision, requested, settled } = frame;
  const state = revision?.state ?? (entry ? fold(view.state, entry.events, entry) : view.state);
  const open = view.requests.filter(({ request }) => request !== settled?.request);
  return { ...view, cursor, state, requests: requested ? [...open, requested] : open };
}
