// Whole processes: the command line, the page's weight, and memory.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BIN, castlog, folder, ROOT } from "../../test/support/program.mjs";
import { ok } from "../castlog.mjs";
import { start } from "../contenders.mjs";
import { atMost, interleaved, timed } from "../timing.mjs";
import { campaign, copyTable, hostIn } from "../workload.mjs";

function node(data, ...args) {
  const { status, stderr } = spawnSync(process.execPath, args, {
    ...castlog({}, data).options,
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${args.join(" ")}: ${stderr}`);
  return stderr;
}

export async function commandLine() {
  const [long, fresh] = [await campaign(100_000), await campaign(0)];
  const cast = (data) => async () => {
    node(data, BIN, "adjust", "Mira", "--hp", "20", "--mp", "12", "--heroic-wounds", "0");
    return { milliseconds: (await timed(() => node(data, BIN, "cast", "Mira", "Cinder", "--on", "Bog"))).milliseconds };
  };
  const ms = await interleaved(40, {
    "cast at 100,000": cast(long),
    "cast at a new table": cast(fresh),
    "node -e 0": () => void node(fresh, "-e", "0"),
  });
  return {
    unit: "ms",
    figures: ms,
    ratios: [
      atMost("cast / node -e 0", ms["cast at 100,000"] / ms["node -e 0"], 4),
      atMost("at 100,000 / new table", ms["cast at 100,000"] / ms["cast at a new table"], 1.3),
    ],
  };
}

export function pageWeight() {
  const web = (name) => readFileSync(join(ROOT, "dist/web", name), "utf8");
  const scripts = [...web("index.html").matchAll(/"\.\/([^"]+\.js)"/g)].map(([, name]) => gzipSync(web(name)).length);
  const kilobytes = scripts.reduce((a, b) => a + b) / 1000;
  return { unit: "kB gzipped", figures: { "the player's page": kilobytes }, ratios: [atMost("kB", kilobytes, 70)] };
}

export async function memory() {
  const sources = [await hostIn(await campaign(500)), await hostIn(await campaign(500, { rules: "2d6" }))];
  const data = folder();
  const target = await hostIn(data);
  for (let i = 0; i < 1000; i++) {
    const [listing] = await ok(sources[i % 2].records.tables());
    await copyTable(sources[i % 2], target, listing, { ...listing, id: target.newId(), name: `Table${i}x` });
    target.sweep(0);
  }
  await Promise.all([...sources, target].map((host) => host.close()));
  const server = await start("castlog", data);
  const seats = [];
  for (let i = 0; i < 1000; i++) seats.push(await server.join(`Table${i}x`));
  for (const seat of seats) await seat.send({ order: { command: { type: "pass", time: "1m" } } });
  const figures = { "a server with 1,000 evenings open": (await server.usage()).peakMegabytes };
  await Promise.all(seats.map((seat) => seat.close()));
  server.stop();

  const long = await campaign(1_000_000);
  const report = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS/1024))';
  const notes = [];
  for (const words of [["export", "--out", "all.jsonl"], ["verify"], ["verify", "all.jsonl"]]) {
    const { milliseconds, result } = await timed(() => node(long, "--import", report, BIN, ...words));
    figures[`${words.join(" ")}, 1,000,000`] = Number(result);
    notes.push(`${words.join(" ")} ${Math.round(milliseconds / 1000)} s`);
  }
  return {
    unit: "MB at the peak",
    figures,
    note: notes.join(", "),
    ratios: Object.entries(figures).map(([what, megabytes]) => atMost(`MB, ${what}`, megabytes, 300)),
  };
}
