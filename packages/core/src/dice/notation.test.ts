import * as fc from "fast-check";
import { expect, test } from "vitest";
import { drawFrom } from "./derive.ts";
import { canGive, parseDice, printDice, rangeOf, rollDice, totalOf } from "./notation.ts";

const dice = (typed) => parseDice(typed).right;

test.each([
  ["2d6+1d4", "2d6+1d4"],
  ["3+1d6", "1d6+3"],
  ["1d8+2+1", "1d8+3"],
  ["D6 + D4", "1d6+1d4"],
  ["3W6", "3d6"],
  ["1k6", "1d6"],
  ["d%", "1d100"],
  ["1d4 − 1", "1d4-1"],
  ["1d4–1", "1d4-1"],
  ["10 - 1d6", "10-1d6"],
  ["4d6kh3", "4d6kh3"],
  ["4d6k3", "4d6kh3"],
  ["2d20kl", "2d20kl1"],
  ["2d6×10", "2d6*10"],
  ["10 x 2d6", "2d6*10"],
  ["２ｄ６＋１", "2d6+1"],
  ["+5", "5"],
  ["0", "0"],
])("%s is %s", (typed, printed) => {
  expect(printDice(dice(typed))).toBe(printed);
});

test.each([
  "",
  " ",
  "1e2",
  "1 2",
  "2x6",
  "d",
  "2d",
  "0d6",
  "1d0",
  "101d6",
  "60d6+60d6",
  "1d1001",
  "2d6kh3",
  "2d6k",
  "2d6*0",
  "-3",
  "-1d6",
  "2d6+",
  "1.5",
  "100d1000*11",
  "9".repeat(400),
])("%j is refused", (typed) => expect(parseDice(typed).left.code).toBe("invalid"));

test.each([
  ["4d6kh3", [1, 6, 3, 5], 14],
  ["2d20kl1", [17, 4], 4],
  ["2d6*10+1d4", [2, 3, 4], 54],
  ["1d4-2", [1], 0],
  ["10-1d6", [4], 6],
])("%s showing %j is %i", (typed, faces, total) => {
  expect(totalOf(dice(typed), faces)).toBe(total);
});

const term = fc
  .record({
    count: fc.integer({ min: 1, max: 2 }),
    sides: fc.integer({ min: 1, max: 4 }),
    keep: fc.constantFrom(undefined, { end: "h", count: 1 }, { end: "l", count: 1 }),
    times: fc.constantFrom(1, 1, -1, 3, 10, -5),
  })
  .map((one) => ({ ...one }));
const notation = fc
  .record({ terms: fc.array(term, { maxLength: 3 }), bonus: fc.integer({ min: -9, max: 30 }) })
  .filter(({ terms, bonus }) => bonus > 0 || terms.some(({ times }) => times > 0));

test("what is printed parses to the same dice", async () => {
  await fc.assert(
    fc.property(notation, (one) => void expect(dice(printDice(one))).toEqual({ ...one })),
    { seed: 15, numRuns: 2000 },
  );
});

test("the totals that can be entered are exactly those that some faces give", async () => {
  const property = fc.property(notation, (one) => {
    const sides = one.terms.flatMap(({ count, sides: n }) => Array(count).fill(n));
    const throws = sides.reduce(
      (all, n) => all.flatMap((faces) => Array.from({ length: n }, (_, i) => [...faces, i + 1])),
      [[]],
    );
    const totals = [...new Set(throws.map((faces) => totalOf(one, faces)))].sort((a, b) => a - b);
    expect(Array.from({ length: 300 }, (_, total) => total).filter((total) => canGive(one, total))).toEqual(totals);
    expect(rangeOf(one)).toEqual({ least: totals[0], most: totals.at(-1) });
  });
  await fc.assert(property, { seed: 15, numRuns: 300 });
});

test("any text is dice that print, roll and total, or is refused", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."0123469dwkhlx*+-−% "), maxLength: 9 });
  let taken = 0;
  const property = fc.property(fc.oneof(text, fc.string({ unit: "binary" })), (typed) => {
    const { right } = parseDice(typed);
    if (!right) return;
    taken++;
    expect(dice(printDice(right))).toEqual(right);
    expect(canGive(right, totalOf(right, rollDice(right, drawFrom("seed", typed))))).toBe(true);
  });
  await fc.assert(property, { seed: 15, numRuns: 10_000 });
  expect(taken).toBeGreaterThan(300);
});
