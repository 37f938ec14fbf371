// Rulings over the network. Each server has a process of its own, and the load is this one.
import { ok, openLobby } from "../castlog.mjs";
import { start } from "../contenders.mjs";
import { atLeast, atMost, quantile, sameState, timed } from "../timing.mjs";
import { campaign, endOf, hostIn, script } from "../workload.mjs";

const ROUNDS = 6;
const slice = (steps, round) => steps.slice((round * steps.length) / ROUNDS, ((round + 1) * steps.length) / ROUNDS);

/** Brings the long campaign's casters to where a fresh demo table has them, so that the same script plays on it. */
async function refreshedCampaign({ start: pools }) {
  const data = await campaign(100_000);
  const host = await hostIn(data);
  const table = openLobby(host).table();
  const casters = Object.keys(pools);
  await ok(table.send({ command: { type: "rest", hours: 24, casters } }));
  for (const caster of casters)
    await ok(table.send({ command: { type: "heal", caster, amount: 999, kind: "natural" } }));
  const offset = (await ok(table.log({ limit: 1 }))).entries[0].ruling;
  await host.close();
  return { data, offset };
}

/** Plays on tables of their own until the server's code is compiled. A new process is slower for its first few thousand. */
async function warmUp(server, played, tables = 10) {
  for (let i = 0; i < tables; i++) {
    const gm = await server.open(`Warm${played.rules}${i}x`, played);
    for (const step of played.steps.slice(0, 600)) await gm.send(step);
    await gm.close();
  }
}

export async function latency() {
  const played = await script("d100", 1800);
  const long = await refreshedCampaign(played);
  const tables = {};
  for (const name of [
    "castlog",
    "castlog at 100,000",
    "ws + fdatasync",
    "boardgame.io on files",
    "boardgame.io",
    "Colyseus",
  ]) {
    const isLong = name === "castlog at 100,000";
    const table = {
      server: await start(isLong ? "castlog" : name, isLong ? long.data : undefined),
      times: [],
      heard: () => {},
    };
    await warmUp(table.server, played);
    table.gm = await (isLong ? table.server.join("Campaign") : table.server.open("Campaign2", played));
    const id = isLong ? "Campaign" : "Campaign2";
    // All six have the GM's view here, since players are told nothing of a hidden foe's ruling.
    table.screens = [];
    for (let seat = 1; seat <= 6; seat++)
      table.screens.push(await table.server.join(id, () => table.heard(), name.startsWith("castlog") ? 0 : seat));
    const first = table.gm.table && (await ok(table.gm.table.log({ limit: 1 }))).entries[0].ruling;
    table.shift = isLong ? long.offset - tables.castlog.first : 0;
    tables[name] = Object.assign(table, { first });
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const table of Object.values(tables))
      for (const { order, change } of slice(played.steps, round)) {
        const { command } = order;
        const step = {
          change,
          order: command.ruling ? { ...order, command: { ...command, ruling: command.ruling + table.shift } } : order,
        };
        let left = 6;
        const everywhere = new Promise((done) => {
          table.heard = () => --left || done();
        });
        const { milliseconds } = await timed(() => Promise.all([table.gm.send(step), everywhere]));
        if (round) table.times.push(milliseconds);
      }
  const figures = {};
  for (const [name, { gm, screens, server, times }] of Object.entries(tables)) {
    sameState(name, gm.state(), endOf(played));
    Object.assign(figures, { [`${name} p50`]: quantile(times, 0.5), [`${name} p99`]: quantile(times, 0.99) });
    await Promise.all([gm, ...screens].map((client) => client.close()));
    server.stop();
  }
  const ratios = ["p50", "p99"].flatMap((p) => [
    atLeast(
      `boardgame.io on files / castlog, ${p}`,
      figures[`boardgame.io on files ${p}`] / figures[`castlog ${p}`],
      3,
    ),
    atMost(
      `castlog / ws + fdatasync, ${p}`,
      figures[`castlog ${p}`] / figures[`ws + fdatasync ${p}`],
      p === "p50" ? 2 : 3,
    ),
  ]);
  return {
    unit: "ms",
    figures,
    ratios: [
      ...ratios,
      atMost("at 100,000 / new table, p50", figures["castlog at 100,000 p50"] / figures["castlog p50"], 1.2),
    ],
  };
}

const WINDOW = 4;

export async function throughput() {
  const scripts = [await script("d100", 480), await script("2d6", 480)];
  const runs = {};
  for (const name of ["castlog", "Emmett", "boardgame.io", "Colyseus", "ws + fdatasync"]) {
    const server = await start(name);
    // Emmett handles one command at a time, and would take minutes over a hundred tables.
    const count = name === "Emmett" ? 4 : 100;
    for (const played of scripts) await warmUp(server, played, Math.ceil(count / 10));
    const tables = [];
    for (let i = 0; i < count; i++)
      tables.push({ played: scripts[i % 2], gm: await server.open(`Table${i}x`, scripts[i % 2]) });
    runs[name] = { server, tables, rates: [], cpu: [] };
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const { server, tables, rates, cpu } of Object.values(runs)) {
      const [before, own] = [await server.usage(), process.cpuUsage()];
      let count = 0;
      const playing = ({ gm, played }) => {
        const steps = slice(played.steps, round).values();
        const worker = async () => {
          for (const step of steps) await gm.send(step);
        };
        count += slice(played.steps, round).length;
        return Array.from({ length: WINDOW }, worker);
      };
      const { milliseconds } = await timed(() => Promise.all(tables.flatMap(playing)));
      const { user, system } = process.cpuUsage(own);
      if (round) rates.push((1000 * count) / milliseconds);
      cpu.splice(
        0,
        2,
        ((await server.usage()).cpuMilliseconds - before.cpuMilliseconds) / milliseconds,
        (user + system) / 1000 / milliseconds,
      );
    }
  const figures = {};
  const notes = [];
  for (const [name, { server, tables, rates, cpu }] of Object.entries(runs)) {
    for (const { gm, played } of tables) sameState(name, gm.state(), endOf(played));
    figures[name] = quantile(rates, 0.5);
    notes.push(`${name} ${cpu.map((share) => `${Math.round(100 * share)}%`).join(" / ")}`);
    await Promise.all(tables.map(({ gm }) => gm.close()));
    server.stop();
  }
  return {
    unit: "a second",
    figures,
    note: `${WINDOW} in flight a table. CPU of server / load: ${notes.join(", ")}`,
    ratios: [
      atLeast("castlog / boardgame.io in memory", figures.castlog / figures["boardgame.io"], 2),
      atLeast("castlog / Emmett", figures.castlog / figures.Emmett, 2),
    ],
  };
}
