// Whispers, shared secrets and the answers to requests. They stay on the screen until they are marked as read.

import type { Named } from "@castlog/core";
import { type Message, printMessage, unreadIn } from "@castlog/protocol";
import type { JSX } from "preact";
import { allOf, Dialog, Form, textOf } from "../parts/dialog.tsx";
import { Chip, Labelled } from "../parts/fields.tsx";
import { act, send } from "./orders.ts";
import { isGm, seat } from "./seat.ts";

const Messages = ({ messages }: { messages: readonly Message[] }): JSX.Element => (
  <ul class="lines">
    {messages.map((message) => (
      <li key={message.number}>{printMessage(message)}</li>
    ))}
  </ul>
);

export function Unread(): JSX.Element | null {
  const { inbox } = seat();
  const unread = unreadIn(inbox);
  if (unread.length === 0) return null;
  return (
    <section class="waiting inbox" aria-label="Inbox">
      <Messages messages={unread} />
      <button type="button" onClick={() => act({ command: { type: "read", upTo: inbox?.cursor } })}>
        Mark as read
      </button>
    </section>
  );
}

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
        {isGm() && seats.length > 0 && <SeatChips legend="Whisper it to" seats={seats} />}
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
      {messages.length > 0 && <Messages messages={messages.toReversed()} />}
    </Dialog>
  );
}

export const SeatChips = ({ legend, seats }: { legend: string; seats: readonly Named[] }): JSX.Element => (
  <fieldset>
    <legend>{legend}</legend>
    <div class="chips">
      {seats.map(({ id, name }) => (
        <Chip key={id} name="to" value={id}>
          {name}
        </Chip>
      ))}
    </div>
  </fieldset>
);
