import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { drawFrom } from "./derive.ts";
import { parseDice, printDice } from "./notation.ts";

const wordsOf = (text: string) =>
  Array.from({ length: 8 }, (_, i) =>
    createHash("sha256")
      .update(text)
      .digest()
      .readUInt32BE(4 * i),
  );

test("dice follow the documented derivation, across blocks", () => {
  const draw = drawFrom("abc", "cast/x");
  const expected = [...wordsOf("abc:cast/x:0"), ...wordsOf("abc:cast/x:1")].map((word) => (word % 100) + 1);
  expect(expected.map(() => draw(100))).toEqual(expected);
});

test("a word in the last, partial run of faces is passed over", () => {
  const sides = 2 ** 31 + 1;
  const fair = wordsOf("abc:k:0").filter((word) => word < sides);
  const draw = drawFrom("abc", "k");
  expect(fair.length).toBeLessThan(8);
  expect(fair.map(() => draw(sides))).toEqual(fair.map((word) => word + 1));
});

test.each([
  ["2d6+3", "2d6+3"],
  ["D8", "1d8"],
  [" 3 d 4 - 1 ", "3d4-1"],
  ["5", "5"],
  ["2d6+0", "2d6"],
])("%j is the dice %s", (typed, printed) => {
  expect(printDice(parseDice(typed).right)).toBe(printed);
});

test.each(["", "2d", "0d6", "2d0", "101d6", "1d1001", "2d6+9999999", "1 2d6", "two"])("%j is not dice", (typed) => {
  expect(parseDice(typed).left.code).toBe("invalid");
});
