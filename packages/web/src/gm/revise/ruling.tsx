import type { Command, State, Step } from "@castlog/core";
import { byId } from "@castlog/core";
import type { Entered, Entry, Row } from "@castlog/protocol";
import { nameIn } from "@castlog/protocol";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { EntryCard } from "../../log/card.tsx";
import { RulingHistory } from "../../log/history.tsx";
import { close, Dialog } from "../../parts/dialog.tsx";
import { allOf, Form, textOf } from "../../parts/form.tsx";
import { Labelled } from "../../parts/inputs.tsx";
import { known } from "../../parts/known.ts";
import { Awaiting, useLoaded } from "../../parts/loading.tsx";
import { placing, send } from "../../table/orders.ts";
import { seat } from "../../table/seat.ts";
import { diceIn } from "../play/gm-inputs.tsx";
import { Share } from "../play/telling.tsx";
import { amendingOf } from "./amending.tsx";

/** The outcomes that the GM can put in place of those that the dice gave. */
function Overrule({
  step,
  state,
  entered,
}: {
  step: Step;
  state: State;
  entered: readonly Entered[];
}): JSX.Element | null {
  const hit =
    step.type === "damage"
      ? step.hits.map(({ caster }) => caster)
      : step.type === "act"
        ? step.casters
        : step.type === "cast"
          ? [...(step.on ?? []), step.caster]
          : step.type === "check"
            ? (step.on ?? [])
            : [];
  const isResisted = step.type === "cast" && byId(state.effects, step.effect)?.resist;
  const rollers = { hit: [...new Set(hit)], target: (isResisted && step.on) || [] };
  const options = seat().rules.inputs.flatMap(({ per, flag, outcomes = [] }) =>
    (per === "hit" || per === "target" ? rollers[per] : step.type === per ? [""] : []).flatMap((of) =>
      outcomes.map(({ key, label }) => ({
        value: `${key}/${of}`,
        label: of ? `${nameIn(state, of)}'s ${per === "target" ? "resistance:" : flag} ${label.toLowerCase()}` : label,
      })),
    ),
  );
  if (options.length === 0) return null;
  return (
    <Labelled label="Overrule">
      <select name="outcome">
        <option value="">No change</option>
        {entered.some(({ die }) => die === "outcome") && <option value="none/">Let the dice stand again</option>}
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

function Revise({
  entry,
  command,
  state,
  entered,
  rows,
}: {
  rows: readonly Row[];
  entry: Entry;
  command: Command;
  state: State;
  entered: readonly Entered[];
}): JSX.Element {
  const [form, setForm] = useState<FormData>();
  const { ruling, status } = entry;
  const step = command.type === "batch" ? command.steps.at(-1) : command;
  const amending = status === "struck" ? undefined : amendingOf(command, { state, entered, rows, form });
  function submit(data: FormData, choice: string): ReturnType<typeof send> {
    const reason = textOf(data, "reason") || undefined;
    if (choice === "undo" || choice === "redo") return send({ command: { type: choice, ruling }, reason });
    const overruled = allOf(data, "outcome")
      .map((typed) => typed.split("/"))
      .map(([value = "", of]) => ({ die: "outcome", value, of: of || undefined }));
    return send({
      command: { type: "amend", ruling, ...amending?.read(data) },
      dice: [...diceIn(data, entered), ...overruled],
      reason,
      dryRun: true,
    });
  }
  const insert = (): void => {
    placing.value = { ...placing.value, before: ruling };
    close();
  };
  return (
    <Form submit={submit} onChange={setForm}>
      {amending?.inputs}
      <div class="fields">
        {amending && step && <Overrule step={step} state={state} entered={entered} />}
        <Labelled label="Reason" help="Players read it only on an open caster's cast." wide>
          <input type="text" name="reason" />
        </Labelled>
      </div>
      <footer class="reversed">
        {amending && (
          <button type="submit" class="primary">
            Preview the amendment
          </button>
        )}
        <button type="submit" value={status === "struck" ? "redo" : "undo"}>
          {status === "struck" ? "Restore" : "Strike"}
        </button>
        <button type="button" onClick={insert}>
          Insert a ruling before it
        </button>
      </footer>
    </Form>
  );
}

export function RulingDialog({ number }: { number: number }): JSX.Element {
  const { calls, cursor, time } = seat();
  const found = useLoaded(calls.ruling({ ruling: number }), [cursor, time]);
  const { entry } = known(found) ?? {};
  // A player may answer its roll meanwhile. A form that has been typed in then stays as it is, and sends only what was typed.
  const inForm = useRef(found);
  if (!document.querySelector("dialog[open] form[data-edited]")) inForm.current = found;
  const { command, state, dice = [], rows = [] } = known(inForm.current ?? found) ?? {};
  return (
    <Dialog key={Boolean(found)} title={`Ruling #${number}`} wide>
      <Awaiting answer={found} />
      {entry && (
        <>
          <EntryCard entry={entry} told />
          <RulingHistory entry={entry} />
          <p class="muted">
            {entry.shownAs === undefined
              ? "The players have seen nothing of it."
              : `The players know it as #${entry.shownAs}.`}
          </p>
          {entry.secret && <Share ruling={number} />}
          {command && state && (
            <Revise
              key={JSON.stringify([command, dice])}
              entry={entry}
              command={command}
              state={state}
              entered={dice}
              rows={rows}
            />
          )}
        </>
      )}
    </Dialog>
  );
}
