// Visits every screen and dialog of the app, for the accessibility test and for screenshots.
import { button, card, dialog, logged, menu, panel, pick, sees } from "./browser.mjs";

const slug = (name) => name.toLowerCase().match(/\w+/g).join("-");

function guide(page, visit) {
  const show = async (name) => {
    await page.waitForTimeout(100);
    await visit(page, name);
  };
  /** Opens something, shows it, and leaves it again. */
  const peek = async (name, opening, ready = /./, within = dialog) => {
    await (typeof opening === "function" ? opening() : opening.click());
    await sees(within(page), ready);
    await show(name);
    await page.keyboard.press("Escape");
  };
  return { show, peek };
}

async function tourTable(gm, { player, effect }, visit) {
  const { show, peek } = guide(gm, visit);
  await sees(panel(gm), "%");
  await show("gm");
  const aim = async () => {
    await button(panel(gm), effect).click();
    await pick(gm, "Goblin 5");
    await gm.keyboard.type(player === "Mira" ? "62" : "3,4");
  };
  await peek("gm-cast", aim, "Goblin 5", panel);
  await peek("gm-damage", button(card(gm, "Pip"), /^Damage/), "Deal it", panel);
  await peek("gm-heal", button(card(gm, "Pip"), /^Heal/), "Medicine", panel);
  await peek("gm-condition", button(panel(gm), "Condition"), "Prone", panel);
  await peek("gm-menu", button(gm, "More"), "Pass time", (page) => page);
  const bar = gm.getByRole("combobox", { name: "Command" });
  await peek(
    "gm-typing",
    () => bar.fill(player === "Mira" ? "cinder 62 on goblin 5 --amount 9" : "kind 3,4 on pip"),
    "casts",
    (page) => page.locator(".understood"),
  );
  await peek("gm-caster", button(gm, `Edit ${player}`));
  for (const name of ["Rest", "Change the order", "Print the party"])
    await peek(`gm-${slug(name)}`, () => menu(gm, "More", name));
  await peek("gm-add", () => menu(gm, "Add", "Add a foe"));
  if (await button(gm, "Log").isVisible()) await button(gm, "Log").click();
  await logged(gm, "Corrected");
  await button(gm, "Next in secret").click();
  await show("gm-log");
  await gm.keyboard.press("Escape");
  await peek("gm-ruling", button(gm, /^#.* casts (Hail|Spark)/), "Overrule");
  await button(gm, /A fight begins/).click();
  await peek("gm-preview", button(dialog(gm), "Strike"), "Lapses");
  await gm.keyboard.press("Escape");
}

async function tourPreparing(gm, { effect }, visit) {
  const { show, peek } = guide(gm, visit);
  await button(gm, "Book").click();
  await show("gm-book");
  await peek("gm-effect", button(gm, effect));
  await peek("gm-import", button(gm, "Import or paste…"));
  await button(gm, "Bestiary").click();
  await show("gm-bestiary");
  await peek("gm-creature", button(gm, /^Shaman/));
  await button(gm, "Seats").click();
  await sees(gm, "Alice");
  await show("gm-seats");
  await peek("gm-invite", button(gm, "A shared screen"), "shown only now");
  await button(gm, "Replay").click();
  await sees(gm, "Closest call");
  await show("gm-replay");
  await peek("gm-recap", button(gm, "Recap…"));
  await peek("gm-export", button(gm, "Export…"));
  await button(gm, "Settings").click();
  await show("gm-settings");
  await button(gm, "All tables").click();
  await sees(gm, "Start a table");
  await show("lobby");
}

async function tourPhone(phone, { effect }, visit) {
  const { show, peek } = guide(phone, visit);
  await sees(phone, "%");
  await show("player");
  await peek("player-cast", button(phone, effect), /Success/);
  await peek("player-change", button(phone, "Change…"));
  await peek("player-messages", button(phone, "Messages"));
  await peek("player-why", button(phone, "Why this MP?"), /#/);
  await peek("player-sheet", button(phone, "Sheet"));
  for (const [tab, ready] of [
    ["Table", "Goblin 6"],
    ["Log", "casts"],
    ["Replay", "Closest call"],
  ]) {
    await button(phone, tab).click();
    await sees(phone, ready);
    await show(`player-${tab.toLowerCase()}`);
  }
}

export async function tour(browser, staged, options, visit) {
  const { links } = staged;
  const gm = await browser.open(links.gm, options);
  await tourTable(gm, staged, visit);
  await tourPreparing(gm, staged, visit);
  const phone = await browser.open(links.player, options);
  await tourPhone(phone, staged, visit);
  const tv = await browser.open(links.tv, options);
  const { show } = guide(tv, visit);
  await logged(tv, "casts");
  await show("tv");
  await tv.goto(`${links.tv}0`);
  await sees(tv, "No way in");
  await show("no-way-in");
  for (const page of [gm, phone, tv]) await page.context().close();
}
