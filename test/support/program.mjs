// The built program, run as a user runs it.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/castlog.cjs");

const endings = [];
process.on("exit", cleanUp);

/** Ends what was started here, and removes the folders made here. */
export function cleanUp() {
  for (const end of endings.splice(0).reverse()) end();
}

export function folder() {
  const made = mkdtempSync(join(tmpdir(), "castlog-test-"));
  endings.push(() => rmSync(made, { recursive: true, force: true }));
  return made;
}

const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(CASTLOG_|NATS_|NODE_EXTRA_CA|FORCE_COLOR|NO_COLOR)/.test(name)),
);
const wordsOf = (line) =>
  Array.isArray(line) ? line : (line.match(/(?:[^\s"]|"[^"]*")+/g) ?? []).map((word) => word.replaceAll('"', ""));

/** A castlog with a data folder of its own, which is also its working folder. */
export function castlog(variables = {}, data = folder()) {
  const options = { cwd: data, env: { ...inherited, CASTLOG_DATA: data, ...variables }, maxBuffer: 2 ** 30 };
  const run = (line, more = {}) =>
    new Promise((done) =>
      execFile(process.execPath, [BIN, ...wordsOf(line)], { ...options, ...more }, (error, out, err) =>
        done({ status: error ? (error.code ?? error.signal) : 0, out, err }),
      ),
    );
  const say = async (line) => {
    const { status, out, err } = await run(line);
    if (status !== 0) throw new Error(`castlog ${line}: exit ${status}: ${out}${err}`);
    return out;
  };
  const start = (line, program = [process.execPath, BIN]) => {
    const child = spawn(program[0], [...program.slice(1), ...wordsOf(line)], {
      ...options,
      stdio: ["pipe", "pipe", "inherit"],
    });
    endings.push(() => child.kill("SIGKILL"));
    const exited = once(child, "exit");
    return {
      child,
      exited,
      lines: createInterface({ input: child.stdout }),
      kill(signal = "SIGKILL") {
        child.kill(signal);
        return exited;
      },
    };
  };
  return {
    data,
    options,
    run,
    say,
    start,
    json: async (line) => JSON.parse(await say([...wordsOf(line), "--json"])),
    async play(...lines) {
      for (const line of lines) await say(line);
    },
    async serve(port = 0, more = "") {
      const started = start(`serve --json --port ${port} ${more}`);
      const [line] = await once(started.lines, "line");
      const listening = JSON.parse(line);
      if (listening.error) throw new Error(listening.error.message);
      return { ...started, ...listening };
    },
  };
}
