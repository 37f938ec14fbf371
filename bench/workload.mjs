// Seeded play: fights, casts, hits, healing and rests, with physical dice, a hidden foe, and a revision now and then.
import { createHash } from "node:crypto";
import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { folder, ROOT } from "../test/support/program.mjs";
import { applyFrame, Host, memoryStore, ok, openLobby, realWorld, sqliteStore } from "./castlog.mjs";

function seeded(seed) {
  let count = 0;
  const random = () => createHash("md5").update(`${seed}/${count++}`).digest("hex");
  return { ...realWorld, random, below: (limit) => Number.parseInt(random().slice(0, 8), 16) % limit };
}

const DICE = {
  d100: ({ below }) => ({ roll: `${1 + below(100)}` }),
  "2d6": ({ below }) => ({
    roll: `${1 + below(6)},${1 + below(6)}`,
    against: `${1 + below(6)},${1 + below(6)}`,
    fatal: "3",
  }),
};

/** About half of the play is in fights, where every third order or so ends a turn. A rest ends the fight. */
function fightOrder({ below }, { fight, casters }, physical) {
  if (fight) return below(3) === 0 && { command: { type: "next" } };
  const rolling = casters.filter(({ dice }) => physical || dice === "manual");
  const inits = () => rolling.map(({ name }) => ({ of: name, value: 1 + below(10) }));
  return below(12) === 0 && { command: { type: "fight", inits: inits() } };
}

/** With `physical`, every die is entered, so the same orders give the same table anywhere. */
function nextOrder(world, { state, rules }, recent, physical) {
  const { below } = world;
  const pick = (items) => items[below(items.length)];
  const [caster, target] = [pick(state.casters.filter(({ learned }) => learned.length)), pick(state.casters)];
  const check = (of) => (rules.id === "d100" ? [{ die: "check", of: of.name, value: `${1 + below(100)}` }] : []);
  const luck = below(100);
  if (luck < 1) return { command: { type: "undo" }, confirm: true };
  if (luck < 2 && recent.length)
    return { command: { type: "amend", ruling: pick(recent), amount: below(6) }, confirm: true };
  const [lasting] = state.active.length > 8 ? state.active : [];
  const named = (things, id) => things.find((thing) => thing.id === id).name;
  if (lasting)
    return {
      command: {
        type: "dismiss",
        caster: named(state.casters, lasting.caster),
        effect: named(state.effects, lasting.effect),
        lift: true,
      },
    };
  const fighting = fightOrder(world, state, physical);
  if (fighting) return fighting;
  if (luck < 8) return { command: { type: "rest", hours: 8, casters: [caster.name, target.name] } };
  if (luck < 10) return { command: { type: "pass", time: "1m" } };
  if (luck < 32 || caster.fallen)
    return {
      command: {
        type: "heal",
        caster: (caster.fallen ? caster : target).name,
        amount: 4 + below(12),
        kind: pick(["magic", "natural"]),
      },
    };
  if (luck < 52)
    return {
      command: { type: "damage", hits: [{ caster: target.name, amount: 1 + below(8) }] },
      dice: physical || target.dice === "manual" ? check(target) : undefined,
    };
  const { effect: id } = pick(caster.learned);
  const effect = state.effects.find((known) => known.id === id);
  if (effect.cost > caster.mp) return { command: { type: "rest", hours: 8, casters: [caster.name] } };
  const acts = effect.damage ?? effect.heal ?? effect.ward;
  const dice = Object.entries({ ...DICE[rules.id](world), ...(acts && { amount: `${3 + below(5)}` }) }).map(
    ([die, value]) => ({ die, value }),
  );
  const checks = physical || target.dice === "manual" ? check(target) : [];
  return {
    command: { type: "cast", caster: caster.name, effect: effect.name, on: [target.name] },
    dice:
      physical || caster.dice === "manual"
        ? [...dice, ...checks, ...(physical && caster !== target ? check(caster) : [])]
        : acts
          ? checks
          : [],
  };
}

/** What the peers keep: each caster's HP and MP. */
export const poolsOf = ({ casters }) => Object.fromEntries(casters.map(({ name, hp, mp }) => [name, [hp, mp]]).sort());

/** One small record an action: the pools that it changed. */
export function changeBetween(before, after) {
  const old = new Set(before.casters);
  return poolsOf({ casters: after.casters.filter((caster) => !old.has(caster)) });
}

export async function demoTable(lobby, name, rules, casters = 6) {
  const table = lobby.table((await ok(lobby.create({ name, rules, demo: true }))).id);
  const { state } = await ok(table.view({}));
  for (let left = casters - state.casters.length; left > 0; left -= 100)
    await ok(table.send({ command: { type: "copy", caster: state.casters[0].name, count: Math.min(100, left) } }));
  return table;
}

async function play(table, world, count, physical, each) {
  let view;
  const stop = table.follow((frame) => {
    view = applyFrame(view, frame);
  });
  while (!view) await ok(table.view({}));
  let recent = [];
  for (let done = 0; done < count;) {
    const { state } = view;
    const order = { ...nextOrder(world, view, recent, physical), id: world.random().slice(0, 20) };
    const { right } = await table.send(order)();
    if (!right) continue;
    if (order.command.type === "damage") recent = [...recent.slice(-8), right.ruling];
    if (right.ruling) done++;
    each?.({
      order: { ...order, id: undefined },
      change: changeBetween(state, view.state),
      cursor: right.cursor,
      state: right.changes && view.state,
    });
  }
  stop();
}

/**
 * Orders that a fresh demo table accepts, each with what it changes. For a peer that runs our rules, each also has the
 * `ruling` to decide, or where it is a revision, the `state` that it leads to.
 */
export async function script(rules, count) {
  const world = seeded(`script ${rules}`);
  const host = new Host(memoryStore(), world);
  const table = await demoTable(openLobby(host), "Script", rules);
  const { state, table: listing } = await ok(table.view({}));
  const steps = [];
  await play(table, world, count, true, (step) => steps.push(step));
  for (const step of steps) {
    const [{ text }] = await ok(host.store.read(listing.id, step.cursor - 1, 1));
    const { number, command, seed, inputs } = JSON.parse(text).ruling ?? {};
    step.ruling = command && { number, command, seed, inputs };
  }
  return { rules, start: poolsOf(state), state, steps };
}

export const endOf = ({ start, steps }) => Object.assign({ ...start }, ...steps.map(({ change }) => change));

export const hostIn = async (data) => new Host(await ok(sqliteStore(join(data, "castlog.db"))), realWorld);

/** A scratch copy of a data folder with one long campaign in it. The original is kept in .cache/. */
export async function campaign(rulings, { rules = "d100", casters = 6 } = {}) {
  const kept = join(ROOT, ".cache/bench", `fights-${rules}-${rulings}-${casters}`);
  if (!existsSync(kept)) {
    console.error(`Playing ${rulings} rulings of ${rules} with ${casters} casters, once.`);
    const world = seeded(`${rules} ${rulings}`);
    const source = new Host(memoryStore(), world);
    await play(await demoTable(openLobby(source), "Campaign", rules, casters), world, rulings, false);
    rmSync(`${kept}.part`, { recursive: true, force: true });
    const target = await hostIn(`${kept}.part`);
    await copyTable(source, target, (await ok(source.records.tables()))[0]);
    await target.close();
    renameSync(`${kept}.part`, kept);
  }
  const data = folder();
  cpSync(kept, data, { recursive: true });
  return data;
}

export async function copyTable(source, target, listing, as = listing) {
  for (let [from, to, page] = [0, 0, [0]]; page.length; from = page.at(-1)?.position) {
    page = await ok(source.store.read(listing.id, from, 10_000));
    if (page.length)
      to = await ok(
        target.store.fill(
          as.id,
          to,
          page.map(({ text }) => text),
        ),
      );
  }
  await ok(target.open(as).state());
  await target.open(as).settled();
  await ok(target.records.list(as));
}
