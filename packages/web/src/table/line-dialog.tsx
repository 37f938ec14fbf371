import type { Step } from "@castlog/core";
import type { JSX } from "preact";
import { Dialog } from "../parts/dialog.tsx";
import { Form, Submit, textOf } from "../parts/form.tsx";
import { Labelled } from "../parts/inputs.tsx";
import { send } from "./orders.ts";

const LINES = {
  pass: {
    title: "Pass time",
    label: "How long",
    help: "Such as 3 rounds, 10m, 2h or 1d4 hours.",
    step: (time: string): Step => ({ type: "pass", time }),
  },
  dice: {
    title: "Roll dice",
    label: "Dice",
    help: "Such as 2d6+3, d% or 4d6kh3. The roll goes in the log, and changes nothing.",
    step: (dice: string): Step => ({ type: "dice", dice }),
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
        <Submit>{title}</Submit>
      </Form>
    </Dialog>
  );
}
