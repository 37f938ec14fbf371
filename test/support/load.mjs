// Clients that keep ruling through whatever happens to their servers, and the check that nothing was lost or doubled.
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "@castlog/client";
import { ok, until } from "@castlog/host/testing";
import { applyFrame } from "@castlog/protocol";
import { expect } from "vitest";

export const LONG = process.env.CASTLOG_ENDURANCE === "long";

const COMMANDS = [
  { type: "cast", caster: "Mira", effect: "Bolt" },
  { type: "rest", hours: 8 },
  { type: "heal", caster: "Mira", amount: 20, kind: "natural" },
  { type: "undo" },
  { type: "fight" },
  { type: "next" },
];

export function load(links, commands = COMMANDS) {
  const acknowledged = [];
  let running = true;
  const clients = links.map((link, i) => {
    const lobby = connect(link, { timing: { heartbeat: 4000, backoff: 200 } }).right;
    const client = { lobby, table: lobby.table(), view: undefined, count: 0, closed: undefined };
    client.table.follow((frame) => {
      client.view = applyFrame(client.view, frame);
      client.closed ??= frame.error;
    });
    client.done = (async () => {
      for (let n = 0; running && !client.closed; n++) {
        const id = `client ${i}/${n}`;
        const { right } = await client.table.send({
          id,
          command: commands[(n + i) % commands.length],
          confirm: true,
        })();
        if (right) acknowledged.push(id);
        if (right) client.count++;
        await sleep(5);
      }
    })();
    return client;
  });
  return {
    acknowledged,
    /** Waits until every client has had a few more rulings acknowledged. */
    async goesOn(more = 3) {
      const counts = clients.map(({ count }) => count);
      await until(() => clients.every(({ count, closed }, i) => closed || count >= counts[i] + more), 120_000);
      expect(clients.map(({ closed }) => closed).filter(Boolean)).toEqual([]);
    },
    /** `cli` reads the store afresh. */
    async check(cli) {
      running = false;
      await Promise.all(clients.map(({ done }) => done));
      const commits = (await cli.say("export"))
        .trim()
        .split("\n")
        .flatMap((line) => JSON.parse(line).commit ?? []);
      const ids = commits.flatMap(({ id }) => id ?? []);
      const stored = new Set(ids);
      expect(stored.size).toBe(ids.length);
      expect(acknowledged.filter((id) => !stored.has(id))).toEqual([]);
      expect(commits.map(({ seq }) => seq)).toEqual(commits.map((_, i) => i + 1));
      expect(await cli.json("verify")).toMatchObject({ ok: true, differing: [] });
      await until(() => clients.every(({ view }) => view.cursor === commits.length), 60_000);
      const { state } = await ok(clients[0].table.view({}));
      for (const client of clients) expect(JSON.parse(JSON.stringify(client.view.state))).toEqual(state);
      await Promise.all(clients.map(({ lobby }) => lobby.close()));
      return commits.length;
    },
  };
}
