import { d100, twoD6 } from "@castlog/core";
import { expect, test } from "vitest";
import { printLapse } from "../sentences/ruling.ts";
import { parseCommit } from "./parse.ts";

function read(ruling, rules = d100) {
  const whole = {
    number: 1,
    seed: "s",
    command: { type: "note", text: "" },
    audience: {},
    status: "applied",
    events: [],
    ...ruling,
  };
  return parseCommit(JSON.stringify({ v: 1, seq: 2, seat: "gm", time: 1, type: "Ruled", ruling: whole }), rules).right
    .ruling;
}

test.each([
  ["Orc 2 is at 0 HP and cannot cast.", "fallen", { caster: "Orc 2" }],
  ["Mira is dead and cannot cast.", "marked", { caster: "Mira", mark: "dead" }],
  ["Dr. (X) has not learned A+B.", "not-learned", { caster: "Dr. (X)", effect: "A+B" }],
  ["Bolt needs 5 MP, 7 has 2.", "not-enough-mana", { effect: "Bolt", cost: 5, caster: "7", mp: 2 }],
  [
    "Bolt needs 5 MP, Mira has 2. Heroic Casting would take 2 MP + 3 HP, -30% until a full rest (--heroic 3).",
    "heroic-unasked",
    { effect: "Bolt", cost: 5, caster: "Mira", mp: 2, hp: 3, penalty: 30 },
  ],
  ["Mira has at most 20 HP. Raise the maximum with --max-hp.", "over-max-hp", { caster: "Mira", most: 20 }],
])("the lapse %j is read as facts, and today's words for them begin the same", (message, reason, facts) => {
  const { refusal } = read({ refusal: { code: "invalid", message } });
  expect(refusal).toEqual({ code: "invalid", reason, facts });
  expect(message.startsWith(printLapse(d100, refusal).slice(0, -1))).toBe(true);
});

test("another ruleset's refusal keeps its words", () => {
  expect(printLapse(d100, read({ refusal: { code: "invalid", message: "The moon is down." } }).refusal)).toBe(
    "The moon is down.",
  );
});

test("a prompt's words become its Effect and its terms", () => {
  const awaited = (kind, text) => ({
    type: "RollAwaited",
    id: "p",
    caster: "c",
    kind,
    key: kind,
    owner: "gm",
    text,
    terms: {},
  });
  const events = [
    { type: "CastDeclared", caster: "c", effect: "e" },
    awaited("side-effect", "a strong side effect of Puma"),
    awaited("fatal-result", "what row 5 of the fatal table does"),
    awaited("amount", "2d6 healing for damage for all"),
  ];
  const upcast = read({ events }, twoD6).events.slice(1);
  expect(upcast.map(({ effect, text, terms }) => [effect, text, terms])).toEqual([
    ["e", undefined, { strength: "strong" }],
    ["e", undefined, { row: 5 }],
    ["e", undefined, { of: "healing" }],
  ]);
});

test("its commands say what they meant, and an Effect with no target was its caster's", () => {
  const steps = [
    { type: "remove", caster: "a" },
    { type: "dismiss", caster: "a", effect: "e" },
    { type: "cast", caster: "a", effect: "e" },
  ];
  const events = [
    { type: "CastDeclared", caster: "a", effect: "e" },
    { type: "EffectBegan", id: "i", caster: "a", effect: "e", targets: [] },
  ];
  expect(read({ command: { type: "batch", steps }, events })).toMatchObject({
    command: { steps: [{ keepsActive: true }, { newest: true }, { stacks: true }] },
    events: [{}, { targets: ["a"] }],
  });
});
