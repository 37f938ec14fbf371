import { expect, test } from "vitest";
import { withToast } from "./toast-list.ts";

const shown = (...toasts) =>
  toasts
    .map((one) => (typeof one === "string" ? { lines: [one] } : one))
    .reduce(withToast, [])
    .map(({ lines }) => lines[0]);

test("toasts stand side by side, and none is shown twice", () => {
  expect(shown("a", "b", "a", { lines: ["b"], topic: "own" })).toEqual(["a", "b"]);
});

test("one of the same topic takes the other's place, and a refusal outlasts a crowd", () => {
  expect(shown({ lines: ["a"], topic: "own" }, { lines: ["b"], topic: "own" })).toEqual(["b"]);
  expect(shown({ lines: ["no"], error: true }, "a", "b", "c")).toEqual(["no", "b", "c"]);
});
