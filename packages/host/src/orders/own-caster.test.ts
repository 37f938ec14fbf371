import { applyFrame, printMessage } from "@castlog/protocol";
import { expect, test } from "vitest";
import { MIRA, newTable, ok, TOM } from "../testing/table.ts";

async function table(...lines) {
  const gm = await newTable("d100", [...MIRA, ...TOM, "add Orc --hp 30 --foe", "effect Wither --cost 7", ...lines]);
  return { gm, mira: await gm.invite("Mira"), tom: await gm.invite("Tom") };
}

const inbox = async (seat) => (await seat.view()).inbox.messages.map(printMessage);

test.each([
  ["adjust Mira --max-hp +4", "change Mira: Max HP +4", "Max HP 20 → 24"],
  ["learn Mira Wither", "let Mira learn Wither", "Mira learns Wither"],
  ["forget Mira Bolt", "let Mira forget Bolt", "Mira forgets Bolt"],
  ["damage Mira 3d6", "deal 3d6 damage to Mira", "HP 20 →"],
  ["heal Mira 2 --kind natural", "heal Mira by 2 (natural)", "Mira heals"],
  ["condition Mira Prone --bonus=-10", "put Prone on Mira (Bonus -10)", "Prone is on Mira"],
  ["invent Mira Fan --cost 2 --damage 1d6 --on Orc", "invent Fan (Cost 2, Damage 1d6)", "Mira casts Fan on Orc"],
])("a player asks to %s, and the grant does just what the GM was shown", async (line, wish, change) => {
  const { gm, mira } = await table();
  const before = (await gm.view()).state;
  const { request, lines } = await mira.say(line);
  expect([lines[0], (await gm.view()).state]).toEqual([expect.stringContaining(wish), before]);
  const shown = await ok(gm.table.request({ request }));
  expect(shown).toEqual({ grantable: true, lines: [expect.stringContaining(change)] });
  expect((await gm.say(`grant ${request}`)).lines[0]).toContain(shown.lines[0]);
  expect(await inbox(mira)).toEqual([expect.stringContaining(`The GM granted your request to ${wish}`)]);
});

test.each([
  "adjust Tom --hp 1",
  "damage Mira 1 Orc 9",
  "heal party 5 --kind magic",
  "condition Mira Hexed --on Tom",
  "invent Tom Fan --cost 1",
  "invent Mira Fan --cost 9 --free",
  "adjust Mira --notes none",
  "learn Mira Wither --force",
  "effect Fan --cost 1",
  "set trust-players off",
])("even a trusted player may not %s", async (line) => {
  const { mira } = await table("set trust-players on");
  expect((await mira.refuse(line)).code).toBe("forbidden");
});

test("asking for an Effect does not tell whether the GM's book has it", async () => {
  const { gm, mira } = await table("set trust-players on");
  const [real, invented] = [await mira.say("learn Mira Wither"), await mira.say("learn Mira Nonesuch")];
  expect([real.status, invented.status]).toEqual(["requested", "requested"]);
  expect((await ok(gm.table.request({ request: invented.request }))).grantable).toBe(false);
});

test("a trusted player's change is made at once, and what plainly cannot be is refused either way", async () => {
  const { gm, mira } = await table();
  expect((await mira.refuse("adjust Mira --hp 99")).code).toBe("over-maximum");
  await gm.say("set trust-players on");
  await mira.play("mira -4", "invent Mira Fan --cost 1");
  expect(await gm.caster("Mira")).toMatchObject({ hp: 16, mp: 9 });
});

test("both answers can be read, when one request is declined and another granted", async () => {
  const { gm, mira } = await table();
  await mira.say("cast Mira Bolt");
  const [rest, undo] = [await mira.say("rest 8"), await mira.say("undo")];
  expect((await ok(gm.table.request({ request: undo.request }))).lines).toEqual([]);
  await gm.play(`decline ${rest.request} --reason Wolves`, `grant ${undo.request}`);
  expect(await inbox(mira)).toEqual([
    "The GM declined your request to let the party rest 8h. Reason: Wolves.",
    'The GM granted your request to undo "Mira casts Bolt".',
  ]);
});

test.each([
  ["grant", "The GM granted"],
  ["rest 9", "The GM granted"],
  ["rest 8 Mira=4", "Play has moved past"],
  ["rest 2", "Play has moved past"],
])("after %s, both who asked for a rest read: %s", async (line, answer) => {
  const { gm, mira, tom } = await table();
  const frames = await tom.frames();
  const [{ request }] = [await mira.say("rest 8"), await tom.say("rest 8")];
  await gm.say(line === "grant" ? `grant ${request}` : line);
  for (const seat of [mira, tom])
    expect(await inbox(seat)).toEqual([`${answer} your request to let the party rest 8h.`]);
  expect([(await gm.view()).requests, frames.reduce(applyFrame, undefined).requests]).toEqual([[], []]);
});

test.each(["remove Mira", "hide Mira"])("%s closes a request to change her", async (line) => {
  const { gm, mira } = await table();
  await mira.say("mira -4");
  await gm.say(line);
  expect(await inbox(mira)).toEqual(["Play has moved past your request to deal 4 damage to Mira."]);
});

test("a request to accept an answer names its roll, and closes when the GM answers that otherwise", async () => {
  const { gm, tom } = await table("adjust Tom --hp 1", "cast Tom Bolt", "cast Tom Bolt --roll 20");
  const [{ id }] = (await tom.view()).state.pending;
  await tom.say("roll Tom 100");
  expect((await tom.view()).requests).toMatchObject([{ prompt: id }]);
  await gm.say("roll Tom 10");
  expect((await tom.view()).requests).toEqual([]);
  expect(await inbox(tom)).toEqual([expect.stringContaining("Play has moved past your request to accept 100")]);
});
