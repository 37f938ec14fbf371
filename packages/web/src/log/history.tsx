import { type Entry, REVISED } from "@castlog/protocol";
import type { JSX } from "preact";

export const printMoment = (time: number): string =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** Who made a ruling, and each revision of it. */
export const RulingHistory = ({ entry: { by, time, revisions = [], inserted } }: { entry: Entry }): JSX.Element => (
  <ol class="history">
    {!inserted && (
      <li>
        Ruled by {by}, {printMoment(time)}
      </li>
    )}
    {revisions.map((revision, i) => (
      <li key={i}>
        {REVISED[revision.action]} by {revision.by}, {printMoment(revision.time)}
        {revision.reason && <q>{revision.reason}</q>}
        {revision.summary && <span>{revision.summary}</span>}
      </li>
    ))}
  </ol>
);
