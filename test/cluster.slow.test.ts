// castlog on real NATS servers. `npm run endurance` plays the last test for more rounds.
import { statSync } from "node:fs";
import { join } from "node:path";
import { freePort, startCluster, startNats } from "@castlog/adapters-nats/testing";
import { MIRA, until } from "@castlog/host/testing";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { LONG, load } from "./support/load.mjs";
import { castlog, cleanUp, ROOT } from "./support/program.mjs";

afterEach(cleanUp);

async function on(starting) {
  const nats = await starting;
  onTestFinished(() => nats.stop());
  return { nats, cli: castlog({ CASTLOG_NATS: nats.url }) };
}

const at = (server, link) => `${server.url}#${link.split("#")[1]}`;

test("two servers share a table: a link works on each, racing casts spend mana once, and neither needs to stay", async () => {
  const { nats, cli } = await on(startNats());
  await cli.play("new Friday --rules d100", ...MIRA);
  const listener = cli.start([nats.url], [process.execPath, join(ROOT, "examples/listener.mjs")]);
  const heard = [];
  listener.lines.on("line", (line) => heard.push(line));
  const servers = [await cli.serve(), await cli.serve()];
  const { link, seat } = await cli.json("invite Mira");
  const players = servers.map((server) => castlog({ CASTLOG_LINK: at(server, link) }));
  await until(() => heard.length);
  for (let round = 0; round < 3; round++) {
    await cli.say("adjust Mira --mp 5 --hp 20");
    const raced = await Promise.all([...players, cli].map((player) => player.run("cast Mira Bolt")));
    expect(raced.map(({ status }) => status).sort()).toEqual([0, 1, 1]);
  }
  expect(heard.filter((line) => /^[0-9a-f]{16} #\d+: CastDeclared, ManaSpent, EffectCast/.test(line))).toHaveLength(3);
  expect(await players[0].json("state")).toEqual(await players[1].json("state"));

  const frames = [];
  castlog({ CASTLOG_LINK: servers[0].link })
    .start("watch --json")
    .lines.on("line", (line) => frames.push(JSON.parse(line)));
  const watching = players[1].start("watch --json");
  await until(() => frames.some(({ seats }) => seats?.includes(seat.id)));
  await servers[0].kill();
  await cli.say("revoke Mira");
  expect(await watching.exited).toEqual([1, null]);
});

test("a table moves to NATS and back with its seats, and the old copy takes no more rulings", async () => {
  const { nats, cli: onNats } = await on(startNats());
  const local = castlog();
  await local.play("new Friday --rules d100", ...MIRA, "cast Mira Bolt --id first");
  await (await local.serve()).kill();
  const { link } = await local.json("invite Mira");
  const before = await local.say("export");
  expect(await local.json(`move --to-nats ${nats.url}`)).toEqual({ commits: 8, seats: 1 });
  // The move adds one commit, which closes the old log. All before it is as it was.
  expect((await onNats.say("export")).split("\n").slice(0, 8)).toEqual(before.split("\n").slice(0, 8));
  expect(await onNats.say("export")).toBe(await local.say("export"));
  expect((await local.run("pass 1m")).err).toContain("archived");
  await onNats.say("cast Mira Bolt --id first");
  await castlog({ CASTLOG_LINK: at(await onNats.serve(), link) }).say("cast Mira Ward");

  expect(await onNats.json(`move --to-data ${local.data}`)).toEqual({ commits: 10, seats: 1 });
  expect((await castlog({ CASTLOG_LINK: at(await local.serve(), link) }).json("state")).casters[0].mp).toBe(1);
  await onNats.play("archive --restore --table Friday", "pass 1m");
  await local.play("pass 2m");
  await onNats.say("archive");
  expect((await local.run(`move --to-nats ${nats.url}`)).err).toContain("with other rulings");
});

test("a backup made during play restores every table and seat, to a folder and to NATS, and overwrites nothing", async () => {
  const { cli: onNats } = await on(startNats());
  const local = castlog();
  await local.play("new Old --rules 2d6 --demo", "archive", "new Friday --rules d100", ...MIRA);
  const server = await local.serve();
  const { link } = await local.json("invite Mira");
  const playing = castlog({ CASTLOG_LINK: server.link }).play(...Array(6).fill("pass 1s"));
  const { file, tables, seats } = await local.json("backup");
  await playing;
  const backup = join(local.data, file);
  expect([tables.map(({ name }) => name), seats, statSync(backup).mode & 0o777]).toEqual([["Friday", "Old"], 1, 0o600]);
  const live = (await local.say("export")).split("\n");
  for (const restored of [castlog(), onNats]) {
    await restored.say(["restore", backup]);
    const lines = (await restored.say("export")).split("\n").slice(0, -2);
    expect([lines.length >= 7, lines]).toEqual([true, live.slice(0, lines.length)]);
    await castlog({ CASTLOG_LINK: at(await restored.serve(), link) }).say("cast Mira Ward");
    expect((await restored.json("tables --all")).tables).toEqual(tables);
    expect(await restored.run(["restore", backup])).toMatchObject({
      status: 1,
      err: expect.stringContaining("never writes over"),
    });
  }
  expect(await onNats.json("backup again.db")).toMatchObject({ seats: 1 });
  expect((await onNats.run("backup again.db")).err).toContain("exists");
  await server.kill();
  const salvaged = castlog();
  await salvaged.say(["restore", join(local.data, "castlog.db")]);
  expect((await salvaged.say("export")).split("\n")).toEqual(live);
  expect((await local.run("restore last-table")).err).toContain("last-table is damaged, or is not a castlog backup");
});

test("under load, kill -9 of the leader, of a consumer's node and of a server loses, doubles and forks nothing", {
  timeout: 3_600_000,
}, async () => {
  const { nats: cluster, cli } = await on(startCluster());
  await cli.play("new Friday --rules d100", ...MIRA);
  const ports = [await freePort(), await freePort()];
  const servers = [await cli.serve(ports[0], "--log silent"), await cli.serve(ports[1], "--log silent")];
  const writers = load([...servers, ...servers].map(({ link }) => link));
  await writers.goesOn(10);

  const [{ id }] = (await cli.json("tables")).tables;
  for (let round = 0; round < (LONG ? 8 : 1); round++) {
    const leader = await cluster.leader();
    await leader.kill();
    await writers.goesOn();
    await leader.start();

    await cluster.leader();
    const { killed, commits } = await cluster.readKillingConsumer(id, 40);
    expect(commits.right.map(({ text }) => JSON.parse(text).seq)).toEqual(Array.from({ length: 40 }, (_, i) => i + 1));
    await writers.goesOn();
    await killed.start();

    await servers[round % 2].kill();
    servers[round % 2] = await cli.serve(ports[round % 2], "--log silent");
    await writers.goesOn();
  }
  await cluster.leader();
  console.info(`${await writers.check(cli)} commits, ${writers.acknowledged.length} acknowledged`);
});
