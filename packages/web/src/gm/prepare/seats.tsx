import { printLink } from "@castlog/client";
import type { Fault } from "@castlog/core";
import type { Params, Seat } from "@castlog/protocol";
import { nameIn } from "@castlog/protocol";
import { signal } from "@preact/signals";
import * as E from "fp-ts/lib/Either.js";
import { Wifi, WifiOff } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { go } from "../../address.ts";
import { CopyButton } from "../../parts/copy-button.tsx";
import { Dialog, open } from "../../parts/dialog.tsx";
import { allOf, Form, Submit, stay, textOf } from "../../parts/form.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Labelled } from "../../parts/inputs.tsx";
import { known } from "../../parts/known.ts";
import { Awaiting, useLoaded } from "../../parts/loading.tsx";
import { Targets } from "../../table/cast-inputs.tsx";
import { connected } from "../../table/connection.ts";
import { whileOnline } from "../../table/orders.ts";
import { online, seat } from "../../table/seat.ts";

const changes = signal(0);

export function useSeats(): readonly Seat[] {
  const found = useLoaded(seat().calls.seats({}), [changes.value, online.value]);
  return known(found)?.seats ?? [];
}

function Code({ link }: { link: string }): JSX.Element {
  const { data, size } = encode(link, { border: 4, ecc: "M" });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={path} />
    </svg>
  );
}

function InvitationDialog({ name, link }: { name: string; link: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  return (
    <Dialog title={`The link for ${name}`}>
      <Code link={link} />
      <Labelled label="Link" help="It is shown only now, and works until you revoke it.">
        <input ref={box} type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </Labelled>
      {/^(localhost|127\.|\[::1)/.test(new URL(link).hostname) && (
        <p class="caution">Only this computer can open it. For a phone, press “Let phones in”, and invite again.</p>
      )}
      <footer>
        <CopyButton from={box} text={link} />
      </footer>
    </Dialog>
  );
}

async function invite(params: Params["invite"]): Promise<Fault | undefined> {
  const { calls, lobby } = seat();
  const [made, found] = await Promise.all([whileOnline(calls.invite(params)), whileOnline(lobby.tables({}))]);
  if (E.isLeft(made)) return made.left;
  changes.value++;
  const here = new URL(".", location.href);
  const url = known(found)?.url ?? here.href;
  const link = printLink({ url, token: made.right.token });
  open(<InvitationDialog name={made.right.seat.name} link={link} />);
  return undefined;
}

async function revoke({ id }: Seat): Promise<Fault | undefined> {
  const revoked = await whileOnline(seat().calls.revoke({ seat: id }));
  changes.value++;
  return E.isLeft(revoked) ? revoked.left : undefined;
}

const RevokeDialog = ({ seat: one }: { seat: Seat }): JSX.Element => (
  <Dialog title={`Revoke the link of ${one.name}?`}>
    <Form submit={() => revoke(one)}>
      <p>It stops working at once, for good. You can always make a new one.</p>
      <footer>
        <button type="submit" class="primary danger">
          Revoke it
        </button>
      </footer>
    </Form>
  </Dialog>
);

/** Only the host can open the server to the network. */
function PhonesIn(): JSX.Element | null {
  const { lobby } = seat();
  const [tries, setTries] = useState(0);
  const { host, url } = known(useLoaded(lobby.tables({}), [tries])) ?? {};
  if (url) return <p class="muted">Other devices reach this table at {url}, with an invitation.</p>;
  async function letIn(): Promise<Fault | undefined> {
    const opened = await whileOnline(lobby.letPhonesIn());
    setTries(tries + 1);
    return E.isLeft(opened) ? opened.left : undefined;
  }
  return host ? (
    <Form class="caution" submit={letIn} done={stay}>
      <p>
        So far, only this computer can connect. Letting phones in opens castlog to every device on your network, until
        castlog is stopped. They still need an invitation, but nothing is encrypted, so do it only on a network that you
        trust.
      </p>
      <Submit>Let phones in</Submit>
    </Form>
  ) : null;
}

export function Seats(): JSX.Element {
  const { state } = seat();
  const seats = useSeats();
  return (
    <div class="halves">
      <section class="box stack">
        <h2>Invite</h2>
        <PhonesIn />
        <Form
          key={changes.value}
          done={stay}
          submit={(data, role) =>
            invite({
              name: textOf(data, "name") || undefined,
              ...(role === "gm" || role === "spectator" ? { role } : { casters: allOf(data, "on") }),
            })
          }
        >
          <Targets legend="The player's casters" only={({ visibility }) => visibility === "open"} />
          <Labelled label="Name (optional)">
            <input type="text" name="name" />
          </Labelled>
          <div class="buttons">
            <button type="submit" class="primary">
              Invite the player
            </button>
            <button type="submit" value="spectator">
              A shared screen
            </button>
            <button type="submit" value="gm">
              A second GM
            </button>
          </div>
        </Form>
      </section>
      <section class="box stack">
        <header class="heading">
          <h2>Seats</h2>
          <button type="button" class="quiet" onClick={() => go({ as: "players", view: undefined })}>
            See what all players see
          </button>
        </header>
        <ul class="seats">
          {seats.map((one) => (
            <li key={one.id}>
              <span>
                <b>{one.name}</b>
                <small>
                  {one.role === "player"
                    ? `plays ${one.casters.flatMap((id) => nameIn(state, id) ?? []).join(", ")}`
                    : one.role === "gm"
                      ? "GM"
                      : "watches"}
                </small>
              </span>
              <span class={`status ${online.value.includes(one.id) ? "live" : "away"}`}>
                <Icon of={online.value.includes(one.id) ? Wifi : WifiOff} />
                {online.value.includes(one.id) ? "Online" : "Offline"}
              </span>
              {one.role !== "gm" && (
                <button
                  type="button"
                  aria-label={`View as ${one.name}`}
                  onClick={() => go({ as: one.id, view: undefined })}
                >
                  View as
                </button>
              )}
              <button type="button" aria-label={`Revoke ${one.name}`} onClick={() => open(<RevokeDialog seat={one} />)}>
                Revoke
              </button>
            </li>
          ))}
        </ul>
        {seats.length === 0 && !connected.value && <Awaiting />}
        {seats.length === 0 && connected.value && (
          <p class="empty">
            Nobody is invited yet, and nobody has to be: you can act for every caster. A player needs only a link, and
            no account.
          </p>
        )}
      </section>
    </div>
  );
}
