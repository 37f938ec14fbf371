// The short form runs with the other tests. `npm run endurance` runs it at full length.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@castlog/adapters-nats/testing";
import { sqliteStore } from "@castlog/adapters-sqlite";
import { connect, printLink, realWorld } from "@castlog/client";
import { Host, openLobby } from "@castlog/host";
import { MIRA, ok, seededWorld, until } from "@castlog/host/testing";
import { afterEach, expect, test } from "vitest";
import { LONG, load } from "./support/load.mjs";
import { BIN, castlog, cleanUp } from "./support/program.mjs";

afterEach(cleanUp);

const seeded = seededWorld("endurance");
const below = (limit) => Number.parseInt(seeded.random().slice(0, 8), 16) % limit;

async function friday() {
  const cli = castlog();
  await cli.play("new Friday --rules d100", ...MIRA);
  return cli;
}

async function withHost(cli, use) {
  const host = new Host(await ok(sqliteStore(join(cli.data, "castlog.db"))), realWorld);
  return use(host, openLobby(host)).finally(() => host.close());
}

test("kill -9 of a server, and of CLI writers on its file, loses and doubles nothing", {
  timeout: 3_600_000,
}, async () => {
  const cli = await friday();
  const port = await freePort();
  let server = await cli.serve(port);
  const writers = load([server.link, server.link]);
  const rounds = LONG ? 200 : 6;
  for (let round = 0; round < rounds; round++) {
    await writers.goesOn(2);
    const ids = [0, 1].map((i) => `cli ${round}/${i}`);
    const runs = ids.map((id) =>
      cli.run(["pass", "1r", "--id", id], { timeout: 40 + below(200), killSignal: "SIGKILL" }),
    );
    await sleep(below(150));
    await server.kill();
    for (const [i, { status, out }] of (await Promise.all(runs)).entries()) {
      expect([0, "SIGKILL"]).toContain(status);
      // One that was killed before it answered is tried again, as its user would.
      if (!out) await cli.say(["pass", "1r", "--id", ids[i]]);
      writers.acknowledged.push(ids[i]);
    }
    server = await cli.serve(port);
  }
  console.info(`${rounds} rounds, ${await writers.check(cli)} commits`);
});

test("when a backup is put back under running clients, they all follow, and all that it held stays", {
  timeout: 3_600_000,
}, async () => {
  const cli = await friday();
  const port = await freePort();
  let server = await cli.serve(port);
  const { link } = await cli.json("invite --gm");
  const writers = load([link, link]);
  const rounds = LONG ? 40 : 2;
  for (let round = 0; round < rounds; round++) {
    await writers.goesOn(4);
    const backedUp = writers.acknowledged.length;
    await cli.say(`backup ${round}.bak`);
    await writers.goesOn(1 + below(8));
    await server.kill();
    for (const name of readdirSync(cli.data)) if (name.startsWith("castlog.db")) rmSync(join(cli.data, name));
    await cli.say(`restore ${round}.bak`);
    writers.acknowledged.length = backedUp;
    server = await cli.serve(port);
  }
  await writers.goesOn(4);
  console.info(`${rounds} restores, ${await writers.check(cli)} commits`);
});

async function restricted(cli, wrapper, ...words) {
  const started = cli.start([...words, "--json"], [...wrapper, process.execPath, BIN]);
  const [out, [status]] = await Promise.all([started.child.stdout.toArray(), started.exited]);
  return { status, ...JSON.parse(out.join("")) };
}

test("a disk with no room gives a clear error, stores nothing, and needs no repair", async () => {
  const cli = await friday();
  const before = await cli.json("state");
  // A limit on the size of any file stands in for a full disk, which only root could arrange.
  const full = ["sh", "-c", 'ulimit -f 80; exec "$@"', "sh"];
  expect(await restricted(cli, full, "copy", "Mira", "--count", "100")).toMatchObject({
    status: 3,
    error: { code: "store-failed", message: expect.stringMatching(/disk.*full/) },
  });
  expect(await cli.json("state")).toEqual(before);
  await cli.play("copy Mira --count 100", "verify");
});

test("a read-only folder gives a clear error", async () => {
  const cli = await friday();
  // Root writes anywhere, unless it gives that power up.
  const plain = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : [];
  for (const file of readdirSync(cli.data)) chmodSync(join(cli.data, file), 0o444);
  chmodSync(cli.data, 0o555);
  const outcome = await restricted(cli, plain, "damage", "Mira", "1").finally(() => chmodSync(cli.data, 0o755));
  expect(outcome).toMatchObject({ status: 3, error: { message: expect.stringContaining("cannot be written") } });
});

test("damage anywhere in the database gives an error or the right table, never a wrong one", {
  timeout: 1_200_000,
}, async () => {
  const cli = await friday();
  await withHost(cli, async (_, lobby) => {
    for (let i = 0; i < 300; i++)
      await ok(
        lobby.table().send({
          id: `${i}`,
          command: i % 2 ? { type: "rest", hours: 8 } : { type: "cast", caster: "Mira", effect: "Silence", free: true },
          dice: i % 2 ? [] : [{ die: "roll", value: "20" }],
        }),
      );
  });
  const right = await cli.json("state");
  const file = join(cli.data, "castlog.db");
  const whole = readFileSync(file);
  const seen = { right: 0, error: 0, wrong: [] };
  for (let round = 0; round < (LONG ? 600 : 30); round++) {
    const damaged = Buffer.from(whole);
    const start = below(whole.length);
    if (round % 3 === 0) damaged.fill(0, start - (start % 4096), start - (start % 4096) + 4096);
    else for (let i = 0; i < 6; i++) damaged[below(whole.length)] ^= 1 + below(255);
    writeFileSync(file, round % 10 === 9 ? damaged.subarray(0, start + 1) : damaged);
    const { status, out } = await cli.run("state --json");
    if (status === 3) seen.error++;
    else if (JSON.stringify(JSON.parse(out)) === JSON.stringify(right)) seen.right++;
    else seen.wrong.push([round, out.slice(0, 200)]);
  }
  console.info(seen);
  expect(seen.wrong).toEqual([]);
  expect(Math.min(seen.right, seen.error)).toBeGreaterThan(0);
});

test("many tables and connections keep the server's memory flat", { timeout: 3_600_000 }, async () => {
  const [tables, seconds] = LONG ? [1000, 600] : [20, 4];
  const cli = castlog();
  const tokens = await withHost(cli, (_, lobby) =>
    Promise.all(
      Array.from({ length: tables }, async (_, i) => {
        const table = lobby.table(
          (await ok(lobby.create({ name: `Table ${i}`, rules: i % 2 ? "2d6" : "d100", demo: true }))).id,
        );
        return [(await ok(table.invite({ role: "gm" }))).token, (await ok(table.invite({ role: "spectator" }))).token];
      }),
    ),
  );
  const server = await cli.serve();
  const megabytes = () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.child.pid)])) / 1024;
  const rooms = [];
  for (const [gm, screen] of tokens) {
    const seats = [gm, screen, screen, screen, screen].map(
      (token) => connect(printLink({ url: server.url, token })).right,
    );
    const room = { seats, tables: seats.map((lobby) => lobby.table()), frames: 0, sent: 0 };
    for (const table of room.tables)
      table.follow(({ type }) => (type === "update" || type === "table") && room.frames++);
    if (rooms.push(room) % 20 === 0) await until(() => room.frames === 5);
  }
  const samples = [];
  for (let second = 0; second < seconds; second++) {
    const tick = sleep(1000);
    await Promise.all(
      rooms.map(
        async (room) =>
          (room.sent +=
            (await ok(room.tables[0].send({ command: { type: "rest", hours: 1 + (second % 8) } }))).status === "done"
              ? 1
              : 0),
      ),
    );
    samples.push(megabytes());
    await tick;
  }
  await until(() => rooms.every(({ frames, sent }) => frames === 5 * (sent + 1)));
  const [earlier, later] = [samples.slice(seconds / 4, seconds / 2), samples.slice((3 * seconds) / 4)].map((some) =>
    Math.max(...some),
  );
  console.info(
    `${tables} tables, ${5 * tables} connections, ${seconds} rulings each: at most ${earlier.toFixed()} MB in the second quarter, ${later.toFixed()} MB in the last`,
  );
  expect(later).toBeLessThan(earlier * 1.15 + 20);
  await Promise.all(rooms.flatMap(({ seats }) => seats.map((lobby) => lobby.close())));
});
