// One WebSocket: a hello, then calls one way, and replies and frames the other.
import type { Duplex } from "node:stream";
import type { Fault, Result } from "@castlog/core";
import { decode, fault, parseJson } from "@castlog/core";
import type { Pass } from "@castlog/host";
import { openLobby } from "@castlog/host";
import type { Frame, Listing, Stop, Table, ToClient } from "@castlog/protocol";
import { ToServer } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { WebSocket } from "ws";
import { dispatch, forSeat, isTableCall, type Service, unknownCall } from "./service.ts";

/** The followers of a table are told in one go, and each audience gets one frame. So the last two are worth keeping. */
let encoded: readonly { readonly frame: Frame; readonly bytes: Buffer }[] = [];

function encode(frame: Frame): Buffer {
  const known = encoded.find((one) => one.frame === frame);
  if (known) return known.bytes;
  const bytes = Buffer.from(JSON.stringify(frame));
  encoded = [{ frame, bytes }, ...encoded.slice(0, 1)];
  return bytes;
}

export interface Seated {
  readonly pass: Pass;
  readonly table: Listing;
  /** The GM is looking through another seat's eyes. */
  readonly looking: boolean;
}

export class Connection {
  seated: Seated | undefined;
  /** Whether anything has come from the other side since this was last cleared. */
  alive = true;
  private ready: Promise<{ table: Table; pass: Pass } | undefined> | undefined;
  private unfollow: Stop | undefined;
  private corked = false;
  /** The largest message since the socket last had nothing to send. One such is no sign of a slow reader. */
  private largest = 0;
  private readonly impatience: NodeJS.Timeout;

  constructor(
    private readonly service: Service,
    readonly socket: WebSocket,
    private readonly stream: Duplex,
    /** May turn the seat away. */
    private readonly arrive: (connection: Connection, seated: Seated) => Fault | undefined,
  ) {
    this.impatience = setTimeout(() => socket.terminate(), service.limits.helloMilliseconds);
    socket.on("message", (data) => void this.receive(String(data)));
    socket.on("pong", () => {
      this.alive = true;
    });
    socket.on("error", (error) => service.log.warn({ error: error.message }, "socket dropped"));
    socket.on("close", () => {
      clearTimeout(this.impatience);
      this.unfollow?.();
    });
  }

  tell(frame: Frame): void {
    if (frame.type === "closed") this.end(frame.error);
    else this.write(encode(frame));
  }

  end(why: Fault): void {
    this.unfollow?.();
    this.write(
      JSON.stringify({ type: "closed", error: this.seated ? forSeat(this.seated.pass, why) : why } satisfies Frame),
    );
    this.socket.close(1008);
  }

  private say(message: ToClient): void {
    this.write(JSON.stringify(message));
  }

  private write(data: string | Buffer): void {
    const { socket, stream, service } = this;
    if (socket.readyState !== socket.OPEN) return;
    if (!this.corked) {
      if (socket.bufferedAmount === 0) this.largest = 0;
      // A large ruling goes to its sender twice: as a frame, and in the receipt.
      if (socket.bufferedAmount > service.limits.backlogBytes + 2 * this.largest) {
        service.log.warn({ seat: this.seated?.pass.seat.id }, "slow reader dropped");
        socket.terminate();
        return;
      }
      // What one turn of the event loop has for this socket leaves in one packet.
      this.corked = true;
      stream.cork();
      process.nextTick(() => {
        this.corked = false;
        stream.uncork();
      });
    }
    this.largest = Math.max(this.largest, data.length);
    socket.send(data, { binary: false });
  }

  private async receive(text: string): Promise<void> {
    this.alive = true;
    const decoded = pipe(
      parseJson(text),
      E.flatMap((value) => decode(ToServer, value)),
    );
    if (E.isLeft(decoded)) return this.end(decoded.left);
    const message = decoded.right;
    if ((message.type === "hello") !== (this.ready === undefined))
      return this.end(fault("invalid", "Say hello first, and only once."));
    if (message.type === "hello") this.ready = this.greet(message);
    const ready = await this.ready;
    if (!ready || this.socket.readyState !== this.socket.OPEN) return;
    if (message.type === "ping") this.say({ type: "pong" });
    if (message.type !== "call") return;
    const { ref, call, params } = message;
    const result: Result<unknown> = isTableCall(call)
      ? await dispatch(this.service, ready.pass, ready.table, call, { params, bytes: text.length })
      : unknownCall(call);
    this.say(
      E.isRight(result) ? { type: "reply", ref, result: result.right } : { type: "reply", ref, error: result.left },
    );
  }

  private async greet({
    token,
    table: name,
    as,
    cursor,
    time,
  }: ToServer & { type: "hello" }): Promise<{ table: Table; pass: Pass } | undefined> {
    const { host } = this.service;
    const admitted = await host.admit(token)();
    if (E.isLeft(admitted))
      return void this.end(
        admitted.left.code === "unauthorized"
          ? admitted.left
          : fault(admitted.left.code, "The server cannot use its store."),
      );
    const pass = admitted.right;
    const table = openLobby(host, pass).table(name, as);
    const view = await this.service.throttle.run(pass.hash, 0, table.view({}));
    if (E.isLeft(view)) return void this.end(forSeat(pass, view.left));
    if (this.socket.readyState !== this.socket.OPEN) return undefined;
    const seated = { pass, table: view.right.table, looking: as !== undefined };
    const refusal = this.arrive(this, seated);
    if (refusal) return void this.end(refusal);
    clearTimeout(this.impatience);
    this.seated = seated;
    this.say({ type: "welcome", table: seated.table, messageBytes: this.service.limits.messageBytes });
    this.unfollow = table.follow((frame) => this.tell(frame), cursor, time);
    return { table, pass };
  }
}
