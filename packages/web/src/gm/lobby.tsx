import type { RemoteLobby } from "@castlog/client";
import { type Fault, named } from "@castlog/core";
import type { Listing, Params, Results } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { Play } from "lucide";
import type { JSX } from "preact";
import { useContext, useRef } from "preact/hooks";
import { go } from "../address.ts";
import { InBrowser } from "../edition.ts";
import { FileButton } from "../parts/file-button.tsx";
import { Form, stay, textOf } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";
import { Choice, Choices, Labelled } from "../parts/inputs.tsx";
import { Toasts } from "../parts/toasts.tsx";
import { complain } from "../table/orders.ts";
import { openFiles, useDrop } from "./prepare/file-drop.ts";

const enter = (table: string): void => go({ table, view: undefined });

function TableList({ tables }: { tables: readonly Listing[] }): JSX.Element {
  const local = useContext(InBrowser);
  return (
    <ul class="tiles">
      {tables.map(({ id, name, rules }) => (
        <li key={id}>
          <button type="button" class="tile" onClick={() => enter(id)}>
            <b>{name}</b> <small>{rules}</small> {local && <local.SavedNote table={id} />}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function LobbyScreen({
  lobby,
  found: { tables, rulesets },
}: {
  lobby: RemoteLobby;
  found: Results["tables"];
}): JSX.Element {
  const local = useContext(InBrowser);
  useDrop(lobby);
  async function create(params: Params["create"]): Promise<Fault | undefined> {
    const made = await lobby.create(params)();
    return E.isLeft(made) ? made.left : void enter(made.right.id);
  }
  const isMaking = useRef(false);
  async function demo(rules: string): Promise<void> {
    const name = `Demo ${rules}`;
    const made = named(tables, name);
    if (made) return enter(made.id);
    if (isMaking.current) return;
    isMaking.current = true;
    complain(await create({ name, rules, demo: true, fight: true }));
    isMaking.current = false;
  }
  const [inPlay, archived] = [tables.filter((table) => !table.archived), tables.filter((table) => table.archived)];
  return (
    <div class="shell">
      <main class="scrolling">
        <div class="page lobby stack">
          <header>
            <h1 class="brand">castlog</h1>
            <p class="muted">
              Mana, rolls and turns for your table. Correct any old ruling, and all that followed is judged again with
              the same dice.
            </p>
          </header>
          {local && <local.StorageNote />}
          {inPlay.length > 0 && (
            <section class="stack">
              <h2>Your tables</h2>
              <TableList tables={inPlay} />
            </section>
          )}
          <section class="box stack">
            <h2>Look around</h2>
            <p class="muted">
              A demo is a small party in the middle of a fight, with one ruling that is worth correcting.
            </p>
            <div class="buttons">
              {rulesets.map(({ id }) => (
                <button key={id} type="button" onClick={() => demo(id)}>
                  <Icon of={Play} /> Play the {id} demo
                </button>
              ))}
            </div>
          </section>
          <section class="box stack">
            <h2>Start a table</h2>
            <Form
              done={stay}
              submit={(data) =>
                create({ name: textOf(data, "name"), rules: textOf(data, "rules"), starter: data.has("starter") })
              }
            >
              <Labelled label="Name">
                <input type="text" name="name" required placeholder="Friday night" />
              </Labelled>
              <Choices legend="Magic system">
                {rulesets.map(({ id, title }, i) => (
                  <Choice key={id} radio name="rules" value={id} checked={i === 0}>
                    {title}
                  </Choice>
                ))}
              </Choices>
              <div>
                <Choice name="starter" checked>
                  With a starter book of Effects
                </Choice>
              </div>
              <footer>
                <FileButton label="Open an export…" picked={(files) => openFiles(files, lobby)} />
                <button type="submit" class="primary">
                  Create the table
                </button>
              </footer>
            </Form>
          </section>
          {!local && (
            <p class="muted">
              For a game with no server and no phones,{" "}
              <a href="castlog.html" download>
                download castlog as one file
              </a>
              . It opens from disk.
            </p>
          )}
          {archived.length > 0 && (
            <details>
              <summary>Archived tables</summary>
              <TableList tables={archived} />
            </details>
          )}
        </div>
      </main>
      <Toasts />
    </div>
  );
}
