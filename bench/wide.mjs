// Every kind of call, for the GM and a player, and every kind of command, as a campaign and its cast grow.
import { natsStore } from "../dist/lib/nats.js";
import { castlog } from "../test/support/program.mjs";
import { connect, Host, must, ok, realWorld } from "./castlog.mjs";
import { startNats } from "./nats.mjs";
import { quantile, timed } from "./timing.mjs";
import { campaign, copyTable, hostIn } from "./workload.mjs";

const CASES = [
  ["SQLite", 500, 6],
  ["SQLite", 50_000, 6],
  ["SQLite", 1_000_000, 6],
  ["SQLite", 500, 500],
  ["SQLite", 50_000, 500],
  ["NATS", 500, 6],
  ["NATS", 50_000, 6],
  ["NATS", 500, 500],
];

const CAST = { type: "cast", caster: "Mira", effect: "Wisp Lantern" };

const reads = (rulings) => ({
  view: (table) => table.view({}),
  "view at": (table, i) => table.view({ at: Math.ceil((rulings * (i + 1)) / 12) }),
  log: (table) => table.log({ all: true }),
  "log, far back": (table, i) => table.log({ before: Math.ceil((rulings * (i + 1)) / 13) }),
  "log, search": (table) => table.log({ search: "backlash", limit: 5 }),
  why: (table) => table.why({ caster: "Mira", pool: "mp", limit: 5 }),
  odds: (table) => table.odds({ command: CAST }),
  cast: (table) => table.send({ command: CAST }),
});

async function median(work) {
  const times = [];
  for (let i = 0; i < 5; i++) times.push((await timed(() => work(i))).milliseconds);
  return quantile(times, 0.5);
}

async function measure(store, rulings, casters) {
  const data = await campaign(rulings, { casters });
  const nats = store === "NATS" ? await startNats() : undefined;
  if (nats) {
    const [from, to] = [await hostIn(data), new Host(await ok(natsStore(nats.url)), realWorld)];
    await copyTable(from, to, (await from.records.tables())[0]);
    await Promise.all([from.close(), to.close()]);
  }
  const cli = castlog(nats ? { CASTLOG_NATS: nats.url } : {}, data);
  await cli.say("adjust Mira --max-hp 999 --hp 999 --max-mp 999 --mp 999");
  const server = await cli.serve();
  const lobbies = [server.link, (await cli.json("invite Mira")).link].map((link) => must(connect(link)));
  const [gm, player] = lobbies.map((lobby) => lobby.table());
  for (const table of [gm, player])
    await new Promise((joined) => table.follow(({ type }) => type === "table" && joined()));
  const figures = {};
  for (const [seat, table] of Object.entries({ GM: gm, player }))
    for (const [name, call] of Object.entries(reads(rulings)))
      figures[`${seat}: ${name}`] = await median((i) => ok(call(table, i)));
  figures["GM: undo"] = await median(() => ok(gm.send({ command: { type: "undo" }, confirm: true })));
  figures["GM: insert 400 back"] = await median(() =>
    ok(
      gm.send({
        command: { type: "heal", caster: "Hale", amount: 1, kind: "magic" },
        before: rulings - 400,
        confirm: true,
      }),
    ),
  );
  await Promise.all([...lobbies.map((lobby) => lobby.close()), server.kill()]);
  for (const line of [
    "damage Mira 1",
    "undo --yes",
    "state",
    "state --at 300",
    "log --last 40",
    "why Mira hp --last 5",
  ])
    figures[`castlog ${line}`] = await median(() => cli.say(line));
  nats?.stop();
  return figures;
}

export async function wide() {
  const table = {};
  for (const [store, rulings, casters] of CASES)
    for (const [name, milliseconds] of Object.entries(await measure(store, rulings, casters)))
      table[name] = { ...table[name], [`${store} ${rulings}×${casters}`]: Number(milliseconds.toFixed(1)) };
  return { unit: "ms", table, figures: {}, ratios: [] };
}
