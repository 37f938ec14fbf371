// castlog as users get it: packed from a fresh clone, or installed from git, somewhere outside the checkout.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { startNats } from "@castlog/adapters-nats/testing";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { castlog, cleanUp, folder, ROOT } from "./support/program.mjs";

const SLOW = 1_200_000;

// pnpm's own settings, handed down as variables, are not those of a user's shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|pnpm_|turbo_|INIT_CWD|NODE_PATH)/i.test(name) || /^npm_config_(registry|nodedir)$/i.test(name),
  ),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 28 })).stdout;

const clone = folder();
beforeAll(async () => {
  const files = (await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  await run(clone, "git", "init", "-q");
  await run(clone, "git", "add", ".");
  await run(
    clone,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-qm",
    "As it stands",
  );
});
afterAll(cleanUp);

async function playsAndServes(bin) {
  const cli = castlog();
  await run(cli.data, bin, "--data", ".", "new", "Friday", "--rules", "d100", "--demo");
  expect(await run(cli.data, bin, "--data", ".", "mira", "wool", "37")).toContain("37 against 60");
  const server = cli.start("serve --json --port 0", [bin]);
  const { url } = JSON.parse((await once(server.lines, "line"))[0]);
  const [, script] = /src="\.\/(.*?\.js)"/.exec(await (await fetch(url)).text());
  expect((await fetch(url + script)).headers.get("content-type")).toContain("javascript");
  await server.kill();
}

test("from npm pack: the program works, and a TypeScript program plugs in a third ruleset on both stores", {
  timeout: SLOW,
}, async () => {
  const project = folder();
  await run(clone, "npm", "pack", "--pack-destination", project);
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  await run(project, "npm", "install", `./${tarball}`, "@types/node@26.6.13");
  await playsAndServes(join(project, "node_modules/.bin/castlog"));

  for (const file of ["coin.ts", "coin-table.ts"])
    cpSync(join(project, "node_modules/castlog/examples", file), join(project, file));
  writeFileSync(
    join(project, "wrong.ts"),
    'import type { Order } from "castlog/core";\n// @ts-expect-error\nexport const order: Order = { command: { type: "cast", caster: 7 } };\n',
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  await run(
    project,
    process.execPath,
    tsc,
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "--types",
    "node",
    "coin-table.ts",
    "wrong.ts",
  ).catch(({ stdout }) => expect.fail(stdout));
  const nats = await startNats();
  onTestFinished(() => nats.stop());
  for (const store of [[], [nats.url]])
    expect(await run(project, process.execPath, "coin-table.js", ...store)).toBe(
      '#4 Pip casts Zap on Pip: tails. MP 3 → 2. One more jinx.\nAmend: #4 (Pip casts Zap on Pip) now: heads; Pip takes 3 damage; no longer "one more jinx".\nPip: HP 9 → 6, Jinxes 1 → 0.\n',
    );

  // The program loads the same ruleset from a folder that has no node_modules.
  const data = folder();
  cpSync(join(project, "coin.js"), join(data, "coin.mjs"));
  const program = (...words) => run(data, join(project, "node_modules/.bin/castlog"), "--data", data, ...words);
  for (const line of ["new Toss --rules coin", "add Pip --hp 9 --mp 3", "invent Pip Zap --cost 1", "fight"])
    await program("--ruleset", "coin.mjs", ...line.split(" "));
  expect(await program("state")).toMatch(/Round 1.*Pip.*2\/3/s);
  await expect(program("next")).rejects.toThrow('plays the "coin" rules');
});

test("from a git URL: a global install works, and without its flag says how", { timeout: SLOW }, async () => {
  const install = (prefix, ...flags) =>
    run(prefix, "npm", "install", "-g", "--prefix", prefix, ...flags, `git+${pathToFileURL(clone)}`);
  await expect(install(folder(), "--allow-git=all")).rejects.toThrow("npm install -g --install-links");
  const prefix = folder();
  await install(prefix, "--install-links", "--allow-git=all");
  await playsAndServes(join(prefix, "bin/castlog"));
});
