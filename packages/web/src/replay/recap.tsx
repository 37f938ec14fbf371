import type { Result } from "@castlog/core";
import { exportTable } from "@castlog/files";
import type { Table } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../parts/dialog.tsx";
import { Labelled } from "../parts/fields.tsx";
import { useLoaded } from "../parts/loading.ts";
import { isGm, seat } from "../table/seat.ts";
import { shell } from "./export.tsx";
import { SessionOptions } from "./sessions.tsx";

async function recapOf(source: Table, session: string | undefined): Promise<Result<string>> {
  let text = "";
  for await (const piece of exportTable(source, { format: "md", session, shell })) {
    if (E.isLeft(piece)) return piece;
    text += piece.right;
  }
  return E.right(text);
}

/** The highlights, as the players know them, to paste into the group's chat. */
export function RecapDialog(): JSX.Element {
  const { calls, lobby, table, state } = seat();
  const [session, setSession] = useState(state.sessions.length ? `${state.sessions.length}` : "");
  const [copied, setCopied] = useState<string>();
  const recap = useLoaded(
    () => recapOf(isGm() ? lobby.table(table.id, "players") : calls, session || undefined),
    [session],
  );
  const text = recap && E.isRight(recap) ? recap.right : undefined;
  const box = useRef<HTMLTextAreaElement>(null);
  // The newer clipboard API is missing on a home network's plain HTTP.
  const copy = (): void => {
    box.current?.select();
    if (document.execCommand("copy")) setCopied(text);
  };
  return (
    <Dialog title="Recap" wide>
      <div class="stack">
        <Labelled label="Of">
          <select value={session} onChange={(event) => setSession(event.currentTarget.value)}>
            <option value="">The whole campaign</option>
            <SessionOptions />
          </select>
        </Labelled>
        <textarea ref={box} aria-label="The recap" rows={14} readOnly value={text ?? "Reading the log…"} />
        {recap && E.isLeft(recap) && <p class="error">{recap.left.message}</p>}
      </div>
      <footer>
        <button type="button" class="primary" disabled={!text} onClick={copy}>
          {text && copied === text ? "Copied" : "Copy"}
        </button>
      </footer>
    </Dialog>
  );
}
