import { type Entry, REVISED } from "@castlog/protocol";
import type { JSX } from "preact";

const when = (time: number): string => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** Who made a ruling, and each revision of it. */
export const RulingHistory = ({ entry: { by, time, revisions = [], inserted } }: { entry: Entry }): JSX.Element => (
  <ol class="history">
    {!inserted && (
      <li>
        Ruled by {by}, {when(time)}
      </li>
    )}
    {revisions.map((revision, i) => (
      <li key={i}>
        {REVISED[revision.action]} by {revision.by}, {when(revision.time)}
        {revision.reason && <q>{revision.reason}</q>}
        {revision.summary && <span>{revision.summary}</span>}
      </li>
    ))}
  </ol>
);
