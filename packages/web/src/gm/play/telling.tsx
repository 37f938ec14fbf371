// The GM's whispers, and sharing a secret ruling.

import { unlessNone } from "@castlog/core";
import type { Seat } from "@castlog/protocol";
import type { JSX } from "preact";
import { allOf, Form } from "../../parts/form.tsx";
import { placing, send } from "../../table/orders.ts";
import { SayDialog, SeatChoices } from "../../table/say-dialog.tsx";
import { useSeats } from "../prepare/seats.tsx";

const usePlayers = (): Seat[] => useSeats().filter(({ role }) => role === "player");

export const MessagesDialog = (): JSX.Element => <SayDialog seats={usePlayers()} />;

export function Share({ ruling }: { ruling: number }): JSX.Element | null {
  const players = usePlayers();
  if (players.length === 0) return null;
  return (
    <Form submit={(data) => send({ command: { type: "share", ruling, to: allOf(data, "to") } })}>
      <SeatChoices legend="Show this secret to" seats={players} />
      <div class="buttons">
        <button type="submit">Share it</button>
      </div>
    </Form>
  );
}

/** While the next ruling is to be secret: the seats that are shown it all the same. */
export function ShareNext(): JSX.Element | null {
  const players = usePlayers();
  if (players.length === 0) return null;
  const choose = (form: HTMLFormElement): void => {
    placing.value = { ...placing.value, share: unlessNone(allOf(new FormData(form), "to")) };
  };
  return (
    <form onInput={(event) => choose(event.currentTarget)}>
      <SeatChoices legend="But show it to" seats={players} />
    </form>
  );
}
