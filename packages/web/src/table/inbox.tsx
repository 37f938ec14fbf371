// Whispers, shared secrets and the answers to requests. They stay on the screen until they are marked as read.

import { type Message, printMessage, unreadIn } from "@castlog/protocol";
import { Check, Mail } from "lucide";
import type { JSX } from "preact";
import { Icon, IconButton } from "../parts/icon.tsx";
import { act } from "./orders.ts";
import { seat } from "./seat.ts";

export const Messages = ({ messages }: { messages: readonly Message[] }): JSX.Element => (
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
    <section class="inbox" aria-label="Inbox">
      <Icon of={Mail} />
      <Messages messages={unread} />
      <IconButton
        icon={Check}
        label="Mark as read"
        onClick={() => act({ command: { type: "read", upTo: inbox?.cursor } })}
      />
    </section>
  );
}
