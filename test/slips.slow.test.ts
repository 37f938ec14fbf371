// Slips at the table, and the ways back from them, in real Chromium.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  button,
  card,
  command,
  dialog,
  edit,
  finish,
  gone,
  loadedAhead,
  logged,
  menu,
  panel,
  sees,
  submit,
} from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { castlog, ROOT } from "./support/program.mjs";

const browser = useBrowser();

async function demo(...lines) {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo", ...lines);
  const server = await cli.serve();
  return { cli, server, gm: await browser.open(server.link) };
}

test("a form follows the table, keeps what was typed, and asks before it drops that", async () => {
  const { cli, gm } = await demo();
  await edit(gm, "Mira");
  await dialog(gm).getByLabel("HP", { exact: true }).fill("11");
  await cli.say("adjust Mira --hp 15 --mp 3");
  await expect.poll(() => dialog(gm).getByLabel("MP", { exact: true }).inputValue()).toBe("3");
  await gm.keyboard.press("Escape");
  await button(dialog(gm), "Keep editing").click();
  await submit(gm, "Save");
  await sees(card(gm, "Mira"), "11/20");
  await sees(card(gm, "Mira"), "3/12");
});

test("a typo in a spreadsheet is corrected in its import, and the keyboard then goes on from that ruling", async () => {
  const { cli, gm } = await demo();
  writeFileSync(join(cli.data, "book.csv"), "Name,Cost\nFog,1\nHail of Frogs,9\n");
  await cli.play("import book.csv", 'learn Mira "Hail of"', 'cast Mira "Hail of" --roll 20');
  await button(gm, /^#10 /).click();
  await dialog(gm).getByLabel("Which to correct").selectOption("Hail of Frogs");
  await dialog(gm).getByLabel("Cost").fill("4");
  await button(dialog(gm), "Preview the amendment").click();
  await submit(gm, "Commit");
  await sees(card(gm, "Mira"), "8/12");
  await expect.poll(() => gm.locator(":focus").textContent()).toMatch(/^#10/);
});

test("offline, a ruling says that it is kept, and the odds follow its modifiers", async () => {
  const { cli, server, gm } = await demo();
  await loadedAhead(gm);
  await button(panel(gm), /^Wisp/).click();
  await sees(panel(gm), "at most 60");
  await server.kill();
  await sees(gm, "Offline");
  await panel(gm).getByLabel("Difficulty").selectOption("hard");
  await sees(panel(gm), "at most 40");
  await finish(gm, /^Cast for 1 MP/);
  await sees(gm.locator(".toast"), "do not enter it again");
  await cli.serve(server.port);
  await logged(gm, /Mira casts Wisp Lantern: \d+ against 40/);
});

test("every open description can be reached, and a phone is told what befalls its caster", async () => {
  const { cli, gm } = await demo(
    ...["Mira", "Tobin", "Marsh"].map((name) => `invent ${name} ${name}ic --cost 0 --roll 1`),
  );
  const phone = await browser.open((await cli.json("invite Mira")).link, { width: 360 });
  await sees(phone, "Ask to undo");
  await button(gm, "Show 2 more").click();
  await button(gm.getByRole("listitem").filter({ hasText: /^The GM, for Mira/ }), "A wider area").click();
  await sees(phone.locator(".toast"), "Benefit: A wider area");
  await command(gm, "mira -20");
  await sees(phone.getByRole("region", { name: "Your latest ruling" }), "−20, falls");
  await button(phone, "Table").tap();
  await command(gm, "mira +2");
  await sees(phone.locator(".toast"), "Mira heals 2");
});

test("a log that is scrolled back says when there is more, and the GM's own ruling brings it to the top", async () => {
  const { cli, gm } = await demo(
    ...Array(12).fill('note "Some words, to make the log longer than its box on the page"'),
  );
  const box = gm.locator(".log .scroll");
  await button(gm, /^#1 /).scrollIntoViewIfNeeded();
  expect(await box.evaluate((element) => element.scrollTop)).toBeGreaterThan(40);
  await cli.say("damage Hale 1");
  await button(gm, "New rulings").waitFor();
  await command(gm, "bog troll -2");
  await expect.poll(() => box.evaluate((element) => element.scrollTop)).toBe(0);
  await gone(button(gm, "New rulings"));
});

test("the page's fields read as the command line does: signs, dice, and no number that is not one", async () => {
  const { gm } = await demo("damage Mira 5");
  await edit(gm, "Mira");
  await dialog(gm).getByLabel("HP", { exact: true }).fill("+3");
  await submit(gm, "Save");
  await sees(card(gm, "Mira"), "18/20");

  await button(card(gm, "Hale"), /^Damage/).click();
  for (const [typed, message] of [
    [" ", "Give a number"],
    ["1e2", "not a whole number or dice"],
  ]) {
    await panel(gm).getByLabel("Damage").fill(typed);
    await button(gm, "Deal it").click();
    await sees(panel(gm), message);
  }
  await panel(gm).getByLabel("Damage").fill("3d1 + 1");
  await finish(gm, "Deal it");
  await sees(card(gm, "Hale"), "30/34");

  await menu(gm, "Add", "Add a caster");
  await dialog(gm).getByLabel("Name", { exact: true }).fill("  ");
  const hp = dialog(gm).getByLabel("HP", { exact: true });
  await hp.fill("1e2");
  expect(await hp.evaluate((input) => input.validationMessage)).toContain("HP must be a whole number");
  await hp.fill("9");
  await button(dialog(gm), "Add").click();
  await sees(dialog(gm), "A name cannot be empty");
  await gm.keyboard.press("Escape");
  await submit(gm, "Discard it");

  await button(gm, "Roll dice").click();
  await gm.keyboard.type("2d1\n");
  await logged(gm, "Rolled 2d1 [1,1]: 2");
});

test("a workbook is read in the page, and one choice makes the table match it", async () => {
  const { gm } = await demo("add Eel --hp 12 --foe");
  await button(gm, "Book").click();
  await button(gm, "Import or paste…").click();
  await gm.locator("input[type=file]").setInputFiles(join(ROOT, "packages/files/src/testing/campaign.xlsx"));
  await sees(dialog(gm), "Eel is masked, and hidden in the sheet");
  await dialog(gm).getByLabel("Make the table match").check();
  await sees(dialog(gm), "masked → hidden");
  await submit(gm, "Import as one ruling");
  await button(gm, "Table").click();
  await sees(card(gm, "Eel"), "Hidden");
});

test("a typed line stays with the caster who was up, and Enter alone casts at nobody", async () => {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo", "fight --init Mira=9 --init Hale=8 --init Tobin=2 --init Bog=1");
  const gm = await browser.open((await cli.serve()).link);
  const bar = gm.getByRole("combobox", { name: "Command" });
  await bar.fill("cinder 20");
  await gm.keyboard.press("Enter");
  await sees(gm.locator(".understood"), "would reach nobody");
  await bar.fill("cinder 20 on bog");
  await cli.say("next");
  await logged(gm, "Hale is up");
  await gm.keyboard.press("Enter");
  await logged(gm, "Mira casts Cinder Lance on Bog troll");
  expect((await cli.json("sheet Mira")).mp).toBe(7);
});

test("a player's answer leaves the GM's half-written correction as it is, and both count", async () => {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo", "cast Tobin Nettle --on Hale --roll 10");
  const gm = await browser.open((await cli.serve()).link);
  await button(gm, /^#10 /).click();
  await dialog(gm).getByLabel("Plus or minus").fill("+5");
  await cli.say("roll Tobin 4");
  await sees(dialog(gm), "−4");
  expect(await dialog(gm).getByLabel("Plus or minus").inputValue()).toBe("+5");
  await button(dialog(gm), "Preview the amendment").click();
  await submit(gm, "Commit");
  await expect.poll(() => cli.say("log 10")).toMatch(/10 against 55.*takes 4 damage/s);
});
