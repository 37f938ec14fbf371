import type { Named } from "@castlog/core";
import type { JSX } from "preact";
import { Dialog } from "../parts/dialog.tsx";
import { allOf, Form, textOf } from "../parts/form.tsx";
import { Choice, Choices, Labelled } from "../parts/inputs.tsx";
import { Messages } from "./inbox.tsx";
import { send } from "./orders.ts";
import { isGm, seat } from "./seat.ts";

export const SeatChoices = ({ legend, seats }: { legend: string; seats: readonly Named[] }): JSX.Element => (
  <Choices legend={legend}>
    {seats.map(({ id, name }) => (
      <Choice key={id} name="to" value={id}>
        {name}
      </Choice>
    ))}
  </Choices>
);

/** `seats` are those that can be whispered to. */
export function SayDialog({ seats }: { seats: readonly Named[] }): JSX.Element {
  const messages = seat().inbox?.messages ?? [];
  function submit(data: FormData, choice: string): ReturnType<typeof send> {
    const text = textOf(data, "text");
    const to = isGm() ? allOf(data, "to") : seats.map(({ id }) => id);
    return send({ command: choice === "all" ? { type: "say", text } : { type: "whisper", text, to }, secret: false });
  }
  return (
    <Dialog title="Messages" wide>
      <Form submit={submit}>
        <Labelled label="What you say" wide>
          <input type="text" name="text" required autofocus />
        </Labelled>
        {isGm() && seats.length > 0 && <SeatChoices legend="Whisper it to" seats={seats} />}
        {messages.length > 0 && <Messages messages={messages.toReversed()} />}
        <footer class="reversed">
          {seats.length > 0 && (
            <button type="submit" class="primary">
              {isGm() ? "Whisper" : "Whisper to the GM"}
            </button>
          )}
          <button type="submit" value="all">
            Say it to everyone
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
