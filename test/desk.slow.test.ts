// The GM's table in a fight of eighteen: what fits on it, and how few presses each action takes.
import { expect, test } from "vitest";
import { button, card, dialog, gone, logged, menu, panel, pick, sees } from "./support/browser.mjs";
import { useBrowser } from "./support/fixture.mjs";
import { stage } from "./support/stage.mjs";

const browser = useBrowser();
const LAPTOP = { width: 1366, height: 768 };

async function fight(rules = "d100", options = LAPTOP) {
  const staged = await stage(rules);
  const gm = await browser.open(staged.links.gm, options);
  await sees(panel(gm), "%");
  return { ...staged, gm };
}

const isWholeInSight = (locator) =>
  locator.evaluateAll((all) =>
    Promise.all(
      all.map(
        (one) =>
          new Promise((seen) =>
            new IntersectionObserver(([{ intersectionRatio }]) => seen(intersectionRatio > 0.98)).observe(one),
          ),
      ),
    ),
  );

test.each([
  [1366, 768],
  [768, 1024],
  [1024, 768],
])(
  "at %i × %i, eighteen casters, the turn, a waiting roll, the log and the command bar show at once",
  async (width, height) => {
    const { gm } = await fight("d100", { width, height });
    expect(await isWholeInSight(gm.getByRole("article"))).toEqual(Array(18).fill(true));
    const others = button(gm, "Next turn")
      .or(button(gm, "App rolls"))
      .or(button(gm, /^#38/))
      .or(gm.locator("#command"));
    expect(await isWholeInSight(others)).toEqual(Array(4).fill(true));
    expect(await gm.evaluate("document.documentElement.scrollHeight")).toBe(height);
    const small = await gm
      .locator(":is(button, input, select):visible")
      .evaluateAll((all) => all.filter((one) => !one.matches(".who") && one.offsetHeight < 44).length);
    expect(small === 0).toBe(width <= 1024);
  },
);

test("each action of a fight takes no more presses than a pencil would", async () => {
  const { gm, links } = await fight();
  await button(panel(gm), /^Dagger/).click();
  await pick(gm, "Archer 4");
  await gm.keyboard.type("12\n");
  await logged(gm, "Mira attacks Archer 4 with Dagger: 12 against 55");

  await button(card(gm, "Bog troll"), /^Damage/).click();
  await gm.keyboard.type("15\n");
  await button(gm, "−15 → 30").click();
  await button(gm, "Halve Bog troll's share").click();
  await sees(card(gm, "Bog troll"), "38/45");
  await logged(gm, "Was: Bog troll −15 → 30");

  await button(gm, "Heal Bog troll").click();
  await gm.keyboard.type("2\n");
  await sees(card(gm, "Bog troll"), "40/45");

  await pick(gm, "Archer");
  await button(gm, "Condition").click();
  await button(panel(gm), "Stunned").click();
  await sees(card(gm, "Archer"), "Stunned");

  const phone = await browser.open(links.player, { width: 360 });
  await sees(phone, "Your turn");
  await button(phone, /^Cinder/).tap();
  await dialog(phone).getByLabel("Goblin 6").tap();
  for (const key of ["4", "4", /^Cast for/]) await button(dialog(phone), key).tap();
  await sees(phone.getByRole("region", { name: "Your latest ruling" }), "Works");

  await gm.keyboard.press(".");
  await sees(phone, "Goblin is up");
  await menu(gm, "More", "End the fight");
  await menu(gm, "Start a fight", "Ambush");
  await card(gm, "Goblin 12").waitFor();
  expect(browser.errors).toEqual([]);
});

test("a turn is played by keyboard alone", async () => {
  const { gm } = await fight();
  const keys = async (...all) => {
    for (const key of all) await gm.keyboard.press(key);
  };
  await keys("1");
  await sees(panel(gm), "Mira casts Cinder Lance");
  await keys("ArrowUp", "Space", "2", "0", "Tab", "9", "Enter");
  await sees(card(gm, "Bog troll"), "36/45");
  await keys("ArrowDown", "-");
  await sees(panel(gm), "Deal it");
  await keys("1", "Enter");
  await sees(card(gm, "Goblin"), "3/9");
  await keys("=", "9", "9", "Enter");
  await logged(gm, "loses Bramble Snare");
});

test("a ruling that is typed with no look at the screen goes to the command bar, and sets off no key", async () => {
  const { gm } = await fight();
  await pick(gm, "Hale");
  await gm.keyboard.type("goblin 5 -3\n");
  await sees(card(gm, "Goblin 5"), "6/9");
  await gm.keyboard.type("pip prone\n.");
  await sees(card(gm, "Pip"), "Prone");
  await logged(gm, "#41 Round 2: Goblin is up");
});

test("one Enter neither pays HP nor casts at nobody", async () => {
  const { cli, gm } = await fight();
  await pick(gm, "Nyx");
  await gm.keyboard.press("1");
  await pick(gm, "Bog troll");
  await sees(panel(gm), "Pay 4 HP and cast");
  await gm.keyboard.type("12\n\n");
  await panel(gm).locator("footer button:focus").waitFor();
  await cli.say("remove Bog");
  await sees(panel(gm), "at nobody");
  expect((await cli.json("sheet Nyx")).hp).toBe(16);
  await gm.keyboard.press("Enter");
  await sees(card(gm, "Nyx"), "12/20");
});

test("the command bar says what it understood, and a refused line stays, with its remedy on Enter", async () => {
  const { gm } = await fight();
  const [bar, understood] = [gm.getByRole("combobox", { name: "Command" }), gm.locator(".understood")];
  await bar.fill("cinder 62 on goblin 5");
  await sees(understood, "Works");
  expect(await understood.textContent()).toBe("Mira casts Cinder Lance on Goblin 562Worksagainst 70−5 MP");
  await bar.fill("cinder on goblin 5");
  await sees(understood, "70% to work");

  await bar.fill("nyx adder 5 on bog");
  await gm.keyboard.type("\n\n");
  await button(understood, "Pay 4 HP and cast").waitFor();
  await gm.waitForTimeout(600);
  expect([await bar.inputValue(), await card(gm, "Nyx").textContent()]).toEqual([
    "nyx adder 5 on bog",
    expect.stringContaining("16/20"),
  ]);
  await gm.keyboard.press("Enter");
  await sees(card(gm, "Nyx"), "12/20");
});

test("a restriction is forced where it is refused, and a 2d6 attack starts from the last difficulty", async () => {
  const { cli, gm } = await fight("2d6");
  await cli.say("adjust Pip --trait evil");
  await button(panel(gm), /^Dawn Mantle/).click();
  await pick(gm, "Pip");
  await gm.keyboard.type("5,5\n");
  await button(panel(gm), "Force it").click();
  await logged(gm, "forced by the GM");
  await button(panel(gm), /^Mace/).click();
  await pick(gm, "Goblin 3");
  await gm.keyboard.type("6,6\n");
  await logged(gm, /Anselm attacks Goblin 3 with Mace.*difficulty 5/);
});

test("a mode shows on every screen and in dialogs, and Escape leaves it", async () => {
  const { gm } = await fight("d100", { width: 768, height: 1024 });
  const banner = (scope) => scope.getByText("Your next ruling goes in before #37.");
  await button(gm, /^#37/).click();
  await button(dialog(gm), "Insert a ruling before it").click();
  await button(gm, "Settings").click();
  expect(await isWholeInSight(banner(gm))).toEqual([true]);
  await button(gm, "Book").click();
  await button(gm, "New Effect").click();
  await banner(dialog(gm)).waitFor();
  await gm.keyboard.press("Escape");
  await gm.keyboard.press("Escape");
  await gone(banner(gm));
});

test("the party prints on one page, and the shared screen holds everyone without scrolling", async () => {
  const { gm, links } = await fight();
  await menu(gm, "More", "Print the party");
  await sees(dialog(gm), "Leech Touch");
  expect((await gm.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  const tv = await browser.open(links.tv, { width: 1920, height: 1080 });
  await logged(tv, "Bog troll attacks");
  const side = (name) => isWholeInSight(tv.getByRole("region", { name }).getByRole("article"));
  expect([await side("The party"), await side("Foes")]).toEqual([Array(5).fill(true), Array(12).fill(true)]);
});
