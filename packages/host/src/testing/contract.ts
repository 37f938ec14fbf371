// What every store must do. `open` gives two handles on one empty store, as two processes would have.

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Store } from "../log/store.ts";
import { CONFLICT } from "../log/store.ts";
import { openLobby } from "../seats/lobby.ts";
import { Host } from "../table/host.ts";
import { faultOf, MIRA, newTable, ok, seatAt, until } from "./table.ts";
import { seededWorld } from "./world.ts";

export function storeContract(name: string, open: () => Promise<{ stores: Store[]; end?: () => unknown }>) {
  describe(`the store contract on ${name}`, { timeout: 60_000 }, () => {
    let a: Store;
    let b: Store;
    let end: (() => unknown) | undefined;
    beforeAll(async () => {
      ({
        stores: [a, b],
        end,
      } = await open());
    }, 90_000);
    afterAll(async () => {
      await Promise.all([a.close(), b.close()]);
      await end?.();
    });
    const texts = async (store: Store, table: string, after = 0, limit = 5000) =>
      (await ok(store.read(table, after, limit))).map(({ text }) => text);
    const append = async (store: Store, table: string, expected: number, text: string) =>
      Number(await ok(store.append(table, expected, text)));

    test("what one appends, the other reads in order, a table apart from its neighbours", async () => {
      expect(await texts(b, "t1")).toEqual([]);
      const first = await append(a, "t1", 0, "one");
      await append(a, "t1x", 0, "other");
      const second = await append(b, "t1", first, "twö 🎲");
      expect(second).toBeGreaterThan(first);
      expect(await ok(a.read("t1", 0, 10))).toEqual([
        { position: first, text: "one" },
        { position: second, text: "twö 🎲" },
      ]);
      expect(await texts(a, "t1", first)).toEqual(["twö 🎲"]);
      expect(await texts(a, "t1", second - 1, 1)).toEqual(["twö 🎲"]);
      expect(await texts(a, "t1", second)).toEqual([]);
    });

    test("an append at any position but the last is a conflict, and stores nothing", async () => {
      const first = await append(a, "t2", 0, "one");
      const second = await append(a, "t2", first, "two");
      for (const stale of [0, first, second + 1000]) expect(await ok(b.append("t2", stale, "late"))).toBe(CONFLICT);
      expect(await texts(a, "t2")).toEqual(["one", "two"]);
    });

    test("an append after another commit than the one expected is a conflict, though the position is right", async () => {
      const first = await append(a, "t2b", 0, "one");
      for (const store of [a, b]) expect(await ok(store.append("t2b", first, "late", "another"))).toBe(CONFLICT);
      expect(await ok(b.append("t2b", first, "two", "one"))).toBeGreaterThan(first);
      expect(await texts(a, "t2b")).toEqual(["one", "two"]);
    });

    test("of writers that race, exactly one wins", async () => {
      let position = 0;
      const winners: string[] = [];
      for (let round = 0; round < 60; round++) {
        const results = await Promise.all(
          [a, b, a, b].map((store, i) => ok(store.append("t3", position, `${round}/${i}`))),
        );
        expect(results.filter((result) => result !== CONFLICT)).toHaveLength(1);
        const winner = results.findIndex((result) => result !== CONFLICT);
        position = Number(results[winner]);
        winners.push(`${round}/${winner}`);
      }
      expect(await texts(a, "t3")).toEqual(winners);
    });

    test("a long log reads back in pages of the size asked for", async () => {
      const all = Array.from({ length: 700 }, (_, i) => `commit ${i}`);
      const last = await ok(a.fill("t4", 0, all));
      const page = await ok(b.read("t4", 0, 300));
      expect(page.map(({ text }) => text)).toEqual(all.slice(0, 300));
      expect(await texts(b, "t4", page[299].position, 1000)).toEqual(all.slice(300));
      expect(await append(b, "t4", last, "more")).toBeGreaterThan(last);
    });

    test("commits of many megabytes come back whole, a few to a page", async () => {
      const noise = Array.from({ length: 300_000 }, (_, i) => (Math.imul(i, i * 2654435761) >>> 0).toString(36)).join(
        "é",
      );
      const all = [noise, "small", `${noise}${noise}!`, "last"];
      let position = 0;
      for (const text of all) position = await append(a, "t5", position, text);
      const read: Stored[] = [];
      while (read.length < all.length) read.push(...(await ok(b.read("t5", read.at(-1)?.position ?? 0, 100))));
      expect(read.map(({ text }, i) => text === all[i])).toEqual([true, true, true, true]);
      expect(await ok(b.append("t5", read[1]?.position ?? 0, noise))).toBe(CONFLICT);
    });

    test("a watcher hears of the other's append", async () => {
      let heard: string[] = [];
      const stop = b.watch("t6", async () => {
        heard = await texts(b, "t6").catch(() => heard);
      });
      await append(a, "t6", 0, "news");
      await until(() => heard.length === 1);
      stop();
      expect(heard).toEqual(["news"]);
    });

    test("snapshots and command ids are kept by table, and can be overwritten", async () => {
      expect(await ok(b.loadSnapshot("t7", "v1.head"))).toBeUndefined();
      await ok(a.saveSnapshot("t7", "v1.head", "old"));
      await ok(a.saveSnapshot("t7", "v1.head", "nëw"));
      await ok(
        a.indexCommands("t7", [
          ["gm:any text, with * and > and .", 7],
          ["gm:b", 8],
        ]),
      );
      expect(await ok(b.loadSnapshot("t7", "v1.head"))).toBe("nëw");
      expect(await ok(b.findCommand("t7", "gm:any text, with * and > and ."))).toBe(7);
      expect(await ok(b.findCommand("t8", "gm:b"))).toBeUndefined();
    });

    test("a record can be claimed once, listed, watched, removed and claimed again", async () => {
      let changes = 0;
      const stop = b.watchRecords(() => changes++);
      const claims = await Promise.all([a, b].map((store, i) => ok(store.putRecord("pet.cat", `claim ${i}`, true))));
      expect(claims.toSorted()).toEqual([false, true]);
      expect(await ok(b.getRecord("pet.cat"))).toBe(`claim ${claims.indexOf(true)}`);
      await ok(a.putRecord("pet.cat", "Tib"));
      await ok(a.putRecord("pets.dog", "Rex"));
      expect(await ok(b.listRecords("pet"))).toEqual(["Tib"]);
      const before = changes;
      await ok(a.removeRecord("pet.cat"));
      await until(() => changes > before);
      stop();
      expect(await ok(b.getRecord("pet.cat"))).toBeUndefined();
      expect(await ok(b.putRecord("pet.cat", "again", true))).toBe(true);
    });

    test("two hosts play one table: racing casts spend mana once, and an id works once", async () => {
      const one = await newTable("d100", [...MIRA, "adjust Mira --mp 5"], { store: a });
      const other = new Host(b, seededWorld("other"));
      const two = seatAt(openLobby(other).table());
      const raced = await Promise.all([one, two].map((gm) => gm.attempt("cast Mira Bolt --roll 20")()));
      expect(raced.map((result) => result.left?.code).sort()).toEqual(["not-enough-mana", undefined]);
      const twice = await Promise.all([one, two].map((gm) => gm.say("damage Mira 3", { id: "tap" })));
      expect(twice[0]).toEqual(twice[1]);
      for (let i = 0; i < 300; i++) await one.say("pass 1s");
      await one.host.open(one.listing).settled();
      const three = seatAt(openLobby(new Host(b, seededWorld("third"))).table());
      expect(await three.say("damage Mira 3", { id: "tap" })).toEqual(twice[0]);
      expect((await faultOf(three.attempt("damage Mira 4", { id: "tap" }))).code).toBe("id-reused");
      expect(await two.caster("Mira")).toMatchObject({ hp: 17, mp: 0 });
      await other.open(one.listing).settled();
    });
  });
}
