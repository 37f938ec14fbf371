// Game nights, in real Chromium.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startNats } from "@castlog/adapters-nats/testing";
import { expect, onTestFinished, test } from "vitest";
import {
  button,
  card,
  command,
  dialog,
  finish,
  gone,
  INSECURE_HOST,
  logged,
  menu,
  menuOf,
  panel,
  pick,
  sees,
  submit,
} from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { castlog, cleanUp } from "./support/program.mjs";

const browser = useBrowser();

const STORES = ["SQLite", "NATS"];

async function castlogOn(store) {
  if (store === "SQLite") return castlog();
  const nats = await startNats();
  onTestFinished(() => {
    cleanUp();
    return nats.stop();
  });
  return castlog({ CASTLOG_NATS: nats.url });
}

const tapDigits = async (phone, keys) => {
  for (const key of keys) await button(dialog(phone), key).tap();
};

async function invite(gm, choose, press = "Invite the player") {
  await button(gm, "Seats").click();
  if (choose) await gm.getByRole("checkbox", { name: choose }).check();
  await button(gm, press).click();
  await dialog(gm).getByRole("img", { name: "The link as a QR code" }).waitFor();
  const link = await dialog(gm).getByRole("textbox").inputValue();
  await gm.keyboard.press("Escape");
  await button(gm, "Table").click();
  return link;
}

async function paste(gm, cells) {
  await button(gm, "Book").click();
  await button(gm, "Import or paste…").click();
  await dialog(gm).getByRole("textbox").fill(cells);
  await dialog(gm).getByRole("list", { name: "Preview" }).waitFor();
  await submit(gm, "Import as one ruling");
  await button(gm, "Table").click();
}

test("a cast, a hit that breaks concentration and an undo each show in a second tab, as does the CLI", async () => {
  const cli = castlog();
  await cli.say("new Friday --rules d100 --demo");
  const { link, url } = await cli.serve();
  await sees(await browser.open(url), "You need a link");
  const one = await browser.open(link);

  const two = await browser.open(link);
  expect(one.url()).not.toContain(link.split("#")[1]);

  await button(panel(one), /^Wool Ears/).click();
  await sees(panel(one), "d100 at most 60");
  await pick(one, "Hale");
  await one.keyboard.type("37\n");
  await sees(card(two, "Mira"), "Holds Wool Ears");
  await sees(two.getByRole("log"), "Mira casts Wool Ears on Hale: 37 against 60");

  await button(card(one, "Mira"), /^Damage/).click();
  await panel(one).getByLabel("Damage").fill("15");
  await panel(one).getByLabel("Mira's check").fill("55");
  await finish(one, "Deal it");
  await logged(two, /Check 55 against 53.*fails/);
  await gone(card(two, "Mira").getByText("Holds Wool Ears"));

  await one.keyboard.press("Control+z");
  await sees(one.locator(".toast"), "#11 is struck: Mira takes 15 damage");
  await sees(card(two, "Mira"), "Holds Wool Ears");
  await one.keyboard.press("Control+Shift+z");
  await sees(card(two, "Mira"), "5/20");

  await cli.say("heal Mira 4 --kind natural");
  await sees(card(two, "Mira"), "9/20");
});

test.each(STORES)(
  "a d100 evening on %s, with a GM, two phones and a hidden lich",
  { timeout: 240_000 },
  async (store) => {
    const cli = await castlogOn(store);
    let server = await cli.serve();
    const gm = await browser.open(server.link);
    await gm.getByLabel("Name").fill("Friday");
    await gm.getByLabel("With a starter book").uncheck();
    await button(gm, "Create the table").click();

    // The spreadsheet, the lich and three of a foe.
    await paste(gm, "Spell\tMP cost\tConcentration\tDamage\nBolt\t5\t\t\nSilence\t3\tx\t\nWither\t6\t\t1d4\n");
    await paste(
      gm,
      "Name\tHP\tMP\tMagic\tMind\tDice\tEffects\nMira\t20\t10\t60\t12\tmanual\tBolt, Silence\nTom\t30\t20\t50\t14\tauto\tBolt\n<img src=x onerror=alert(1)>\t9\t9\t70\t9\t\tBolt\n",
    );
    await menu(gm, "Add", "Add a foe");
    for (const [label, value] of Object.entries({ Name: "Lich", HP: "41", Magic: "75", Mind: "16" }))
      await dialog(gm)
        .getByLabel(new RegExp(`^${label}`))
        .fill(value);
    await dialog(gm).getByLabel("Hidden: nothing").check();
    await dialog(gm).getByLabel("Wither").check();
    await submit(gm, "Add");
    await command(gm, "add Goblin --hp 7 --foe");
    await menuOf(gm, "Goblin", "Copy");
    await dialog(gm).getByLabel("How many").fill("3");
    await submit(gm, "Copy");
    await card(gm, "Goblin 4").waitFor();
    await command(gm, "session The crypt");

    // Everyone arrives. Mira's phone is on plain HTTP under a name, as on a home network.
    await server.kill();
    await sees(gm, "Offline");
    server = await cli.serve(server.port, `--url ${server.url} --url http://${INSECURE_HOST}:${server.port}`);
    await sees(gm, "Live");
    const mira = await browser.open((await invite(gm, "Mira")).replace("127.0.0.1", INSECURE_HOST), { width: 360 });
    const tom = await browser.open(await invite(gm, "Tom"), { width: 360 });
    const tv = await browser.open(await invite(gm, "", "A shared screen"));
    expect(await mira.evaluate("isSecureContext")).toBe(false);

    // A physical die: the odds first, then digits.
    await sees(button(mira, /^Silence/), "60%");
    await button(mira, /^Silence/).tap();
    await tapDigits(mira, ["3", "7"]);
    await submit(mira, "Cast for 3 MP");
    await sees(mira, "Confirmed");
    await sees(card(tv, "Mira"), "Holds Silence");

    // The player with no device, an invention, and the lich.
    await gm.getByRole("combobox", { name: "Command" }).pressSequentially("<i");
    await gm.keyboard.press("Tab");
    await gm.keyboard.type("bolt 62\n");
    await logged(tv, "<img src=x onerror=alert(1)> casts Bolt: 62 against 70");
    await menuOf(gm, "Tom", "Invent an Effect");
    await dialog(gm).getByLabel("Name").fill("Ice Fan");
    await dialog(gm).getByLabel("Cost").fill("2");
    await dialog(gm).getByLabel("Physical roll").fill("70");
    await submit(gm, "Teach it and cast it");
    await button(tom, /^Ice Fan/).waitFor();
    await command(gm, "lich wither 20");
    await button(gm, /^Cast at nobody/).click();
    await button(gm, "Seats").click();
    await button(gm, "View as Tom").click();
    await button(gm, "Table").click();
    await card(gm, "Goblin").waitFor();
    expect(await gm.locator("main").textContent()).not.toContain("Lich");
    await button(gm, "Back to the GM's screen").click();
    await button(gm, "Table").click();

    // A blast. Mira owes a check, and her phone is offline.
    await mira.context().setOffline(true);
    await sees(mira, "Offline");
    await menu(gm, "More", "Damage several");
    for (const name of ["Mira", "Tom", "Goblin"]) await pick(gm, name);
    for (const [name, amount] of Object.entries({ Mira: "15", Tom: "4", Goblin: "5" }))
      await panel(gm).getByLabel(name, { exact: true }).fill(amount);
    await finish(gm, "Deal it");
    await sees(gm.getByRole("region", { name: "Waiting for" }), "offline");
    await mira.context().setOffline(false);
    for (const key of ["5", "5", "Enter"]) await button(mira, key).tap();
    await gone(card(tv, "Mira").getByText("Holds Silence"));

    // A double tap with no network, and then a reload before it is sent: one cast.
    await button(tom, /^Bolt/).tap();
    await sees(dialog(tom), "d100 at most 50");
    await tom.context().setOffline(true);
    await button(dialog(tom), /^Cast for 5 MP/).dblclick();
    await sees(tom, "Offline: 1 to send");
    await tom.context().setOffline(false);
    await tom.reload();
    await sees(card(tom, "Tom"), "13/20");

    // "She had cover: 7, not 15."
    await button(gm, /^#\d+ Mira takes 15 damage/).click();
    await dialog(gm).getByLabel("Mira", { exact: true }).fill("7");
    await button(dialog(gm), "Preview the amendment").click();
    await sees(dialog(gm), "−7 → 13, keeps Silence");
    await dialog(gm).getByText("The same in words").click();
    await sees(dialog(gm), /55 against 57.*holds; Silence continues/);
    await submit(gm, "Commit");
    await sees(card(mira, "Mira"), "Holds Silence");
    await sees(card(mira, "Mira"), "13/20");

    // Heroic Casting states its price. The 00 is overruled, and magic stops short.
    await command(gm, "adjust mira --mp 2");
    await button(mira, /^Bolt/).tap();
    await sees(dialog(mira), "2 MP + 3 HP, -30% until a full rest");
    await sees(dialog(mira), "at most 30");
    await tapDigits(mira, ["00"]);
    await submit(mira, "Pay 3 HP and cast");
    await button(gm, /^#\d+ Mira casts Bolt: 00/).click();
    await dialog(gm).getByLabel("Overrule").selectOption("Failure");
    await dialog(gm).getByLabel("Reason").fill("mercy");
    await button(dialog(gm), "Preview the amendment").click();
    await submit(gm, "Commit");
    await button(gm, "Heal Mira").click();
    await gm.keyboard.type("50\n");
    await logged(tv, "magic cannot close heroic wounds");
    await sees(card(mira, "Mira"), "17/20");

    // The lich steps out, with no past.
    for (const page of [mira, tom, tv]) expect(await page.content()).not.toMatch(/Lich|Wither/);
    await pick(gm, "Lich");
    await button(gm, "Reveal").click();
    await sees(card(tv, "Lich"), "Looks unhurt");
    expect(await tv.content()).not.toContain("Wither");

    // Camp is the GM's to grant, and one is woken.
    await button(tom, "Ask for a rest").tap();
    await submit(tom, "Ask the GM");
    await button(gm, "Grant").click();
    await sees(card(mira, "Mira"), "10/10");
    await button(gm, /^#\d+ A full rest of 8h/).click();
    await dialog(gm).getByLabel("Tom", { exact: true }).fill("4");
    await button(dialog(gm), "Preview the amendment").click();
    await submit(gm, "Commit");
    await sees(card(tom, "Tom"), "13/20");
    await button(tom, "Why this MP?").tap();
    await sees(dialog(tom), "Tom casts Ice Fan");
    expect(await dialog(tom).getByText("Tom casts Bolt").count()).toBe(1);

    // The end: a recap that is safe to pass around, and a replay that opens offline.
    await button(gm, "Replay").click();
    await gm.getByRole("slider").fill("0");
    await gone(card(gm, "Mira"));
    const saved = {};
    for (const kind of ["The full story", "Replay page", "Full log"]) {
      await button(gm, "Export…").click();
      await dialog(gm).getByLabel(kind).check();
      const [download] = await Promise.all([gm.waitForEvent("download"), button(dialog(gm), "Download").click()]);
      saved[kind] = join(cli.data, download.suggestedFilename());
      await download.saveAs(saved[kind]);
    }
    expect(readFileSync(saved["The full story"], "utf8")).toMatch(/^(?!.*Wither).*The crypt.*The GM ruled: mercy/s);
    expect(readFileSync(saved["Replay page"], "utf8")).not.toContain("Wither");
    const file = await browser.open(pathToFileURL(saved["Replay page"]).href, { offline: true });
    await sees(card(file, "Mira"), "17/20");
    await button(file, "Step back").click();
    await sees(card(file, "Mira"), "0/10");
    expect(file.requested).toHaveLength(1);

    await button(gm, "All tables").click();
    await gm.locator("input[type=file]").setInputFiles(saved["Full log"]);
    await sees(card(dialog(gm), "Lich"), "69/75");
    await dialog(gm).getByLabel("Name of the new table").fill("Copy");
    await submit(gm, "Import it");
    await logged(gm, "Lich casts Wither");
    for (const phone of [mira, tom]) expect(new Set(phone.requested.map((url) => new URL(url).host)).size).toBe(1);
  },
);

test("the GM is shown what a late answer changes, and a toast undoes its own ruling", async () => {
  const cli = castlog();
  await cli.play("new Friday --rules d100 --demo", "cast Tobin Bramble --roll 9", "damage Tobin 2", "damage Tobin 3");
  const gm = await browser.open((await cli.serve()).link);
  await logged(gm, "Tobin takes 3");
  await cli.say(["--link", (await cli.json("invite Tobin")).link, "roll", "Tobin", "99"]);
  await sees(gm.locator(".toast"), "#12 (Tobin takes 3 damage) now");
  await button(gm, "Settings").click();
  await gm.getByRole("checkbox", { name: "Wide criticals" }).check();
  await button(gm, "Save the settings").click();
  await sees(gm.locator(".toast"), 'The setting "Wide criticals" is now on');
  await cli.say("damage Mira 4");
  await sees(gm.getByRole("log"), "Mira takes 4");
  await button(gm.locator(".toast"), "Undo").click();
  await expect.poll(() => gm.getByRole("checkbox", { name: "Wide criticals" }).isChecked()).toBe(false);
  await button(gm, "Table").click();
  await sees(card(gm, "Mira"), "16/20");
});

test.each(STORES)(
  "a 2d6 evening on %s: faces on a pad, a side effect in one tap, a forgotten ruling, and a kept lapse",
  async (store) => {
    const cli = await castlogOn(store);
    await cli.say("new Gorge --rules 2d6 --demo");
    const gm = await browser.open((await cli.serve()).link);
    const phone = await browser.open(await invite(gm, "Anselm"), { width: 360 });
    await button(gm, "Settings").click();
    await gm.getByLabel("The GM's dice").selectOption("manual");
    await button(gm, "Save the settings").click();
    await button(gm, "Table").click();

    await button(phone, /^Dawn Mantle/).tap();
    await dialog(phone).getByLabel("Vera").check();
    await tapDigits(phone, ["1", "6"]);
    await submit(phone, "Cast for 5 MP");
    const opposing = gm.getByLabel("Anselm's opposing roll");
    await opposing.fill("12");
    await opposing.press("Enter");
    await sees(gm, "A total is not enough");
    await opposing.fill("1,2");
    await opposing.press("Enter");
    await sees(phone.locator(".toast"), /Answer: .*Success, with a weak side effect/);
    await button(gm, "Thunder").click();
    await logged(gm, /weak side effect.*Side effect: Thunder/);
    await sees(card(gm, "Vera"), "Dawn Mantle ward 6 · 10m");
    await sees(panel(gm), "Dawn Mantle from Anselm, ward 6, 10m left");
    await menu(gm, "More", "Next round");
    await sees(phone, "9m 50s left");

    await button(gm, /^#\d+ Anselm casts Dawn Mantle/).click();
    await submit(gm, "Insert a ruling before it");
    await command(gm, "adjust anselm --mp 1");
    await sees(dialog(gm), "Lapses");
    await dialog(gm)
      .getByLabel(/^Keep #/)
      .check();
    await submit(gm, "Commit");
    await dialog(gm).getByText("The same in words").click();
    await sees(dialog(gm), "pays 0 MP");
    await submit(gm, "Commit");
    await sees(card(phone, "Anselm"), "1/22");
    await button(phone, "Dismiss Dawn Mantle").tap();
    await gone(card(gm, "Vera").getByText("Dawn Mantle"));

    await gm.getByRole("searchbox", { name: "Search the log" }).fill("dismissed");
    await expect.poll(() => gm.locator(".log .ruling").count()).toBe(1);
    writeFileSync(join(cli.data, "more.csv"), "Name;Cost;Level;School\nFog;x;1;illusion\n");
    await button(gm, "Book").click();
    await button(gm, "Import or paste…").click();
    await gm.locator("input[type=file]").setInputFiles(join(cli.data, "more.csv"));
    await sees(dialog(gm), "more.csv, row 2, column B (Cost)");
    await gm.keyboard.press("Escape");

    await button(gm, "Seats").click();
    await button(gm, "Revoke Anselm").click();
    await submit(gm, "Revoke it");
    await sees(phone, "This seat is closed");
  },
);
