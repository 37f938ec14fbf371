// Revisions that reach far back, and what long work costs everybody else. The server has a process of its own.
import { setTimeout as sleep } from "node:timers/promises";
import { castlog } from "../../test/support/program.mjs";
import { ok, openLobby } from "../castlog.mjs";
import { start } from "../contenders.mjs";
import { atMost, quantile, timed } from "../timing.mjs";
import { campaign, demoTable, hostIn } from "../workload.mjs";

/** A served campaign with a small table beside it. `amend` changes the Magic with which ruling 2 added Mira. */
async function served(rulings) {
  const data = await campaign(rulings);
  const host = await hostIn(data);
  await demoTable(openLobby(host), "Other", "d100");
  await host.close();
  const server = await start("castlog", data);
  const [gm, other] = [await server.join("Campaign"), await server.join("Other")];
  const amend = (magic) =>
    ok(gm.table.send({ command: { type: "amend", ruling: 2, fields: { magic } }, confirm: true }));
  const timeLine = async (line) => (await timed(() => castlog({}, data).say(`${line} --table Campaign`))).milliseconds;
  return { server, gm, other, amend, timeLine };
}

/** Plays at the other table, a ruling every 2 ms, for as long as `work` takes. */
async function meanwhile(other, work) {
  const waits = [];
  let isOver = false;
  const working = timed(work).finally(() => {
    isOver = true;
  });
  while (!isOver) {
    waits.push((await timed(() => other.send({ order: { command: { type: "pass", time: "1m" } } }))).milliseconds);
    await sleep(2);
  }
  return { ...(await working), p50: quantile(waits, 0.5), worst: Math.max(...waits) };
}

export async function deepAmendment() {
  const { server, gm, other, amend, timeLine } = await served(50_000);
  const verify = await timeLine("verify");
  await meanwhile(other, () => sleep(2000));
  const idle = await meanwhile(other, () => sleep(1000));
  const amending = await meanwhile(other, () => amend(35));
  const { peakMegabytes } = await server.usage();
  server.stop();
  await Promise.all([gm.close(), other.close()]);
  const { changes, unlisted = 0 } = amending.result;
  return {
    unit: "ms",
    note: `${changes.length + unlisted} rulings changed, and the server peaked at ${Math.round(peakMegabytes)} MB`,
    figures: {
      verify,
      amend: amending.milliseconds,
      "another table, idle p50": idle.p50,
      "another table meanwhile, p50": amending.p50,
      "another table meanwhile, worst": amending.worst,
    },
    ratios: [
      atMost("amend / verify", amending.milliseconds / verify, 3),
      atMost("p50 meanwhile / idle", amending.p50 / idle.p50, 5),
      atMost("worst wait / amend", amending.worst / amending.milliseconds, 0.05),
    ],
  };
}

export async function repeatedAmendments() {
  const { server, gm, other, amend, timeLine } = await served(5000);
  const around = async (when) => {
    const joined = await timed(() => server.join("Campaign", undefined, 1));
    await joined.result.close();
    return {
      [`export ${when}`]: await timeLine("export --out all.jsonl --yes"),
      [`verify ${when}`]: await timeLine("verify"),
      [`a phone joins ${when}`]: joined.milliseconds,
    };
  };
  const before = await around("before");
  const times = [];
  for (let i = 0; i < 26; i++) times.push((await timed(() => amend(i % 2 ? 60 : 35))).milliseconds);
  const after = await around("after");
  const { peakMegabytes } = await server.usage();
  server.stop();
  await Promise.all([gm.close(), other.close()]);
  return {
    unit: "ms",
    figures: { "the 1st": times[0], "the 4th": times[3], "the 26th": times[25], ...before, ...after },
    ratios: [atMost("26th / 1st", times[25] / times[0], 1.5), atMost("the server's peak in MB", peakMegabytes, 300)],
  };
}

export async function searching() {
  const { server, gm, other } = await served(50_000);
  const spectator = await server.join("Campaign", undefined, 1);
  const search = async ({ table }, word) => {
    for (let page = {}; ;) {
      page = await ok(table.log({ search: word, before: page.next }));
      if (page.next === undefined) return;
    }
  };
  await meanwhile(other, () => sleep(2000));
  const idle = await meanwhile(other, () => sleep(1000));
  const [first, again] = [await timed(() => search(gm, "zzz")), await timed(() => search(gm, "yyy"))];
  const fifty = await meanwhile(other, () =>
    Promise.all(Array.from({ length: 50 }, (_, i) => search(spectator, `z${i}`))),
  );
  server.stop();
  await Promise.all([gm.close(), other.close(), spectator.close()]);
  return {
    unit: "ms",
    figures: {
      "the first search that finds nothing": first.milliseconds,
      "a later one": again.milliseconds,
      "fifty at once, the players' first": fifty.milliseconds,
      "another table, idle p50": idle.p50,
      "another table meanwhile, p50": fifty.p50,
      "another table meanwhile, worst": fifty.worst,
    },
    ratios: [
      atMost("the first search in ms", first.milliseconds, 300),
      atMost("a later search in ms", again.milliseconds, 300),
      atMost("p50 meanwhile / idle", fifty.p50 / idle.p50, 5),
    ],
  };
}
