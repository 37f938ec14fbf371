// Skills, conditions and the parts of Effects, in real Chromium.
import { expect, test } from "vitest";
import { button, card, dialog, edit, finish, gone, logged, menuOf, panel, sees, submit } from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { castlog } from "./support/program.mjs";

const browser = useBrowser();

async function table(...lines) {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo", 'adjust Bog --skill "Dodge 30"', ...lines);
  const gm = await browser.open((await cli.serve()).link);
  const phone = await browser.open((await cli.json("invite Mira")).link, { width: 360 });
  return { cli, gm, phone };
}

test("the GM writes an Effect with parts, reads it back, and gives a benefit its number in one tap", async () => {
  const { gm } = await table();
  await menuOf(gm, "Mira", "Invent an Effect");
  const form = dialog(gm);
  await form.getByLabel("Name").fill("Scald");
  await form.getByLabel("Cost").fill("2");
  await form.getByLabel(/^Damage ?such/).fill("8");
  await form.getByText("Bonus, ward, resistance and more").click();
  await form.getByLabel("Half if resisted").check();
  await form.getByLabel("Bog troll").check();
  await form.getByLabel("Physical roll").fill("01");
  await button(form, "Teach it and cast it").click();
  await sees(form, 'does nothing without "Resisted by"');
  await form.getByLabel("Resisted by").fill("Climb");
  await sees(form, "deals 8 damage, but only half the damage to a target that resists with Climb.");
  await submit(gm, "Teach it and cast it");
  await button(gm, "More damage (amount +4)").click();
  await sees(card(gm, "Bog troll"), "33/45");
  expect(browser.errors).toEqual([]);
});

test("a condition moves a player's attack, and amending it judges the attack again", async () => {
  const { gm, phone } = await table('adjust Mira --skill "Staff 40 5" --dice manual');
  await button(gm, "Condition").click();
  await gm.keyboard.type("Dazzled");
  await panel(gm).getByText("Bonus, ward").click();
  await panel(gm)
    .getByLabel(/^Bonus ?added/)
    .fill("-10");
  await finish(gm, "Put it on");
  await sees(phone, "Dazzled, -10 to all rolls");
  await button(phone, /^Staff 40.*30%/).tap();
  await sees(dialog(phone), "d100 at most 30 for Staff");
  await dialog(phone).getByLabel("Bog troll").check();
  await dialog(phone).getByLabel("Physical roll").fill("35");
  await submit(phone, "Attack");
  await logged(gm, /Mira attacks Bog troll with Staff.*Failure/);

  await button(gm, /^#\d+ Dazzled is on Mira/).click();
  await dialog(gm)
    .getByLabel(/^Bonus ?added/)
    .fill("-5");
  await button(dialog(gm), "Preview the amendment").click();
  await sees(dialog(gm).getByRole("listitem", { name: "Bog troll" }), /Before: 45\/45 HPAfter: 40\/45/);
  await submit(gm, "Commit");
  await button(gm, "End Dazzled").click();
  await gone(card(phone, "Mira").getByText("Dazzled"));
});

test("the GM edits skills and gives a potion, which its player drinks until it is gone", async () => {
  const { cli, gm, phone } = await table("learn Mira Red", "damage Mira 15");
  await edit(gm, "Bog troll");
  for (const [label, typed] of Object.entries({
    "Skill 1": "",
    "Skill 1: its number": "",
    "Skill 2": "Club",
    "Skill 2: its number": "50",
    "Skill 2: its damage": "2d6",
  }))
    await dialog(gm).getByLabel(label, { exact: true }).fill(typed);
  await submit(gm, "Save");
  await menuOf(gm, "Mira", "Charges");
  await dialog(gm).getByLabel("Effect").selectOption({ label: "Red Draught" });
  await dialog(gm)
    .getByLabel(/^Charges/)
    .fill("1");
  await submit(gm, "Save");
  await button(phone, /^Red Draught.*1 of 1 charge/).tap();
  await submit(phone, "Use it");
  await logged(gm, /Mira uses Red Draught. 0 charges left.*Mira heals/);
  await expect.poll(() => button(phone, /^Red Draught/).isDisabled()).toBe(true);
  expect((await cli.json("sheet Bog")).skills).toEqual([{ name: "Club", value: 50, damage: "2d6" }]);
});
