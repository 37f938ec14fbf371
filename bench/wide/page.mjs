// The page, in Chromium: from a click or a key to the frame that shows its result.
import { launch } from "../../test/support/browser.mjs";
import { medians } from "../timing.mjs";

/** Runs in the page. It presses a button, or types into a field, and then waits for an element with the text `sees`. */
async function act({ within = "body", press, type, into, where = "body", sees = "", changes }) {
  const textIn = () => document.querySelector(where)?.textContent;
  const before = textIn();
  const start = performance.now();
  if (press) {
    const buttons = [...document.querySelectorAll(`${within} button`)];
    const names = buttons.map((button) => (button.ariaLabel ?? button.textContent).replace(/^\d/, "").trim());
    const button = buttons[names.findIndex((name) => name.startsWith(press))];
    if (!button) throw new Error(`${within} has no button "${press}", only: ${names.join(", ")}`);
    button.click();
  } else {
    const input = document.querySelector(into);
    input.value = type;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  }
  const shown = () => textIn()?.includes(sees) && (!changes || textIn() !== before);
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() - start > 20_000) throw new Error(`${where} never showed "${sees}", but: ${textIn()}`);
  } while (!shown());
  await new Promise((painted) => setTimeout(painted));
  return { milliseconds: performance.now() - start };
}

const LATEST = { where: ".log li", changes: true };

const ACTIONS = {
  GM: {
    "pick a caster": { within: "article[aria-label=Mira]", press: "Mira", where: ".abilities", sees: "Wisp" },
    "open a cast": { within: ".abilities", press: "Wisp", where: ".busy", sees: "at most" },
    cast: { within: ".busy", press: "Cast for", ...LATEST },
    "a typed hit": { into: "#command", type: "mira -1", ...LATEST },
    "open a ruling": { within: ".log li", press: "#", where: "dialog", sees: "Strike" },
    strike: { within: "dialog", press: "Strike", ...LATEST },
    book: { press: "Book", where: "main", sees: "The book of Effects" },
    replay: { press: "Replay", where: "main", sees: "Closest call" },
    "replay, a step": { press: "Step back", where: ".moment", changes: true },
    table: { press: "Table", where: ".log li" },
  },
  player: {
    "open a cast": { press: "Wisp", where: "dialog", sees: "at most" },
    cast: { within: "dialog", press: "Cast for", where: ".vitals .pools", changes: true },
    table: { press: "Table", where: "main", sees: "Bog troll" },
    log: { press: "Log", where: ".log li" },
    replay: { press: "Replay", where: "main", sees: "Closest call" },
    me: { press: "Me", where: "main", sees: "to work" },
  },
};

export async function timePage(links) {
  const browser = await launch();
  const figures = {};
  for (const [seat, actions] of Object.entries(ACTIONS)) {
    const page = await browser.open(links[seat], { width: seat === "GM" ? 1440 : 360 });
    const ready = seat === "GM" ? ".log li" : ".chance";
    const open = async () => {
      await page.reload({ waitUntil: "commit" });
      const shown = await page.waitForFunction((one) => document.querySelector(one) && performance.now(), ready);
      return { milliseconds: await shown.jsonValue() };
    };
    await page.waitForSelector(ready);
    const steps = Object.entries(actions).map(([name, action]) => [name, () => page.evaluate(act, action)]);
    Object.assign(figures, await medians(`${seat}'s page: `, { open, ...Object.fromEntries(steps) }, 3));
    await page.context().close();
  }
  await browser.close();
  return figures;
}
