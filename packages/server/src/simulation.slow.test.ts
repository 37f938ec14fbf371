// The real client and the real server, over a seeded network that drops, doubles, delays and goes silent.
import { connect, printLink } from "@castlog/client";
import { EMPTY, fold } from "@castlog/core";
import { parseOrder, split } from "@castlog/grammar";
import { Host, openLobby } from "@castlog/host";
import {
  moves,
  newTable,
  numbered,
  ok,
  restorableStore,
  SYSTEMS,
  seatAt,
  seededWorld,
  tickingWorld,
  until,
} from "@castlog/host/testing";
import { applyFrame } from "@castlog/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { serve } from "./index.ts";

const json = (value) => JSON.parse(JSON.stringify(value));
const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

function badNetwork(seed, port) {
  const world = seededWorld(seed);
  const chance = () => Number.parseInt(world.random().slice(0, 6), 16) / 2 ** 24;
  const network = {
    rough: true,
    faults: { dropped: 0, silenced: 0, doubled: 0, delayed: 0 },
    dial(_, { opened, received, closed }) {
      const ws = new WebSocket(`ws://127.0.0.1:${port()}/api/live`);
      let silent = false;
      const carry = (deliver, mayRepeat) => {
        const luck = network.rough ? chance() : 1;
        const fault =
          luck < 0.02
            ? "dropped"
            : luck < 0.03
              ? "silenced"
              : !mayRepeat
                ? undefined
                : luck < 0.12
                  ? "doubled"
                  : luck < 0.2
                    ? "delayed"
                    : undefined;
        if (fault) network.faults[fault]++;
        silent ||= fault === "silenced" || fault === "dropped";
        if (fault === "dropped") ws.terminate();
        if (silent) return;
        if (fault) setTimeout(deliver, 30 * chance());
        if (fault !== "delayed") deliver();
      };
      ws.on("open", opened)
        .on("close", closed)
        .on("error", () => {});
      ws.on("message", (data) => carry(() => received(String(data)), /^\{"type":"(update|reply)/.test(String(data))));
      return {
        send: (text) => carry(() => ws.readyState === ws.OPEN && ws.send(text), text.startsWith('{"type":"call"')),
        close: () => ws.terminate(),
      };
    },
  };
  return network;
}

test.each([
  ["d100", 1],
  ["d100", 2],
  ["2d6", 3],
])(
  "%s, seed %i: every command has one result, and every client equals a fresh replay of its view",
  { timeout: 120_000 },
  async (system, seed) => {
    const disk = restorableStore();
    const clock = { time: 1_800_000_000_000 };
    const gm = await newTable(system, [...SYSTEMS[system].setup, "add Ghost --hp 9 --hidden"], {
      store: disk.store,
      world: tickingWorld("seed", clock),
    });
    let starts = 0;
    const start = () =>
      ok(serve(new Host(gm.store, tickingWorld(`server ${starts++}`, clock)), { logLevel: "silent" }));
    let server = await start();
    const network = badNetwork(`${seed}`, () => server.port);
    const tokens = [
      await ok(gm.host.mintKey()),
      await ok(gm.host.mintKey()),
      (await gm.invite("Ann")).token,
      (await gm.invite("Bo")).token,
      (await gm.invite()).token,
    ];
    const clients = tokens.map((token) => {
      const lobby = connect(printLink({ url: server.url, token }), {
        dial: network.dial,
        timing: { heartbeat: 80, backoff: 20 },
      }).right;
      const client = { token, lobby, table: lobby.table(), view: undefined, receipts: new Map() };
      client.table.follow((frame) => {
        client.view = applyFrame(client.view, frame);
      });
      return client;
    });
    await until(() => clients.every(({ view }) => view));

    // Every client sees three hits. A restore then takes them away, and other rulings take their places.
    const { cursor: saved } = await gm.view();
    await gm.play(...Array(3).fill("damage Ann 5"));
    await until(() => clients.every(({ view }) => view.state.casters[0].hp === 15));
    await server.close();
    await disk.cutTo(gm.listing.id, saved);
    await gm.reopen().play(...Array(4).fill("pass 1s"));
    server = await start();
    await until(() => clients.every(({ view }) => view.state.clock > 0));
    expect(clients.map(({ view }) => view.state.casters[0].hp)).toEqual(Array(5).fill(30));

    const scripts = await fc.sample(moves(system).history, { seed, numRuns: 8 });
    const own = (name) => [
      ...Array(12)
        .fill([`cast ${name} Zap --on Orc`, `roll ${name} auto`, `cast ${name} Hold`])
        .flat(),
      "rest --hours 8",
    ];
    const playing = [
      [...scripts.slice(0, 4).flat(), "damage Ghost 1"],
      scripts.slice(4).flat(),
      own("Ann"),
      own("Bo"),
    ].map(async (lines, i) => {
      const client = clients[i];
      for (const [n, line] of lines.entries()) {
        const order = parseOrder(client.view, split(`${numbered(line, [12, 15, 18, 21, 24, 27, 30])} --yes`)).right;
        const { right } = await client.table.send({ ...order, id: `${i}/${n}` })();
        if (right) client.receipts.set(`${i}/${n}`, { order, receipt: right });
      }
    });
    for (let restarts = 0; restarts < 3; restarts++) {
      await pause(150);
      await server.close();
      server = await start();
    }
    await Promise.all(playing);
    network.rough = false;
    await pause(100);

    const commits = (await ok(gm.store.read(gm.listing.id, 0, 1e6))).map(({ text }) => JSON.parse(text));
    const ids = commits.flatMap(({ id }) => id ?? []);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.length).toBeGreaterThan(50);
    const afresh = new Host(gm.store, seededWorld("check"));
    for (const client of clients) {
      const seat = seatAt(openLobby(afresh, await ok(afresh.admit(client.token))).table());
      const view = json(await seat.view());
      await until(() => client.view.cursor === view.cursor);
      expect(json(client.view)).toEqual(view);
      expect(json((await seat.story()).reduce((state, entry) => fold(state, entry.events, entry), EMPTY))).toEqual(
        view.state,
      );
      for (const [id, { order, receipt }] of client.receipts) {
        expect(ids).toContain(id);
        expect(json({ ...(await ok(seat.table.send({ ...order, id }))), warnings: undefined })).toEqual(
          json({ ...receipt, warnings: undefined }),
        );
      }
      await client.lobby.close();
    }
    for (const count of Object.values(network.faults)) expect(count).toBeGreaterThan(0);
    await server.close();
  },
);

test("an unacknowledged order is sent again after a reload, and happens once", async () => {
  const gm = await newTable("d100", SYSTEMS.d100.setup);
  const server = await ok(serve(gm.host));
  const items = new Map();
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
  const link = printLink({ url: server.url, token: await ok(gm.host.mintKey()) });
  const network = badNetwork("calm", () => server.port);
  network.rough = false;
  const deaf = (url, events) =>
    network.dial(url, { ...events, received: (text) => text.includes('"reply"') || events.received(text) });
  const before = connect(link, { storage, dial: deaf }).right;
  const table = before.table();
  table.follow(() => {});
  void table.send({ command: { type: "damage", hits: [{ caster: "Ann", amount: 4 }] } })();
  await until(async () => (await gm.caster("Ann")).hp === 26);
  await before.close();

  const resent = [];
  const after = connect(link, { storage, onResent: (_, outcome) => resent.push(outcome.right) }).right;
  after.table().follow(() => {});
  await until(() => resent.length);
  expect([resent[0].lines[0], (await gm.caster("Ann")).hp, [...items.values()]]).toEqual([
    "#28 Ann takes 4 damage. HP 30 → 26.",
    26,
    ["[]"],
  ]);
  await after.close();
  await server.close();
});
