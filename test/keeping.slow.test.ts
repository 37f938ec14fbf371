// What the page promises to keep: orders through an outage, and the seat that an address was made for.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { button, card, command, dialog, gone, logged, sees, submit } from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { castlog, folder } from "./support/program.mjs";

const browser = useBrowser();

async function demo(...lines) {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo", ...lines);
  const server = await cli.serve();
  const away = async (...pages) => {
    await server.kill();
    for (const page of pages) await sees(page, "Offline");
  };
  return { cli, server, away, back: () => cli.serve(server.port) };
}

const unsent = (page) => page.getByRole("region", { name: "Not at the table yet" });
const type = async (page, line) => {
  await page.getByRole("combobox", { name: "Command" }).fill(line);
  await page.keyboard.press("Enter");
};

async function tabBeside(page, link) {
  const tab = await page.context().newPage();
  await tab.goto(link);
  return tab;
}

test("after the data folder is restored, a phone shows the log's numbers", async () => {
  const { cli, away, back } = await demo();
  const phone = await browser.open((await cli.json("invite Mira")).link, { width: 360 });
  const copy = folder();
  cpSync(cli.data, copy, { recursive: true });
  await cli.play(...Array(3).fill("damage Mira 5"));
  await sees(card(phone, "Mira"), "5/20");
  await away(phone);
  rmSync(cli.data, { recursive: true });
  cpSync(copy, cli.data, { recursive: true });
  await cli.play(...Array(3).fill("pass 1m"), "damage Mira 1");
  await back();
  await sees(card(phone, "Mira"), "19/20");
});

test("a cast outlives its tab, and happens once with two tabs open", async () => {
  const { cli, away, back } = await demo();
  const { link } = await cli.json("invite Mira");
  const phone = await browser.open(link, { width: 360 });
  await button(phone, /^Wisp/).tap();
  await away(phone);
  await submit(phone, /^Cast for 1 MP/);
  await sees(unsent(phone), "To send: Mira casts Wisp Lantern");
  await phone.close();
  await back();
  for (const tab of await Promise.all([tabBeside(phone, link), tabBeside(phone, link)])) {
    await sees(card(tab, "Mira"), "11/12");
    await gone(tab.locator(".status.sent"));
  }
  expect((await cli.json("log --search casts")).rulings).toHaveLength(1);
});

test("a refused order stays in view with its dice and its remedy, and a waiting one can be cancelled", async () => {
  const { cli, server, away, back } = await demo("adjust Mira --mp 2");
  const gm = await browser.open(server.link);
  await card(gm, "Mira").waitFor();
  await away(gm);
  for (const line of ["mira cinder 7 on bog", "hale -3", "hale -9"]) await type(gm, line);
  await button(unsent(gm).getByRole("listitem").filter({ hasText: "takes 9" }), "Cancel").click();
  const { link } = await back();
  await logged(gm, "Hale takes 3");
  await sees(gm, "1 not done");
  await gm.goto(link);
  await sees(unsent(gm), "Not done: Mira casts Cinder Lance on Bog troll (roll 7)");
  await button(unsent(gm), "Pay 3 HP and cast").click();
  await logged(gm, "Mira casts Cinder Lance on Bog troll: 07 against 30");
  await gone(unsent(gm));
  expect((await cli.json("state")).casters[2].hp).toBe(31);
});

test("offline, revoking a seat says that it was not done", async () => {
  const { cli, server, away } = await demo();
  await cli.say("invite Mira");
  const gm = await browser.open(server.link);
  await button(gm, "Seats").click();
  await button(gm, "Revoke Mira").click();
  await away(gm);
  await button(dialog(gm), "Revoke it").click();
  await sees(dialog(gm), "nothing was changed");
});

test("a sheet that no WebSocket message can hold is imported, and later rulings are stored", async () => {
  const { cli, server } = await demo();
  const rows = Array.from({ length: 1200 }, (_, i) => `Spell ${i},1,${"x".repeat(950)}`);
  writeFileSync(join(cli.data, "big.csv"), `Name,Cost,Description\n${rows.join("\n")}`);
  const gm = await browser.open(server.link);
  await button(gm, "Book").click();
  await button(gm, "Import or paste…").click();
  await gm.locator("input[type=file]").setInputFiles(join(cli.data, "big.csv"));
  await submit(gm, "Import as one ruling");
  await sees(gm.getByRole("main"), "Spell 0");
  expect(await cli.say("effects")).toContain("Spell 1199");
  await gm.reload();
  await button(gm, "Table").click();
  await command(gm, "hale -3");
  await sees(card(gm, "Hale"), "31/34");
});

test("forms show what the table holds after an undo, a copy takes what was typed, and Undo names its ruling", async () => {
  const { cli, server } = await demo("damage Hale 13", "damage Hale 9", "undo 10 --yes");
  const gm = await browser.open(server.link);
  await button(gm, "Undo the strike of #10 Hale takes 13 damage").click();
  await sees(card(gm, "Hale"), "12/34");

  await button(gm, "Settings").click();
  const wide = gm.getByRole("checkbox", { name: "Wide criticals" });
  await wide.check();
  await button(gm, "Save the settings").click();
  await gm.getByLabel("The GM's dice").selectOption("manual");
  await button(gm, /^Undo #12/).click();
  await expect.poll(() => wide.isChecked()).toBe(false);
  await wide.check();
  await button(gm, "Save the settings").click();
  await expect
    .poll(async () => (await cli.json("settings")).settings)
    .toMatchObject({ "wide-criticals": true, "gm-dice": "manual" });

  await button(gm, "Book").click();
  await button(gm, /^Stitch/).click();
  await dialog(gm).getByLabel("Cost").fill("9");
  await submit(gm, "Copy");
  await sees(button(gm, /^Stitch 2 9 MP/), "heals 1d6");
  await button(gm, /^Stitch 2 MP/).waitFor();
});

test("an address opens the seat that it was made for, whatever else this browser has opened", async () => {
  const { cli, server } = await demo();
  const tv = await browser.open((await cli.json("invite --spectator")).link);
  await card(tv, "Bog troll").waitFor();
  const gm = await tabBeside(tv, server.link);
  await card(gm, "Marsh lich").waitFor();
  const bookmarks = { tv: tv.url(), gm: gm.url() };
  expect(bookmarks.gm).not.toContain(server.link.split("#")[1]);
  await button(gm, "Seats").click();
  await button(gm, "See what all players see").click();
  await sees(gm, "You see what");
  for (const address of [bookmarks.tv, gm.url()]) {
    const tab = await tabBeside(tv, address);
    await card(tab, "Bog troll").waitFor();
    expect(await tab.content()).not.toContain("Marsh lich");
  }
  await card(await tabBeside(tv, bookmarks.gm), "Marsh lich").waitFor();
  await tv.goto(server.link);
  await card(tv, "Marsh lich").waitFor();
  await tv.goBack();
  await tv.locator(".tv").waitFor();
  await sees(await tabBeside(tv, server.url), "You need a link");
  await sees(await browser.open(bookmarks.gm), "You need a link");
  await card(await browser.open(bookmarks.tv), "Bog troll").waitFor();
});

test("with storage blocked, the page plays and reloads, and says that a waiting order needs it open", async () => {
  const { server, away } = await demo();
  const gm = await browser.open("about:blank");
  await gm.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await gm.goto(server.link);
  await command(gm, "hale -3");
  await gm.reload();
  await sees(card(gm, "Hale"), "31/34");
  await away(gm);
  await type(gm, "hale -1");
  await sees(gm.locator(".toast"), "while this page stays open");
});

test("offline, each order is what it seemed: one secret, the last setting, an Undo of what it names, a preview that waits", async () => {
  const { cli, server, away, back } = await demo("damage Hale 2", "damage Hale 40");
  const gm = await browser.open(server.link);
  await button(gm, /^Undo #11/).waitFor();
  await away(gm);
  await button(gm, "Next in secret").click();
  await type(gm, "mira -1");
  await gm.locator(".command [aria-pressed=false]").waitFor();
  for (const line of ["mira -2", "amend 10 --amount 50", "mira -9"]) await type(gm, line);
  await button(gm, "Undo Mira takes 9 damage").click();
  await button(gm, "Settings").click();
  for (const on of [true, false]) {
    await gm.getByRole("checkbox", { name: "Wide criticals" }).setChecked(on);
    await button(gm, "Save the settings").click();
  }
  await sees(gm, "Offline: 5 to send");
  await back();
  await sees(gm, "1 not done");
  await gm.reload();
  await button(unsent(gm), "See the preview").click();
  await submit(gm, "Commit");
  await gone(unsent(gm));
  const { rulings } = await cli.json("log --last 4");
  expect(rulings.map(({ secret }) => secret ?? false)).toEqual([true, false, false, false]);
  expect([(await cli.json("state")).casters[0].hp, (await cli.json("settings")).settings["wide-criticals"]]).toEqual([
    17,
    false,
  ]);
});
