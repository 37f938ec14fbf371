import { expect, test } from "vitest";
import { add, cast, condition, effect, given, learn } from "../../testing/given.ts";
import { twoD6 } from "./index.ts";

const vera = (parts = {}, fields = {}) =>
  given(
    twoD6,
    add("Vera", { hp: 20, mp: 30, magic: 8, skills: ["Riding 5"], ...fields }),
    add("Orc", { hp: 20, skills: ["MR 4"] }),
    add("Tom", { hp: 20 }),
    effect("X", { cost: 2, level: 1, school: "offensive", ...parts }),
    learn("Vera", "X"),
  );

test.each([
  [[3, 4], [3, 4], "success"],
  [[3, 3], [3, 4], "failure"],
  [[6, 6], [1, 3], "total-success"],
  [[1, 1, 4], [3, 4], "fatal"],
])("Riding 5 with %j against 5 with %j is a %s, and nothing follows", (own, against, outcome) => {
  const rolled = vera().when(
    { type: "check", caster: "Vera", skill: "Riding", fields: { difficulty: 5 } },
    { check: own, "check-against": against },
  );
  expect([rolled.event("Checked").outcome, rolled.types]).toEqual([outcome, ["CheckDeclared", "Checked"]]);
});

test.each([
  [0, 20],
  [-2, 14],
])("the MR roll goes against 5 × level, and a benefit of %i leaves %i HP", (resistMod, hp) => {
  const at = vera({ resist: "MR", damage: "6" });
  const dice = { "resist/Orc/target": [3, 4], "resist-against/Orc/target": [2, 3] };
  const { event } = at.when(cast("Vera", "X", { on: ["Orc"] }), {
    cast: [4, 6],
    against: [1, 4],
    benefit: { text: "Hard", resistMod },
    ...dice,
  });
  expect([event("Checked"), at.caster("Orc").hp]).toMatchObject([{ total: 11 + resistMod, against: 10 }, hp]);
});

test("a side effect can strike another target, for another time", () => {
  const at = vera({ damage: "6", lasts: 60 });
  const side = { text: "Astray", on: [at.caster("Tom").id], lasts: 10 };
  at.when(cast("Vera", "X", { on: ["Orc"] }), { cast: [1, 6], against: [2, 2], "side-effect": side });
  expect([at.caster("Orc").hp, at.caster("Tom").hp, at.state().active[0].until]).toEqual([20, 14, 10]);
});

test("a fatal failure goes by the whole cost, and past a ward", () => {
  const at = vera({ damage: "1", perMp: "1" });
  at.when(condition("Vera", "Shell", { ward: "9" }));
  at.when(cast("Vera", "X", { fields: { extra: 3 } }), { cast: [1, 1, 5], against: [2, 3], fatal: [3] });
  expect(at.caster("Vera").hp).toBe(10);
});

test.each([
  [{}, [], -10],
  [{}, ["insufficient-feat"], -10],
  [{ kind: "mental" }, [], undefined],
])("a caster who lacks the feat casts %j with %j at %s", (parts, mods, value) => {
  const { modifiers } = vera(parts, { insufficientFeat: true })
    .when(cast("Vera", "X", { mods }))
    .event("EffectCast");
  expect(modifiers).toEqual(value && [{ key: "insufficient-feat", value }]);
});

test("an automatic Effect needs no level or school, and no school bars it", () => {
  const at = given(
    twoD6,
    add("Imp", { hp: 9, traits: ["evil"] }),
    effect("Salve", { cost: 0, automatic: true, school: "white", heal: "1" }),
    learn("Imp", "Salve"),
  );
  expect(at.when(cast("Imp", "Salve")).types).toEqual(["CastDeclared", "ManaSpent", "EffectCast", "Healed"]);
  expect(at.when({ type: "edit-effect", effect: "Salve", fields: { automatic: false } }).refusal.fix).toMatchObject({
    option: "level",
  });
});

test("a school's restriction holds for a target that a benefit adds", () => {
  const at = vera({ school: "white", tags: ["protective"], lasts: 60 });
  at.when({ type: "adjust", caster: "Orc", fields: { traits: ["evil"] } });
  const dice = { cast: [6, 6], against: [1, 2], benefit: { text: "Both", on: [at.caster("Orc").id] } };
  expect(at.when(cast("Vera", "X", { on: ["Tom"] }), dice).event("Unaffected").why).toBe("barred");
  expect(at.state().active[0].targets).toEqual([at.caster("Tom").id]);
});
