// Plays the coin rules on SQLite, from a client, and corrects a ruling. With a NATS address, it plays there instead.
import { connect, printLink, realWorld } from "castlog/client";
import { Host, must } from "castlog/core";
import { natsStore } from "castlog/nats";
import { serve } from "castlog/server";
import { sqliteStore } from "castlog/sqlite";
import { coin } from "./coin.js";

const nats = process.argv[2];
const store = must(await (nats ? natsStore(nats) : sqliteStore("coin.db"))());
const host = new Host(store, realWorld, [coin]);
const server = must(await serve(host)());

const lobby = must(connect(printLink({ url: server.url, token: must(await host.mintKey()()) })));
const { id } = must(await lobby.create({ name: "Tavern", rules: "coin", demo: true })());
const table = lobby.table(id);

const cast = must(
  await table.send({
    command: { type: "cast", caster: "Pip", effect: "Zap", on: ["Pip"] },
    dice: [{ die: "roll", value: "1" }],
  })(),
);
const amended = must(
  await table.send({ command: { type: "amend", ruling: cast.ruling ?? 0 }, dice: [{ die: "roll", value: "2" }] })(),
);
console.log([...cast.lines, ...amended.lines].join("\n"));

await server.close();
await host.close();
