// A table's WebSocket, kept up for as long as someone follows.
//
// 1. After any drop it says hello with its cursor and that commit's time. The server sends exactly the frames that were
//    missed, or the whole table if its log has another commit there.
// 2. A call stays in `waiting` until it is answered or withdrawn, and is sent again, in order, on every new connection.
// 3. Silence is taken for death: a phone that slept, or a laptop's lid, closes no socket.
import type { Fault, Result } from "@castlog/core";
import { fault, parseJson, refuse } from "@castlog/core";
import type { Listing, ToServer } from "@castlog/protocol";
import { Frame, ToClient } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { Target } from "./http.ts";
import type { Dial, Socket } from "./transport.ts";

export interface Timing {
  /** After this much silence the client pings, and after as much again it dials anew. */
  readonly heartbeat: number;
  /** The longest pause between two tries. */
  readonly backoff: number;
  /**
   * For a screen that shows the connection. It pings after half this much silence, and at the end of it reports the
   * table as out of reach. It does not hang up before the heartbeat says so, since a busy server may yet answer.
   */
  readonly doubt?: number;
}

/** For a call that its sender may withdraw while it waits. */
export interface Wish {
  readonly stands: () => boolean;
  readonly sending: () => void;
}

export const WITHDRAWN = "withdrawn";

interface Waiting {
  readonly wish?: Wish;
  readonly message: ToServer & { type: "call" };
  readonly settle: (answer: Result<unknown>) => void;
}

/** Answers that mean "not now". */
const PASSING = ["unreachable", "busy"];

export const TOO_LARGE_FOR_SOCKET = refuse("too-large", "That is too large for one message.");

export class Live {
  private readonly waiting = new Map<number, Waiting>();
  private socket: Socket | undefined;
  private welcomed = false;
  private connected: boolean | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private doubting: ReturnType<typeof setTimeout> | undefined;
  private isDoubted = false;
  private heard = false;
  private pinged = false;
  private failures = 0;
  private refs = 0;
  private messageBytes = Number.POSITIVE_INFINITY;
  private ended: Fault | undefined;

  constructor(
    private target: Target,
    private readonly dial: Dial,
    private readonly timing: Timing,
    /** The last commit that the listener knows. */
    private reached: { readonly cursor?: number; readonly time?: number },
    private readonly listener: (frame: Frame) => void,
  ) {
    this.connect();
  }

  call(call: string, params: unknown, wish?: Wish): Promise<Result<unknown>> {
    if (this.ended) return Promise.resolve(E.left(this.ended));
    return new Promise((settle) => {
      const message = { type: "call", ref: ++this.refs, call, params } as const;
      const waiting = { message, settle, wish };
      this.waiting.set(message.ref, waiting);
      if (this.welcomed) this.ask(waiting);
    });
  }

  dropWithdrawn(): void {
    for (const [ref, { wish }] of this.waiting)
      if (wish?.stands() === false)
        this.settle(ref, refuse(WITHDRAWN, "It was cancelled, or another tab has sent it."));
  }

  /** For when the device wakes or its network changes: checks the connection now, or takes it for `lost`. */
  nudge(lost = false): void {
    if (lost && !this.ended) this.lost();
    else if (this.welcomed) {
      this.heard = false;
      this.pinged = false;
      this.listen();
    } else if (!this.ended) this.connect();
  }

  close(why = fault("closed", "The connection was closed before the server answered.")): void {
    this.ended = why;
    this.hangUp();
    for (const { settle } of this.waiting.values()) settle(E.left(why));
    this.waiting.clear();
  }

  private connect(): void {
    this.hangUp();
    const { url, token, table, as } = this.target;
    const socket = this.dial(`${url.replace(/^http/i, "ws")}api/live`, {
      opened: () => this.socket === socket && this.say({ type: "hello", token, table, as, ...this.reached }),
      received: (text) => {
        if (this.socket !== socket) return;
        this.receive(text);
        this.doubtSilence();
      },
      closed: () => this.socket === socket && this.lost(),
    });
    this.socket = socket;
    this.heard = true;
    this.listen();
  }

  private hangUp(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    clearTimeout(this.doubting);
    this.isDoubted = false;
    this.socket = undefined;
    this.welcomed = false;
    socket?.close();
  }

  private lost(): void {
    this.hangUp();
    const pause = Math.min(this.timing.backoff, 50 * 2 ** this.failures++);
    this.timer = setTimeout(() => this.connect(), pause * (0.5 + Math.random() / 2));
    this.report(false);
  }

  private listen(): void {
    if (!this.heard && this.pinged) {
      this.lost();
      return;
    }
    this.pinged = !this.heard;
    this.heard = false;
    if (this.pinged && this.welcomed) this.say({ type: "ping" });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.listen(), this.timing.heartbeat);
  }

  private doubtSilence(): void {
    const { doubt } = this.timing;
    clearTimeout(this.doubting);
    if (doubt === undefined || !this.welcomed) return;
    if (this.isDoubted) this.report(true);
    this.isDoubted = false;
    this.doubting = setTimeout(() => {
      this.say({ type: "ping" });
      this.doubting = setTimeout(() => {
        this.isDoubted = this.connected === true;
        this.report(false);
      }, doubt / 2);
    }, doubt / 2);
  }

  /** The server would hang up on a message that is too large, and on every connection that brought it again. */
  private ask({ message, wish }: Waiting): void {
    const json = JSON.stringify(message);
    if (json.length * 3 > this.messageBytes && new Blob([json]).size > this.messageBytes) {
      this.settle(message.ref, TOO_LARGE_FOR_SOCKET);
      return;
    }
    wish?.sending();
    this.socket?.send(json);
  }

  private settle(ref: number, answer: Result<unknown>): void {
    this.waiting.get(ref)?.settle(answer);
    this.waiting.delete(ref);
  }

  private say(message: ToServer): void {
    this.socket?.send(JSON.stringify(message));
  }

  private report(connected: boolean, table?: Listing): void {
    if (connected === this.connected) return;
    this.connected = connected;
    this.listener({ type: "status", connected, table });
  }

  private receive(text: string): void {
    this.heard = true;
    const message = E.getOrElse((): unknown => undefined)(parseJson(text));
    if (Frame.is(message)) this.frame(message);
    else if (!ToClient.is(message))
      this.frame({
        type: "closed",
        error: fault(
          "newer-format",
          "The server sent something that this client cannot read. Reload, or update castlog.",
        ),
      });
    else if (message.type === "reply") this.reply(message);
    else if (message.type === "welcome") {
      // From here on the table goes by its id, which a renaming does not change.
      this.target = { ...this.target, table: message.table.id };
      this.welcomed = true;
      this.messageBytes = message.messageBytes ?? this.messageBytes;
      this.dropWithdrawn();
      // A call that is still waiting may be what ended the last connection, so the pauses go on growing until it is answered.
      if (this.waiting.size === 0) this.failures = 0;
      for (const waiting of this.waiting.values()) this.ask(waiting);
      this.report(true, message.table);
    }
  }

  private frame(frame: Frame): void {
    const { cursor } = this.reached;
    const ahead = frame.type === "update" && cursor !== undefined ? frame.cursor - cursor : 1;
    if (frame.type === "status") this.report(frame.connected);
    else if (ahead > 1 || (frame.type === "closed" && [...PASSING, "rate-limited"].includes(frame.error.code)))
      this.lost();
    else if (ahead === 1) {
      const told = frame.type === "table" ? frame.view : frame.type === "update" ? frame : undefined;
      if (told) this.reached = { cursor: told.cursor, time: told.time };
      if (frame.type === "closed") this.close(frame.error);
      this.listener(frame);
    }
  }

  private reply({ ref, result, error }: ToClient & { type: "reply" }): void {
    if (error && PASSING.includes(error.code)) this.lost();
    else {
      this.settle(ref, error ? E.left(error) : E.right(result));
      if (this.waiting.size === 0) this.failures = 0;
    }
  }
}
