// What single rulings cost as the table fills up.

import { folder } from "../../test/support/program.mjs";
import { Host, memoryStore, ok, openLobby, realWorld } from "../castlog.mjs";
import { atMost, interleaved } from "../timing.mjs";
import { campaign, demoTable, hostIn } from "../workload.mjs";

const BATCH = 200;

/** Twenty conditions, all on the caster or the target, so that every one of them is looked at and ten move the roll. */
async function tableWith(host, name, conditions) {
  const table = await demoTable(openLobby(host), name, "d100");
  const send = (command, dice) => ok(table.send({ command, dice }));
  await send({ type: "adjust", caster: "Bog troll", fields: { hp: 1_000_000, maxHp: 1_000_000 } });
  for (let i = 0; i < conditions; i++) {
    const fields = i % 2 ? { bonus: 1, lasts: "1h" } : i % 4 ? { damageEach: "1d4" } : { ward: "1000000" };
    await send({ type: "condition", casters: [i % 2 ? "Mira" : "Bog troll"], name: `Condition ${i}`, fields });
  }
  const cast = { type: "cast", caster: "Mira", effect: "Cinder Lance", on: ["Bog troll"], free: true };
  return async () => {
    for (let i = 0; i < BATCH; i++) await send(cast, [{ die: "roll", value: "37" }]);
  };
}

export async function withConditions() {
  const hosts = { "on SQLite": await hostIn(folder()), "in memory": new Host(memoryStore(), realWorld) };
  const contenders = {};
  for (const [store, host] of Object.entries(hosts))
    for (const count of [0, 20])
      contenders[`${count} conditions, ${store}`] = await tableWith(host, `T${count}`, count);
  const ms = await interleaved(15, contenders);
  for (const host of Object.values(hosts)) await host.close();
  return {
    unit: "ms a cast",
    figures: Object.fromEntries(Object.entries(ms).map(([name, total]) => [name, total / BATCH])),
    ratios: Object.keys(hosts).map((store) =>
      atMost(`twenty conditions / none, ${store}`, ms[`20 conditions, ${store}`] / ms[`0 conditions, ${store}`], 2),
    ),
  };
}

/** Starts a fight in which everyone stands, and one of them bleeds and mends each round. */
async function turnsAt(table) {
  const send = (command) => ok(table.send({ command }));
  const { state } = await ok(table.view({}));
  if (state.fight) await send({ type: "end-fight" });
  await send({ type: "heal", caster: "all", amount: 1000, kind: "magic" });
  await send({ type: "condition", casters: ["Hale"], name: "Leeched", fields: { damageEach: "1d4", healEach: "4" } });
  await send({ type: "fight" });
  return async () => {
    for (let i = 0; i < BATCH; i++) await send({ type: "next" });
  };
}

export async function nextTurn() {
  const [host, old] = [await hostIn(folder()), await hostIn(await campaign(100_000))];
  const contenders = {};
  for (const casters of [6, 60, 600])
    contenders[`${casters} casters`] = await turnsAt(await demoTable(openLobby(host), `T${casters}`, "d100", casters));
  contenders["6 casters, at 100,000 rulings"] = await turnsAt(openLobby(old).table("Campaign"));
  const ms = await interleaved(15, contenders);
  await Promise.all([host.close(), old.close()]);
  return {
    unit: "ms a turn",
    figures: Object.fromEntries(Object.entries(ms).map(([name, total]) => [name, total / BATCH])),
    ratios: [atMost("at 100,000 rulings / at a new table", ms["6 casters, at 100,000 rulings"] / ms["6 casters"], 1.3)],
  };
}
