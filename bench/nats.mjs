import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { folder } from "../test/support/program.mjs";

export async function startNats() {
  const child = spawn(process.env.NATS_SERVER, ["-js", "-a", "127.0.0.1", "-p", "-1", "-sd", folder()], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const stop = () => child.kill("SIGKILL");
  process.on("exit", stop);
  for await (const line of createInterface({ input: child.stderr })) {
    const [, address] = /client connections on (\S+)/.exec(line) ?? [];
    if (address) {
      child.stderr.resume();
      return { url: `nats://${address}`, stop };
    }
  }
  throw new Error("nats-server did not start.");
}
