// Lines that are easy to type, and that must do what they say or be refused.
import { withWhoeverIsUp } from "@castlog/grammar";
import { expect, test } from "vitest";
import { MIRA, newTable, TOM, VERA } from "../testing/index.ts";

test.each([
  ["mira -3 tom +3", "would be a healing"],
  ["rest 8 --woken Tom", "needs a caster and their hours"],
  ["rest 8 --woken 4", "needs a caster and their hours"],
  ["amend 8 --kind bogus --amount 2 --yes", "not a kind of healing"],
])("%s is refused", async (line, message) => {
  const gm = await newTable("d100", [...MIRA, ...TOM, "heal Tom 1 --kind magic"]);
  expect((await gm.refuse(line)).message).toContain(message);
});

test("an amendment takes the start of a kind of healing, as heal does", async () => {
  const gm = await newTable("d100", [...MIRA, "heal Mira 1 --kind magic", "amend 6 --kind nat --amount 2"]);
  expect(await gm.event(6, "Healed")).toMatchObject({ kind: "natural", amount: 2 });
});

test("no bare remove, hide or mask is taken for whoever is up, in any case", async () => {
  const view = await (await newTable("d100", [...MIRA, "fight"])).view();
  for (const word of ["remove", "Remove", "HIDE", "Mask"]) expect(withWhoeverIsUp(view, [word])).toEqual([word]);
});

test("a second cast that nobody bears replaces the first, so its upkeep is paid once", async () => {
  const gm = await newTable("d100", [...MIRA, "effect Nap --cost 0 --damage-each 1 --upkeep 1", "learn Mira Nap"]);
  await gm.play("cast Mira Nap --roll 20", "cast Mira Nap --roll 20", "pass 2r");
  expect([await gm.active(), (await gm.caster("Mira")).mp]).toEqual([["Nap"], 8]);
});

test("a school of two words is chosen as it was typed", async () => {
  const gm = await newTable("2d6", [...VERA, 'set schools "Blood Magic"']);
  expect((await gm.say('effect Leech --cost 1 --level 1 --school "Blood Magic"')).lines[0]).toContain("blood magic");
});

test("a copy's number does not betray a hidden caster", async () => {
  const gm = await newTable("d100", ["add Orc --hp 5 --foe", 'add "Orc 2" --hp 5 --hidden', "copy Orc"]);
  expect((await (await gm.invite()).view()).state.masked.map(({ name }) => name)).toEqual(["Orc", "Orc 2"]);
});

test("a hidden foe that is amended into view is a masked foe", async () => {
  const gm = await newTable("d100", ["add Pat --hp 5 --hidden", "amend 1 --no-hidden --yes"]);
  expect(await gm.caster("Pat")).toMatchObject({ foe: true, visibility: "masked" });
});

test("a skill may have the name of an object's property", async () => {
  const gm = await newTable("d100", MIRA);
  expect((await gm.say("condition Mira Odd --bonus 5 --bonus-to constructor")).lines[0]).toContain("+5 to constructor");
});

test("a misspelt bearer does not become part of a condition on whoever is up", async () => {
  const view = await (await newTable("d100", [...MIRA, "fight"])).view();
  expect(withWhoeverIsUp(view, ["condition", "mria", "Prone"])).toEqual(["condition", "mria", "Prone"]);
  for (const words of [["Prone"], ["Badly burnt"], ["Dazed", "-20", "2r"]])
    expect(withWhoeverIsUp(view, ["condition", ...words])).toEqual(["condition", "Mira", ...words]);
});

test("a later word of a name, or a slip in its first, brings a suggestion", async () => {
  const gm = await newTable("d100", ['add "Dune Witch" --hp 9']);
  for (const typed of ["witch", "dnue"])
    expect((await gm.refuse(`damage ${typed} 1`)).message).toContain("mean Dune Witch?");
});

test("an initiative that comes too late says so, leaves no chip behind, and is named by undo", async () => {
  const gm = await newTable("d100", [...MIRA, ...TOM, "add Orc --hp 9", "fight --init Mira=5 --init Orc=4"]);
  expect((await gm.entry(9)).card.chips ?? []).toEqual([]);
  expect((await gm.say("roll Tom 9")).lines[0]).not.toContain("too late");
  await gm.play("undo", "next");
  expect((await gm.say("roll Tom 9")).lines[0]).toContain("Tom 9 (too late for this round)");
  expect((await (await gm.invite()).story()).at(-1).text).toContain("Tom (too late for this round)");
  expect((await gm.table.undoable({})()).right.undo).toContain("Initiative: Tom 9");
});

test("whoever a side effect makes a spell strike can have their share halved", async () => {
  const gm = await newTable("2d6", [...VERA, "add Crab --hp 30", "add Brann --hp 30"]);
  await gm.play("effect Burst --cost 1 --level 1 --school offensive --damage 3d6", "learn Vera Burst");
  const cast = await gm.rule("cast Vera Burst --on Crab --roll 6,1 --against 2,2 --amount 11");
  await gm.play("describe Vera Astray --on Brann --yes", `amend ${cast} --halve Brann --yes`);
  expect([(await gm.caster("Brann")).hp, (await gm.caster("Crab")).hp]).toEqual([25, 30]);
});

test("a fight among the fallen of the last one draws a warning", async () => {
  const gm = await newTable("d100", [...MIRA, "add Orc --hp 1 --foe", "damage Orc 1"]);
  expect((await gm.say("fight")).warnings).toEqual([expect.stringContaining("clear the fallen")]);
});

test("entered dice are named by their own option", async () => {
  const gm = await newTable("d100", [...MIRA, "effect Leech --cost 0 --damage 1d4 --heal 1d4", "learn Mira Leech"]);
  expect((await gm.say("cast Mira Leech --on Mira --roll 20 --healing 3")).lines[0]).toContain(
    "[physical: roll, healing]",
  );
});

test.each(["amend 1 --hidden", "hide Mira --before 2"])(
  "%s can be undone, and the players read again what they had",
  async (line) => {
    const gm = await newTable("d100", ["add Mira --hp 20", "damage Mira 3"]);
    const player = await gm.invite();
    const [{ state }, before] = [await player.view(), (await player.story())[1].text];
    await gm.play(`${line} --yes`);
    expect((await player.story()).find(({ ruling }) => ruling === 2).status).toBe("struck");
    await gm.play("undo --yes");
    expect([(await player.view()).state, (await player.story()).find(({ ruling }) => ruling === 2).text]).toEqual([
      state,
      before,
    ]);
  },
);

test("what was changed or done while a revision hid its caster stays hidden", async () => {
  for (const meanwhile of ["amend 2 --amount 9 --yes", "damage Mira 1"]) {
    const gm = await newTable("d100", ["add Mira --hp 20", "damage Mira 3", "hide Mira --before 2 --yes", meanwhile]);
    expect((await gm.refuse("undo 3 --yes")).code).toBe("would-expose");
  }
});

test("a turn that stays where it was is not said to move", async () => {
  const gm = await newTable("d100", ["add A --hp 9", "add B --hp 9", "fight --init A=9 --init B=1"]);
  await gm.play("condition B Burn --damage-each 1 --lasts 3r", "next", "next");
  expect((await gm.say("undo 4 --yes")).lines.join()).not.toContain("order of turns");
});

test("a rest that is amended is told once for all who rested", async () => {
  const gm = await newTable("d100", ["add A --hp 9", "add B --hp 9", "rest 8"]);
  expect((await gm.say("amend 3 --hours 4")).lines[0]).toBe(
    "Amend: #3 now: Too short a rest of 4h: A and B; Time moves 4h.",
  );
});

test.each(["Dazed -2 for 3 bananas", "-2 for 3r", "Dazed -2 for 0r"])("%s is no condition", async (text) => {
  const gm = await newTable("2d6", VERA);
  expect((await gm.refuse(`set fatal-1-condition "${text}"`)).code).toBe("invalid");
});

test("a request is the same in any case", async () => {
  const vera = await (await newTable("2d6", VERA)).invite("Vera");
  await vera.play("learn Vera Rot");
  expect((await vera.refuse("learn Vera rot")).code).toBe("already-requested");
});
