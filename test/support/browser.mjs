import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/tools.mjs";

/** A name for loopback that is not a secure context, as a laptop's address on a home network is not. */
export const INSECURE_HOST = "table.test";

export async function launch() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM || (await findChromium()),
    args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
  });
  const errors = [];
  async function open(link, { width = 1440, height = width < 500 ? 740 : 900, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width, height },
      hasTouch: width <= 1024,
      isMobile: width < 500,
      reducedMotion: "reduce",
      ...options,
    });
    const page = await context.newPage();
    page.requested = [];
    page.setDefaultTimeout(20_000);
    page.on("request", (request) => page.requested.push(request.url()));
    page.finished = 0;
    page.on("requestfinished", () => page.finished++);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    await page.goto(link);
    return page;
  }
  return { open, errors, close: () => browser.close() };
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const card = (page, name) => page.getByRole("article", { name, exact: true });
export const dialog = (page) => page.locator("dialog[open]:focus-within");
export const sees = (scope, text) => scope.getByText(text).first().waitFor();
export const logged = (page, text) => sees(page.getByRole("region", { name: "Log" }), text);

/** Types a line into the GM's command bar, and waits until the table has answered. */
export async function command(page, line) {
  await page.getByRole("combobox", { name: "Command" }).fill(line);
  await page.keyboard.press("Enter");
  await page.locator(".status.sent").waitFor({ state: "detached" });
}

export const panel = (page) => page.locator(".panel:not([hidden])");

/** Presses a caster's row in the GM's roster, which selects it or makes it a target. */
export const pick = (page, name) => button(card(page, name), name).click();

export async function menu(page, name, item) {
  await button(page, name).click();
  await page.getByRole("menuitem", { name: item }).click();
}

/** Selects a caster, and picks from the menu beside their name. */
export async function menuOf(page, name, item) {
  await pick(page, name);
  await menu(page, `More for ${name}`, item);
}

export async function edit(page, name) {
  await pick(page, name);
  await button(page, `Edit ${name}`).click();
}

export const gone = (locator) => locator.waitFor({ state: "detached" });

/** Presses a button of the open dialog, and waits until that has closed. */
export const submit = async (page, name) => {
  await button(dialog(page), name).waitFor();
  const open = await dialog(page).elementHandle();
  await button(dialog(page), name).click();
  await open.waitForElementState("hidden");
};

/** Presses a button of the form in the GM's panel, and waits until the panel is at rest again. */
export async function finish(page, name) {
  await button(panel(page), name).click();
  await gone(page.getByRole("region", { name: "Action" }));
}

/** Waits until the page has the parts that it loads ahead of an outage. */
export async function loadedAhead(page) {
  await page.waitForResponse(/offline-odds/);
  do await page.waitForTimeout(200);
  while (page.finished < page.requested.length);
}
