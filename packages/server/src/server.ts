import { once } from "node:events";
import { createServer } from "node:http";
import type { Fault } from "@castlog/core";
import { fault, messageOf, refuse } from "@castlog/core";
import type { Host } from "@castlog/host";
import { getRequestListener } from "@hono/node-server";
import * as E from "fp-ts/lib/Either.js";
import type { TaskEither } from "fp-ts/lib/TaskEither.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { pino } from "pino";
import { Health } from "./health.ts";
import { api } from "./http.ts";
import { Doors, lanAddresses } from "./lan.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { Room } from "./room.ts";
import type { Service } from "./service.ts";
import { Throttle } from "./throttle.ts";

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port?: number;
  /** Listens on every network, not just on loopback. */
  readonly lan?: boolean;
  /** This machine's addresses on its networks. By default they are looked up. */
  readonly networks?: () => readonly string[];
  /** The addresses by which a proxy or a name reaches this server. */
  readonly publicUrls?: readonly string[];
  /** The folder of the built web app. Without it there is only the API. */
  readonly web?: string;
  readonly limits?: Partial<Limits>;
  readonly logLevel?: string;
  readonly logTo?: { write(line: string): void };
}

export interface Server {
  readonly port: number;
  readonly url: string;
  /** Where the machine is on several networks. */
  readonly otherUrls: readonly string[];
  /** An address on this machine that leads to the page with this token, once and for a minute. */
  ticketFor(token: string): string;
  /** Lets go of every client, which will reconnect by itself. The host stays open. */
  close(): Promise<void>;
}

/** The server holds only caches: any number of them can share a store, and any can be killed at any time. */
export function serve(host: Host, options: ServerOptions = {}): TaskEither<Fault, Server> {
  const {
    port = 0,
    lan = false,
    networks = lanAddresses,
    publicUrls = [],
    logLevel = "warn",
    logTo = process.stderr,
  } = options;
  const limits = { ...LIMITS, ...options.limits };
  const failed = (error: unknown): Fault =>
    error instanceof Error && "code" in error && error.code === "EADDRINUSE"
      ? fault("port-taken", `Port ${port} is in use. Is castlog already running? Choose another with --port.`)
      : fault("unreachable", `Cannot serve on port ${port}: ${messageOf(error)}`);
  return TE.tryCatch(async () => {
    const log = pino({ level: logLevel, base: null }, logTo);
    let actual = port;
    const lanUrls = (): string[] =>
      (lan ? networks() : doors.addresses).map((address) => `http://${address}:${actual}/`);
    const invitingUrl = (): string | undefined => publicUrls[0] ?? lanUrls()[0];
    const service: Service = {
      host,
      limits,
      publicUrls,
      invitingUrl,
      async letPhonesIn() {
        if (!lan) await doors.open(networks(), actual);
        const url = invitingUrl();
        return url ? E.right({ url }) : refuse("no-server", "This computer is on no network that a phone could share.");
      },
      tickets: new Map(),
      log,
      health: new Health(host.store, log),
      throttle: new Throttle(limits),
    };
    const http = createServer(
      // An import may take long to arrive, but its headers may not.
      { requestTimeout: 0, headersTimeout: 30_000 },
      getRequestListener(api(service, options.web).fetch, { overrideGlobalObjects: false }),
    );
    const doors: Doors = new Doors(http);
    http.maxConnections = limits.connections + 1000;
    await once(http.listen({ port, host: lan ? "0.0.0.0" : "127.0.0.1", backlog: 4096 }), "listening");
    const room = new Room(service);
    http.on("upgrade", (request, stream, head) => room.upgrade(request, stream, head));
    const bound = http.address();
    actual = typeof bound === "object" && bound ? bound.port : port;
    log.info({ port: actual }, "listening");
    return {
      port: actual,
      url: invitingUrl() ?? `http://127.0.0.1:${actual}/`,
      otherUrls: lanUrls().filter((url) => url !== invitingUrl()),
      ticketFor(token) {
        const ticket = host.environment.random();
        service.tickets.set(ticket, token);
        setTimeout(() => service.tickets.delete(ticket), 60_000).unref();
        return `http://127.0.0.1:${actual}/open/${ticket}`;
      },
      async close() {
        doors.close();
        const closed = once(http.close(), "close");
        await room.close();
        // A request under way gets a moment to finish. Its sender can always ask again, under the same id.
        const impatience = setTimeout(() => http.closeAllConnections(), 1000);
        await closed;
        clearTimeout(impatience);
        http.closeAllConnections();
        log.info("stopped");
      },
    };
  }, failed);
}
