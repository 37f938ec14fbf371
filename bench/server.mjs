// One contender's server, in a process of its own, on loopback.
import { once } from "node:events";
import { fdatasyncSync, openSync, readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { game } from "./game.mjs";

const require = createRequire(import.meta.url);
const [kind, data] = process.argv.slice(2);

async function boardgame(db) {
  const { Server } = require("boardgame.io/server");
  const server = Server({ games: [game], db, origins: false });
  const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
  return { server, port: appServer.address().port };
}

const SERVERS = {
  async castlog() {
    const [{ serve }, { ok }, { hostIn }] = await Promise.all([
      import("../dist/lib/server.js"),
      import("./castlog.mjs"),
      import("./workload.mjs"),
    ]);
    // As `castlog serve` does.
    setFlagsFromString("--heap-growing-percent=50");
    const host = await hostIn(data);
    // The only change from the defaults: one key plays every table here, far faster than any seat may.
    const { port } = await ok(serve(host, { limits: { callsPerSecond: 1e6, connectionsPerSeat: 2000 } }));
    return { port, token: await ok(host.mintKey()) };
  },

  async "boardgame.io"() {
    const { port, server } = await boardgame();
    const { createMatch } = require("boardgame.io/internal");
    const changes = data.endsWith(".json") ? JSON.parse(readFileSync(data, "utf8")) : [];
    const { initialState, metadata } = createMatch({ game, numPlayers: 8 });
    server.db.createMatch("Campaign", { initialState, metadata });
    const log = changes.map((change, _stateID) => ({
      action: { type: "MAKE_MOVE", payload: { type: "act", args: [change], playerID: "0" } },
      _stateID,
      turn: 1,
      phase: null,
    }));
    server.db.setState(
      "Campaign",
      { ...initialState, G: changes.reduce((all, change) => Object.assign(all, change), {}), _stateID: log.length },
      log,
    );
    return { port };
  },

  async "boardgame.io on files"() {
    const db = new (require("boardgame.io/server").FlatFile)({ dir: data });
    // Its store would otherwise write only once a second.
    db.connect = () => db.games.init({ dir: data, writeQueue: false });
    return { port: (await boardgame(db)).port };
  },

  /** The floor for anything that stores before it tells: append, sync, send. Messages of one tick share a sync. */
  async "ws + fdatasync"() {
    const { WebSocketServer } = require("ws");
    const file = openSync(join(data, "log"), "a");
    const rooms = new Map();
    let waiting = [];
    const flush = () => {
      writeSync(file, waiting.map(({ text }) => `${text}\n`).join(""));
      fdatasyncSync(file);
      for (const { text, room } of waiting) for (const socket of room) socket.send(text);
      waiting = [];
    };
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (socket, { url }) => {
      const room = rooms.get(url) ?? new Set();
      rooms.set(url, room.add(socket));
      socket.on("message", (text) => waiting.push({ text: String(text), room }) === 1 && setImmediate(flush));
    });
    await once(server, "listening");
    return { port: server.address().port };
  },

  /** The same job as castlog's: load, decide by our rules, append to SQLite, and answer. It is handed a revision's result. */
  async Emmett() {
    const [{ decide, EMPTY, fold, must, RULESETS }, { changeBetween }] = await Promise.all([
      import("./castlog.mjs"),
      import("./workload.mjs"),
    ]);
    const store = require("@event-driven-io/emmett-sqlite").getSQLiteEventStore({ fileName: join(data, "emmett.db") });
    const handle = require("@event-driven-io/emmett").CommandHandler({
      initialState: () => ({ state: EMPTY }),
      evolve: (table, { type, data }) =>
        type === "Set" ? { ...table, ...data } : { ...table, state: fold(table.state, data.events, data) },
    });
    const carryOut = async (stream, { ruling, ...set }) => {
      let before;
      const { newState } = await handle(store, stream, ({ rules, state }) => {
        before = state;
        if (!ruling) return { type: "Set", data: set };
        const ruleset = RULESETS.find(({ description }) => description.id === rules);
        return {
          type: "Ruled",
          data: { ruling: ruling.number, events: must(decide(ruleset, state, ruling.command, ruling)) },
        };
      });
      return JSON.stringify(changeBetween(before, newState.state));
    };
    // SQLite has one writer at a time, so commands are handled one after another.
    let queue = Promise.resolve();
    const server = new (require("ws").WebSocketServer)({ host: "127.0.0.1", port: 0 });
    server.on("connection", (socket, { url }) =>
      socket.on("message", (text) => {
        queue = queue.then(async () => socket.send(await carryOut(url.slice(1), JSON.parse(text))));
      }),
    );
    await once(server, "listening");
    return { port: server.address().port };
  },

  async Colyseus() {
    const { Room, Server } = require("@colyseus/core");
    const { WebSocketTransport } = require("@colyseus/ws-transport");
    const { MapSchema, schema } = require("@colyseus/schema");
    const Pools = schema({ count: "uint32", hp: { map: "uint16" }, mp: { map: "uint16" } });
    class Table extends Room {
      onCreate() {
        this.setState(Object.assign(new Pools(), { count: 0, hp: new MapSchema(), mp: new MapSchema() }));
        this.setPatchRate(null);
        this.onMessage("act", (_, change) => {
          this.state.count++;
          for (const [name, [hp, mp]] of Object.entries(change)) {
            this.state.hp.set(name, hp);
            this.state.mp.set(name, mp);
          }
          this.broadcastPatch();
        });
      }
    }
    const transport = new WebSocketTransport();
    const server = new Server({ transport, greet: false });
    server.define("table", Table).filterBy(["table"]);
    await server.listen(0, "127.0.0.1");
    return { port: transport.server.address().port };
  },
};

process.send(await SERVERS[kind]());
process.on("message", () =>
  process.send({ cpu: process.cpuUsage(), peakMegabytes: process.resourceUsage().maxRSS / 1024 }),
);
process.on("disconnect", () => process.exit());
