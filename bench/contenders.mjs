// Each contender's own client behind one interface: join a table, `send` a step, be told of each `change`.
import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { folder } from "../test/support/program.mjs";
import { applyFrame, connect, must, ok, printLink } from "./castlog.mjs";
import { game } from "./game.mjs";
import { demoTable, poolsOf } from "./workload.mjs";

const require = createRequire(import.meta.url);

/** For peers that acknowledge by broadcasting: each change answers the oldest unanswered step. */
function echoing(post, change, part = (step) => step.change) {
  const waiting = [];
  return {
    send: (step) => new Promise((done) => waiting.push(done) && post(part(step))),
    heard() {
      waiting.shift()?.();
      change();
    },
  };
}

function joinBoardgame({ port }, table, change, seat) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const multiplayer = SocketIO({
    server: `127.0.0.1:${port}`,
    socketOpts: { transports: ["websocket"], forceNew: true },
  });
  const client = Client({ game, multiplayer, matchID: table, playerID: String(seat), numPlayers: 8, debug: false });
  const { send, heard } = echoing((step) => client.moves.act(step), change);
  let seen;
  return new Promise((joined) => {
    client.subscribe((state) => {
      if (!state) return;
      if (seen === undefined) joined({ send, state: () => client.getState().G, close: () => client.stop() });
      else for (; seen < state._stateID; seen++) heard();
      seen ??= state._stateID;
    });
    client.start();
  });
}

async function joinSocket({ port }, table, change, part) {
  const socket = new (require("ws"))(`ws://127.0.0.1:${port}/${table}`);
  const state = {};
  const { send, heard } = echoing((step) => socket.send(JSON.stringify(step)), change, part);
  socket.on("message", (text) => heard(Object.assign(state, JSON.parse(text))));
  await once(socket, "open");
  return { send, state: () => state, close: () => socket.terminate() };
}

const JOIN = {
  castlog: ({ port, token }, name, change, seat) =>
    new Promise((joined) => {
      const lobby = must(connect(printLink({ url: `http://127.0.0.1:${port}`, token })));
      // Seat 0 is the GM's. The others get the players' view, as phones do.
      const table = lobby.table(name, seat ? "players" : undefined);
      let view;
      table.follow((frame) => {
        view = applyFrame(view, frame);
        if (frame.type === "update") change();
        if (frame.type === "table")
          joined({
            table,
            send: ({ order }) => ok(table.send(order)),
            state: () => poolsOf(view.state),
            close: () => lobby.close(),
          });
      });
    }),
  "boardgame.io": joinBoardgame,
  "boardgame.io on files": joinBoardgame,
  "ws + fdatasync": (address, table, change) => joinSocket(address, table, change),
  Emmett: (address, table, change) =>
    joinSocket(address, table, change, ({ rules, ruling, state }) => ({ rules, ruling, state })),
  async Colyseus({ port }, table, change) {
    const room = await new (require("colyseus.js").Client)(`ws://127.0.0.1:${port}`).joinOrCreate("table", { table });
    await new Promise((synced) => room.onStateChange.once(synced));
    const { send, heard } = echoing((step) => room.send("act", step), change);
    room.onStateChange(heard);
    return {
      send,
      state: () => Object.fromEntries([...room.state.hp].map(([name, hp]) => [name, [hp, room.state.mp.get(name)]])),
      close: () => room.leave(),
    };
  },
};

export async function start(kind, data = folder()) {
  const child = fork(new URL("server.mjs", import.meta.url), [kind, data], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  // A row would otherwise wait for ever for a server that has crashed.
  child.on("exit", (status) => status && process.exit(status));
  // Colyseus sends a word of its own first.
  const address = await new Promise((ready) => child.on("message", (message) => message.port && ready(message)));
  const join = (table, change = () => {}, seat = 0) => JOIN[kind](address, table, change, seat);
  return {
    join,
    /** Makes a table on which the script can be played, and joins it as its GM. */
    async open(table, { rules, start: pools, state }, change) {
      if (kind === "castlog")
        await demoTable(
          must(connect(printLink({ url: `http://127.0.0.1:${address.port}`, token: address.token }))),
          table,
          rules,
        );
      const gm = await join(table, change);
      if (kind !== "castlog") await gm.send({ change: pools, rules, state });
      return gm;
    },
    async usage() {
      child.send("usage");
      const [{ cpu, peakMegabytes }] = await once(child, "message");
      return { cpuMilliseconds: (cpu.user + cpu.system) / 1000, peakMegabytes };
    },
    stop: () => child.kill("SIGKILL"),
  };
}
