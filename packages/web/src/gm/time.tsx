import type { Caster, Step, StepOf } from "@castlog/core";
import type { JSX } from "preact";
import { Dialog, Form, textOf } from "../parts/dialog.tsx";
import { Labelled } from "../parts/fields.tsx";
import { send } from "../table/orders.ts";
import { seat } from "../table/seat.ts";

export const RestInputs = ({ casters, rest }: { casters: readonly Caster[]; rest?: StepOf<"rest"> }): JSX.Element => (
  <>
    <Labelled label="Hours" help="Six or more unbroken hours are a full rest.">
      <input type="number" name="hours" defaultValue={rest?.hours ?? 8} min={0} step="any" required autofocus />
    </Labelled>
    <fieldset>
      <legend>Other hours, for anyone who is woken or is not of the party</legend>
      <div class="fields">
        {casters.map(({ id, name }) => (
          <Labelled key={id} label={name}>
            <input
              type="number"
              name={`hours/${id}`}
              min={0}
              step="any"
              defaultValue={rest?.woken?.find(({ caster }) => caster === id)?.hours}
            />
          </Labelled>
        ))}
      </div>
    </fieldset>
  </>
);

export const restIn = (data: FormData): Pick<StepOf<"rest">, "hours" | "woken"> => ({
  hours: Number(textOf(data, "hours")),
  woken: [...data].flatMap(([name, typed]) =>
    name.startsWith("hours/") && typed !== "" ? { caster: name.slice("hours/".length), hours: Number(typed) } : [],
  ),
});

export const RestDialog = (): JSX.Element => (
  <Dialog title="The party rests">
    <Form submit={(data) => send({ command: { type: "rest", ...restIn(data) } })}>
      <RestInputs casters={seat().state.casters} />
      <footer>
        <button type="submit" class="primary">
          Rest
        </button>
      </footer>
    </Form>
  </Dialog>
);

const LINES = {
  pass: {
    title: "Pass time",
    label: "How long",
    help: "Such as 3 rounds, 10m or 2h.",
    step: (time: string): Step => ({ type: "pass", time }),
  },
  note: {
    title: "Note",
    label: "For the log",
    help: "Players never see it.",
    step: (text: string): Step => ({ type: "note", text }),
  },
  session: {
    title: "Start a session",
    label: "Its name",
    help: "A session can be replayed, recapped and exported by itself.",
    step: (name: string): Step => ({ type: "session", name: name || undefined }),
  },
};

/** A ruling that takes one line of text. */
export function LineDialog({ type }: { type: keyof typeof LINES }): JSX.Element {
  const { title, label, help, step } = LINES[type];
  return (
    <Dialog title={title}>
      <Form submit={(data) => send({ command: step(textOf(data, "line")) })}>
        <Labelled label={label} help={help}>
          <input type="text" name="line" required={type !== "session"} autofocus />
        </Labelled>
        <footer>
          <button type="submit" class="primary">
            {title}
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
