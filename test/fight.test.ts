// Fights and the bestiary, in real Chromium.
import { expect, test } from "vitest";
import { button, card, command, dialog, gone, logged, menu, sees, submit } from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { castlog } from "./support/program.mjs";

const browser = useBrowser();
const up = (page) => page.locator("[aria-current=step]");
const turns = (page) => page.getByRole("region", { name: "The fight" });

test("the GM prepares an encounter and runs it, and a player ends their own turn", async () => {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo");
  const gm = await browser.open((await cli.serve()).link);
  const phone = await browser.open((await cli.json("invite Mira")).link, { width: 360 });

  await button(gm, "Bestiary").click();
  await button(gm, "New creature").click();
  await dialog(gm).getByLabel("Name", { exact: true }).fill("Newt");
  await dialog(gm).getByLabel("HP", { exact: true }).fill("4");
  await submit(gm, "Save");
  await button(gm, "New encounter").click();
  await dialog(gm).getByLabel("Name", { exact: true }).fill("Pond");
  await dialog(gm).getByLabel("Newt").fill("2");
  await submit(gm, "Save");
  await button(gm, "Table").click();
  await menu(gm, "Start a fight", "Enter the initiative");
  await dialog(gm).getByLabel("Encounter").selectOption({ index: 1 });
  for (const [name, initiative] of Object.entries({ Mira: 9, Newt: 8, Tobin: 7, Hale: 6, "Bog troll": 5 }))
    await dialog(gm).getByLabel(name, { exact: true }).fill(`${initiative}`);
  await submit(gm, "Start round 1");

  await button(phone, "End my turn").tap();
  await card(gm, "Newt").and(up(gm)).waitFor();
  await gone(button(phone, "End my turn"));
  await command(gm, "damage Newt 2 4");
  await button(gm, "Next turn").click();
  await card(gm, "Tobin").and(up(gm)).waitFor();
  await menu(gm, "More", "End the fight");
  await menu(gm, "More", "Clear the fallen");
  await gone(card(gm, "Newt 2"));
  expect((await cli.json("state")).fight).toBeNull();
  expect(await phone.content()).not.toMatch(/Pond|lich/);
  expect(browser.errors).toEqual([]);
});

test("the demo is a fight with a ruling worth correcting, and its replay steps by round", async () => {
  const gm = await browser.open((await castlog().serve()).link);
  await button(gm, "Play the d100 demo").click();
  await logged(gm, "Try a correction");
  await command(gm, "amend 14 --on Hale --yes");
  await sees(card(gm, "Fen goblin"), "0/9");
  await sees(gm.locator(".table-bar"), "Round 2");
  await button(gm, "Replay").click();
  await button(gm, "Round back").click();
  await button(gm, "Round back").click();
  await sees(turns(gm), "Round 1");
});
