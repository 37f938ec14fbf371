import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { useBrowser } from "./support/fixture.mjs";
import { tour } from "./support/screens.mjs";
import { stage } from "./support/stage.mjs";

const { source } = createRequire(import.meta.url)("axe-core");

const browser = useBrowser();

test.each([
  ["d100", "light", 1366],
  ["2d6", "dark", 360],
])(
  "every screen of %s, %s at %i px, has no violation and does not scroll sideways",
  { timeout: 300_000 },
  async (rules, colorScheme, width) => {
    const found = [];
    let screens = 0;
    await tour(browser, await stage(rules), { width, colorScheme }, async (page, name) => {
      screens++;
      if (!(await page.evaluate("'axe' in window"))) await page.evaluate(source);
      const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
      for (const { id, nodes } of violations) found.push(`${name}: ${id} at ${nodes[0].html}`);
      const widths = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll("dialog, .body, .scrolling, .roster, .top")].map(
          (box) => box.scrollWidth - box.clientWidth,
        ),
      );
      if (Math.max(...widths) > 1) found.push(`${name} is ${Math.max(...widths)} px too wide`);
    });
    expect([found, browser.errors]).toEqual([[], []]);
    expect(screens).toBe(38);
  },
);

test("the player's first screen takes at most 70 kB of gzipped script", async () => {
  const phone = await browser.open((await stage("d100")).links.player, { width: 360 });
  const firstScreen = await phone.waitForFunction(
    () => document.querySelector(".chance") && performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const scripts = await Promise.all(
    (await firstScreen.jsonValue())
      .filter((url) => url.endsWith(".js"))
      .map(async (url) => gzipSync(await (await fetch(url)).text()).length),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.reduce((a, b) => a + b)).toBeLessThanOrEqual(70_000);
});
