import { newTable } from "@castlog/host/testing";
import { expect, test } from "vitest";
import { AT_REST, begin, casterInPanel, finish, press, pressPool, withoutRemoved } from "./desk.ts";
import { exampleLine, readLine, wordsForLine } from "./typed-line.ts";
import { usualConditions } from "./usual-conditions.ts";

async function fight() {
  const gm = await newTable("d100", [
    'add Ann --hp 9 --magic 50 --mind 10 --skill "Dodge 30" --skill "Axe 40 1d6"',
    "add Orc --hp 9 --foe",
    "effect Bolt --cost 1 --damage 2",
    "learn Ann Bolt",
    "fight --init Ann=9 --init Orc=1",
  ]);
  const view = async () => (await gm.table.view({})()).right;
  const { state } = await view();
  const [ann, orc] = state.casters.map(({ id }) => id);
  const after = (line) => gm.say(line).then(async () => (await view()).state);
  return { gm, view, state, ann, orc, after, bolt: { type: "cast", caster: ann, effect: state.effects[0].id } };
}

test("the panel shows whoever is up, and a selection lasts only for its turn", async () => {
  const { state, ann, orc, after } = await fight();
  const desk = press(AT_REST, state, orc);
  expect([casterInPanel(AT_REST, state).id, casterInPanel(desk, state).id]).toEqual([ann, orc]);
  await after("next");
  expect(casterInPanel(desk, await after("next")).id).toBe(ann);
});

test("while an Effect is aimed, any part of a row makes it a target or leaves it out", async () => {
  const { state, ann, orc, bolt } = await fight();
  const aimed = pressPool(press(begin(AT_REST, bolt), state, orc), state, ann, "damage");
  expect([aimed.action, aimed.targets, press(aimed, state, orc).targets]).toEqual([bolt, [orc, ann], [ann]]);
  expect(finish(aimed)).toEqual(AT_REST);
});

test("another row's HP takes the place of a hit's target, and a skill that is no attack takes none", async () => {
  const { state, ann, orc } = await fight();
  expect(pressPool(pressPool(AT_REST, state, ann, "damage"), state, orc, "damage").targets).toEqual([orc]);
  const pressed = (skill) => press(begin(AT_REST, { type: "check", caster: ann, skill }), state, orc).targets;
  expect([pressed("Dodge"), pressed("Axe")]).toEqual([[], [orc]]);
  expect(press(begin(AT_REST, { type: "check", caster: ann, skill: "Axe" }, [ann]), state, orc).targets).toEqual([orc]);
});

test("a target or an Effect that leaves the table leaves the desk too", async () => {
  const { orc, bolt, after } = await fight();
  const desk = begin(AT_REST, bolt, [orc]);
  expect(withoutRemoved(desk, await after("remove Orc"))).toMatchObject({ action: bolt, targets: [] });
  expect(withoutRemoved(desk, await after("forget Ann Bolt")).action).toBeUndefined();
});

test("a condition that was given lately is offered first, with its parts", async () => {
  const { gm } = await fight();
  await gm.say("condition Orc prone --bonus -20 --lasts 2r");
  const usual = usualConditions((await gm.table.log({})()).right.entries, 10);
  expect(usual.slice(0, 2)).toEqual([
    { name: "prone", fields: { bonus: -20, lasts: "2 rounds" } },
    { name: "Stunned" },
  ]);
});

test("the example line is one that the bar can read, and a terminal's command is pointed to its place", async () => {
  const view = await (await fight()).view();
  expect(exampleLine(view)).toBe("bolt 55 on orc");
  expect(readLine(view, "orc prone", []).right.command).toEqual({ type: "condition", casters: ["orc"], name: "Prone" });
  expect(readLine(view, exampleLine(view), []).right.command).toMatchObject({ type: "cast", on: ["orc"] });
  expect(wordsForLine(readLine(view, "effects", []).left)).toBe("The Effects are under Book.");
});
