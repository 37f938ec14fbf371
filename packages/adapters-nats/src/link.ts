// The connection to NATS, which is kept up through any outage.

import { setTimeout as sleep } from "node:timers/promises";
import type { Fault, Result } from "@castlog/core";
import { fault, merged } from "@castlog/core";
import { type JetStreamClient, type JetStreamManager, jetstreamManager } from "@nats-io/jetstream";
import { connect, type NatsConnection } from "@nats-io/transport-node";
import { identity, pipe } from "fp-ts/lib/function.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { type NatsOptions, parseServers, type Servers } from "./options.ts";
import { type Bucket, prepareBucket, prepareLog } from "./streams.ts";
import { identityCheck } from "./tls.ts";
import { faultOf, isLockedOut, isPassing, lockedOut } from "./trouble.ts";

export interface Link {
  readonly nc: NatsConnection;
  readonly js: JetStreamClient;
  readonly jsm: JetStreamManager;
  readonly prefix: string;
  readonly stream: string;
  readonly records: Bucket;
  readonly cache: Bucket;
  /** Runs an action, and again through passing trouble, for as long as patience lasts. */
  readonly patiently: <A>(action: () => Promise<A>) => TaskEither<Fault, A>;
}

const REQUEST_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 6000;
const LEAST_PAYLOAD = 2 ** 20;

const retrying = async <A>(action: () => Promise<A>, milliseconds: number): Promise<A> => {
  for (const end = Date.now() + milliseconds; ; await sleep(100))
    try {
      return await action();
    } catch (error) {
      if (!isPassing(error) || Date.now() > end) throw error;
    }
};

function dial({ servers, connection }: Servers, options: NatsOptions): Promise<NatsConnection> {
  const given = options.connection?.tls ?? connection.tls;
  const tls = given && { checkServerIdentity: identityCheck(servers), ...given };
  return connect({
    name: "castlog",
    timeout: 3000,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    pingInterval: 5000,
    // Capturing a stack for every request costs more than the request.
    noAsyncTraces: true,
    // Otherwise two refused logins in a row end the connection for good, as a slip in the server's settings would.
    ignoreAuthErrorAbort: true,
    ...connection,
    ...options.connection,
    ...(tls && { tls }),
    servers,
  });
}

function patienceOn(nc: NatsConnection, where: string, milliseconds = PATIENCE_MILLISECONDS): Link["patiently"] {
  let refused = false;
  void (async () => {
    for await (const status of nc.status())
      if (status.type === "reconnect") refused = false;
      else if (status.type === "error" && isLockedOut(status.error)) refused = true;
  })();
  return (action) =>
    TE.tryCatch(
      () => retrying(action, milliseconds),
      (error) => (refused && isPassing(error) ? lockedOut(where) : faultOf(where, error)),
    );
}

function prepare(nc: NatsConnection, where: string, prefix: string, options: NatsOptions): TaskEither<Fault, Link> {
  if (!nc.info?.jetstream)
    return TE.left(fault("store-failed", `NATS at ${where} has JetStream turned off. Start nats-server with -js.`));
  if (nc.info.max_payload < LEAST_PAYLOAD)
    return TE.left(fault("store-failed", `NATS at ${where} needs a max_payload of at least 1MB.`));
  const { replicas, maxBytes, patienceMilliseconds } = options;
  const wanted = { prefix, replicas, maxBytes, clustered: Boolean(nc.info.cluster) };
  const patiently = patienceOn(nc, where, patienceMilliseconds);
  const prepareAll = async (): Promise<Result<Link>> => {
    const jsm = await jetstreamManager(nc, { checkAPI: false, timeout: REQUEST_MILLISECONDS });
    const [stream, records, cache] = await Promise.all([
      prepareLog(jsm, wanted),
      prepareBucket(jsm, wanted, "records"),
      prepareBucket(jsm, wanted, "cache"),
    ]);
    return merged({ nc, js: jsm.jetstream(), jsm, prefix, patiently }, { stream, records, cache });
  };
  return TE.flatMapEither(patiently(prepareAll), identity);
}

export function openLink(urls: string, options: NatsOptions): TaskEither<Fault, Link> {
  const { prefix = "castlog" } = options;
  if (!/^[a-z][a-z0-9_-]{0,40}$/.test(prefix))
    return TE.left(fault("invalid", "A NATS prefix is a short word of lower-case letters, digits, - and _."));
  return TE.flatMap(TE.fromEither(parseServers(urls)), (address) => {
    const where = address.servers.join(", ");
    return pipe(
      TE.tryCatch(
        () => dial(address, options),
        (error) => faultOf(where, error),
      ),
      TE.flatMap((nc) => TE.tapError(prepare(nc, where, prefix, options), () => TE.fromTask(() => nc.close()))),
    );
  });
}
