import { newTable } from "@castlog/host/testing";
import { expect, test } from "vitest";
import { hueOfName, monogramOf, partyHues } from "./looks.ts";
import { nextUp, standingsAt } from "./standing.ts";

const viewOf = async (table) => (await table.view({})()).right;

test("rows are in the order of the fight, with what each caster holds, bears and owes", async () => {
  const gm = await newTable("d100", [
    "add Ann --hp 20 --magic 50 --mind 10 --dice manual",
    ...["Bo", "Cy"].map((name) => `add ${name} --hp 5`),
    "effect Hush --cost 1 --concentration",
    "learn Ann Hush",
    "fight --init Cy=9 --init Bo=5 --init Ann=1",
    "cast Ann Hush --roll 5",
    "condition Ann Blessed --bonus 10 --lasts 2r",
    "damage Ann 1 Bo 5",
  ]);
  const { rules, state } = await viewOf(gm.table);
  const rows = standingsAt(rules, state);
  expect(rows.map(({ name, tags }) => [name, ...tags.map(({ text, kind }) => `${kind}: ${text}`)])).toEqual([
    ["Cy"],
    ["Bo", "alarm: Down"],
    ["Ann", "awaited: Owes a roll", "held: Hush", "help: Blessed +10 · 2r"],
  ]);
  expect(nextUp(state, rows).name).toBe("Bo");
  expect((await gm.say("next")).lines[0]).toContain("Bo is up");
});

test("six of the party have six colours, and a hidden caster among them changes none", async () => {
  const gm = await newTable(
    "d100",
    [..."ABCDEFG"].map((name) => `add ${name} --hp 5${name === "B" ? " --hidden" : ""}`),
  );
  const { state } = await viewOf(gm.table);
  const hues = partyHues(state);
  expect(new Set(Object.values(hues)).size).toBe(6);
  expect(partyHues({ ...state, casters: state.casters.filter(({ name }) => name !== "B") })).toEqual(hues);
  expect(hueOfName("Goblin 12")).toBe(hueOfName("Goblin"));
});

test.each([
  ["Mira", "Mi"],
  ["Bog troll", "BT"],
  ["Fen goblin 2", "F2"],
  ["The Baron", "Ba"],
  ["🐉", "🐉"],
  ["élan", "Él"],
])("the monogram of %s is %s", (name, monogram) => {
  expect(monogramOf(name)).toBe(monogram);
});
