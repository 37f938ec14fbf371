// From a key or a tap on the page to its paint, on a processor slowed to a quarter.
import { button, card, launch, panel, sees } from "../../test/support/browser.mjs";
import { castlog } from "../../test/support/program.mjs";
import { atMost, quantile } from "../timing.mjs";

const ROUNDS = 8;

/** Runs in the page. For each key and click it notes the time from the event to the end of the frame after it. */
function watch() {
  window.paints = [];
  const note = ({ timeStamp }) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.paints.push(performance.now() - timeStamp);
      port2.postMessage(0);
    });
  addEventListener("keydown", note, true);
  // A key may press a button too. That is one press, and has been counted.
  addEventListener("click", (event) => event.detail && note(event), true);
}

/** One turn: a cast by the mouse, a hit, a typed ruling, and the next turn. People leave a moment between presses. */
async function playTurn(gm) {
  const pause = () => gm.waitForTimeout(150);
  const type = async (text) => {
    for (const key of text) await gm.keyboard.type(key).then(pause);
  };
  // Playwright's own click runs scripts in the page, which would be timed too.
  const click = async (locator) => {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    await pause();
    await gm.mouse.click(x + width / 2, y + height / 2).then(pause);
  };
  await click(button(card(gm, "Mira"), "Mira"));
  await click(button(panel(gm), /^Cinder/));
  await click(button(card(gm, "Bog troll"), "Bog troll"));
  await type("37\n");
  await click(button(card(gm, "Hale"), /^Damage/));
  await type("1\n");
  await type("mira cinder 5 on bog\n.");
  await gm.keyboard.press("Escape").then(pause);
}

async function paintsWith(browser, casters) {
  const cli = castlog();
  await cli.play(
    "new Friday --rules d100 --demo",
    ...["Mira", "Hale", "Bog"].map(
      (name) => `adjust ${name} --max-hp 999 --hp 999 --max-mp 999 --mp 999 --initiative 20`,
    ),
    'creature Goblin --hp 9 --skill "Spear 45 1d6"',
  );
  for (let left = casters - 5; left > 0; left -= 100) await cli.say(`bring Goblin --count ${Math.min(left, 100)}`);
  await cli.play("condition foes Wet --lasts 1h", "fight");
  const server = await cli.serve();
  const gm = await browser.open(server.link, { width: 1366, height: 768 });
  await sees(panel(gm), "Damage");
  await (await gm.context().newCDPSession(gm)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await playTurn(gm);
  await gm.evaluate(watch);
  for (let round = 0; round < ROUNDS; round++) await playTurn(gm);
  const paints = await gm.evaluate("paints");
  await gm.context().close();
  await server.kill();
  return paints;
}

export async function pressToPaint() {
  const browser = await launch();
  const figures = {};
  for (const casters of [18, 180]) {
    const paints = await paintsWith(browser, casters);
    for (const share of [50, 95]) figures[`${casters} casters, p${share}`] = quantile(paints, share / 100);
  }
  await browser.close();
  const [few, many] = [figures["18 casters, p95"], figures["180 casters, p95"]];
  return {
    unit: "ms",
    figures,
    ratios: [
      atMost("p95 with 18, in ms", few, 50),
      atMost("p95 with 180, in ms", many, 50),
      atMost("180 / 18", many / few, 2),
    ],
  };
}
