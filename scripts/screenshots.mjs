// With no argument, makes the manual's pictures. With a folder, fills it with every screen at four widths.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { button, dialog, launch, logged, panel, pick, sees } from "../test/support/browser.mjs";
import { cleanUp, ROOT } from "../test/support/program.mjs";
import { tour } from "../test/support/screens.mjs";
import { stage } from "../test/support/stage.mjs";

const SIZES = [
  [360, 740],
  [768, 1024],
  [1366, 768],
  [1920, 1080],
];

async function everyScreen(browser, folder) {
  mkdirSync(folder, { recursive: true });
  for (const rules of ["d100", "2d6"]) {
    const staged = await stage(rules);
    for (const [width, height] of SIZES)
      for (const colorScheme of ["light", "dark"])
        await tour(browser, staged, { width, height, colorScheme }, (page, name) =>
          page.screenshot({ path: join(folder, `${rules}-${width}-${colorScheme}-${name}.png`) }),
        );
  }
}

const SPELLS = "Spell\tCost\tDamage\tLasts\tBonus\nFrost Fan\t3\t2d4\t\t\nSure Hand\t2\t\t3 rounds\t10";

async function pictures(browser) {
  const save = (page, name) => page.screenshot({ path: join(ROOT, `docs/images/${name}.png`) });
  const { links } = await stage("d100");
  const laptop = { width: 1366, height: 768, colorScheme: "dark" };
  const phone = await browser.open(links.player, { width: 360, colorScheme: "dark", deviceScaleFactor: 2 });
  await sees(phone, "%");
  await save(phone, "player");
  const tv = await browser.open(links.tv, laptop);
  await logged(tv, "attacks");
  await save(tv, "shared-screen");
  const gm = await browser.open(links.gm, laptop);
  await gm.getByRole("combobox", { name: "Command" }).fill("cinder 62 on bog troll");
  await sees(gm.locator(".understood"), "Works");
  await gm.waitForTimeout(500);
  await save(gm, "gm");

  await gm.getByRole("combobox", { name: "Command" }).fill("");
  await button(panel(gm), /^Cinder Lance/).click();
  await pick(gm, "Goblin 5");
  await gm.keyboard.type("62");
  await sees(panel(gm), "Works");
  await save(gm, "cast");
  await gm.keyboard.press("Escape");
  await button(gm, "Replay").click();
  await sees(gm, "Closest call");
  await save(gm, "replay");

  await button(gm, "All tables").click();
  await sees(gm, "Start a table");
  await save(gm, "start");
  await button(gm, "Play the d100 demo").click();
  await button(gm, /^#14 /).click();
  for (const name of ["Mira", "Hale"]) await dialog(gm).getByRole("checkbox", { name }).first().click();
  await button(gm, "Preview the amendment").click();
  await sees(dialog(gm), "Before you revise");
  await save(dialog(gm), "revision");

  await gm.reload();
  await button(gm, "Book").click();
  await button(gm, "Import or paste…").click();
  await dialog(gm).getByRole("textbox").fill(SPELLS);
  await sees(dialog(gm), "New Effect Frost Fan");
  await save(dialog(gm), "import");
}

const [folder] = process.argv.slice(2);
const browser = await launch();
try {
  await (folder ? everyScreen(browser, folder) : pictures(browser));
} finally {
  await browser.close();
  cleanUp();
}
