// Every call, command and page action, for the GM and a player, as a campaign and its cast grow.
import { natsStore } from "../../dist/lib/nats.js";
import { castlog, folder } from "../../test/support/program.mjs";
import { Host, ok, realWorld } from "../castlog.mjs";
import { startNats } from "../nats.mjs";
import { timed } from "../timing.mjs";
import { campaign, copyTable, hostIn } from "../workload.mjs";
import { timeCalls } from "./calls.mjs";
import { timeCommands, timeLinkedCommands, timeOthers, timeWholeLog } from "./commands.mjs";
import { timePage } from "./page.mjs";

async function measure(store, rulings, casters) {
  const data = await campaign(rulings, { casters });
  const nats = store === "nats" ? await startNats() : undefined;
  if (nats) {
    const [from, to] = [await hostIn(data), new Host(await ok(natsStore(nats.url)), realWorld)];
    await copyTable(from, to, (await ok(from.records.tables()))[0]);
    await Promise.all([from.close(), to.close()]);
  }
  const cli = castlog(nats ? { CASTLOG_NATS: nats.url } : {}, data);
  for (const caster of ["Mira", "Tobin"]) await cli.say(`adjust ${caster} --max-hp 999 --hp 999 --max-mp 999 --mp 999`);
  // The page draws only a part of a horde. With the fight over, Mira is at the top.
  if (casters > 100) await cli.say("rest --hours 8");
  const server = await cli.serve();
  const links = { GM: server.link, player: (await cli.json("invite Mira Tobin")).link };
  const served = {
    ...(await timeCalls(links, rulings)),
    ...(await timePage(links)),
    ...(await timeLinkedCommands(cli, links.player)),
    ...(await timeOthers(cli, links.player, rulings)),
  };
  await server.kill();
  const figures = { ...served, ...(await timeCommands(cli, rulings)), ...(await timeWholeLog(cli, rulings)) };
  const moved = await timed(() => cli.say(`move --table Campaign --to-data ${folder()}`));
  figures["castlog move, a thousand"] = (moved.milliseconds * 1000) / rulings;
  nats?.stop();
  return { unit: "ms", figures, ratios: [] };
}

/** A row for each case, named like wide-nats-50000-500. */
export const WIDE = Object.fromEntries(
  ["sqlite", "nats"].flatMap((store) =>
    [6, 500].flatMap((casters) =>
      [500, 50_000, 1_000_000].map((rulings) => [
        `wide-${store}-${rulings}-${casters}`,
        () => measure(store, rulings, casters),
      ]),
    ),
  ),
);
