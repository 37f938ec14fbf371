import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseDuration, parseLasting, printDuration } from "./duration.ts";

const DAY = 86_400;

test.each([
  ["3r", "3 rounds"],
  ["1h30m", 5400],
  ["1 hour and 30 minutes", 5400],
  ["1,5 h", 5400],
  ["1:30:00", 5400],
  ["an hour", 3600],
  ["10 min.", 600],
  ["1d 4h", DAY + 14_400],
  ["1d12h30m", DAY + 45_000],
  ["1w2d", 9 * DAY],
  ["2 months", 60 * DAY],
  ["1 Year", 365 * DAY],
  ["up to 3 rounds", "3 rounds"],
  ["1d4r", "1d4 rounds"],
  ["1d4 hours", "1d4 hours"],
  ["1d4 h", "1d4 hours"],
  ["1d4hours", "1d4 hours"],
  ["1d4d", "1d4 days"],
  ["D4 + 1 Rounds", "1d4+1 rounds"],
  ["2W6 minutes", "2d6 minutes"],
  ["Until long rest", "rest"],
  ["Permanent", "permanent"],
  ["Instant", null],
])("%s lasts %j", (typed, length) => {
  expect(parseLasting(typed)).toEqual({ _tag: "Right", right: length });
});

test.each([
  ["1d4h", "Write 1d 4h, or 1d4 hours"],
  ["1d30m", "Write 1d 30m, or 1d30 minutes"],
  ["1:30", "Write 1h 30m, or 1m 30s"],
  ["1d4 hours 30 minutes", "Dice stand alone"],
  ["2h 1d6r", "Dice stand alone"],
  ["1.000 rounds", "is not a length of time"],
  ["1d4", "is not a length of time"],
  ["5", "is not a length of time"],
  ["1,000 years", "is not a length of time"],
  ["permanent", "is not a length of time"],
  ["0s", "from one second"],
  ["100d100 years", "to 1000 years"],
])("%s is no time to pass: %s", (typed, message) => {
  expect(parseDuration(typed).left.message).toContain(message);
});

test("whatever is read prints as what reads the same", async () => {
  const word = fc.constantFrom(
    "1",
    "4",
    "12",
    "d",
    "h",
    "m",
    "r",
    "w",
    "k",
    " ",
    "+",
    "x",
    ":",
    ".",
    ",",
    "rounds",
    "days",
    "rest",
  );
  const kinds = new Set();
  const typed = fc.oneof(
    fc.array(word, { maxLength: 6, size: "max" }).map((words) => words.join("")),
    fc
      .tuple(fc.constantFrom("1d", "2w", "d", "3"), fc.array(word, { maxLength: 3 }))
      .map((parts) => parts.flat().join("")),
    fc.integer({ min: 1, max: 1e10 }).map((seconds) => `${seconds}s`),
  );
  const property = fc.property(typed, (text) => {
    const { right } = parseLasting(text);
    if (!right) return;
    kinds.add(typeof right === "number" ? "fixed" : right === "rest" ? right : "rolled");
    expect(parseLasting(printDuration(right)).right).toBe(right);
  });
  await fc.assert(property, { seed: 15, numRuns: 10_000 });
  expect([...kinds].sort()).toEqual(["fixed", "rest", "rolled"]);
});
