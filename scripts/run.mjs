// `npm start`, `npm test` and the rest begin here. They need only Node: pnpm comes through npx, and installs the rest.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { findChromium, findNatsServer } from "./tools.mjs";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const { packageManager } = JSON.parse(readFileSync(`${root}/package.json`, "utf8"));
const [task, ...rest] = process.argv.slice(2);

// npm hands its own settings down as variables. During a global install they would send pnpm to the wrong place.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_config_(global|prefix|location|omit|install_links|dry_run)/i.test(name),
);
// Turborepo does not know which Node ran a task, and a result under one says nothing of another.
const env = {
  ...Object.fromEntries(inherited),
  CASTLOG_NODE: process.version,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
};

/** Set-up talks on standard error, so that standard output is the task's own. */
function pnpm(args, stdout = 2) {
  const { status } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    env,
    stdio: ["ignore", stdout, 2],
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

async function launch(script, args) {
  process.argv = [process.argv[0], script, ...args];
  await import(new URL(`../${script}`, import.meta.url));
}

if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`castlog needs Node 26 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

if (task === "prepare") {
  // pnpm runs `prepare` after every install, this script's own too.
  if (process.env.npm_config_user_agent?.startsWith("pnpm")) process.exit(0);
  // Here npm would link the installed program to a temporary clone, delete the clone, and report success.
  if (
    process.env.npm_config_global === "true" &&
    process.env.npm_config_install_links !== "true" &&
    root.includes("_cacache")
  ) {
    console.error(
      "A global install from git needs one more flag: npm install -g --install-links --allow-git=all GIT-URL",
    );
    process.exit(1);
  }
}

pnpm(["install", "--frozen-lockfile", "--config.confirm-modules-purge=false", "--ignore-scripts"]);
const checks = { test: ["lint", "typecheck", "test"], "test:slow": ["test:slow"] }[task];
if (checks || task === "endurance" || task === "bench")
  env.NATS_SERVER = process.env.NATS_SERVER = await findNatsServer();
if (checks || task === "endurance") env.CHROMIUM = await findChromium();
// Most quick tests wait for other processes, so two packages run at once. The slow ones need the machine to themselves.
const pace = [task === "test" ? "--concurrency=2" : "--concurrency=1", "--log-order=grouped", "--log-prefix=none"];
if (checks) pnpm(["exec", "turbo", "run", ...checks, ...pace], 1);
else pnpm(["exec", "turbo", "run", "bundle", "--output-logs=errors-only"]);

if (task === "start") await launch("dist/castlog.cjs", ["serve", ...rest]);
if (task === "endurance") {
  env.CASTLOG_ENDURANCE = "long";
  pnpm(
    [
      "--dir",
      "test",
      "exec",
      "vitest",
      "run",
      "--reporter=verbose",
      ...(rest.length ? rest : ["endurance", "cluster", "depth"]),
    ],
    1,
  );
}
if (task === "bench") {
  pnpm(["--dir", "bench", "install", "--frozen-lockfile"]);
  await launch("bench/main.mjs", rest);
}
