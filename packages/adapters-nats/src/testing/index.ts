// Real nats-server processes on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { findNatsServer, freePort } from "../../../../scripts/tools.mjs";
import { openLink } from "../link.ts";
import { read } from "../log.ts";

export { connect, jetstreamManager };

const program = process.env.NATS_SERVER || (await findNatsServer());
const running = new Set<ReturnType<typeof spawn>>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

export { freePort };

export async function startNats({
  config = "",
  jetstream = "",
  name = "solo",
  host = "127.0.0.1",
  folder = mkdtempSync(join(tmpdir(), "castlog-nats-")),
}: {
  folder?: string;
  host?: string;
  config?: string;
  jetstream?: string | false;
  name?: string;
} = {}) {
  const port = await freePort();
  const store = jetstream === false ? "" : `jetstream { store_dir: ${JSON.stringify(folder)}\n${jetstream} }`;
  writeFileSync(join(folder, "conf"), `server_name: ${name}\nlisten: ${host}:${port}\n${store}\n${config}`);
  let child: ReturnType<typeof spawn>;
  const server = {
    name,
    folder,
    url: `nats://${host}:${port}`,
    async start() {
      child = spawn(program, ["-c", join(folder, "conf")], { stdio: ["ignore", "ignore", "pipe"] });
      running.add(child);
      let said = "";
      await new Promise((ready, failed) => {
        child.on("exit", () => failed(new Error(`nats-server ended: ${said}`)));
        child.stderr.on("data", (data) => {
          said = (said + data).slice(-2000);
          if (said.includes("Server is ready")) ready(undefined);
        });
      });
    },
    signal: (signal) => child.kill(signal),
    async kill() {
      if (running.delete(child) && child.kill("SIGKILL")) await once(child, "exit");
    },
    async stop() {
      await server.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}

export async function startCluster() {
  const ports = [await freePort(), await freePort(), await freePort()];
  const routes = ports.map((port) => `"nats://127.0.0.1:${port}"`).join(", ");
  const nodes = await Promise.all(
    ports.map((port, i) =>
      startNats({ name: `n${i}`, config: `cluster { name: c, listen: 127.0.0.1:${port}, routes: [${routes}] }` }),
    ),
  );
  const url = nodes.map((node) => node.url).join(",");
  const nc = await connect({ servers: url.split(","), maxReconnectAttempts: -1, reconnectTimeWait: 100 });
  const jsm = await jetstreamManager(nc, { checkAPI: false, timeout: 1000 });
  const eventually = async (ask) => {
    for (const end = Date.now() + 90_000; Date.now() < end; await new Promise((wake) => setTimeout(wake, 200))) {
      const answer = await ask().catch(() => undefined);
      if (answer) return answer;
    }
    throw new Error(`the cluster did not settle: ${ask}`);
  };
  await eventually(() => jsm.streams.add({ name: "READY", num_replicas: 3 }));
  const named = (name) => nodes.find((node) => node.name === name);
  return {
    url,
    nodes,
    /** The stream's leader, once all its replicas are up to date. */
    leader: () =>
      eventually(async () => {
        const { leader, replicas } = (await jsm.streams.info("CASTLOG")).cluster;
        return replicas.every(({ current }) => current) && named(leader);
      }),
    /** Reads a table as the store does, and kills the node of that read's consumer as soon as it is made. */
    async readKillingConsumer(table, limit) {
      const { right: link } = await openLink(url, { patienceMilliseconds: 60_000 })();
      const { add } = link.jsm.consumers;
      let killed: (typeof nodes)[number] | undefined;
      link.jsm.consumers.add = async (...args) => {
        const info = await add.apply(link.jsm.consumers, args);
        killed ??= named(info.cluster.leader);
        await killed.kill();
        return info;
      };
      const commits = await link.patiently(() => read(link, table, 0, limit))();
      await link.nc.close();
      return { killed, commits };
    },
    async stop() {
      await nc.close();
      await Promise.all(nodes.map((node) => node.stop()));
    },
  };
}
