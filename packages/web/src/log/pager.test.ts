import { newTable } from "@castlog/host/testing";
import { expect, test } from "vitest";
import { MOST_ENTRIES, Pager } from "./pager.ts";

async function logOf(rulings) {
  const gm = await newTable("d100", ["add Ann --hp 9999", "add Bo --hp 9", ...Array(rulings - 2).fill("damage Ann 1")]);
  const pager = new Pager(gm.table, () => {});
  const frames = await gm.frames();
  const play = async (line) => {
    await gm.say(line);
    await pager.heard(frames.at(-1));
  };
  const shown = () => [pager.stretch.entries[0]?.ruling, pager.stretch.entries.at(-1)?.ruling];
  await pager.latest();
  return { pager, play, shown };
}

test("it starts with the latest page, adds new rulings on top, and reads back to the first", async () => {
  const { pager, play, shown } = await logOf(100);
  expect(shown()).toEqual([100, 41]);
  await play("damage Bo 1");
  await pager.earlier();
  expect([shown(), pager.stretch.entries.length, pager.stretch.next]).toEqual([[101, 1], 101, undefined]);
});

test("far back, it lets go of the latest rulings and adds no new one, until it is sent back to them", async () => {
  const { pager, play, shown } = await logOf(400);
  for (let page = 0; page < 5; page++) await pager.earlier();
  await play("damage Bo 1");
  expect([shown(), pager.stretch.entries.length, pager.stretch.past]).toEqual([[340, 41], MOST_ENTRIES, true]);
  await pager.latest();
  expect(shown()).toEqual([401, 342]);
});

test("a revision tells the later rulings again, with their new totals", async () => {
  const { pager, play } = await logOf(5);
  await play("amend 3 --amount 11 --yes");
  expect(pager.stretch.entries[0].text).toBe("Ann takes 1 damage. HP 9987 → 9986.");
});

test("it jumps to a number, keeps to a filter, and drops the answer to a filter that has changed", async () => {
  const { pager, play, shown } = await logOf(100);
  pager.setFilter({ caster: "", search: "#70" });
  await pager.latest();
  expect(shown()).toEqual([70, 10]);
  pager.setFilter({ caster: "Bo", search: "" });
  await pager.latest();
  await play("damage Ann 1");
  expect(shown()).toEqual([2, 2]);
  pager.setFilter({ caster: "Ann", search: "" });
  const overtaken = pager.latest();
  pager.setFilter({ caster: "Bo", search: "" });
  await overtaken;
  expect(shown()).toEqual([2, 2]);
});
