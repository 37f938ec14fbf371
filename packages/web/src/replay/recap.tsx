import type { Result } from "@castlog/core";
import { exportTable } from "@castlog/files";
import type { Table } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CopyButton } from "../parts/copy-button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Labelled } from "../parts/inputs.tsx";
import { known } from "../parts/known.ts";
import { useLoaded } from "../parts/loading.tsx";
import { isGm, seat } from "../table/seat.ts";
import { shell } from "./export.tsx";
import { SessionOptions, sessionNumber } from "./sessions.tsx";

async function recapOf(source: Table, session: string | undefined): Promise<Result<string>> {
  let text = "";
  for await (const piece of exportTable(source, { format: "md", session, shell })) {
    if (E.isLeft(piece)) return piece;
    text += piece.right;
  }
  return E.right(text);
}

/** The highlights, as the players know them, to paste into the group's chat. */
export function RecapDialog({ chosen }: { chosen?: string }): JSX.Element {
  const { calls, lobby, table, state } = seat();
  const [start, setStart] = useState(chosen ?? String(state.sessions.at(-1)?.ruling));
  const session = sessionNumber(state, start);
  const recap = useLoaded(() => recapOf(isGm() ? lobby.table(table.id, "players") : calls, session), [session]);
  const text = known(recap);
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <Dialog title="Recap" wide>
      <div class="stack">
        <Labelled label="Of">
          <select onChange={(event) => setStart(event.currentTarget.value)}>
            <option value="">The whole campaign</option>
            <SessionOptions chosen={start} />
          </select>
        </Labelled>
        <textarea ref={box} aria-label="The recap" rows={14} readOnly value={recap ? text : "Reading the log…"} />
        {recap && E.isLeft(recap) && <p class="error">{recap.left.message}</p>}
      </div>
      <footer>
        <CopyButton from={box} text={text} />
      </footer>
    </Dialog>
  );
}
