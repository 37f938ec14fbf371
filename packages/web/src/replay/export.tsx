import type { Caster, Fault } from "@castlog/core";
import { exportTable, FORMATS, type Format, isForSharing, printCaster, printSheet } from "@castlog/files";
import { guarded } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { close, Dialog } from "../parts/dialog.tsx";
import { download, piecesFrom } from "../parts/download.ts";
import { Form, Submit, stay } from "../parts/form.tsx";
import { Choice, Labelled } from "../parts/inputs.tsx";
import { isGm, seat } from "../table/seat.ts";
import { SessionOptions, sessionNumber } from "./sessions.tsx";

/** The app in one file carries them in its head, as JSON. */
async function fetched(name: string): Promise<string> {
  const carried = document.getElementById(name)?.textContent;
  return carried ? String(JSON.parse(carried)) : (await fetch(name)).text();
}
export const shell = async (): Promise<{ script: string; style: string }> => ({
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

/** `chosen` is the session that is being replayed. */
export function ExportDialog({ chosen }: { chosen?: string }): JSX.Element {
  const [start, setStart] = useState(chosen);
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
    const session = sessionNumber(state, start ?? "");
    const source = isGm() && isForSharing(format) && !data.has("secrets") ? lobby.table(table.id, "players") : calls;
    setProgress({ done: 0 });
    const outcome = await guarded(async () => {
      const onward = (done: number, total?: number): void => setProgress({ done, total });
      const pieces = await piecesFrom(exportTable(source, { format, session, full: true, shell, progress: onward }));
      if (E.isLeft(pieces)) return pieces;
      download(
        `${[table.name, state.sessions[Number(session) - 1]?.name].filter(Boolean).join(" - ")}.${format}`,
        pieces.right,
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
    <Dialog title="Export" casual>
      <Form
        submit={submit}
        done={stay}
        onChange={(data) => setKind([...FORMATS, ...SHEET_KINDS].find((one) => one === data.get("format")) ?? kind)}
      >
        <fieldset>
          <legend>As</legend>
          <div class="choices">
            {Object.entries(KINDS)
              .filter(([key]) => state.creatures || (key !== "creatures" && key !== "encounters"))
              .map(([key, label]) => (
                <Choice key={key} radio name="format" value={key} checked={key === "md"}>
                  {label}
                </Choice>
              ))}
          </div>
        </fieldset>
        <Labelled label="Of">
          <select disabled={!format} onChange={(event) => setStart(event.currentTarget.value)}>
            <option value="">The whole campaign</option>
            <SessionOptions chosen={start} />
          </select>
        </Labelled>
        {isGm() &&
          (format && isForSharing(format) ? (
            <div>
              <Choice name="secrets">With the GM's secrets</Choice>
            </div>
          ) : (
            <p class="caution">This holds all of the GM's secrets.</p>
          ))}
        {progress && <progress aria-label="Exporting" max={progress.total} value={progress.total && progress.done} />}
        <Submit>Download</Submit>
      </Form>
    </Dialog>
  );
}

export function saveCaster(caster: Caster): void {
  download(`${caster.name}.json`, [printCaster(seat(), caster)]);
}
