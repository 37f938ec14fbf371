import { readFileSync } from "node:fs";
import type { Result } from "@castlog/core";
import { each, fault, ifGiven, invalid, merged, readNumber } from "@castlog/core";
import { credsAuthenticator, type NodeConnectionOptions, nkeyAuthenticator } from "@nats-io/transport-node";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";

export interface NatsOptions {
  /** Starts the name of the stream, the buckets and every subject. By default `castlog`. */
  readonly prefix?: string;
  /** For a stream and buckets made on first use. By default 3 where JetStream is clustered, and otherwise 1. */
  readonly replicas?: number;
  /** The room that they may take together, where the account insists on a limit. By default half of what it has free. */
  readonly maxBytes?: number;
  /** How long a call keeps trying through an outage before it fails. */
  readonly patienceMilliseconds?: number;
  /** Credentials, TLS and the like, as the NATS client takes them. */
  readonly connection?: NodeConnectionOptions;
}

/** Reads the variables that NATS's own tools read, and castlog's own. */
export function optionsFromEnvironment(env: Readonly<Record<string, string | undefined>>): Result<NatsOptions> {
  const value = (name: string): string | undefined => env[name] || undefined;
  // The value is not repeated in the message: people paste the secret itself where its file belongs.
  const file = (name: string): Result<Buffer | undefined> =>
    ifGiven(value(name), (path) =>
      E.tryCatch(
        () => readFileSync(path),
        () => fault("invalid", `${name} must name a file that can be read.`),
      ),
    );
  const count = (name: string): Result<number | undefined> =>
    ifGiven(value(name), (typed) => readNumber(typed, name, 1));
  const [user, pass] = [value("NATS_USER"), value("NATS_PASSWORD")];
  return pipe(
    merged(
      {},
      {
        files: each(["NATS_CREDS", "NATS_NKEY", "NATS_CA", "NATS_CERT", "NATS_KEY"], file),
        megabytes: count("CASTLOG_NATS_MEGABYTES"),
        replicas: count("CASTLOG_NATS_REPLICAS"),
      },
    ),
    E.map(({ files: [creds, nkey, ca, cert, key], megabytes, replicas }) => ({
      prefix: value("CASTLOG_NATS_PREFIX"),
      replicas,
      maxBytes: megabytes && megabytes * 2 ** 20,
      connection: {
        ...(creds && { authenticator: credsAuthenticator(creds) }),
        ...(nkey && { authenticator: nkeyAuthenticator(Buffer.from(nkey.toString().trim())) }),
        ...((ca || cert) && { tls: { ca: ca?.toString(), cert: cert?.toString(), key: key?.toString() } }),
        ...login(user ?? value("NATS_TOKEN"), user && pass),
      },
    })),
  );
}

/** As in NATS's own tools, a user with no password is a token. */
function login(user: string | undefined, pass: string | undefined): NodeConnectionOptions {
  if (!user) return {};
  return pass ? { user, pass } : { token: user };
}

export interface Servers {
  /** With no credentials in them, so they are safe to show. */
  readonly servers: string[];
  readonly connection: NodeConnectionOptions;
}

function parseServer(typed: string): Result<URL> {
  const whole = typed.includes("://") ? typed.trim() : `nats://${typed.trim()}`;
  const url = URL.parse(whole);
  return url?.hostname && /^(nats|tls):$/.test(url.protocol) && url.pathname.length <= 1
    ? E.right(url)
    : invalid("That is not a NATS address. One looks like nats://localhost:4222.");
}

/** Reads one URL, or several with commas between them. */
export const parseServers = (urls: string): Result<Servers> => E.map(serversAt)(each(urls.split(","), parseServer));

function serversAt(parsed: readonly URL[]): Servers {
  const { username = "", password = "" } = parsed.find((url) => url.username) ?? {};
  const [user, pass] = [username, password].map((part) =>
    E.getOrElse(() => part)(E.tryCatch(() => decodeURIComponent(part), String)),
  );
  return {
    servers: parsed.map(({ hostname, port }) => `${hostname}:${port || 4222}`),
    connection: { ...login(user, pass), ...(parsed.some(({ protocol }) => protocol === "tls:") && { tls: {} }) },
  };
}
