import * as E from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { LIMITS } from "./limits.ts";
import { Throttle } from "./throttle.ts";

test("a seat has only so much in flight, a large call counts for more, and other seats are not touched", async () => {
  const throttle = new Throttle({ ...LIMITS, callsInFlight: 10 });
  let answer = () => {};
  const slow = new Promise((done) => {
    answer = () => done(E.right(1));
  });
  const waiting = [4 * 2 ** 15, 0, 0, 0, 0, 0].map((bytes) => throttle.run("bot", bytes, () => slow));
  const quick = async (seat) => E.toUnion(await throttle.run(seat, 0, async () => E.right("done")));
  expect(await quick("bot")).toMatchObject({
    code: "rate-limited",
    message: expect.stringContaining("10 calls at once"),
  });
  expect(await quick("other")).toBe("done");
  answer();
  expect((await Promise.all(waiting)).every(E.isRight)).toBe(true);
  expect(await quick("bot")).toBe("done");
});
