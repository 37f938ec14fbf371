// The API, from a client that follows the table.
import { connect, must, ok } from "../castlog.mjs";
import { medians } from "../timing.mjs";

const CAST = { type: "cast", caster: "Mira", effect: "Wisp Lantern" };

const send = (table, command, more) => ok(table.send({ command, confirm: true, ...more }));

export async function timeCalls(links, rulings) {
  const lobbies = Object.values(links).map((link) => must(connect(link)));
  const [gm, player] = lobbies.map((lobby) => lobby.table());
  for (const table of [gm, player])
    await new Promise((joined) => table.follow(({ type }) => type === "table" && joined()));
  /** Another old ruling each round, so that none is in memory. */
  const old = (round, shift) => Math.ceil((rulings * (round + shift)) / 12);
  const anySeat = (table) => ({
    view: () => ok(table.view({})),
    "view at": (round) => ok(table.view({ at: old(round, 1) })),
    log: () => ok(table.log({ all: true })),
    "log, far back": (round) => ok(table.log({ before: old(round, 1.25) })),
    "log, search": () => ok(table.log({ search: "backlash", limit: 5 })),
    "log, one caster": () => ok(table.log({ caster: "Hale", limit: 5 })),
    ruling: (round) => ok(table.ruling({ ruling: old(round, 1.5) })),
    why: () => ok(table.why({ caster: "Hale", pool: "hp", limit: 5 })),
    odds: () => ok(table.odds({ command: CAST })),
    cast: () => send(table, CAST),
    declare: () => send(table, { type: "cast", caster: "Tobin", effect: "Bramble Snare" }),
    answer: () => send(table, { type: "answer", caster: "Tobin", value: "90" }),
  });
  let [seat, inserted] = [];
  const figures = {
    ...(await medians("GM's call: ", anySeat(gm))),
    ...(await medians("player's call: ", anySeat(player))),
    ...(await medians("GM's call: ", {
      undo: () => send(gm, { type: "undo" }),
      redo: () => send(gm, { type: "redo" }),
      async "insert 400 back"() {
        const heal = { type: "heal", caster: "Hale", amount: 1, kind: "magic" };
        inserted = (await send(gm, heal, { before: rulings - 400 })).ruling;
      },
      undoable: () => ok(gm.undoable({})),
      progress: () => ok(gm.progress({})),
      "amend 400 back": (round) => send(gm, { type: "amend", ruling: inserted, amount: 2 + round }),
      async "a request, its forecast and its grant"() {
        const { request } = await send(player, { type: "heal", caster: "Mira", amount: 1, kind: "natural" });
        await ok(gm.request({ request }));
        await send(gm, { type: "grant", request });
      },
      whisper: () => send(gm, { type: "whisper", to: ["Mira"], text: "Behind you." }),
      commits: (round) => ok(gm.commits({ after: old(round, 1.75) })),
      async invite() {
        ({ seat } = await ok(gm.invite({ role: "spectator" })));
      },
      seats: () => ok(gm.seats({})),
      revoke: () => ok(gm.revoke({ seat: seat.id })),
      tables: () => ok(lobbies[0].tables({})),
    })),
  };
  await Promise.all(lobbies.map((lobby) => lobby.close()));
  return figures;
}
