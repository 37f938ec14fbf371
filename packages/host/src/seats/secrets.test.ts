import { applyFrame } from "@castlog/protocol";
import { expect, test } from "vitest";
import { faultOf, MIRA, newTable, ok, seatAt, TOM } from "../testing/table.ts";

const LICH = [
  ...MIRA,
  "add Lich --hp 41 --magic 75 --mind 16 --hidden --notes phylactery",
  "effect Wither --cost 7 --damage 1d4 --lasts 1h",
  "learn Lich Wither",
];

async function allThatReaches(player, frames = []) {
  return JSON.stringify([await player.view(), await player.story(), frames]);
}

test("when a hidden caster's Effect hits an open one, players see the wound and nothing else", async () => {
  const gm = await newTable("d100", LICH);
  const player = await gm.invite("Mira");
  const frames = await player.frames();
  const cast = await gm.rule("cast Lich Wither --on Mira --roll 20 --amount 3");
  await gm.play(
    `amend ${cast} --amount 2 --reason "the Lich was far"`,
    "damage Mira 1 --source Lich",
    `undo ${cast}`,
    `redo ${cast}`,
  );
  expect((await player.story()).slice(2).map(({ ruling, text }) => `#${ruling} ${text}`)).toEqual([
    "#3 Mira takes 2 damage. HP 20 → 18.",
    "#4 Mira takes 1 damage. HP 18 → 17.",
  ]);
  const { id } = await gm.caster("Lich");
  expect(await allThatReaches(player, [...frames])).not.toMatch(new RegExp(`Lich|Wither|phylactery|seed|${id}`));
  expect((await ok(gm.table.ruling({ ruling: 3, players: true }))).entry).toMatchObject({ ruling: cast, shownAs: 3 });
});

test("a hidden name gets the same refusal as an unknown one", async () => {
  const [haunted, empty] = [
    await (await newTable("d100", LICH)).invite("Mira"),
    await (await newTable("d100", MIRA)).invite("Mira"),
  ];
  for (const line of [
    "cast Mira Bolt --on Lich",
    "cast Mira Bolt --on Lych",
    "cast Lich Bolt",
    "cast Mira Wither",
    "roll Lich 5",
  ])
    expect(await haunted.refuse(line)).toEqual(await empty.refuse(line));
});

test("a reveal shows a name and rough health, then the numbers, but never the past", async () => {
  const gm = await newTable("d100", [
    ...LICH,
    "cast Lich Wither --roll 20",
    "damage Lich 9",
    "reveal Lich",
    "damage Lich 2",
    "damage Lich 15",
  ]);
  const player = await gm.invite("Mira");
  expect((await player.view()).state.masked).toEqual([{ id: expect.any(String), name: "Lich", health: "badly hurt" }]);
  expect((await faultOf(player.table.why({ caster: "Lich", pool: "hp" }))).code).toBe("forbidden");
  await gm.say("reveal Lich");
  expect((await player.story()).slice(2).map(({ text }) => text)).toEqual([
    "Lich is here, and looks hurt.",
    "Lich looks badly hurt.",
    "Lich is here (HP 15/41, MP 68/75).",
  ]);
  expect((await ok(player.table.why({ caster: "Lich", pool: "hp" }))).rows).toMatchObject([{ total: 15 }]);
  await gm.say("damage Lich 1 --before 9 --yes");
  expect(await player.story()).toHaveLength(5);
  expect(await allThatReaches(player)).not.toContain("phylactery");
});

test("no revision brings into view what a caster did while hidden", async () => {
  const gm = await newTable("d100", [...MIRA, "hide Mira", "cast Mira Bolt --roll 20"]);
  for (const line of ["undo 6 --yes", "reveal Mira --before 7 --yes"])
    expect((await gm.refuse(line)).code).toBe("would-expose");
  await gm.play("undo", "undo");
  expect((await (await gm.invite()).view()).state.casters).toHaveLength(1);
});

test("a secret ruling is not told, though an open caster's numbers stay true; notes are never told", async () => {
  const gm = await newTable("d100", [
    ...MIRA,
    "cast Mira Bolt --roll 20 --secret",
    "note a trap",
    "cast Mira Bolt --free --roll 20 --secret",
  ]);
  expect((await (await gm.invite("Mira")).story()).slice(2).map(({ text }) => text)).toEqual(["Mira: MP 10 → 5."]);
});

test.each([
  ["session Betrayal", "A session begins: Betrayal"],
  ["set wide-criticals on", "Wide criticals"],
  ["learn Mira Wither", "Mira: knows Wither"],
  ["mark Mira dead", "fine → dead"],
  ["rename Orc Werewolf", "Werewolf"],
  ["copy Orc", "Orc 2 is here"],
  ["remove Orc", "Orc is gone"],
  ["reveal Lich", "Lich is here"],
  ["edit-effect Bolt --cost 1", "Bolt is rewritten"],
  ["invent Mira Hex --cost 1", "knows Hex"],
  ["cast Mira Silence --roll 99", "they would see Silence on Mira"],
])("%s cannot be secret, and the GM is told what would show", async (line, shown) => {
  const gm = await newTable("d100", [...LICH, "add Orc --hp 9 --foe"]);
  for (const more of ["--secret", "--secret --before 10 --yes"]) {
    await gm.say("note here");
    expect(await gm.refuse(`${line} ${more}`)).toMatchObject({
      code: "not-secret",
      message: expect.stringContaining(shown),
    });
  }
});

test("whoever joins in secret is hidden, and no amendment makes a secret ruling show", async () => {
  const gm = await newTable("d100", [...LICH, "add Assassin --hp 9 --foe --secret", "learn Lich Silence --secret"]);
  const cast = await gm.rule("cast Mira Bolt --free --roll 20 --secret");
  await gm.play("cast Lich Silence --roll 20 --secret", "mark Assassin dead --secret");
  expect((await gm.refuse(`amend ${cast} --effect Silence --yes`)).code).toBe("not-secret");
  expect(await allThatReaches(await gm.invite("Mira"))).not.toMatch(/Assassin|Lich|casts/);
});

test.each([
  [["forget Mira Ward", "edit-effect Ward --name Trap --secret"], "undo 6"],
  [["note here", "cast Mira Bolt --roll 20 --secret"], "amend 2 --concentration"],
])("after %j, %s would show what was done in secret", async (lines, revision) => {
  const gm = await newTable("d100", [...MIRA, ...lines]);
  expect(await gm.refuse(`${revision} --yes`)).toMatchObject({
    code: "would-expose",
    message: expect.stringContaining("#7"),
  });
  await gm.play("undo 7", `${revision} --yes`);
  expect((await gm.refuse("redo 7")).preview.warnings).toEqual([expect.stringContaining("#7 did in secret")]);
});

test("the GM can look at the table as any seat, but not act as it", async () => {
  const gm = await newTable("d100", LICH);
  const player = await gm.invite("Mira");
  const as = seatAt(gm.lobby.table("Friday", "mira"));
  expect(await as.view()).toEqual(await player.view());
  expect((await as.refuse("cast Mira Bolt")).code).toBe("forbidden");
});

test("what a secret cast leaves active or open stays secret, to its end", async () => {
  const gm = await newTable("d100", [
    ...MIRA,
    "edit-effect Bolt --lasts 1m",
    "cast Mira Bolt --on Mira --roll 01 --secret",
  ]);
  const player = await gm.invite("Mira");
  expect((await player.view()).state).toMatchObject({ active: [], pending: [] });
  await gm.say("rest --hours 8");
  expect((await player.story()).at(-1).text).toBe("A full rest of 8h: Mira (MP 5 → 10). Time moves 8h.");
});

test("the GM is warned when an edit to the hidden past would show", async () => {
  const gm = await newTable("d100", ["add Wraith --hp 5 --hidden", "rename Wraith Cat", "reveal Cat"]);
  expect((await gm.refuse("undo 2")).preview.warnings).toEqual([
    expect.stringContaining("they will now read: Wraith is here"),
  ]);
});

test.each([
  [["hide Tom", "cast Tom Zap --on Mira --roll 10", "reveal Tom"]],
  [["mask Tom", "cast Tom Zap --on Mira --roll 10", "reveal Tom"]],
  [["cast Tom Bolt --roll 10", "hide Tom --before 10 --yes", "amend 10 --effect Zap --on Mira --yes", "reveal Tom"]],
])("after %j, the roll that is owed from that past stays the GM's", async (lines) => {
  const gm = await newTable("d100", [...MIRA, ...TOM, "effect Zap --cost 1 --damage 1d6", "learn Tom Zap"]);
  const player = await gm.invite("Tom");
  const frames = await player.frames();
  await gm.play(...lines);
  expect([await gm.pending(), await player.pending()]).toEqual([["amount"], []]);
  expect(frames.reduce(applyFrame, undefined).state.pending).toEqual([]);
  await gm.play("roll Tom 3");
  expect((await gm.caster("Mira")).hp).toBe(17);
});
