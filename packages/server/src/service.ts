// What the HTTP and WebSocket sides share.

import type { Fault, Result } from "@castlog/core";
import { blame, decode, refuse } from "@castlog/core";
import type { Host, Pass } from "@castlog/host";
import type { CallName, Calls, Results, TableCall } from "@castlog/protocol";
import { CALLS, TABLE_CALLS } from "@castlog/protocol";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import type { Logger } from "pino";
import type { Health } from "./health.ts";
import type { Limits } from "./limits.ts";
import type { Throttle } from "./throttle.ts";

export interface Service {
  readonly host: Host;
  readonly limits: Limits;
  readonly throttle: Throttle;
  readonly health: Health;
  readonly log: Logger;
  readonly publicUrls: readonly string[];
  /** The address by which other devices reach this server, if they can. */
  readonly invitingUrl: () => string | undefined;
  /** Starts to listen on this machine's networks too. */
  readonly letPhonesIn: TaskEither<Fault, { readonly url: string }>;
  /** The links that wait to be picked up, once each, by the ticket in their address. */
  readonly tickets: Map<string, string>;
}

export const isTableCall = (name: string): name is TableCall => Object.hasOwn(TABLE_CALLS, name);

export const unknownCall = (name: string): Result<never> =>
  refuse("unknown-call", `There is no call "${name.slice(0, 40)}".`);

/** A call's params, and the size of the message that brought them. */
interface Sent {
  readonly params: unknown;
  readonly bytes: number;
}

/** Params are logged nowhere: they may hold the GM's secrets. */
export async function dispatch<K extends CallName>(
  service: Service,
  pass: Pass,
  calls: Calls<K>,
  name: K,
  { params: sent, bytes }: Sent,
): Promise<Result<unknown>> {
  const { throttle, log } = service;
  const result = await throttle.run<Results[K]>(pass.hash, bytes, async () => {
    // The table itself decodes what has the right shape, and says which key it does not know.
    const params = CALLS[name].params.is(sent) ? E.right(sent) : decode(CALLS[name].params, sent);
    return E.isLeft(params) ? params : calls[name](params.right)();
  });
  if (name === "send") service.health.noteOrder(result);
  if (E.isLeft(result) && blame(result.left) === "failed")
    log.error({ call: name, seat: pass.seat.id, code: result.left.code }, result.left.message);
  else log.debug({ call: name, seat: pass.seat.id, code: E.isLeft(result) ? result.left.code : undefined }, "call");
  return E.isLeft(result) ? E.left(forSeat(pass, result.left)) : result;
}

/** A failure's details name files, servers and places in the GM's log. */
export const forSeat = ({ seat }: Pass, fault: Fault): Fault =>
  seat.role === "gm" || blame(fault) !== "failed"
    ? fault
    : { code: fault.code, message: "The server cannot use its store. The GM can see why." };
