// Revisions and imports of many megabytes, through the real program, the page and both stores.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, startNats } from "@castlog/adapters-nats/testing";
import { MIRA, newTable, ok } from "@castlog/host/testing";
import { expect, onTestFinished, test } from "vitest";
import { connect, printLink, realWorld } from "../dist/lib/client.js";
import { must } from "../dist/lib/core.js";
import { exportTable } from "../dist/lib/files.js";
import { serve } from "../dist/lib/server.js";
import { command, dialog, gone, logged, sees, submit } from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { LONG, load } from "./support/load.mjs";
import { castlog, ROOT } from "./support/program.mjs";

const browser = useBrowser();

/** Every one of these casts names Mira's Magic, so amending that changes them all. */
async function campaign(casts, world = realWorld) {
  const gm = await newTable("d100", [...MIRA, "effect Spark --cost 0", "learn Mira Spark"], { world });
  const command = { type: "cast", caster: "Mira", effect: "Spark" };
  for (let i = 0; i < casts; i++)
    await ok(gm.table.send({ command, dice: [{ die: "roll", value: `${10 + (i % 80)}` }] }));
  return gm;
}

test("the page shows a long revision's progress, cancels it, and sums its preview up", async () => {
  let isSlow = false;
  const gm = await campaign(1200, { ...realWorld, makeWay: () => (isSlow ? sleep(40) : undefined) });
  const server = await ok(serve(gm.host, { web: join(ROOT, "dist/web") }));
  onTestFinished(() => server.close());
  const page = await browser.open(printLink({ url: server.url, token: await ok(gm.host.mintKey()) }));
  await logged(page, "Mira casts Spark");
  const { cursor } = await gm.view();

  isSlow = true;
  await page.getByRole("combobox", { name: "Command" }).fill("amend 1 --magic 30 --yes");
  await page.keyboard.press("Enter");
  await dialog(page).getByRole("progressbar").waitFor();
  await submit(page, "Cancel");
  await sees(page, "Cancelled. Nothing was changed.");
  isSlow = false;
  await page.reload();
  await logged(page, "Mira casts Spark");
  expect((await gm.view()).cursor).toBe(cursor);

  await command(page, "amend 1 --magic 30");
  await dialog(page).getByText("450 later rulings have another outcome").click();
  await sees(dialog(page), "And 410 more.");
  await sees(dialog(page), "750 later rulings differ in their numbers");
  await submit(page, "Commit");
  await gone(page.locator("dialog[open]"));
  await expect.poll(async () => (await gm.caster("Mira")).magic).toBe(30);
});

async function storeFor(kind) {
  if (kind === "SQLite") return castlog();
  const nats = await startNats();
  onTestFinished(() => nats.stop());
  return castlog({ CASTLOG_NATS: nats.url });
}

test.each(["SQLite", "NATS"])(
  "%s: a sheet of 5,000 Effects imports, and one row of it can be amended",
  { timeout: 300_000 },
  async (kind) => {
    const cli = await storeFor(kind);
    const rows = Array.from(
      { length: 5000 },
      (_, i) => `Spell ${i}x,1,${`${i * 7919} runes. `.repeat(LONG ? 120 : 20)}`,
    );
    writeFileSync(join(cli.data, "book.csv"), `Name,Cost,Description\n${rows.join("\n")}`);
    await cli.play("new Friday --rules d100", "import book.csv");
    const linked = castlog({ CASTLOG_LINK: (await cli.serve()).link });
    expect(await linked.say('amend 1 --effect "Spell 4321x" --cost 7 --yes')).toContain("7 MP");
    const lobby = must(connect((await cli.json("invite --gm")).link));
    const { effects } = (await ok(lobby.table().view({}))).state;
    expect([effects.length, effects.filter(({ cost }) => cost === 7).map(({ name }) => name)]).toEqual([
      5000,
      ["Spell 4321x"],
    ]);
  },
);

test.each(["SQLite", "NATS"])(
  "%s: large revisions are whole, though their server is killed and another keeps writing",
  { timeout: 3_600_000 },
  async (kind) => {
    const cli = await storeFor(kind);
    let log = "";
    for await (const piece of exportTable((await campaign(3500)).table, { format: "jsonl" })) log += must(piece);
    writeFileSync(join(cli.data, "log.jsonl"), log);
    await cli.say("import log.jsonl");
    const port = await freePort();
    let server = await cli.serve(port);
    const lobby = must(connect(server.link, { timing: { heartbeat: 4000, backoff: 200 } }));
    const table = lobby.table();
    table.follow(() => {});
    const writers = load([(await cli.serve()).link], [{ type: "note", text: "Meanwhile." }]);
    const rounds = LONG ? 12 : 2;
    for (let round = 1; round <= rounds; round++) {
      await writers.goesOn(2);
      const id = `amendment ${round}`;
      const amending = ok(
        table.send({ id, command: { type: "amend", ruling: 1, fields: { magic: 20 + round } }, confirm: true }),
      );
      await sleep((round * 677) % 2000);
      await server.kill();
      server = await cli.serve(port);
      await amending;
      writers.acknowledged.push(id);
    }
    await lobby.close();
    await writers.check(cli);
    expect(await cli.say("log --last 1 --caster Mira")).toContain(`against ${20 + rounds}`);
  },
);
