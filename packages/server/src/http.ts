import type { Readable } from "node:stream";
import type { Fault, Result } from "@castlog/core";
import { blame, fault, parseJson, refuse } from "@castlog/core";
import type { Pass } from "@castlog/host";
import { openLobby } from "@castlog/host";
import type { Lobby, Results, TextStream } from "@castlog/protocol";
import { CALLS, Commit, Frame, jsonSchema, linesIn, ToClient, ToServer } from "@castlog/protocol";
import type { HttpBindings } from "@hono/node-server";
import * as E from "fp-ts/lib/Either.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import type { MiddlewareHandler } from "hono";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { checkSource, SECURITY_HEADERS } from "./guards.ts";
import { page } from "./page.ts";
import { dispatch, isTableCall, type Service, unknownCall } from "./service.ts";

type Env = { Bindings: HttpBindings; Variables: { pass: Pass } };

const STATUS: Readonly<Record<string, ContentfulStatusCode>> = {
  unauthorized: 401,
  forbidden: 403,
  "bad-host": 403,
  "bad-origin": 403,
  "unknown-call": 404,
  "unknown-table": 404,
  "too-large": 413,
  "rate-limited": 429,
  internal: 500,
};

const failure = (context: Context, error: Fault): Response =>
  context.json({ error }, STATUS[error.code] ?? ({ invalid: 400, refused: 409, failed: 503 } as const)[blame(error)]);

const answer = (context: Context, result: Result<unknown>): Response =>
  E.isLeft(result)
    ? failure(context, result.left)
    : context.body(JSON.stringify(result.right), 200, { "content-type": "application/json" });

/** The calls that change nothing, and need no params. */
const GETTABLE = ["tables", "view", "log", "seats"];

export function api(service: Service, web?: string): Hono<Env> {
  const { host, limits, log } = service;
  const app = new Hono<Env>();
  const file = web === undefined ? undefined : page(web);

  app.use(async (context, next) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) context.header(name, value);
    context.header("cache-control", "no-store");
    const refusal = checkSource(context.env.incoming.headers, service.publicUrls);
    return refusal ? failure(context, refusal) : next();
  });

  app.get("/api/health", async (context) => {
    const ok = await service.health.isOk();
    return context.json({ ok }, ok ? 200 : 503);
  });
  app.get("/open/:ticket", (context) => {
    const ticket = context.req.param("ticket");
    const token = service.tickets.get(ticket);
    service.tickets.delete(ticket);
    return context.redirect(token === undefined ? "/" : `/#${token}`);
  });
  app.get("/api/schema", (context) => context.json(schemas()));

  app.use("/api/*", async (context, next) => {
    const [, token] = /^Bearer (\S{1,200})$/i.exec(context.req.header("authorization") ?? "") ?? [];
    const pass = token
      ? await host.admit(token)()
      : refuse("unauthorized", "Send the link's token as: Authorization: Bearer TOKEN");
    if (E.isLeft(pass))
      return failure(
        context,
        blame(pass.left) === "failed" ? fault(pass.left.code, "The server cannot use its store.") : pass.left,
      );
    context.set("pass", pass.right);
    return next();
  });

  app.post("/api/import", async (context) => {
    const lines = linesIn(textOf(context.env.incoming, limits.importBytes));
    return answer(context, await openLobby(host, context.get("pass")).import(lines, context.req.query("table"))());
  });

  app.post("/api/lan", async (context) =>
    answer(
      context,
      context.get("pass").table === undefined
        ? await service.letPhonesIn()
        : refuse("forbidden", "Only the host's link can let other devices in."),
    ),
  );

  const atMost = (maxSize: number): MiddlewareHandler =>
    bodyLimit({
      maxSize,
      onError: (context) => failure(context, fault("too-large", `A request has at most ${maxSize} bytes.`)),
    });
  const [ofGm, ofOthers] = [atMost(limits.orderBytes), atMost(limits.messageBytes)];
  app.on(
    ["GET", "POST"],
    "/api/:call",
    (context, next) => (context.get("pass").seat.role === "gm" ? ofGm : ofOthers)(context, next),
    async (context) => {
      const name = context.req.param("call");
      const pass = context.get("pass");
      if (context.req.method !== "POST" && !GETTABLE.includes(name)) return answer(context, unknownCall(`GET ${name}`));
      const body = await context.req.text();
      const params = parseJson(body || "{}");
      if (E.isLeft(params)) return answer(context, params);
      const sent = { params: params.right, bytes: body.length };
      const own = openLobby(host, pass);
      const lobby: Lobby = {
        ...own,
        tables: (none) =>
          TE.map((found: Results["tables"]) => ({ ...found, url: service.invitingUrl() }))(own.tables(none)),
      };
      if (name === "tables" || name === "create")
        return answer(context, await dispatch(service, pass, lobby, name, sent));
      if (!isTableCall(name)) return answer(context, unknownCall(name));
      return answer(
        context,
        await dispatch(service, pass, lobby.table(context.req.query("table"), context.req.query("as")), name, sent),
      );
    },
  );

  app.notFound(
    (context) => file?.(context) ?? failure(context, fault("unknown-call", "There is nothing at this address.")),
  );
  app.onError((error, context) => {
    log.error({ error: error.message }, "request failed");
    return failure(context, fault("internal", "The server failed to answer."));
  });
  return app;
}

async function* textOf(body: Readable, mostBytes: number): TextStream {
  let bytes = 0;
  for await (const piece of body.setEncoding("utf8").iterator({ destroyOnReturn: false })) {
    bytes += Buffer.byteLength(piece);
    if (bytes > mostBytes) return yield refuse("too-large", `An import has at most ${mostBytes} bytes.`);
    yield piece;
  }
}

function schemas(): object {
  const calls = Object.entries(CALLS).map(([name, { params, result }]) => [
    name,
    { params: jsonSchema(params, true), result: jsonSchema(result, false) },
  ]);
  return {
    calls: Object.fromEntries(calls),
    toServer: jsonSchema(ToServer, true),
    toClient: jsonSchema(ToClient, false),
    frame: jsonSchema(Frame, false),
    commit: jsonSchema(Commit, false),
  };
}
