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
  window.newLobby = async () => openLobby(new Host(await ok(indexedDbStore("castlog")), world));
}

/** Gives the new table's id. */
async function importing([name, text]) {
  const lobby = await newLobby();
  async function* lines() {
    yield* text.trimEnd().split("\n");
  }
  const { id } = await ok(text ? lobby.import(lines(), name) : lobby.create({ name, rules: "d100", demo: true }));
  await lobby.close();
  return id;
}

async function opening(name) {
  const start = performance.now();
  const lobby = await newLobby();
  await ok(lobby.table(name).view({}));
  const milliseconds = performance.now() - start;
  await lobby.close();
  return { milliseconds };
}

async function ruling(name) {
  const lobby = await newLobby();
  const table = lobby.table(name);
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
  const ids = { new: await page.evaluate(importing, ["new"]) };
  for (const rulings of [500, 50_000]) {
    const cli = castlog({}, await campaign(rulings));
    await cli.say("export --out all.jsonl");
    ids[rulings] = await page.evaluate(importing, [`${rulings}`, readFileSync(join(cli.data, "all.jsonl"), "utf8")]);
  }
  const each = (label, work, names) =>
    Object.fromEntries(names.map((name) => [`${label} ${name}`, () => page.evaluate(work, name)]));
  const app = await context.newPage();
  const toScreen = (name) => async () => {
    await app.goto(`${site.url}castlog.html?table=${ids[name]}`, { waitUntil: "commit" });
    const shown = await app.waitForFunction(() => document.querySelector(".log li") && performance.now());
    return { milliseconds: await shown.jsonValue() };
  };
  const screens = await interleaved(9, {
    "the page with new": toScreen("new"),
    "the page with 50000": toScreen(50_000),
  });
  await app.close();
  const figures = {
    ...screens,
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
      atMost("opening the page, 50,000 / new", screens["the page with 50000"] / screens["the page with new"], 2),
      atMost("opening in the store alone, 50,000 / new", figures["opening 50000"] / figures["opening new"], 2),
    ],
  };
}
