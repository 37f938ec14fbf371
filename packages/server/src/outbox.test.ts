// Orders that wait in the client, against a real server that comes and goes.
import { connect, printLink } from "@castlog/client";
import { fault } from "@castlog/core";
import { faultOf, MIRA, newTable, ok, until } from "@castlog/host/testing";
import * as E from "fp-ts/lib/Either.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "./index.ts";

vi.setConfig({ testTimeout: 60_000 });

const hit = (amount) => ({ command: { type: "damage", hits: [{ caster: "Mira", amount }] } });

async function stage(more = {}) {
  const gm = await newTable("d100", MIRA);
  const logged = [];
  const options = { logLevel: "info", logTo: { write: (line) => logged.push(JSON.parse(line)) }, ...more };
  let server = await ok(serve(gm.host, options));
  onTestFinished(() => server.close());
  const items = new Map();
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
  /** Each tab has a host's link of its own, as each start of the server gives one. */
  async function tab(token = undefined) {
    const link = printLink({ url: server.url, token: token ?? (await ok(gm.host.mintKey())) });
    const lobby = connect(link, { storage, timing: { heartbeat: 4000, backoff: 20 } }).right;
    onTestFinished(() => lobby.close());
    const [table, frames] = [lobby.table(gm.listing.id), []];
    table.follow((frame) => frames.push(frame));
    await until(() => frames.some(({ type }) => type === "table"));
    return { lobby, table, frames, offline: () => until(() => frames.at(-1).connected === false) };
  }
  return {
    gm,
    tab,
    storage,
    logged,
    hp: async () => (await gm.caster("Mira")).hp,
    health: async () => (await fetch(`${server.url}api/health`)).status,
    stop: () => server.close(),
    async start() {
      server = await ok(serve(gm.host, { ...options, port: server.port }));
    },
  };
}

test("orders outlive their tab and its link, and happen once and in order though two tabs send them", async () => {
  const { gm, tab, stop, start } = await stage();
  const [closing, ...staying] = [await tab(), await tab(), await tab()];
  await stop();
  await closing.offline();
  for (const amount of [1, 2]) void closing.table.send(hit(amount))();
  await closing.lobby.close();
  void staying[0].table.send(hit(3))();
  await start();
  await until(() => staying.every(({ table }) => table.unsent().length === 0));
  expect((await gm.story()).slice(5).map(({ events }) => events[0].amount)).toEqual([1, 2, 3]);
});

test("another seat in the same browser neither sees nor sends them", async () => {
  const { gm, tab, stop, start, hp } = await stage();
  const host = await tab();
  await stop();
  await host.offline();
  void host.table.send(hit(1))();
  await host.lobby.close();
  await start();
  const player = await tab((await gm.invite("Mira")).token);
  await ok(player.table.view({}));
  expect([player.table.unsent(), await hp()]).toEqual([[], 20]);
});

test("an order that is cancelled in any tab is never sent, nor is one from yesterday", async () => {
  const { tab, stop, start, hp } = await stage();
  const [one, two] = [await tab(), await tab()];
  await stop();
  await one.offline();
  const cancelled = faultOf(one.table.send(hit(1)));
  two.table.cancel(two.table.unsent()[0].id);
  await start();
  expect((await cancelled).code).toBe("withdrawn");

  await two.lobby.close();
  await stop();
  await one.offline();
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 24 * 3_600_000);
  void one.table.send(hit(2))();
  now.mockRestore();
  await one.lobby.close();
  await start();
  expect((await tab()).table.unsent()).toMatchObject([{ order: hit(2), refusal: { code: "stale-order" } }]);
  expect(await hp()).toBe(20);
});

test("an order that can never be taken is refused, leaves the outbox, and holds up no other", async () => {
  const { tab, logged, hp } = await stage({ limits: { orderBytes: 2 ** 20 } });
  const { table } = await tab();
  const steps = Array(1100).fill({ type: "note", text: "x".repeat(1000) });
  expect((await faultOf(table.send({ command: { type: "batch", steps } }))).code).toBe("too-large");
  expect((await faultOf(table.send(hit(Number.NaN)))).code).toBe("invalid");
  await ok(table.send(hit(4)));
  expect([table.unsent(), await hp(), logged.filter(({ msg }) => msg === "connected").length]).toEqual([[], 16, 1]);
});

test("with storage that is full, an order still goes, and says that it is only in memory", async () => {
  const { tab, storage, stop, start, hp } = await stage();
  const { table, offline } = await tab();
  storage.setItem = () => {
    throw new Error("QuotaExceededError");
  };
  await stop();
  await offline();
  const sent = ok(table.send(hit(4)));
  expect(table.unsent()).toMatchObject([{ volatile: true }]);
  await start();
  await sent;
  expect([table.unsent(), await hp()]).toEqual([[], 16]);
});

test("health fails from a ruling that could not be stored until one is", async () => {
  const { gm, tab, health } = await stage();
  const { table } = await tab();
  const { append } = gm.store;
  gm.store.append = () => async () => E.left(fault("store-failed", "The disk is full."));
  const statuses = [await health()];
  await faultOf(table.send(hit(1)));
  statuses.push(await health());
  gm.store.append = append;
  await ok(table.send(hit(1)));
  expect([...statuses, await health()]).toEqual([200, 503, 200]);
});

test("health fails while the store can be read but takes no write, and the log says why", async () => {
  const { gm, health, logged } = await stage();
  gm.store.saveSnapshot = () => async () => E.left(fault("store-failed", "The disk is full."));
  expect(await health()).toBe(503);
  expect(logged.map(({ msg }) => msg)).toContain("The disk is full.");
});
