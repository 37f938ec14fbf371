// Work on a long log.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { folder } from "../../test/support/program.mjs";
import { EMPTY, evolve, fold, Host, must, ok, openLobby, Replay, realWorld, storyOf } from "../castlog.mjs";
import { start } from "../contenders.mjs";
import { atLeast, atMost, interleaved, timed } from "../timing.mjs";
import { campaign, changeBetween, demoTable, hostIn, poolsOf } from "../workload.mjs";

const require = createRequire(import.meta.url);
const RULINGS = 100_000;

async function longCampaign(rules) {
  const data = await campaign(RULINGS, { rules });
  const host = await hostIn(data);
  const table = openLobby(host).table();
  const replay = new Replay(EMPTY);
  for await (const page of (await ok(storyOf(table))).pages) replay.add(must(page));
  let state = EMPTY;
  const changes = replay.entries.map((entry) => {
    const before = state;
    state = fold(state, entry.events, entry);
    return changeBetween(before, state);
  });
  return { data, host, table, replay, changes, pools: poolsOf(state) };
}

export async function joining() {
  const { data, host, changes, pools } = await longCampaign("2d6");
  await demoTable(openLobby(host), "Empty", "2d6");
  await host.close();
  const file = join(folder(), "changes.json");
  writeFileSync(file, JSON.stringify(changes));
  const [ours, theirs] = [await start("castlog", data), await start("boardgame.io", file)];
  const joins = (server, table) => async () => {
    const { milliseconds, result } = await timed(() => server.join(table));
    const state = table === "Campaign" && result.state();
    await result.close();
    // Clearing up after a long log would otherwise be charged to whoever comes next.
    await sleep(300);
    return { milliseconds, state };
  };
  const ms = await interleaved(
    15,
    {
      castlog: joins(ours, "Campaign"),
      "castlog, new table": joins(ours, "Empty"),
      "boardgame.io": joins(theirs, "Campaign"),
    },
    pools,
  );
  for (const server of [ours, theirs]) server.stop();
  return {
    unit: "ms",
    figures: ms,
    ratios: [
      atLeast("boardgame.io / castlog", ms["boardgame.io"] / ms.castlog, 10),
      atMost("long / new table", ms.castlog / ms["castlog, new table"], 2),
    ],
  };
}

export async function replaying() {
  const { host, replay, pools } = await longCampaign("d100");
  const [{ id }] = await ok(host.records.tables());
  const emmett = require("@event-driven-io/emmett-sqlite").getSQLiteEventStore({
    fileName: join(folder(), "emmett.db"),
  });
  const events = replay.entries.flatMap((entry) => entry.events.map((data) => ({ type: data.type, data })));
  for (let i = 0; i < events.length; i += 2000) await emmett.appendToStream("table-1", events.slice(i, i + 2000));
  replay.entries.length = 0;
  events.length = 0;
  const nothing = () => async () => ({ _tag: "Right", right: undefined });
  const bare = { ...host.store, loadSnapshot: nothing, saveSnapshot: nothing, indexCommands: nothing };
  const contenders = {
    castlog: async () => ({ state: poolsOf((await ok(openLobby(new Host(bare, realWorld)).table().view({}))).state) }),
    Emmett: async () => ({
      state: poolsOf(
        (
          await emmett.aggregateStream("table-1", {
            initialState: () => EMPTY,
            evolve: (state, { data }) => evolve(state, data, { ruling: 0 }),
          })
        ).state,
      ),
    }),
    async "read and JSON.parse"() {
      for (let [after, page] = [0, [0]]; page.length; after += page.length) {
        page = await ok(host.store.read(id, after, 1024));
        for (const { text } of page) JSON.parse(text);
      }
    },
  };
  const ms = await interleaved(3, contenders, pools);
  await host.close();
  return {
    unit: "ms",
    figures: ms,
    ratios: [
      atLeast("Emmett / castlog", ms.Emmett / ms.castlog, 2),
      atMost("castlog / read and parse", ms.castlog / ms["read and JSON.parse"], 2.5),
    ],
  };
}

export async function seeking() {
  const { host, replay, changes } = await longCampaign("d100");
  await host.close();
  const { default: undoable, ActionCreators } = require("redux-undo");
  const states = [{}];
  for (const change of changes) states.push({ ...states.at(-1), ...change });
  const store = require("redux").legacy_createStore(
    undoable((state = {}) => state),
    { past: states.slice(0, -1), present: states.at(-1), future: [] },
  );
  const moment = (round) => (round * 48_271 + 7) % changes.length;
  const seek = (find, pools) => (round) => {
    const begin = performance.now();
    const found = find(moment(round));
    return { milliseconds: performance.now() - begin, state: pools(found), expected: states[moment(round)] };
  };
  const jump = (to) => store.dispatch(ActionCreators.jump(to - store.getState().past.length));
  const ms = await interleaved(300, {
    castlog: seek((to) => replay.at(to), poolsOf),
    "redux-undo": seek(jump, () => store.getState().present),
  });
  return { unit: "ms", figures: ms, ratios: [atLeast("redux-undo / castlog", ms["redux-undo"] / ms.castlog, 2)] };
}

export async function amending() {
  const { host, table, replay, changes } = await longCampaign("d100");
  const at = replay.entries.findLastIndex(
    ({ events }, i) => i < replay.entries.length - 1000 && events[0].type === "DamageTaken",
  );
  const { ruling, events } = replay.entries[at];
  const back = changes.length - at;
  const rewound = poolsOf(replay.at(at));
  const Y = require("yjs");
  const doc = new Y.Doc();
  const [pools, log] = [doc.getMap("pools"), doc.getArray("log")];
  const undo = new Y.UndoManager([pools, log], { captureTimeout: 0 });
  const play = (change) =>
    doc.transact(() => {
      // After an undo, `push` walks the whole list.
      log.insert(log.length, [change]);
      for (const [name, pool] of Object.entries(change)) pools.set(name, pool);
    });
  changes.forEach(play);
  const pass = replay.entries.findLast(({ events: [{ type }] }, i) => i <= at && type === "TimePassed").ruling;
  const opened = host.open((await ok(host.records.tables()))[0]);
  const amend = async (change) => {
    const { milliseconds } = await timed(() =>
      ok(table.send({ command: { type: "amend", ...change }, confirm: true })),
    );
    // Snapshots are written after the receipt, and would otherwise be charged to whoever comes next.
    await opened.settled();
    return { milliseconds };
  };
  const ms = await interleaved(41, {
    // A later rest or healing wipes a hit's difference out, and judging stops there. The clock's difference never goes.
    "castlog, a hit": (round) => amend({ ruling, amount: events[0].amount + (round % 2 ? 0 : 5) }),
    "castlog, the clock": (round) => amend({ ruling: pass, time: round % 2 ? "1m" : "2m" }),
    Yjs() {
      const begin = performance.now();
      for (let i = 0; i < back; i++) undo.undo();
      const result = { milliseconds: performance.now() - begin, state: pools.toJSON(), expected: rewound };
      changes.slice(at).forEach(play);
      return result;
    },
  });
  await host.close();
  const ratios = ["a hit", "the clock"].map((what) =>
    atLeast(`Yjs's rewind / castlog, ${what}`, ms.Yjs / ms[`castlog, ${what}`], 2),
  );
  return { unit: "ms", figures: ms, note: `${back} rulings back`, ratios };
}
