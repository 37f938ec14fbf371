// Visits every screen and dialog of the app, for the accessibility test and for screenshots.
import { button, card, dialog, logged, sees } from "./browser.mjs";
import { castlog } from "./program.mjs";

const STORIES = {
  d100: {
    player: "Mira",
    effect: /^Cinder Lance/,
    lines: [
      "session The sunken mill",
      "cast Mira Wool --roll 37",
      "cast Tobin Bramble --on Bog --roll 22",
      "cast Marsh Hail --on Mira --on Hale --roll 41 --amount 7 --check 55",
      "cast Mira Cinder --on Bog --roll 18 --amount 11",
      "damage Hale 9",
      "undo",
      "cast Mira Cinder --heroic --on Bog --roll 01 --amount 14",
      "damage Tobin 12",
      'amend 17 --amount 6 --reason "He had cover"',
    ],
  },
  "2d6": {
    player: "Anselm",
    effect: /^Kind Hands/,
    lines: [
      "cast Vera Toad --on Grey --roll 5,6 --against 2,3",
      "cast Vera Spark --on Grey --roll 1,6 --against 2,2",
      "damage Anselm 9",
      "cast Anselm Dawn",
    ],
  },
};

export async function stage(rules, { crowded = false } = {}) {
  const cli = castlog();
  const { player, effect, lines } = STORIES[rules];
  await cli.play(
    `new "${crowded ? "The long and winding chronicle of the Marsh Kings" : "Friday night"}" --rules ${rules} --demo`,
    ...lines,
  );
  if (crowded)
    await cli.play(
      `copy ${player} "Her Serene Luminance Aurelia Vantongeren-Featherstonehaugh III"`,
      "add Llanfairpwllgwyngyllgogerychwyrndrobwllllantysilio --hp 100000 --mp 250000",
      `add Goblin --hp 7 --foe`,
      "copy Goblin --count 22",
    );
  await cli.play("creature Newt --hp 4", "encounter Pond Newt=2", `fight --init ${player}=11`);
  const server = await cli.serve();
  const links = {
    gm: server.link,
    player: (await cli.json(`invite ${player} --name Alice`)).link,
    tv: (await cli.json("invite --spectator")).link,
  };
  await cli.say(`--link ${links.player} rest --hours 8`);
  await cli.say("say You hear breathing --to Alice");
  return { cli, links, player, effect };
}

export async function tour(browser, { links, player, effect }, options, visit) {
  const show = async (page, name) => {
    await page.waitForTimeout(120);
    await visit(page, name);
  };
  const peek = async (page, name, opener, ready = /./) => {
    await opener.click();
    await sees(dialog(page), ready);
    await show(page, name);
    await page.keyboard.press("Escape");
  };
  const gm = await browser.open(links.gm, options);
  await logged(gm, "casts");
  await show(gm, "gm");
  const own = card(gm, player);
  await peek(gm, "gm-cast", button(own, /^Cast/).first(), /Success/);
  await peek(gm, "gm-damage", button(own, "Damage"));
  await peek(gm, "gm-heal", button(own, "Heal"));
  await peek(gm, "gm-condition", button(own, "Condition"));
  await peek(gm, "gm-caster", button(own, player));
  for (const name of ["Damage several", "Rest", "Pass time", "+ Add a foe", "Change the order", "Enter the roll"])
    await peek(gm, `gm-${name.toLowerCase().match(/\w+/g).join("-")}`, button(gm, name).first());
  await peek(gm, "gm-ruling", button(gm, / casts /).last(), "Overrule");
  await button(gm, /^#2 /).click();
  await peek(gm, "gm-preview", button(dialog(gm), "Strike"), "lapses");
  await gm.keyboard.press("Escape");
  await button(gm, "Book").click();
  await show(gm, "gm-book");
  await peek(gm, "gm-effect", button(gm, effect));
  await peek(gm, "gm-import", button(gm, "Import or paste…"));
  await button(gm, "Bestiary").click();
  await show(gm, "gm-bestiary");
  await peek(gm, "gm-creature", button(gm, "New creature"));
  await button(gm, "Seats").click();
  await sees(gm, "Alice");
  await show(gm, "gm-seats");
  await peek(gm, "gm-invite", button(gm, "A shared screen"), "shown only now");
  await button(gm, "Replay").click();
  await sees(gm, "Closest call");
  await show(gm, "gm-replay");
  await peek(gm, "gm-recap", button(gm, "Recap…"));
  await peek(gm, "gm-export", button(gm, "Export…"));
  await button(gm, "Settings").click();
  await show(gm, "gm-settings");
  await button(gm, "All tables").click();
  await sees(gm, "Start a table");
  await show(gm, "lobby");

  const phone = await browser.open(links.player, options);
  await sees(phone, "Ask to undo");
  await show(phone, "player");
  await peek(phone, "player-cast", button(phone, effect), /Success/);
  await peek(phone, "player-change", button(phone, "Change…"));
  await peek(phone, "player-messages", button(phone, "Messages"));
  await peek(phone, "player-why", button(phone, "Why this MP?"), /#/);
  await peek(phone, "player-sheet", button(phone, "Sheet"));
  for (const [tab, ready] of [
    ["Table", "At the table"],
    ["Log", "casts"],
    ["Replay", "Closest call"],
  ]) {
    await button(phone, tab).click();
    await sees(phone, ready);
    await show(phone, `player-${tab.toLowerCase()}`);
  }
  const tv = await browser.open(links.tv, options);
  await logged(tv, "casts");
  await show(tv, "tv");
  await tv.goto(`${links.tv}0`);
  await sees(tv, "No way in");
  await show(tv, "no-way-in");
  for (const page of [gm, phone, tv]) await page.context().close();
}
