import { once } from "node:events";
import { request } from "node:http";
import { connect, printLink } from "@castlog/client";
import { MIRA, newTable, ok, seatAt, until } from "@castlog/host/testing";
import Ajv from "ajv";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { serve } from "./index.ts";
import { lanAddresses } from "./lan.ts";

vi.setConfig({ testTimeout: 60_000 });

async function served(options = {}) {
  const gm = await newTable("d100", MIRA);
  const logged = [];
  const server = await ok(
    serve(gm.host, { logLevel: "debug", logTo: { write: (line) => logged.push(line) }, ...options }),
  );
  onTestFinished(() => server.close());
  const key = await ok(gm.host.mintKey());
  const http = (path, { body = undefined, token = key, headers = {} } = {}) =>
    new Promise((done, failed) => {
      const sent = request(`http://127.0.0.1:${server.port}/${path}`, {
        method: body === undefined ? "GET" : "POST",
        agent: false,
        headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      });
      sent.on("error", failed).on("response", async (response) =>
        done({
          status: response.statusCode,
          headers: response.headers,
          json: JSON.parse(Buffer.concat(await response.toArray()).toString()),
        }),
      );
      sent.end(typeof body === "object" ? JSON.stringify(body) : body);
    });
  const socket = async (hello, socketOptions = {}) => {
    const ws = new WebSocket(`ws://127.0.0.1:${server.port}/api/live`, socketOptions);
    const heard = [];
    ws.on("message", (data) => heard.push(JSON.parse(data))).on("error", () => {});
    await once(ws, "open");
    if (hello) ws.send(JSON.stringify({ type: "hello", ...hello }));
    return { ws, heard, closed: new Promise((done) => ws.on("close", done)) };
  };
  const remote = (token) => {
    const lobby = connect(printLink({ url: server.url, token })).right;
    onTestFinished(() => lobby.close());
    return seatAt(lobby.table());
  };
  return { gm, server, key, http, socket, remote, logged };
}

const CAST = { command: { type: "cast", caster: "Mira", effect: "Bolt" } };

test("nothing is readable without a token, and a token in the query does not count", async () => {
  const { http, socket, key } = await served();
  for (const path of ["api/view", "api/tables", "api/log", `api/view?token=${key}`])
    for (const token of ["", "0".repeat(32)])
      expect(await http(path, { token })).toMatchObject({ status: 401, json: { error: { code: "unauthorized" } } });
  const { heard, closed } = await socket({ token: "guess" });
  await closed;
  expect(heard).toMatchObject([{ type: "closed", error: { code: "unauthorized" } }]);
  expect(await http("api/health", { token: "" })).toMatchObject({ status: 200, json: { ok: true } });
});

test("answers fit their JSON Schemas, and errors have stable codes and statuses", async () => {
  const { http, socket, key } = await served();
  const schema = (await http("api/schema")).json;
  const ajv = new Ajv({ strict: false });
  const { heard } = await socket({ token: key });
  for (const [name, body] of Object.entries({
    send: CAST,
    view: {},
    log: { all: true },
    odds: CAST,
    why: { caster: "Mira", pool: "mp" },
    ruling: { ruling: 6 },
    invite: { casters: ["Mira"] },
    tables: {},
  })) {
    const { status, json } = await http(`api/${name}`, { body });
    expect([
      name,
      status,
      ajv.validate(schema.calls[name].params, body),
      ajv.validate(schema.calls[name].result, json),
    ]).toEqual([name, 200, true, true]);
  }
  for (const text of (await http("api/commits", { body: { after: 0 } })).json.commits)
    expect(ajv.validate(schema.commit, JSON.parse(text))).toBe(true);
  await until(() => heard.length > 2);
  for (const frame of heard.slice(1)) expect(ajv.validate(schema.frame, frame)).toBe(true);
  expect(ajv.validate(schema.calls.send.params, { ...CAST, seat: "gm" })).toBe(false);
  const failure = async (path, body) => http(path, { body }).then(({ status, json }) => [status, json.error.code]);
  expect(await failure("api/send", { ...CAST, seat: "gm" })).toEqual([400, "invalid"]);
  expect(await failure("api/send", "{")).toEqual([400, "invalid"]);
  expect(await failure("api/send", { command: { type: "act", action: "drop", casters: ["Mira"] } })).toEqual([
    409,
    "not-concentrating",
  ]);
  for (const path of ["api/constructor", "api/follow", "package.json"])
    expect(await failure(path, {})).toEqual([404, "unknown-call"]);
  expect(await failure("api/send", undefined)).toEqual([404, "unknown-call"]);
});

test("Host and Origin are checked, and every answer has a strict content security policy", async () => {
  const { http, socket, server } = await served({ publicUrls: ["https://table.example/"] });
  const status = async (headers) => (await http("api/view", { headers })).status;
  for (const headers of [
    { host: "rebound.example" },
    { origin: "https://other.example" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
  ])
    expect(await status(headers)).toBe(403);
  for (const headers of [
    { host: "table.example" },
    { origin: "https://table.example" },
    { host: `localhost:${server.port}`, origin: `http://localhost:${server.port}` },
  ])
    expect(await status(headers)).toBe(200);
  await expect(socket(undefined, { origin: "https://other.example" })).rejects.toThrow("403");
  expect((await http("api/health")).headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self';(?!.*unsafe)/,
  );
});

test("limits on size, connections, calls and silence are enforced", async () => {
  const { http, socket, key } = await served({
    limits: { messageBytes: 2000, orderBytes: 2000, connectionsPerSeat: 1, callsPerSecond: 2, helloMilliseconds: 500 },
  });
  expect((await http("api/send", { body: "x".repeat(3000) })).status).toBe(413);
  const first = await socket({ token: key });
  await until(() => first.heard.length > 1);
  const second = await socket({ token: key });
  await second.closed;
  expect(second.heard[0].error.code).toBe("too-many-connections");
  for (let ref = 0; ref < 30; ref++) first.ws.send(JSON.stringify({ type: "call", ref, call: "seats", params: {} }));
  await until(() => first.heard.some(({ error }) => error?.code === "rate-limited"));
  first.ws.send("x".repeat(3000));
  expect(await first.closed).toBe(1009);
  expect(await (await socket()).closed).toBe(1006);
});

test("a hello counts as a call", async () => {
  const { socket, key } = await served({ limits: { callsPerSecond: 0.5 } });
  const first = await socket({ token: key });
  await until(() => first.heard.length);
  const others = await Promise.all([1, 2, 3].map(() => socket({ token: key })));
  await until(() => others.every(({ heard }) => heard.length));
  expect(others.map(({ heard }) => heard[0].error?.code)).toContain("rate-limited");
});

test("a GM's order that no message can hold still gets through while following, and a player's does not", async () => {
  const { gm, key, remote, http } = await served();
  const seat = remote(key);
  const frames = await seat.frames();
  const command = { type: "batch", steps: Array(1500).fill({ type: "note", text: "x".repeat(1000) }) };
  const { ruling } = await ok(seat.table.send({ command }));
  await until(() => frames.some(({ entry }) => entry?.ruling === ruling));
  expect((await http("api/send", { body: { command }, token: (await gm.invite("Mira")).token })).status).toBe(413);
});

test("a slow reader is dropped, and catches up from its cursor", async () => {
  const { gm, socket, key, logged } = await served({ limits: { backlogBytes: 10_000 } });
  const slow = await socket({ token: key });
  await until(() => slow.heard.length > 1);
  slow.ws.pause();
  const steps = Array(200).fill({ type: "note", text: "x".repeat(1000) });
  for (let i = 0; i < 500 && !logged.some((line) => line.includes("slow reader")); i++) {
    await ok(gm.table.send({ command: { type: "batch", steps } }));
    await new Promise(setImmediate);
  }
  slow.ws.resume();
  await slow.closed;
  const { cursor } = await gm.view();
  const reached = slow.heard.findLast((frame) => frame.cursor).cursor;
  expect(reached).toBeLessThan(cursor);
  const again = await socket({ token: key, cursor: cursor - 1 });
  await until(() => again.heard.some((frame) => frame.cursor === cursor));
});

test("the GM sees who is online, revoking ends a live connection, and no token is logged", async () => {
  const { gm, remote, key, logged } = await served();
  const { token, seat } = await ok(gm.table.invite({ casters: ["Mira"] }));
  const [mine, theirs] = [await remote(key).frames(), await remote(token).frames()];
  const online = () => mine.findLast(({ type }) => type === "online")?.seats;
  await until(() => online()?.includes(seat.id));
  await ok(gm.table.revoke({ seat: "Mira" }));
  await until(() => !online().includes(seat.id));
  expect(theirs.map(({ type }) => type)).toEqual(["status", "table", "closed"]);
  expect(logged.map((line) => JSON.parse(line).msg)).toContain("connected");
  expect(logged.join()).not.toMatch(new RegExp(`${token}|${key}`));
});

test("no message crashes the server or changes the table", async () => {
  const { gm, socket, http } = await served();
  const { token } = await ok(gm.table.invite({ role: "spectator" }));
  const call = fc.record({
    type: fc.constant("call"),
    ref: fc.nat(),
    call: fc.constantFrom("send", "log", "view", "odds", "ruling", "__proto__"),
    params: fc.oneof(
      fc.jsonValue(),
      fc.dictionary(
        fc.constantFrom("at", "before", "after", "asOf", "ruling", "command", "search"),
        fc.oneof(fc.nat(9), fc.jsonValue()),
      ),
    ),
  });
  const property = fc.property(
    fc.array(call, { maxLength: 8 }),
    fc.oneof(fc.json(), fc.string()),
    async (calls, junk) => {
      const { ws, heard, closed } = await socket({ token });
      for (const one of calls) ws.send(JSON.stringify(one));
      await until(() => heard.filter(({ type }) => type === "reply").length === calls.length);
      ws.send(junk);
      await closed;
      expect(heard.map(({ error }) => error?.code)).not.toContain("internal");
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 120 });
  expect((await http("api/view")).json.cursor).toBe(6);
});

test("the room's Wi-Fi comes before a container's bridge", () => {
  const on = (address, internal = false) => [{ address, family: "IPv4", internal }];
  expect(
    lanAddresses({
      lo: on("127.0.0.1", true),
      docker0: on("172.17.0.1"),
      eth0: on("169.254.3.3"),
      wlan0: on("192.168.1.5"),
    }),
  ).toEqual(["192.168.1.5", "172.17.0.1"]);
});

test("the host alone lets phones in, with no restart", async () => {
  // Another address of the loopback network stands for the room's.
  const { gm, server, http, key } = await served({ networks: () => ["127.0.0.2"] });
  const url = `http://127.0.0.2:${server.port}/`;
  for (const params of [{ casters: ["Mira"] }, { role: "gm" }]) {
    const { token } = await ok(gm.table.invite(params));
    expect((await http("api/lan", { body: {}, token })).status).toBe(403);
  }
  await expect(fetch(`${url}api/health`)).rejects.toThrow();
  expect([(await http("api/lan", { body: {} })).json, (await http("api/tables")).json.url]).toEqual([{ url }, url]);
  const phone = connect(printLink({ url, token: key })).right;
  onTestFinished(() => phone.close());
  expect((await seatAt(phone.table()).frames())[0]).toMatchObject({ type: "status", connected: true });
});

test("on no network, letting phones in says so", async () => {
  const { http } = await served({ networks: () => [] });
  expect((await http("api/lan", { body: {} })).json.error.message).toContain("on no network");
});

test("a ticket leads to the GM's link once", async () => {
  const { server, key } = await served();
  const ticket = server.ticketFor(key);
  const follow = async () => (await fetch(ticket, { redirect: "manual" })).headers.get("location");
  expect([ticket.includes(key), await follow(), await follow()]).toEqual([false, `/#${key}`, "/"]);
});
