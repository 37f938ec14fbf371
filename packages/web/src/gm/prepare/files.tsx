// Importing spreadsheets and pasted cells, and opening an export.

import { type RemoteLobby, realWorld } from "@castlog/client";
import type { Fault } from "@castlog/core";
import { fault, series } from "@castlog/core";
import { isExport, openStory, previewSheets, SHEET_BYTES, type Source } from "@castlog/files";
import { memoryStore } from "@castlog/host";
import { linesIn } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { go } from "../../address.ts";
import { close, Dialog, open } from "../../parts/dialog.tsx";
import { FileButton } from "../../parts/file-button.tsx";
import { piecesOf } from "../../parts/file-text.ts";
import { Form, textOf } from "../../parts/form.tsx";
import { Labelled } from "../../parts/inputs.tsx";
import { known } from "../../parts/known.ts";
import { useLoaded } from "../../parts/loading.tsx";
import { replayOf } from "../../replay/live.tsx";
import { ReplayPlayer } from "../../replay/player.tsx";
import { complain, send } from "../../table/orders.ts";
import { seat, view } from "../../table/seat.ts";

function ImportDialog({ files = [] }: { files?: readonly Source[] }): JSX.Element {
  const { calls, lobby } = seat();
  const [pasted, setPasted] = useState("");
  const sources = pasted.trim() ? [{ name: "The pasted cells", text: pasted }] : files;
  const [match, setMatch] = useState(false);
  const [skills, setSkills] = useState(false);
  const loaded = useLoaded(
    async () => ({
      pasted,
      match,
      skills,
      tried: sources.length ? await previewSheets(calls, sources, { match, skills })() : undefined,
    }),
    [pasted, match, skills],
  );
  const tried = loaded?.tried;
  // What is imported must be what the preview shows for the cells as they are now.
  const isCurrent = loaded?.pasted === pasted && loaded.match === match && loaded.skills === skills;
  const preview = known(tried);
  const choose = (chosen: readonly File[]): void => {
    close();
    void openChosen(chosen, lobby);
  };
  return (
    <Dialog title="Import casters and Effects" wide>
      <Form submit={async () => preview?.command && send({ command: preview.command })}>
        <Labelled
          label="Paste cells, with their header row"
          help="Effects need the columns Name and Cost. Casters need Name and HP, and may list their Effects. Creatures need Creature and HP, and encounters Encounter and Creatures. Names that the table has are updated."
        >
          <textarea
            rows={5}
            wrap="off"
            autofocus
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </Labelled>
        {tried && E.isLeft(tried) && (
          <div class="error" role="alert">
            {(tried.left.lines ?? [tried.left.message]).map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        )}
        {(skills || Boolean(preview?.skillColumns.length)) && (
          <label class="choice">
            <input type="checkbox" checked={skills} onChange={(event) => setSkills(event.currentTarget.checked)} />
            <span>Read {series(preview?.skillColumns ?? []) || "columns of numbers"} as skills</span>
          </label>
        )}
        {(match || preview?.differs) && (
          <label class="choice">
            <input type="checkbox" checked={match} onChange={(event) => setMatch(event.currentTarget.checked)} />
            <span>Make the table match the sheet: forget Effects, show and hide</span>
          </label>
        )}
        {preview && (
          <ul class="lines" aria-label="Preview">
            {preview.lines.map((line, i) => (
              <li key={line} class={i < preview.cautions.length ? "caution" : undefined}>
                {line}
              </li>
            ))}
          </ul>
        )}
        <footer>
          <FileButton label="Choose CSV or xlsx files…" picked={choose} />
          <button type="submit" class="primary" disabled={!preview?.command || !isCurrent}>
            Import as one ruling
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}

function FileDialog({ file, lobby }: { file: File; lobby: RemoteLobby }): JSX.Element {
  const isHost = known(useLoaded(lobby.tables({}), []))?.host;
  const [share, setShare] = useState(0);
  const loaded = useLoaded(
    pipe(
      openStory(() => linesIn(piecesOf(file, setShare)), { store: async () => memoryStore(), world: realWorld }),
      TE.bind("replay", (story) => replayOf(story, () => true)),
      TE.map(({ host, ...story }) => ({ ...story, whole: host !== undefined })),
    ),
    [],
  );
  async function upload(data: FormData): Promise<Fault | undefined> {
    const made = await lobby.upload(file, textOf(data, "name"))();
    if (E.isLeft(made)) return made.left;
    close();
    return void go({ table: made.right.id, view: undefined });
  }
  return (
    <Dialog title={file.name} wide>
      {!loaded && <progress aria-label="Reading" value={share} />}
      {loaded && E.isLeft(loaded) && (
        <p class="error" role="alert">
          {loaded.left.message}
        </p>
      )}
      {loaded && E.isRight(loaded) && (
        <div class="stack">
          {!loaded.right.whole && (
            <p class="caution">This export is only a story. Only a GM's full log can become a table.</p>
          )}
          {loaded.right.whole && isHost === false && (
            <p class="caution">
              This is a whole table. Only the host's link can import one, but you can replay it here.
            </p>
          )}
          {isHost && loaded.right.whole && (
            <Form submit={upload}>
              <div class="toolbar">
                <Labelled label="Name of the new table">
                  <input type="text" name="name" required defaultValue={loaded.right.title} />
                </Labelled>
                <button type="submit" class="primary">
                  Import it
                </button>
              </div>
            </Form>
          )}
          <ReplayPlayer rules={loaded.right.rules} replay={loaded.right.replay} />
        </div>
      )}
    </Dialog>
  );
}

export const openImport = (): void => open(<ImportDialog />);

export async function openChosen(files: readonly File[], lobby: RemoteLobby): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (isExport(await file.slice(0, 64).text()) || file.name.endsWith(".jsonl"))
    return open(<FileDialog file={file} lobby={lobby} />);
  if (!view.value) return complain(fault("no-table", "Open a table first, and then drop the spreadsheet on it."));
  const read = files.map(async (one) => ({
    name: one.name,
    bytes: new Uint8Array(await one.slice(0, SHEET_BYTES + 1).arrayBuffer()),
  }));
  open(<ImportDialog files={await Promise.all(read)} />);
}
