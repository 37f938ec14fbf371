import { describe, expect, test } from "vitest";
import { LIMITS } from "../data/limits.ts";
import { decide } from "../decide.ts";
import { d100 } from "../rules/d100/index.ts";
import { conditionsOf, nameOfActive, wardOf } from "../state.ts";
import { add, cast, condition, effect, given, hit, learn, pass, rest } from "../testing/given.ts";

const WORKS = { cast: [10] };

/** Mira and Ione both know the Effect X, which has these parts. */
function table(parts, ...more) {
  const at = given(
    d100,
    add("Mira", { hp: 20, mp: 20, magic: 60, mind: 12 }),
    add("Ione", { hp: 20, mp: 20, magic: 60, mind: 12 }),
    add("Tom", { hp: 30, mp: 9, skills: ["Sword 55 1d8+2", "Dodge 40"] }),
    add("Orc", { hp: 40, foe: true, skills: ["Dodge 30"] }),
    effect("X", { cost: 2, ...parts }),
    effect("Quiet", { cost: 0, concentration: true }),
    learn("Mira", "X", "Quiet"),
    learn("Ione", "X"),
    ...more,
  );
  return {
    ...at,
    borne: (name) => conditionsOf(at.state(), at.caster(name).id).map((one) => nameOfActive(at.state(), one)),
    ward: (name) => wardOf(at.state(), at.caster(name).id),
  };
}
const on = (caster, ...targets) => [cast(caster, "X", { on: targets }), WORKS];
const check = (caster, skill, more) => ({ type: "check", caster, skill, ...more });
const holding = [cast("Mira", "Quiet"), WORKS];

describe("a bonus", () => {
  test("moves a cast, a concentration check, a skill and a resistance, by name", () => {
    const at = table({ resist: "Mind" }, holding, condition("Mira", "Keen", { bonus: 7 }));
    const rolls = [
      at.when(cast("Mira", "X"), WORKS).event("EffectCast"),
      at.when(hit("Mira", 1), { "concentration/Mira/1": [5] }).event("ConcentrationChecked"),
      at.when(check("Mira", "Magic")).event("Checked"),
      at.when(...on("Ione", "Mira")).event("Checked"),
    ];
    for (const roll of rolls) expect(roll).toMatchObject({ target: 67, modifiers: [{ name: "Keen", value: 7 }] });
  });

  test.each([
    [["cast"], 40, 40],
    [["resist"], 40, 45],
    [["dodge"], 45, 45],
  ])("to %j gives Dodge %i, and %i in resisting", (bonusTo, own, resisting) => {
    const at = table({ resist: "Dodge" }, condition("Tom", "Keen", { bonus: 5, bonusTo }));
    expect(at.when(check("Tom", "Dodge")).event("Checked").target).toBe(own);
    expect(at.when(...on("Mira", "Tom")).event("Checked").target).toBe(resisting);
  });

  test("from two casters stands twice and counts once, and other names add up", () => {
    const at = table({ bonus: 10 }, on("Mira", "Tom"), on("Ione", "Tom"), condition("Tom", "Prone", { bonus: -3 }));
    expect([at.borne("Tom"), at.when(check("Tom", "Dodge")).event("Checked").target]).toEqual([
      ["X", "X", "Prone"],
      47,
    ]);
  });
});

describe("who bears it", () => {
  test("a second cast replaces the first on its own targets alone", () => {
    const at = table({ ward: "5" }, on("Mira", "Tom", "Orc"), hit("Tom", 3), hit("Orc", 1), on("Mira", "Tom"));
    expect([at.borne("Tom"), at.ward("Tom"), at.ward("Orc")]).toEqual([["X"], 5, 4]);
  });

  test("with no target the caster gets what helps, and not what harms", () => {
    const at = table({ bonus: -10, ward: "4", damageEach: "9", healEach: "1", damage: "5", mana: "1" }, hit("Mira", 6));
    at.when(cast("Mira", "X"), WORKS);
    at.when(pass(10));
    expect([at.caster("Mira"), at.ward("Mira")]).toMatchObject([{ hp: 15, mp: 19 }, 4]);
    expect(at.when(check("Mira", "Magic")).event("Checked").target).toBe(60);
    expect(table({ damageEach: "9" }, [cast("Mira", "X"), WORKS]).borne("Mira")).toEqual([]);
  });

  test.each([
    [
      { type: "end", caster: "Tom", condition: "X" },
      { type: "end", caster: "Orc", condition: "X" },
    ],
    [
      { type: "dismiss", caster: "Mira", effect: "X", on: ["Tom"] },
      { type: "remove", caster: "Orc" },
    ],
  ])("freeing the last bearer ends the concentration: %j, %j", (first, last) => {
    const at = table({ concentration: true, damageEach: "1" }, on("Mira", "Tom", "Orc"), first);
    expect([at.borne("Tom"), at.borne("Orc")]).toEqual([[], ["X"]]);
    expect(at.when(last).types).toContain("ConcentrationBroken");
    expect(at.state().active).toEqual([]);
  });

  test("a dismissal ends every cast of that caster, and nobody else's", () => {
    const at = table({ lasts: 60 }, on("Mira", "Tom"), on("Mira", "Orc"), on("Ione", "Tom"));
    expect(at.when({ type: "dismiss", caster: "Mira", effect: "X", on: ["Ione"] }).refusal.reason).toBe("not-on");
    at.when({ type: "dismiss", caster: "Mira", effect: "X" });
    expect([at.borne("Tom"), at.borne("Orc")]).toEqual([["X"], []]);
  });

  test("as format 1 meant them, casts stack, a dismissal ends the newest, and a removal leaves the Effect", () => {
    const old = [cast("Mira", "X", { on: ["Orc"], stacks: true }), WORKS];
    const at = table({ lasts: 60 }, old, pass(1), old);
    expect(at.borne("Orc")).toEqual(["X", "X"]);
    at.when({ type: "dismiss", caster: "Mira", effect: "X", newest: true });
    at.when({ type: "remove", caster: "Orc", keepsActive: true });
    expect(at.state().active).toMatchObject([{ until: 60, targets: [] }]);
  });

  test("a table holds conditions up to its limit, and refuses before any die", () => {
    const at = table({ lasts: 60 }, on("Mira", "Tom"));
    const [[mira], [{ id }], [one]] = [at.state().casters, at.state().effects, at.state().active];
    const casting = (count) =>
      decide(d100, { ...at.state(), active: Array(count).fill(one) }, cast(mira.id, id), { seed: "s" });
    expect([casting(LIMITS.conditions - 1).left, casting(LIMITS.conditions).left.code]).toEqual([
      undefined,
      "too-large",
    ]);
  });
});

describe("wards", () => {
  test("the oldest goes first and ends when it is used up, and only the rest weighs on concentration", () => {
    const at = table({ ward: "4" }, holding, condition("Mira", "Old", { ward: "3" }), on("Ione", "Mira"));
    expect(at.when(hit("Mira", 3)).types).toEqual(["WardUsed", "DamageTaken", "EffectEnded"]);
    expect(at.borne("Mira")).toEqual(["X"]);
    const { event } = at.when(hit("Mira", 12));
    expect([event("DamageTaken"), event("ConcentrationChecked")]).toMatchObject([
      { amount: 12, absorbed: 4, lost: 8 },
      { target: 56 },
    ]);
  });

  test("backlash and a heroic price go past them", () => {
    const at = table({ cost: 22 }, condition("Mira", "Shell", { ward: "50" }), {
      type: "adjust",
      caster: "Mira",
      fields: { maxHp: 40, hp: 40 },
    });
    at.when(cast("Mira", "X", { fields: { heroic: 2 } }), { cast: [100] });
    expect([at.caster("Mira").hp, at.ward("Mira")]).toEqual([16, 50]);
  });
});

describe("rounds", () => {
  test.each([[[10, 10, 10, 10]], [[7, 7, 7, 7, 7]], [[3600]], [[25, "rest"]], [["rest"]]])(
    "three rounds are three ticks and two upkeeps, in waits of %j",
    (waits) => {
      const at = table({ damageEach: "3", upkeep: 4, lasts: 30, concentration: true }, on("Mira", "Orc"));
      const events = waits.flatMap((wait) => at.when(wait === "rest" ? rest(8) : pass(wait)).types);
      expect([at.caster("Orc").hp, events.filter((type) => type === "ManaSpent").length, at.borne("Orc")]).toEqual([
        31,
        2,
        [],
      ]);
    },
  );

  test("an upkeep is paid once for all bearers, and never in HP", () => {
    const at = table({ upkeep: 7 }, on("Mira", "Tom", "Orc"), pass(60));
    expect([at.caster("Mira"), at.borne("Tom")]).toMatchObject([{ mp: 4, hp: 20 }, []]);
  });

  test("a ward takes ticks only while it lasts, its last moment included", () => {
    const at = table(
      {},
      condition("Orc", "Shell", { ward: "99", lasts: 20 }),
      condition("Orc", "Afire", { damageEach: "3", lasts: 50 }),
    );
    at.when(pass(3600));
    expect(at.caster("Orc").hp).toBe(31);
  });

  test("a long wait stops once nothing can change, and ticking goes on when something can", () => {
    const at = table(
      {},
      hit("Tom", 5),
      condition("Tom", "Troll blood", { healEach: "2" }),
      condition("Orc", "Rot", { damageEach: "10" }),
    );
    expect(at.when(pass(1e9 + 5)).types.filter((type) => /Healed|Damage/.test(type))).toHaveLength(7);
    at.when(hit("Tom", 5));
    at.when(pass(5));
    expect(at.caster("Tom").hp).toBe(27);
  });

  test("one that would tick for over 1,000 rounds is refused by name", () => {
    const at = table({}, condition("Orc", "Torment", { damageEach: "1", healEach: "1" }));
    expect(at.when(pass(10_010)).refusal.message).toContain("Torment would still be at work after 1000 rounds");
    expect(at.when(rest(8)).refusal.reason).toBe("still-ticking");
    expect(at.when(pass(10_000)).refusal).toBeUndefined();
  });

  test("nobody owes a tick's dice, and a concentration check only for a single round", () => {
    const manual = { type: "adjust", caster: "Mira", fields: { dice: "manual", mind: 40 } };
    const at = table({}, holding, manual, condition("Mira", "Afire", { damageEach: "1d2" }));
    expect(at.when(pass(30)).types.filter((type) => /Checked|Awaited/.test(type))).toEqual(
      Array(3).fill("ConcentrationChecked"),
    );
    at.when(pass(10));
    expect(at.state().pending).toMatchObject([{ kind: "concentration" }]);
  });
});

describe("resistance", () => {
  const dice = (orc, tom) => ({ ...WORKS, "resist/Orc/target": [orc], "resist/Tom/target": [tom] });

  test.each([
    [false, 40],
    [true, 35],
  ])("with half %s, one who succeeds is left with %i HP and no condition", (half, hp) => {
    const at = table({ damage: "11", lasts: 60, resist: "Dodge", half });
    at.when(cast("Mira", "X", { on: ["Orc", "Tom", "Ione"] }), dice(30, 41));
    expect(["Orc", "Tom", "Ione"].map((name) => [at.caster(name).hp, at.borne(name).length])).toEqual([
      [hp, 0],
      [19, 1],
      [9, 1],
    ]);
  });

  test("the GM can rule it without a roll, and the incapacitated make none", () => {
    const at = table(
      { damage: "11", resist: "Dodge", half: true },
      { type: "mark", caster: "Tom", mark: "unconscious" },
    );
    expect(at.when(cast("Mira", "X", { on: ["Orc", "Tom"], resisted: ["Orc"] }), WORKS).types).not.toContain("Checked");
    expect([at.caster("Orc").hp, at.caster("Tom").hp, at.when(check("Tom", "Dodge")).refusal.code]).toEqual([
      35,
      19,
      "incapacitated",
    ]);
  });

  test("a waived one is a success, and the heroic penalty comes off it", () => {
    const at = table(
      { damage: "5", resist: "Mind" },
      { type: "adjust", caster: "Ione", fields: { heroicPenalty: 30 } },
    );
    const { event } = at.when(cast("Mira", "X", { on: ["Ione"], fields: { resistMod: -5 } }), {
      ...WORKS,
      "resist/Ione/target": { waived: true },
    });
    expect([event("Checked"), at.caster("Ione").hp]).toMatchObject([{ outcome: "success", target: 25 }, 20]);
  });
});

describe("other parts", () => {
  test.each([
    [1, "critical", 33],
    [55, "success", 33],
    [56, "failure", 40],
    [100, "fumble", 40],
  ])("an attack that rolls %i is a %s, with no backlash", (roll, outcome, hp) => {
    const at = table({});
    const { event } = at.when(check("Tom", "Sword", { on: ["Orc"] }), { check: [roll], amount: [7] });
    expect([event("Checked").outcome, at.caster("Orc").hp, at.caster("Tom").hp, at.state().pending]).toEqual([
      outcome,
      hp,
      30,
      [],
    ]);
  });

  test("extra MP go to the damage, or else the healing, or else the ward", () => {
    const extra = (parts) =>
      table({ perMp: "3", ...parts }, hit("Tom", 20), [
        cast("Mira", "X", { on: ["Tom"], fields: { extra: 2 } }),
        WORKS,
      ]);
    expect(extra({ damage: "1", heal: "1" }).caster("Tom").hp).toBe(4);
    expect(extra({ heal: "1", ward: "1" }).caster("Tom").hp).toBe(17);
    expect([extra({ ward: "1" }).ward("Tom"), extra({ ward: "1" }).caster("Mira").mp]).toEqual([7, 16]);
  });

  test("a drain gives what got past wards and was there to lose", () => {
    const at = table(
      { damage: "8", drain: true },
      hit("Mira", 15),
      hit("Orc", 37),
      condition("Tom", "Shell", { ward: "6" }),
      on("Mira", "Orc", "Tom"),
    );
    expect(at.caster("Mira").hp).toBe(10);
  });

  test("a potion works for anyone with no roll, heals its user, and has its charges", () => {
    const taught = (recharge) => ({ ...learn("Tom", "X"), fields: { charges: 1, recharge } });
    for (const recharge of [true, false]) {
      const at = table({ cost: 0, automatic: true, heal: "4" }, hit("Tom", 9), taught(recharge), cast("Tom", "X"));
      expect([at.caster("Tom").hp, at.when(cast("Tom", "X")).refusal.code]).toEqual([25, "no-charges"]);
      at.when(rest(8));
      expect(at.when(cast("Tom", "X")).refusal === undefined).toBe(recharge);
    }
  });

  test("a failed cast spends its charge", () => {
    const at = table({}, { ...learn("Mira", "X"), fields: { charges: 1 } }, [cast("Mira", "X"), { cast: [99] }]);
    expect(at.when(cast("Mira", "X")).refusal.code).toBe("no-charges");
  });

  test("a benefit's further target does not take a ward from the caster who had named none", () => {
    const at = table({ ward: "4" });
    at.when(cast("Mira", "X"), { cast: [1], benefit: { text: "Both", on: [at.caster("Tom").id] } });
    expect([at.ward("Mira"), at.ward("Tom")]).toEqual([4, 4]);
  });

  test("a benefit adds to a target's own amount too", () => {
    const at = table({ damage: "4" });
    at.when(cast("Mira", "X", { on: ["Orc"], amounts: [{ caster: "Orc", amount: 6 }] }), {
      cast: [1],
      benefit: { text: "Hard", more: 4 },
    });
    expect(at.caster("Orc").hp).toBe(30);
  });

  test("nobody concentrates on what every target has resisted", () => {
    const at = table({ concentration: true, resist: "Dodge", lasts: 30 });
    at.when(cast("Mira", "X", { on: ["Orc"] }), { ...WORKS, "resist/Orc/target": [5] });
    expect([at.caster("Mira").sheet.concentration, at.state().active]).toEqual([null, []]);
  });

  test("the dead keep nothing up", () => {
    expect(
      table({ upkeep: 1 }, on("Mira", "Tom"), { type: "mark", caster: "Mira", mark: "dead" }, pass(10)).borne("Tom"),
    ).toEqual([]);
  });

  test("a critical's benefit adds damage, time and targets", () => {
    const at = table({ damage: "4", lasts: 10 });
    at.when(cast("Mira", "X", { on: ["Orc"] }), {
      cast: [1],
      benefit: { text: "All", more: 3, lasts: 30, on: [at.caster("Tom").id] },
    });
    expect([at.caster("Orc").hp, at.caster("Tom").hp, at.state().active[0].until]).toEqual([33, 23, 30]);
  });
});
