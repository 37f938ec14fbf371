// What the table is waiting for: rolls, and words.

import type { InputKind, Pending } from "@castlog/core";
import { byId, capital, inputOf, plainSigns } from "@castlog/core";
import { type Numbers, nameIn, printTwists, promptOf, stillAsking, suggestionsFor } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { allOf, close, Dialog, Form, open, textOf } from "../parts/dialog.tsx";
import { Chip, FieldInputs, Labelled } from "../parts/fields.tsx";
import { NumberInput, wholeIn } from "../parts/number-input.tsx";
import { Pad } from "../parts/pad.tsx";
import { numbersFor, Targets } from "./cast-inputs.tsx";
import { Odds, useOdds } from "./odds.tsx";
import { act, send } from "./orders.ts";
import { isGm, plays, seat } from "./seat.ts";

function AnswerDialog({ pending, input }: { pending: Pending; input: InputKind }): JSX.Element {
  const odds = useOdds({ prompt: pending.id });
  const settled = !byId(seat().state.pending, pending.id);
  useEffect(() => void (settled && close()), [settled]);
  const { state } = seat();
  const isOfCast = input.entry === "words" && input.suggestions !== undefined;
  const numbers = isOfCast ? numbersFor(byId(state.effects, pending.effect)).filter(({ key }) => key !== "extra") : [];
  const signedIn = (data: FormData, key: string): number | undefined =>
    Number(plainSigns(textOf(data, `field.${key}`)).replace(" ", "")) || undefined;
  const submit = (data: FormData): ReturnType<typeof send> =>
    send({
      command: {
        type: "answer",
        prompt: pending.id,
        value: textOf(data, "value"),
        mp: wholeIn(textOf(data, "mp")) || undefined,
        more: signedIn(data, "more"),
        lasts: textOf(data, "field.lasts") || undefined,
        resistMod: signedIn(data, "resistMod"),
        on: data.has("on") ? allOf(data, "on") : undefined,
        force: data.has("force") || undefined,
      },
    });
  return (
    <Dialog title={`${nameIn(seat().state, pending.caster)}: ${input.label}`}>
      <Form submit={submit}>
        {odds && E.isRight(odds) && odds.right.rolls.length ? (
          <Odds rolls={odds.right.rolls} />
        ) : (
          <p>{capital(promptOf(seat().rules, seat().state, pending))}</p>
        )}
        {input.entry === "words" ? (
          <div class="fields">
            <Labelled label="What happens" wide>
              <input type="text" name="value" required autofocus />
            </Labelled>
            {input.suggestions?.some(({ mp }) => mp) && (
              <Labelled label="Extra MP">
                <NumberInput name="mp" />
              </Labelled>
            )}
          </div>
        ) : (
          <Pad name="value" label="What you rolled" entry={input.entry} help={input.help} required />
        )}
        {isOfCast && (
          <details>
            <summary>Change the cast's numbers{isGm() ? "" : ", if the GM agrees"}</summary>
            <FieldInputs fields={numbers} />
            <Targets
              legend={input.diverts ? "It strikes these instead" : "It also reaches"}
              casters={[...state.casters, ...state.masked]}
            />
          </details>
        )}
        <footer>
          {isGm() && input.entry === "total" && <Chip name="force">Take any total</Chip>}
          <button type="submit" class="primary">
            Answer
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}

function Prompt({ pending, note }: { pending: Pending; note?: string }): JSX.Element | null {
  const { rules, state } = seat();
  const input = inputOf(rules, pending.kind);
  if (!input) return null;
  const words = input.entry === "words";
  const mine = isGm() || (pending.owner === "player" && plays(pending.caster));
  const answer = (label: string, value: string, numbers?: Numbers): JSX.Element => (
    <button
      key={label}
      type="button"
      onClick={() => act({ command: { type: "answer", prompt: pending.id, value, ...numbers } })}
    >
      {label}
    </button>
  );
  const name = nameIn(state, pending.caster);
  return (
    <li>
      <p>
        <b>{pending.owner === "gm" ? `The GM, for ${name}` : name}</b> {words ? "names" : "rolls"}{" "}
        {promptOf(rules, state, pending)}{" "}
        <span class="muted">{pending.ruling ? `#${pending.ruling}` : "in secret"}</span>
        {note && <span class="tag">{note}</span>}
      </p>
      {mine && (
        <div class="buttons">
          {suggestionsFor(input, byId(state.effects, pending.effect)).map(({ text, ...numbers }) =>
            answer(numbers.mp ? `${text} (+${numbers.mp} MP)` : text + printTwists(numbers, String), text, numbers),
          )}
          <button
            type="button"
            class={words ? "" : "primary"}
            onClick={() => open(<AnswerDialog pending={pending} input={input} />)}
          >
            {words ? "Describe…" : "Enter the roll"}
          </button>
          {!words && answer("Let the app roll", "auto")}
          {isGm() && answer("Waive", "waive")}
        </div>
      )}
    </li>
  );
}

const MOST = 6;

/** Rolls come first, oldest first; then the newest open descriptions. */
export function Prompts({
  only,
  noteOn,
}: {
  only?: (pending: Pending) => boolean;
  noteOn?: (pending: Pending) => string | undefined;
}): JSX.Element | null {
  const { rules, state, requests } = seat();
  const all = stillAsking(state, requests).filter((pending) => only?.(pending) ?? true);
  const isWords = ({ kind }: Pending): boolean => inputOf(rules, kind)?.entry === "words";
  const [everything, setEverything] = useState(false);
  const [rolls, words] = [all.filter((pending) => !isWords(pending)), all.filter(isWords).reverse()];
  const few = [...rolls, ...words.slice(0, 2)].slice(0, MOST);
  const shown = everything ? [...rolls, ...words] : few;
  if (all.length === 0) return null;
  return (
    <section class="waiting" aria-label="Waiting for">
      <ul>
        {shown.map((pending) => (
          <Prompt key={pending.id} pending={pending} note={noteOn?.(pending)} />
        ))}
      </ul>
      {all.length > few.length && (
        <button type="button" class="quiet" onClick={() => setEverything(!everything)}>
          {everything ? "Show fewer" : `Show ${all.length - few.length} more`}
        </button>
      )}
    </section>
  );
}
