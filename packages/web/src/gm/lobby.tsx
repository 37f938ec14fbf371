import type { RemoteLobby } from "@castlog/client";
import type { Fault, Result } from "@castlog/core";
import type { Listing, Params, Results } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { Form, Submit, textOf } from "../parts/dialog.tsx";
import { Chip, Labelled } from "../parts/fields.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { complain } from "../table/orders.ts";
import { openFiles, useDrop } from "./file-drop.ts";

export function LobbyScreen({
  lobby,
  found,
  choose,
}: {
  lobby: RemoteLobby;
  found: Results["tables"];
  choose: (id: string) => void;
}): JSX.Element {
  const { tables, rulesets } = found;
  const enter = (made: Result<Listing>): Fault | undefined => (E.isLeft(made) ? made.left : void choose(made.right.id));
  const create = async (params: Params["create"]): Promise<Fault | undefined> => enter(await lobby.create(params)());
  const demo = async (rules: string): Promise<void> => {
    const name = `Demo ${rules}`;
    const made = tables.find((table) => table.name === name);
    if (made) choose(made.id);
    else complain(await create({ name, rules, demo: true, fight: true }));
  };
  const opening = { lobby, imported: choose };
  useDrop(opening);
  const list = (archived: boolean): JSX.Element => (
    <ul class="effects">
      {tables.map(
        (table) =>
          table.archived === archived && (
            <li key={table.id}>
              <button type="button" class="effect" onClick={() => choose(table.id)}>
                <b>{table.name}</b>
                <span class="tag">{table.rules}</span>
              </button>
            </li>
          ),
      )}
    </ul>
  );
  return (
    <main class="page lobby stack">
      <header>
        <h1 class="brand">castlog</h1>
        <p class="muted">
          Mana, rolls and concentration for your table. Correct any old ruling, and all that followed is judged again
          with the same dice.
        </p>
      </header>
      {tables.some(({ archived }) => !archived) && (
        <section class="panel stack">
          <h2>Your tables</h2>
          {list(false)}
        </section>
      )}
      <section class="panel stack">
        <h2>Start a table</h2>
        <Form
          done={() => {}}
          submit={(data) =>
            create({ name: textOf(data, "name"), rules: textOf(data, "rules"), starter: data.has("starter") })
          }
        >
          <Labelled label="Name">
            <input type="text" name="name" required placeholder="Friday night" />
          </Labelled>
          <fieldset>
            <legend>Magic system</legend>
            <div class="chips">
              {rulesets.map(({ id, title }, i) => (
                <Chip key={id} radio name="rules" value={id} checked={i === 0}>
                  {title}
                </Chip>
              ))}
            </div>
          </fieldset>
          <div>
            <Chip name="starter" checked>
              With a starter book of Effects
            </Chip>
          </div>
          <Submit>Create the table</Submit>
        </Form>
      </section>
      <section class="panel stack">
        <h2>Or look around first</h2>
        <p class="muted">
          A demo is a small party in the middle of a fight, with one ruling that is worth correcting. An exported log
          can be dropped here, to replay or import it.
        </p>
        <div class="buttons">
          {rulesets.map(({ id }) => (
            <button key={id} type="button" onClick={() => demo(id)}>
              Play the {id} demo
            </button>
          ))}
          <FileButton label="Open an export…" picked={(files) => openFiles(files, opening)} />
        </div>
      </section>
      {tables.some(({ archived }) => archived) && (
        <details class="panel">
          <summary>Archived tables</summary>
          {list(true)}
        </details>
      )}
    </main>
  );
}
