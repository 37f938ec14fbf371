// The store of the app that runs wholly in a browser, in a young campaign and an old one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/tools.mjs";
import { servePackages } from "../../test/support/in-browser.mjs";
import { castlog, folder } from "../../test/support/program.mjs";
import { atMost, interleaved } from "../timing.mjs";
import { campaign } from "../workload.mjs";

/** Runs in the page. */
function setUp() {
  const random = () => crypto.randomUUID().replaceAll("-", "");
  const world = { now: Date.now, random, sleep: (ms) => new Promise((wake) => setTimeout(wake, ms)) };
  const { Host, indexedDbStore, openLobby } = castlog;
  window.ok = async (task) => {
    const { left, right } = await task();
    if (left) throw new Error(left.message);
    return right;
  };
  window.lobbyOf = async (name) => openLobby(new Host(await ok(indexedDbStore(name)), world));
}

async function importing([name, text]) {
  const lobby = await lobbyOf(name);
  if (text)
    await ok(
      lobby.import(
        (async function* () {
          yield* text.trimEnd().split("\n");
        })(),
      ),
    );
  else await ok(lobby.create({ name, rules: "d100", demo: true }));
  await lobby.close();
}

async function opening(name) {
  const start = performance.now();
  const lobby = await lobbyOf(name);
  await ok(lobby.table().view({}));
  const milliseconds = performance.now() - start;
  await lobby.close();
  return { milliseconds };
}

async function ruling(name) {
  const lobby = await lobbyOf(name);
  const table = lobby.table();
  await ok(table.view({}));
  const start = performance.now();
  for (let i = 0; i < 20; i++)
    await ok(
      table.send({ id: crypto.randomUUID(), command: { type: "damage", hits: [{ caster: "Hale", amount: 1 }] } }),
    );
  const milliseconds = (performance.now() - start) / 20;
  await lobby.close();
  return { milliseconds };
}

export async function inBrowser() {
  const site = await servePackages();
  // With a profile of its own, the browser keeps IndexedDB on disk and not in memory.
  const context = await chromium.launchPersistentContext(folder(), {
    executablePath: process.env.CHROMIUM || (await findChromium()),
  });
  const page = await context.newPage();
  await page.goto(site.url);
  await page.evaluate(setUp);
  await page.evaluate(importing, ["new"]);
  for (const rulings of [500, 50_000]) {
    const cli = castlog({}, await campaign(rulings));
    await cli.say("export --out all.jsonl");
    await page.evaluate(importing, [`${rulings}`, readFileSync(join(cli.data, "all.jsonl"), "utf8")]);
  }
  const each = (label, work, names) =>
    Object.fromEntries(names.map((name) => [`${label} ${name}`, () => page.evaluate(work, name)]));
  const figures = {
    ...(await interleaved(15, each("opening", opening, ["new", "50000"]))),
    ...(await interleaved(15, each("a ruling at", ruling, ["500", "50000"]))),
  };
  await context.close();
  site.stop();
  return {
    unit: "ms",
    figures,
    ratios: [
      atMost("a ruling, at 50,000 / at 500", figures["a ruling at 50000"] / figures["a ruling at 500"], 1.3),
      atMost("opening, 50,000 / new", figures["opening 50000"] / figures["opening new"], 2),
    ],
  };
}
