import { must } from "@castlog/core";
import { MIRA, moves, newTable, playAll, SYSTEMS } from "@castlog/host/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { exportTable } from "./index.ts";

async function recap(table, full = false) {
  let text = "";
  for await (const piece of exportTable(table, { format: "md", full, shell: undefined })) text += must(piece);
  return text;
}

test("a recap tells a fight in story order, with no numbers", async () => {
  const gm = await newTable("d100", [
    ...MIRA,
    "add Lich --hp 9 --hidden",
    "creature Goblin --hp 9",
    "encounter Ambush Goblin=2",
    "edit-effect Bolt --damage 9",
    "fight Ambush",
    "adjust Goblin --skill Spear=45/2",
    "check Goblin Spear --on Mira --roll 20",
    "damage Mira 14 --secret",
    "cast Mira Bolt --on Goblin --roll 01",
    'invent Mira Doze --cost 0 --lasts 1m --resist Dodge --on "Goblin 2" --resisted "Goblin 2" --roll 20',
    "damage Lich 9",
    "fight --end",
    'say "# <b>@everyone"',
    "rest 8",
  ]);
  expect((await recap(gm.lobby.table("Friday", "players"))).split("\n")).toEqual([
    "**Friday**",
    "",
    "- A fight breaks out with Goblin and Goblin 2.",
    "- Goblin hits Mira.",
    "- Mira is barely standing.",
    "- Mira casts Bolt on Goblin. Critical! Goblin falls.",
    "- Mira casts Doze on Goblin 2. Goblin 2 resists.",
    "- The fight is over.",
    "- \\# \\<b\\>\\@everyone.",
    "- They rest.",
    "",
  ]);
});

test.each(Object.keys(SYSTEMS))(
  "however long the story under %s, its recap fits, and keeps the falls",
  async (system) => {
    const gm = await newTable(system, [...SYSTEMS[system].setup, "add Pip --hp 1", "damage Pip 1"]);
    await playAll(
      gm,
      (await fc.sample(moves(system).history, { seed: 19, numRuns: 12 })).flat().filter((line) => !line.includes("@")),
    );
    const text = await recap(gm.table);
    expect(text).toContain("Pip falls.");
    expect(text.length).toBeGreaterThan(1900);
    expect(text.length).toBeLessThanOrEqual(2000);
    expect(text).not.toMatch(/→|\||against \d/);
  },
);

test("the players' closest call counts the secret damage that their story shows", async () => {
  const gm = await newTable("d100", [...MIRA, "damage Mira 3", "damage Mira 12 --secret"]);
  expect(await recap(gm.lobby.table("Friday", "players"), true)).toMatch(/\| Mira .*\| 15 \| 5 of 20 HP/);
});
