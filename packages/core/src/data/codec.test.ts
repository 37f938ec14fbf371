import * as t from "io-ts";
import { expect, test } from "vitest";
import { list, oneOf, prose, shape, tagged, text, variant, whole } from "./codec.ts";
import { must } from "./exceptions.ts";
import { decode } from "./fault.ts";

const Hit = shape({ amount: whole(0, 9) }, { source: text(5), note: prose(9), kind: oneOf("fire", "ice") });
const Move = tagged(variant("hit", { hits: list(Hit, 2) }), variant("pass", {}, { quiet: t.boolean }));
const hit = (fields) => ({ type: "hit", hits: [{ amount: 1, ...fields }] });

test.each([hit({}), hit({ amount: 9, source: undefined, note: "a\nb", kind: "ice" }), { type: "pass" }])(
  "%j passes",
  (value) => {
    expect([Move.is(value), decode(Move, value).right]).toEqual([true, value]);
  },
);

test.each([
  [hit({ amount: 10 }), "hits.amount must be a whole number from 0 to 9."],
  [hit({ amount: 1.5 }), "hits.amount must be a whole number"],
  [hit({ amount: undefined }), "hits.amount is missing."],
  [hit({ source: "a\nb" }), "hits.source must be one line of text"],
  [hit({ source: "a\u202eb" }), "with no control characters"],
  [hit({ note: "\u001b[2J" }), "hits.note must be a text of at most 9 characters"],
  [hit({ kind: "acid" }), "hits.kind must be one of fire, ice."],
  [{ type: "hit", hits: [{ amount: 1 }, { amount: 1 }, { amount: 1 }] }, "hits must be a list of at most 2."],
  [{ type: "heal" }, "whose type is one of hit, pass"],
  [[], "the value must be an object"],
  [null, "the value must be an object"],
])("%j fails, and the message says where", (value, words) => {
  expect(Move.is(value)).toBe(false);
  expect(decode(Move, value).left).toMatchObject({ code: "invalid", message: expect.stringContaining(words) });
});

test("an unknown key is passed over in what castlog wrote, and refused in what a person sends", () => {
  expect(Move.is(hit({ amuont: 2 }))).toBe(true);
  expect(decode(Move, hit({ amuont: 2 })).left.message).toBe("hits.amuont is not a known field.");
});

test("must throws a real Error, with the fault in it", () => {
  expect(() => must(decode(Hit, {}))).toThrow(
    expect.objectContaining({
      message: "amount is missing.",
      stack: expect.any(String),
      fault: expect.objectContaining({ code: "invalid" }),
    }),
  );
});
