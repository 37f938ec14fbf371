import type { Caster, Fault, Result } from "@castlog/core";
import { exportTable, FORMATS, type Format, isForSharing, printCaster, printSheet } from "@castlog/files";
import type { Table } from "@castlog/protocol";
import { guarded } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { close, Dialog, Form, textOf } from "../parts/dialog.tsx";
import { download } from "../parts/download.ts";
import { Chip, Labelled } from "../parts/fields.tsx";
import { useLoaded } from "../parts/loading.ts";
import { isGm, seat } from "../table/seat.ts";
import { SessionOptions } from "./sessions.tsx";

const fetched = async (name: string): Promise<string> => (await fetch(name)).text();
const shell = async (): Promise<{ script: string; style: string }> => ({
  script: await fetched("replay.js"),
  style: await fetched("replay.css"),
});

import { SHEET_KINDS } from "@castlog/files";

type Kind = Format | (typeof SHEET_KINDS)[number];

const KINDS: Readonly<Record<Kind, string>> = {
  md: "The full story (.md)",
  html: "Replay page (.html)",
  csv: "Spreadsheet (.csv)",
  jsonl: "Full log (.jsonl)",
  casters: "Casters (.csv)",
  effects: "Effects (.csv)",
  creatures: "Creatures (.csv)",
  encounters: "Encounters (.csv)",
};

export function ExportDialog(): JSX.Element {
  const { calls, lobby, table, state, rules } = seat();
  const [kind, setKind] = useState<Kind>("md");
  const format = FORMATS.find((one) => one === kind);
  const [progress, setProgress] = useState<{ done: number; total?: number }>();
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  async function submit(data: FormData): Promise<Fault | undefined> {
    if (progress) return undefined;
    if (!format) {
      download(`${table.name} - ${kind}.csv`, [
        printSheet({ rules, state }, SHEET_KINDS.find((one) => one === kind) ?? "effects"),
      ]);
      return void close();
    }
    const session = textOf(data, "session") || undefined;
    const source = isGm() && isForSharing(format) && !data.has("secrets") ? lobby.table(table.id, "players") : calls;
    setProgress({ done: 0 });
    const outcome = await guarded(async () => {
      const pieces: Blob[] = [];
      const onward = (done: number, total?: number): void => setProgress({ done, total });
      for await (const piece of exportTable(source, { format, session, full: true, shell, progress: onward })) {
        if (E.isLeft(piece)) return piece;
        pieces.push(new Blob([piece.right]));
      }
      download(
        `${[table.name, state.sessions[Number(session) - 1]?.name].filter(Boolean).join(" - ")}.${format}`,
        pieces,
      );
      return E.right(undefined);
    })();
    setProgress(undefined);
    if (E.isLeft(outcome)) return outcome.left;
    // The GM may have left a long export to itself, and opened something else.
    if (isOpen.current) close();
    return undefined;
  }
  return (
    <Dialog title="Export">
      <Form
        submit={submit}
        done={() => {}}
        onChange={(data) => setKind([...FORMATS, ...SHEET_KINDS].find((one) => one === data.get("format")) ?? kind)}
      >
        <fieldset>
          <legend>As</legend>
          <div class="chips">
            {Object.entries(KINDS)
              .filter(([key]) => state.creatures || (key !== "creatures" && key !== "encounters"))
              .map(([key, label]) => (
                <Chip key={key} radio name="format" value={key} checked={key === "md"}>
                  {label}
                </Chip>
              ))}
          </div>
        </fieldset>
        <Labelled label="Of">
          <select name="session" disabled={!format}>
            <option value="">The whole campaign</option>
            <SessionOptions />
          </select>
        </Labelled>
        {isGm() &&
          (format && isForSharing(format) ? (
            <div>
              <Chip name="secrets">With the GM's secrets</Chip>
            </div>
          ) : (
            <p class="waiting">This holds all of the GM's secrets.</p>
          ))}
        {progress && <progress aria-label="Exporting" max={progress.total} value={progress.total && progress.done} />}
        <footer>
          <button type="submit" class="primary">
            Download
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}

export function saveCaster(caster: Caster): void {
  download(`${caster.name}.json`, [printCaster(seat(), caster)]);
}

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
