import { newTable } from "@castlog/host/testing";
import { expect, test } from "vitest";
import { remedyFor, wordsOf } from "./refusals.ts";

const refused = async (gm, order) => ({ ...(await gm.table.send(order)()).left, order });

test("a value that is out of range is named without its path", async () => {
  const gm = await newTable("d100", ["add Ann --hp 9"]);
  const refusal = await refused(gm, { command: { type: "copy", caster: "Ann", count: 0 } });
  expect(wordsOf(refusal, true)).toBe("The count must be a whole number from 1 to 100.");
});

test("an id is not read back to the user", async () => {
  const gm = await newTable("d100", ["add Ann --hp 9"]);
  const refusal = await refused(gm, { command: { type: "cast", caster: "Ann", effect: "717145448c" } });
  expect(wordsOf(refusal, true)).toBe("That Effect is no longer there.");
});

test("the remedy of a restriction is an order that goes through, and only the GM is offered it", async () => {
  const gm = await newTable("2d6", ["add Ann --hp 9 --trait evil", "effect Mend --cost 1 --level 1 --school white"]);
  const refusal = await refused(gm, { command: { type: "learn", caster: "Ann", effects: ["Mend"] } });
  expect([remedyFor(refusal, false), wordsOf(refusal, false)]).toEqual([
    undefined,
    expect.stringMatching(/Only the GM can allow that/),
  ]);
  expect((await gm.table.send(remedyFor(refusal, true).order)()).right.lines[0]).toContain("Mend (forced)");
});
